// The part of the AI SDK's UI protocol that Dunlin speaks. Its names are the SDK's, in camel case.
// See https://ai-sdk.dev/docs/ai-sdk-ui/stream-protocol.

import * as z from "zod";
import { ChatOptions } from "./chat-requests.ts";
import { JsonObject, NextCursor } from "./common.ts";
import { FileName } from "./files.ts";

const MAX_ID_LENGTH = 200;
/** `useChat` sends the whole history with each message, of which only the last is read. */
export const MAX_VISITOR_HISTORY_BYTES = 1024 * 1024;

const UiId = z.string().min(1).max(MAX_ID_LENGTH);

export const UiChatRequest = z.strictObject({
  id: UiId,
  messages: z.array(z.unknown()).min(1),
  trigger: z.enum(["submit-message", "regenerate-message"]).default("submit-message"),
  messageId: z.string().nullish(),
  ...ChatOptions.shape,
});
export type UiChatRequest = z.infer<typeof UiChatRequest>;

const SentUserMessage = z.object({
  id: UiId,
  role: z.literal("user"),
  parts: z.array(
    z.discriminatedUnion(
      "type",
      [
        z.object({ type: z.literal("text"), text: z.string() }),
        z.object({
          type: z.literal("file"),
          url: z.string(),
          mediaType: z.string().max(200).optional(),
          filename: FileName.optional(),
        }),
      ],
      "must be text or file",
    ),
  ),
});
export type SentUserMessage = z.infer<typeof SentUserMessage>;

/** Of a reply that comes back, only the answers are taken, and a note of what the client has. */
const SentPart = z.object({
  type: z.string(),
  id: z.string().optional(),
  url: z.string().optional(),
  toolCallId: z.string().optional(),
  state: z.string().optional(),
  providerExecuted: z.boolean().optional(),
  approval: z.object({ approved: z.boolean().optional() }).optional(),
  output: z.unknown().optional(),
  errorText: z.string().optional(),
});
export type SentPart = z.infer<typeof SentPart>;

const SentReply = z.object({
  id: z.string(),
  role: z.literal("assistant"),
  parts: z.array(SentPart),
});
export type SentReply = z.infer<typeof SentReply>;

export const LastMessage = z.object({
  message: z.discriminatedUnion("role", [SentUserMessage, SentReply], "must be user or assistant"),
});

export const ResumeQuery = z.strictObject({
  /** Replays the last reply even if it has ended, as it may have since the messages were loaded. */
  always: z.stringbool().default(false),
});

export const UiMessage = z.object({
  id: z.string(),
  role: z.enum(["user", "assistant"]),
  metadata: JsonObject,
  parts: z.array(JsonObject),
});
export type UiMessage = z.infer<typeof UiMessage>;

export const UiMessagePage = z.object({
  chat_id: z.string(),
  messages: z.array(UiMessage),
  next_cursor: NextCursor,
});
export type UiMessagePage = z.infer<typeof UiMessagePage>;

export type FinishReason = "stop" | "length" | "tool-calls" | "interrupted";

export interface UiFile {
  type: "file";
  url: string;
  mediaType: string;
  /** The SDK's chunk has no field for a file's name. */
  providerMetadata: { dunlin: { name?: string; size: number } };
}

export type UiChunk =
  | { type: "start"; messageId: string; messageMetadata: JsonObject }
  | { type: "message-metadata"; messageMetadata: JsonObject }
  | { type: "start-step" | "finish-step" | "reset-step" }
  | { type: `${"text" | "reasoning"}-${"start" | "end"}`; id: string }
  | { type: `${"text" | "reasoning"}-delta`; id: string; delta: string }
  | UiFile
  | {
      type: "tool-input-available";
      toolCallId: string;
      toolName: string;
      input: JsonObject;
      dynamic: boolean;
      /** False hands the call to the client's `onToolCall`. */
      providerExecuted: boolean;
    }
  | { type: "tool-approval-request"; approvalId: string; toolCallId: string; reason?: string }
  | { type: "tool-approval-response"; approvalId: string; approved: boolean }
  | { type: "tool-output-available"; toolCallId: string; output: string; providerExecuted: true }
  | { type: "tool-output-error"; toolCallId: string; errorText: string; providerExecuted: true }
  | { type: "tool-output-denied"; toolCallId: string }
  | { type: "data-question"; id: string; data: JsonObject | null }
  | { type: "data-status" | "data-progress"; data: JsonObject; transient: true }
  | { type: "error"; errorText: string }
  | { type: "finish"; finishReason: FinishReason };
