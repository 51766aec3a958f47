// What a caller may send to the routes of chats: bodies and queries.

import * as z from "zod";
import { ChatStatus, Mode } from "./chats.ts";
import {
  byteLength,
  cursorLike,
  distinctList,
  IdCursor,
  JsonObject,
  PageQuery,
  Slug,
  textUpTo,
} from "./common.ts";
import { SentFile } from "./files.ts";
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
import { ModelParams, OutputSchema } from "./output.ts";
import { PromptRequest } from "./prompts.ts";
import { ServerHeaders, ServerUrl } from "./servers.ts";

const Title = z.string().trim().min(1).max(200);

const Labels = z
  .record(z.string().min(1).max(64), z.string().max(256), "must be an object of text values")
  .refine(
    (labels) => Object.keys(labels).length <= MAX_LABELS,
    `has more than the limit of ${MAX_LABELS} labels`,
  );

export const ServerSlugs = z.array(Slug).max(500);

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
