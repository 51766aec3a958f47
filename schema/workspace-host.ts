// What a workspace host (`dunlin agent`) and a Workspace object say to each other, as JSON over one WebSocket.

import * as z from "zod";
import { JsonObject, textUpTo } from "./common.ts";
import { MAX_ATTACHMENTS, MAX_RESULT_BYTES, MAX_TOOLS_PER_SERVER } from "./limits.ts";
import {
  CallProgress,
  MAX_PROGRESS_BYTES,
  Question,
  QuestionAnswer,
  Resumption,
  Suspension,
} from "./questions.ts";
import { Health } from "./servers.ts";
import { OfferMethod } from "./tools.ts";
import { TraceContext } from "./traces.ts";
import { Resource } from "./workspaces.ts";

// The host cuts its report to these limits and says so. The object drops a host that does not.

export const MAX_SOURCE_BYTES = 1024;
/** Keeps a runaway config from filling the machine with processes. */
export const MAX_WORKSPACE_SERVERS = 100;
/** Every skill's description is in every prompt. */
export const MAX_SKILLS = 100;
export const MAX_RESOURCES = 1000;
/** A chat holds all of a workspace's tool definitions in memory. */
export const MAX_WORKSPACE_TOOL_BYTES = 4 * 1024 * 1024;
/** Room for a full report. At 32 MiB the platform would drop a message without a word. */
export const MAX_FRAME_BYTES = 16 * 1024 * 1024;

/** The host sends the first as bare text, and the runtime answers without waking the object. */
export const PING = "ping";
export const PONG = "pong";

/** After a close with this code the host stops. After any other it connects again. */
export const DISMISSED = 4000;

export const SocketQuery = z.strictObject({
  /** Made anew by each process, to tell a host that is back from one that is another. */
  agent: z.string().regex(/^\w{1,64}$/, "must be 1 to 64 letters or digits"),
  /** Set once it has been connected. It then yields to a host that came while it was away. */
  returning: z.stringbool().default(false),
});

const Name = textUpTo(MAX_SOURCE_BYTES);

const ServerListing = z.object({
  name: Name,
  /** Changes when the name comes to mean another program, so that no approval carries over. */
  identity: z.string().max(64),
  health: Health.extend({ error: Name.optional(), warning: Name.optional() }),
  tools: z
    .array(
      z.object({
        name: z.string().min(1).max(256),
        description: z.string(),
        input_schema: JsonObject,
        read_only: z.boolean(),
        idempotent: z.boolean(),
      }),
    )
    .max(MAX_TOOLS_PER_SERVER),
});
export type ServerListing = z.infer<typeof ServerListing>;

const Skill = z.object({ name: Name, description: textUpTo(4096) });
export type Skill = z.infer<typeof Skill>;

/** All that a host has. Each report takes the place of the last. */
export const Report = z.object({
  resources: z.array(Resource).max(MAX_RESOURCES),
  starting: z.array(Name).max(MAX_WORKSPACE_SERVERS),
  servers: z.array(ServerListing).max(MAX_WORKSPACE_SERVERS),
  skills: z.array(Skill).max(MAX_SKILLS),
});
export type Report = z.infer<typeof Report>;

export const HostRequest = z.discriminatedUnion("kind", [
  z.object({
    kind: z.literal("call"),
    identity: z.string(),
    tool: z.string(),
    input: JsonObject,
    /** The same digit for digit, where `input` cannot be. */
    input_json: z.string().optional(),
    trace: TraceContext.optional(),
    method: OfferMethod.optional(),
    chat: z.string().optional(),
    /** Set by a deployment that takes questions, progress and suspensions. 0.1.0 takes none. */
    suspends: z.boolean().optional(),
    resume: Resumption.optional(),
    cancels: z.boolean().optional(),
  }),
  z.object({ kind: z.literal("skill"), name: z.string(), path: z.string().optional() }),
]);
export type HostRequest = z.infer<typeof HostRequest>;

const Attachment = z.object({
  media_type: z.string().max(200),
  name: z.string().max(200).optional(),
  data: z.string().max(MAX_RESULT_BYTES),
});

export const HostAnswer = z.union([
  z.object({
    result: z.object({
      text: z.string(),
      attachments: z.array(Attachment).max(MAX_ATTACHMENTS).optional(),
      is_error: z.boolean(),
      suspension: Suspension.optional(),
      ends_task: z.boolean().optional(),
    }),
  }),
  /** The call was sent and brought no result. */
  z.object({ lost: Name, timed_out: z.boolean().optional() }),
]);
export type HostAnswer = z.infer<typeof HostAnswer>;

export const FromHost = z.discriminatedUnion("type", [
  z.object({ type: z.literal("report"), report: Report }),
  /** Sent at once, so that a dead socket can be told from a slow tool. */
  z.object({ type: z.literal("received"), id: z.string() }),
  z.object({
    type: z.literal("progress"),
    id: z.string(),
    progress: CallProgress.extend({ message: textUpTo(2 * MAX_PROGRESS_BYTES).optional() }),
  }),
  z.object({ type: z.literal("question"), id: z.string(), question: Question }),
  z.object({ type: z.literal("answer"), id: z.string(), answer: HostAnswer }),
]);
export type FromHost = z.infer<typeof FromHost>;

export const ToHost = z.discriminatedUnion("type", [
  z.object({ type: z.literal("welcome"), heartbeat_ms: z.number() }),
  z.object({ type: z.literal("request"), id: z.string(), request: HostRequest }),
  /** What a person has said to the request's open question. */
  z.object({ type: z.literal("reply"), id: z.string(), reply: QuestionAnswer }),
  z.object({ type: z.literal("cancel"), id: z.string(), timed_out: z.boolean() }),
]);
export type ToHost = z.infer<typeof ToHost>;
