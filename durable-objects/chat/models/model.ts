import type { JsonObject } from "../../../schema/common.ts";
import type { Content, ToolCallPart } from "../../../schema/messages.ts";
import type { Usage } from "../../../schema/runs.ts";
import type { ToolDefinition, ToolResult } from "../../../schema/tools.ts";

export interface PastCall extends ToolCallPart {
  /** The id to send to this provider. */
  wire_id: string;
  replay?: JsonObject;
  result: ToolResult;
}

/** `replay` is present only where this same model made the part. */
export type AssistantPart =
  | { type: "text"; text: string; replay?: JsonObject }
  | { type: "reasoning"; text: string; replay: JsonObject }
  | PastCall;

export type Entry =
  { role: "user"; content: Content } | { role: "assistant"; parts: AssistantPart[] };

export interface ModelRequest {
  system: string;
  history: Entry[];
  tools: readonly ToolDefinition[];
  thinking: boolean;
  signal: AbortSignal;
}

export interface Listener {
  /** Given the body of the request as it is sent. */
  onRequest?(body: unknown): void;
  onText(text: string): void;
  /** Called for every event of the stream, with or without text. */
  onProgress(): void;
}

/** A call as the model wrote it: its id, name and arguments are all unchecked. */
export interface RawCall {
  type: "call";
  id: string;
  name: string;
  arguments: string;
  replay?: JsonObject;
}

export interface Prose {
  type: "text" | "reasoning";
  text: string;
  replay?: JsonObject;
}

export interface Reply {
  parts: (Prose | RawCall)[];
  usage: Usage;
  finish_reason: string;
}

/** Streams one reply. It throws if the stream ends early, and never retries by itself. */
export type Generate = (request: ModelRequest, listener: Listener) => Promise<Reply>;

export interface Model {
  id: string;
  /** In tokens. */
  window: number;
  maxTools: number;
  accepts(mediaType: string): boolean;
  generate: Generate;
}

export function callsOf(parts: readonly AssistantPart[]): PastCall[] {
  return parts.filter((part) => part.type === "tool_call");
}
