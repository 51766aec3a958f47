import * as z from "zod";
import { Deliver, ServerSlugs } from "./chat-requests.ts";
import { Mode } from "./chats.ts";
import {
  distinctList,
  IdCursor,
  MessageText,
  NextCursor,
  PageQuery,
  Slug,
  Time,
} from "./common.ts";
import { MAX_PAGE_SIZE, MAX_STEPS_PER_TURN } from "./limits.ts";
import { ModelParams, OutputSchema } from "./output.ts";
import { ServerUrl } from "./servers.ts";

export const MAX_ASSISTANTS = 200;
export const MAX_KEPT_VERSIONS = 100;
/** Every chat stores a copy, and a page of the list holds all of them. */
export const MAX_ASSISTANT_BYTES = 256 * 1024;
const MAX_SCHEDULES = 20;

/** Trimmed, because a stray space would make a `deny` match nothing. */
const Globs = z.array(z.string().trim().min(1).max(200)).max(1000);
const ModelId = z.string().max(200);

/** A prompt that an assistant is sent again and again, on the team's behalf. */
export const AssistantSchedule = z.strictObject({
  name: Slug,
  cron: z.string().trim().min(1).max(200),
  time_zone: z.string().min(1).max(100),
  prompt: MessageText,
  deliver: Deliver.optional(),
  callback_url: ServerUrl.optional(),
});
export type AssistantSchedule = z.infer<typeof AssistantSchedule>;

/** What a team writes. Null leaves a field to the deployment. */
export const AssistantDefinition = z.strictObject({
  name: z.string().trim().min(1).max(100).nullable().default(null),
  description: z.string().max(1000).nullable().default(null),
  system_prompt: z.string().nullable().default(null),
  model: ModelId.nullable().default(null),
  fallback_model: ModelId.nullable().default(null),
  params: ModelParams.default({}),
  /** Exactly these admin servers. Null means those that a chat gets by default. */
  servers: ServerSlugs.nullable().default(null),
  /** Globs over the names that the model sees. Null allows every tool. */
  allow: Globs.nullable().default(null),
  deny: Globs.default([]),
  mode: Mode.default("normal"),
  max_steps: z.int().min(1).max(MAX_STEPS_PER_TURN).nullable().default(null),
  output_schema: OutputSchema.nullable().default(null),
  /** Globs of those who may use it, besides admins. Null means everyone. */
  actors: Globs.nullable().default(null),
  /** The collections that it may search. */
  knowledge: z.array(Slug).max(20).default([]),
  /** Whose facts it keeps: each person's apart, or one set for all who use it. */
  memory: z.enum(["off", "person", "shared"]).default("off"),
  /** The stored skills that it may read. */
  skills: z.array(z.string().min(1).max(64)).max(100).default([]),
  schedules: distinctList(AssistantSchedule, "name", MAX_SCHEDULES).default([]),
});
export type AssistantDefinition = z.infer<typeof AssistantDefinition>;

/** What Dunlin adds to a definition as it makes a version. */
const Stamp = z.object({
  slug: z.string(),
  version: z.number(),
  /** When its first version was made. */
  created_at: Time,
  /** When this version was made, and by whom. */
  updated_at: Time,
  updated_by: z.string(),
});

/** One version of an assistant. Its URLs are without their query and user info. */
export const Assistant = Stamp.extend(AssistantDefinition.shape);
export type Assistant = z.infer<typeof Assistant>;

/** The stamp is taken and ignored, so that an assistant can be read, edited and sent back. */
export const PutAssistant = AssistantDefinition.extend(Stamp.partial().shape);

export function definitionOf(assistant: z.infer<typeof PutAssistant>): AssistantDefinition {
  const {
    slug: _slug,
    version: _version,
    created_at: _made,
    updated_at: _at,
    updated_by: _by,
    ...fields
  } = assistant;
  return fields;
}

/** All that a member learns of an assistant. */
export const AssistantCard = Assistant.pick({ slug: true, name: true, description: true });
export type AssistantCard = z.infer<typeof AssistantCard>;

export const AssistantPath = z.object({ slug: Slug });

export const AssistantQuery = PageQuery.extend({
  limit: PageQuery.shape.limit.unwrap().default(MAX_PAGE_SIZE),
});

export const AssistantPage = z.object({
  assistants: z.array(z.union([Assistant, AssistantCard])),
  next_cursor: NextCursor,
});
export type AssistantPage = z.infer<typeof AssistantPage>;

export const VersionQuery = AssistantQuery.extend({ cursor: IdCursor });
export const VersionPage = z.object({ versions: z.array(Assistant), next_cursor: NextCursor });
export type VersionPage = z.infer<typeof VersionPage>;

export const Rollback = z.strictObject({ version: z.int().min(1) });
