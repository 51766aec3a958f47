// A chat as the API shows it, and how far a message has got.

import * as z from "zod";
import { JsonObject, NextCursor, Time } from "./common.ts";
import { TurnFiles } from "./files.ts";
import { ModelParams, Output } from "./output.ts";
import { Pause } from "./pause.ts";
import { Question } from "./questions.ts";
import { ConnectEntry, RunStatus, TurnError, Usage } from "./runs.ts";
import { TaskStatus } from "./tasks.ts";
import { Source, WithheldTool } from "./tools.ts";

export const ChatStatus = z.enum(["waiting", "running", "requires_action", "error"]);
export type ChatStatus = z.infer<typeof ChatStatus>;

/** Whether the chat has a turn, be it at work or waiting for someone. */
export function isInTurn({ status }: { status: ChatStatus }): boolean {
  return status === "running" || status === "requires_action";
}

/** `plan`: only read-only tools until a person approves a plan. `explore`: no MCP tools at all. */
export const Mode = z.enum(["normal", "plan", "explore"]);
export type Mode = z.infer<typeof Mode>;

export const PendingAction = z.object({
  kind: z.enum(["approval", "tool_result", "input"]),
  call_id: z.string(),
  name: z.string(),
  input: JsonObject,
  /** The same as JSON text, where `input` has a number with more digits than a double keeps. */
  input_json: z.string().optional(),
  expires_at: Time,
  /** The sub-agent that made the call, where it is not this chat's own. */
  agent_id: z.string().optional(),
  /** The actor whose turns an `always` would cover. Absent where it would count as `once`. */
  always_for: z.string().optional(),
  /** What the chat has read that may have led the model to this call. */
  untrusted_sources: z.array(z.string()).optional(),
  /** For an `input`: the slug of the server that asks, and which of the call's questions this is. */
  server: z.string().optional(),
  question: z.number().optional(),
  ...Question.partial().shape,
});
export type PendingAction = z.infer<typeof PendingAction>;

/** `text` is the start of the message, which may be far longer. */
export const QueueEntry = z.object({
  id: z.number(),
  text: z.string(),
  actor: z.string(),
  created_at: Time,
});
export type QueueEntry = z.infer<typeof QueueEntry>;

/** A chat as lists show it. */
export const ChatSummary = z.object({
  id: z.string(),
  title: z.string().nullable(),
  owner: z.string(),
  /** The id of the visitor who started it. */
  visitor: z.string().optional(),
  status: ChatStatus,
  /** Set while its turn waits for a pause to end. The status is then `running`. */
  pause: Pause.optional(),
  error: TurnError.nullable(),
  labels: z.record(z.string(), z.string()),
  archived: z.boolean(),
  assistant: z.string().nullable(),
  model: z.string(),
  mode: Mode,
  /** The chat whose sub-agent this is. */
  parent_id: z.string().nullable(),
  first_message: z.string().nullable(),
  queue: z.array(QueueEntry),
  pending_actions: z.array(PendingAction),
  /** Null until the model has called `report_task`. */
  task: TaskStatus.nullable(),
  usage: Usage,
  /** The turn in progress, or else the last one. */
  run_id: z.string().nullable(),
  created_at: Time,
  updated_at: Time,
});
export type ChatSummary = z.infer<typeof ChatSummary>;

export const Chat = ChatSummary.extend({
  /** These three are the chat's own. Its assistant's are not shown. */
  system_prompt: z.string().nullable(),
  params: ModelParams,
  output_schema: JsonObject.nullable(),
  /** What the model gets in place of the messages up to that id. */
  summary: z.object({ through: z.number(), text: z.string() }).nullable(),
  servers: z.array(z.string()).nullable(),
  workspace: z.string().nullable(),
  /** Once this has a name in it, each call that is not read-only waits for a person. */
  untrusted_sources: z.array(z.string()),
  /** The names of the channels that get its output. */
  channels: z.array(z.string()),
  inline_servers: z.array(z.object({ slug: z.string(), url: z.string() })),
  tools: z.array(z.object({ name: z.string(), description: z.string(), input_schema: JsonObject })),
});
export type Chat = z.infer<typeof Chat>;

/** What a chat's model would be offered if a turn started now. */
export const ChatTools = z.object({
  tools: z.array(
    z.object({
      name: z.string(),
      description: z.string(),
      input_schema: JsonObject,
      source: Source,
      server: z.string().nullable(),
    }),
  ),
  /** The tools that the model can load with `find_tools`, or call directly. */
  deferred: z.array(z.object({ name: z.string(), source: Source, server: z.string().nullable() })),
  withheld: z.array(WithheldTool),
  mcp_connect: z.array(ConnectEntry),
});
export type ChatTools = z.infer<typeof ChatTools>;

/** An "always" that still holds: calls of this tool in this actor's turns are not asked about. */
export const ChatGrant = z.object({
  id: z.string(),
  actor: z.string(),
  tool: z.string(),
  /** Both are null for a grant that 0.1.0 stored. */
  granted_by: z.string().nullable(),
  created_at: Time.nullable(),
});
export type ChatGrant = z.infer<typeof ChatGrant>;
export const ChatGrants = z.object({ grants: z.array(ChatGrant) });

/** Where in the transcript a turn failed or was stopped. */
export const TurnMark = z.object({
  /** The id of the last message before it. */
  after: z.number(),
  run_id: z.string(),
  outcome: z.enum(["error", "interrupted"]),
  error: TurnError.nullable(),
  created_at: Time,
});
export type TurnMark = z.infer<typeof TurnMark>;
export const TurnMarks = z.object({ marks: z.array(TurnMark) });

export const ChatPage = z.object({ chats: z.array(ChatSummary), next_cursor: NextCursor });
export type ChatPage = z.infer<typeof ChatPage>;

/** How far one message has got: what `?wait=` adds to an answer. */
export const Progress = z.object({
  /** The chat's status as this message's turn left it; `running` if the wait ran out first. */
  status: ChatStatus,
  outcome: z.enum([
    "queued",
    "running",
    "requires_action",
    "completed",
    "error",
    "interrupted",
    "withdrawn",
  ]),
  /** Set while the message waits for a pause to end, which also ends a `?wait=`. */
  pause: Pause.optional(),
  reply: z.string().nullable(),
  output: Output,
  ...TurnFiles.shape,
  run_id: z.string().nullable(),
  error: TurnError.nullable(),
  pending_actions: z.array(PendingAction),
});
export type Progress = z.infer<typeof Progress>;

export const CreatedChat = Chat.extend({
  reply: Progress.shape.reply.optional(),
  output: Output,
  outcome: Progress.shape.outcome.optional(),
  ...TurnFiles.shape,
});

export const Accepted = Progress.partial().extend({
  queued: z.boolean(),
  /** Withdraws the message while it is queued. */
  queue_id: z.number().optional(),
  status: ChatStatus,
});
export type Accepted = z.infer<typeof Accepted>;

export const Compaction = z.object({ run_id: z.string(), status: RunStatus });
