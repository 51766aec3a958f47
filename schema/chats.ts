import * as z from "zod";
import {
  byteLength,
  cursorLike,
  IdCursor,
  JsonObject,
  NextCursor,
  PageQuery,
  Slug,
  Time,
  textUpTo,
} from "./common.ts";
import { SentFile, TurnFiles } from "./files.ts";
import {
  formatBytes,
  MAX_CALLER_FUNCTIONS,
  MAX_DEFINITION_BYTES,
  MAX_INLINE_SERVERS,
  MAX_LABELS,
  MAX_RESULT_BYTES,
  MAX_TEXT_BYTES,
  MAX_WAIT_SECONDS,
} from "./limits.ts";
import { ModelParams, Output, OutputSchema } from "./output.ts";
import { Pause } from "./pause.ts";
import { PromptRequest } from "./prompts.ts";
import { Question } from "./questions.ts";
import { ConnectEntry, RunStatus, TurnError, Usage } from "./runs.ts";
import { ServerHeaders, ServerUrl } from "./servers.ts";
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

const Title = z.string().trim().min(1).max(200);

const Labels = z
  .record(z.string().min(1).max(64), z.string().max(256), "must be an object of text values")
  .refine(
    (labels) => Object.keys(labels).length <= MAX_LABELS,
    `has more than the limit of ${MAX_LABELS} labels`,
  );

export const ServerSlugs = z.array(Slug).max(500);

export function distinctList<Item extends z.ZodObject>(
  item: Item,
  key: string,
  max: number,
): z.ZodArray<Item> {
  return z
    .array(item)
    .max(max, `has more than the limit of ${max} entries`)
    .refine(
      (items: JsonObject[]) => new Set(items.map((entry) => entry[key])).size === items.length,
      `has two entries with the same ${key}`,
    );
}

const InlineServer = z.strictObject({
  slug: Slug,
  url: ServerUrl,
  headers: ServerHeaders.optional(),
});
export type InlineServer = z.infer<typeof InlineServer>;

const CallerFunction = z
  .strictObject({
    name: z.string().regex(/^[A-Za-z_][\w-]{0,63}$/, "must match ^[A-Za-z_][A-Za-z0-9_-]{0,63}$"),
    description: z.string().default(""),
    input_schema: JsonObject.default({}),
  })
  .refine((definition) => byteLength(JSON.stringify(definition)) <= MAX_DEFINITION_BYTES, {
    error: `is larger than the limit of ${formatBytes(MAX_DEFINITION_BYTES)} for one definition`,
    params: { tooLarge: true },
  });

export const Deliver = z.strictObject({ slack_channel: z.string().min(1).max(100) });

/** A message with files needs no words. */
const Said = {
  text: textUpTo(MAX_TEXT_BYTES).optional(),
  /** A server's prompt, in place of `text`. */
  prompt: PromptRequest.optional(),
  files: z.array(SentFile).optional(),
};

function hasWordsOrFiles({ text, files }: { text?: string; files?: unknown[] }): boolean {
  return text === undefined || /\S/.test(text) || Boolean(files?.length);
}
const NOT_BLANK = { path: ["text"], error: "must not be blank" };

function hasOneText({ text, prompt }: { text?: string; prompt?: PromptRequest }): boolean {
  return text === undefined || prompt === undefined;
}
const NOT_BOTH = { path: ["prompt"], error: "takes the place of text, so give only one of them" };

export const ChatOptions = z.strictObject({
  title: Title.optional(),
  assistant: Slug.optional(),
  model: z.string().max(200).optional(),
  system_prompt: textUpTo(MAX_TEXT_BYTES).optional(),
  params: ModelParams.optional(),
  output_schema: OutputSchema.optional(),
  labels: Labels.optional(),
  mode: Mode.optional(),
  /** The admin servers to use in place of the `default_on` ones. */
  servers: ServerSlugs.optional(),
  inline_servers: distinctList(InlineServer, "slug", MAX_INLINE_SERVERS).optional(),
  tools: distinctList(CallerFunction, "name", MAX_CALLER_FUNCTIONS).optional(),
  workspace: Slug.optional(),
  callback_url: ServerUrl.optional(),
  deliver: Deliver.optional(),
});
export type ChatOptions = z.infer<typeof ChatOptions>;

export const CreateChat = z
  .strictObject({ ...Said, ...ChatOptions.shape })
  .refine(hasOneText, NOT_BOTH)
  .refine(hasWordsOrFiles, NOT_BLANK);
export type CreateChat = z.infer<typeof CreateChat>;

/** The options that mean something only where a channel claims them. */
export const CHANNEL_OPTIONS = ["callback_url", "deliver"] as const;

export const UpdateChat = z
  .strictObject({
    title: Title,
    labels: Labels,
    mode: Mode,
    servers: ServerSlugs.nullable(),
    archived: z.boolean(),
  })
  .partial();
export type UpdateChat = z.infer<typeof UpdateChat>;

export const BusyBehavior = z.enum(["queue", "interrupt"]);
export type BusyBehavior = z.infer<typeof BusyBehavior>;

export const SendMessage = z
  .strictObject({
    ...Said,
    busy_behavior: BusyBehavior.default("queue"),
    /** For this message's turn, in place of the chat's. */
    output_schema: OutputSchema.optional(),
  })
  .refine(hasOneText, NOT_BOTH)
  .refine(({ text, prompt, files }) => text !== undefined || prompt || files?.length, {
    path: ["text"],
    error: "is required",
  })
  .refine(hasWordsOrFiles, NOT_BLANK);

/** The message keeps its files, but for those whose ids are in `remove_files`. */
export const EditMessage = z.strictObject({
  text: textUpTo(MAX_TEXT_BYTES),
  remove_files: z.array(z.string().max(64)).max(100).optional(),
});
export type EditMessage = z.infer<typeof EditMessage>;

/** With `run_id`, only that run is stopped, and not a turn that has begun since. */
export const Interrupt = z.strictObject({ run_id: z.string().max(200).optional() }).nullable();

export const WaitQuery = z.strictObject({
  wait: z.coerce
    .number()
    .min(0)
    .max(MAX_WAIT_SECONDS, `is past the limit of ${MAX_WAIT_SECONDS} seconds`)
    .optional(),
});

export const ToolResults = z.strictObject({
  results: z
    .array(
      z.strictObject({
        call_id: z.string(),
        output: z.preprocess(
          (output) => (typeof output === "string" ? output : JSON.stringify(output)),
          textUpTo(MAX_RESULT_BYTES),
        ),
        is_error: z.boolean().default(false),
      }),
    )
    .min(1),
});
export type ToolResults = z.infer<typeof ToolResults>;

export const Decision = z.strictObject({
  call_id: z.string(),
  decision: z.enum(["once", "always", "deny"]),
});
export type Decision = z.infer<typeof Decision>;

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

/** With `server`, only that one is asked for its prompts. */
export const PromptQuery = z.strictObject({ server: PromptRequest.shape.server.optional() });

export const NewChatPromptQuery = PromptQuery.extend({
  ...ChatOptions.pick({ assistant: true, workspace: true, mode: true }).shape,
  /** Slugs, with commas. */
  servers: z
    .string()
    .transform((list) => list.split(","))
    .pipe(ServerSlugs)
    .optional(),
});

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

export const ChatQuery = PageQuery.extend({
  cursor: cursorLike(/^\d{1,15}-[0-9a-f]+$/),
  status: ChatStatus.optional(),
  owner: z.string().max(200).optional(),
  visitor: z.string().max(256).optional(),
  /** Words that must each begin a word of the title, the labels or the first message. */
  q: z.string().max(1000).optional(),
  /** `key` or `key:value`. */
  label: z.string().min(1).max(321).optional(),
  archived: z
    .union([z.literal("any"), z.stringbool()], "must be true, false or any")
    .default(false),
});
export type ChatQuery = z.infer<typeof ChatQuery>;

export const MessageQuery = PageQuery.extend({ cursor: IdCursor });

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
