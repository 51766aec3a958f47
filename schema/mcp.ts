// What the tools of `/mcp` take and give, where that differs from the HTTP API.

import * as z from "zod";
import { BusyBehavior, ChatOptions, CreateChat } from "./chat-requests.ts";
import { ChatSummary, Progress } from "./chats.ts";
import { JsonObject, MessageText, NextCursor } from "./common.ts";
import { Message } from "./messages.ts";
import { OutputSchema } from "./output.ts";
import { Server } from "./servers.ts";

/** MCP clients commonly give up on a call after a minute. */
const DEFAULT_WAIT_SECONDS = 50;
/** Node's `fetch`, and so `dunlin mcp`, gives up on an answer after five minutes. */
const MAX_TOOL_WAIT_SECONDS = 240;

export const ChatId = z.object({ chat_id: z.string().max(200) });

const wait_seconds = z
  .number()
  .min(0)
  .max(MAX_TOOL_WAIT_SECONDS)
  .default(DEFAULT_WAIT_SECONDS)
  .describe("How long to wait for the reply. The turn goes on after that.");

const Sending = {
  text: MessageText.describe("The message"),
  wait_seconds,
  idempotency_key: z
    .string()
    .min(1)
    .max(255)
    .optional()
    .describe("A repeat with this key starts nothing, and gets the first call's outcome"),
};

export const StartChat = z.strictObject({
  ...Sending,
  ...ChatOptions.pick({
    title: true,
    model: true,
    system_prompt: true,
    labels: true,
    servers: true,
    workspace: true,
  }).shape,
  assistant: CreateChat.shape.assistant.describe(
    "The slug of one of the team's named assistants. Give it only if the user names one",
  ),
  output_schema: OutputSchema.optional().describe(
    "A JSON Schema. Each turn then ends with a value that fits it, as `output`",
  ),
});

export const SendToChat = z.strictObject({
  ...ChatId.shape,
  ...Sending,
  busy_behavior: BusyBehavior.default("queue").describe("What to do if a turn is running"),
  output_schema: OutputSchema.optional().describe("A JSON Schema for this turn's `output`"),
});

const ticket = z.int().min(0).describe("Names one message, for wait_for_reply");

export const WaitForReply = z.strictObject({ ...ChatId.shape, ticket, wait_seconds });

export const Reply = z.object({ ...ChatId.shape, ticket, url: z.string(), ...Progress.shape });
export type Reply = z.infer<typeof Reply>;

export const LinkedChat = ChatSummary.extend({ url: z.string() });

export const ChatReading = z.object({
  chat: LinkedChat,
  messages: z.array(Message.omit({ parts: true, output: true }).extend({ text: z.string() })),
  next_cursor: NextCursor,
});

export const ServerHealthPage = z.object({
  servers: z.array(
    Server.pick({
      slug: true,
      enabled: true,
      availability: true,
      health: true,
      calls: true,
      last_error: true,
    }),
  ),
  next_cursor: NextCursor,
});

/** ChatGPT prescribes these two shapes. */
export const SearchResult = z.object({
  id: z.string(),
  title: z.string(),
  text: z.string(),
  url: z.string(),
});
export type SearchResult = z.infer<typeof SearchResult>;

export const Fetched = SearchResult.extend({ metadata: JsonObject });
export type Fetched = z.infer<typeof Fetched>;
