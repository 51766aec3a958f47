// `dunlin/client`. It takes only types from the rest of Dunlin, so it brings no server and no zod.

export type { Decision } from "../schema/chat-requests.ts";
export type { Accepted, Chat, ChatStatus, ChatSummary, PendingAction } from "../schema/chats.ts";
export type { JsonObject } from "../schema/common.ts";
export type { ChatEvent } from "../schema/events.ts";
export type { Message, Part } from "../schema/messages.ts";
export type { PromptRequest } from "../schema/prompts.ts";
export type { Input } from "../schema/questions.ts";
export type { Run, TurnError } from "../schema/runs.ts";
export type { Answer, CallOptions, RouteName } from "./call.ts";
export {
  type CreatedChat,
  Dunlin,
  type DunlinOptions,
  type EncodedFile,
  type FunctionResult,
  type NewChat,
  type NewMessage,
  type SendOptions,
  type TurnOptions,
} from "./dunlin.ts";
export { ApiError, ConnectionError } from "./errors.ts";
export type { StreamOptions } from "./stream.ts";
