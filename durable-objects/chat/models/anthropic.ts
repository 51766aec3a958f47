import type {
  ContentBlockParam,
  ImageBlockParam,
  MessageCreateParamsStreaming,
  MessageDeltaUsage,
  MessageParam,
  RawMessageStreamEvent,
  TextBlockParam,
  Tool,
} from "@anthropic-ai/sdk/resources/messages/messages";
import { bearer } from "../../../lib/http/authorization.ts";
import type { Content } from "../../../schema/messages.ts";
import type { Usage } from "../../../schema/runs.ts";
import { eventsOf } from "./events.ts";
import { endedEarly, ProviderError } from "./failures.ts";
import {
  type AssistantPart,
  callsOf,
  type Entry,
  type Generate,
  type Listener,
  type ModelRequest,
  type PastCall,
  type Reply,
} from "./model.ts";
import { postTo } from "./post.ts";

/** The version that the SDK's types describe. */
const API_VERSION = "2026-10-21";
const CACHE = { cache_control: { type: "ephemeral" } } as const;
/** Models before 4.6 think only within a fixed budget. */
const FIXED_THINKING = /^claude-(3-7|\w+-4(-[015]\b|-20|$))/;
const NO_THINKING = /^claude-3-(?!7)/;

function contentBlocks({ text, attachments = [] }: Content): (TextBlockParam | ImageBlockParam)[] {
  const images = attachments.map(
    ({ media_type, data }) =>
      ({ type: "image", source: { type: "base64", media_type, data } }) as ImageBlockParam,
  );
  return [{ type: "text", text }, ...images];
}

function callId(call: PastCall): string {
  return /^[\w-]+$/.test(call.wire_id) ? call.wire_id : call.id;
}

function assistantBlock(part: AssistantPart): ContentBlockParam {
  if (part.type === "text") return { type: "text", text: part.text };
  if (part.type === "tool_call")
    return { type: "tool_use", id: callId(part), name: part.name, input: part.input };
  const { signature, data } = part.replay;
  if (typeof data === "string") return { type: "redacted_thinking", data };
  return { type: "thinking", thinking: part.text, signature: String(signature) };
}

function toMessages(history: readonly Entry[]): MessageParam[] {
  const messages: { role: "user" | "assistant"; content: ContentBlockParam[] }[] = [];
  const add = (role: "user" | "assistant", content: ContentBlockParam[]): void => {
    const last = messages.at(-1);
    if (last?.role === role) last.content.push(...content);
    else if (content.length > 0) messages.push({ role, content });
  };
  for (const entry of history) {
    if (entry.role === "user") {
      add("user", contentBlocks(entry.content));
      continue;
    }
    add("assistant", entry.parts.map(assistantBlock));
    add(
      "user",
      callsOf(entry.parts).map((call) => ({
        type: "tool_result",
        tool_use_id: callId(call),
        content: contentBlocks(call.result),
        is_error: call.result.is_error,
      })),
    );
  }
  // The last mark writes this request's prefix. The one before it is where the last request wrote,
  // which a step with many calls would otherwise push out of the 20 blocks that a mark looks back.
  for (const { content } of messages.filter(({ role }) => role === "user").slice(-2))
    Object.assign(content.at(-1) ?? {}, CACHE);
  return messages;
}

function toParams(
  model: string,
  { system, history, tools, thinking }: ModelRequest,
): MessageCreateParamsStreaming {
  const params: MessageCreateParamsStreaming = {
    model,
    stream: true,
    max_tokens: NO_THINKING.test(model) ? 4096 : 32_000,
    messages: toMessages(history),
  };
  if (system.trim()) params.system = [{ type: "text", text: system, ...CACHE }];
  if (tools.length > 0) {
    params.tools = tools.map(({ name, description, input_schema }, index) => ({
      name,
      description,
      input_schema: input_schema as Tool.InputSchema,
      ...(index === tools.length - 1 && CACHE),
    }));
  }
  if (thinking && !NO_THINKING.test(model)) {
    params.thinking = FIXED_THINKING.test(model)
      ? { type: "enabled", budget_tokens: 4096 }
      : { type: "adaptive", display: "summarized" };
  }
  return params;
}

/** Puts a reply together from its stream's events. */
class ReplyReader {
  readonly #parts = new Map<number, Reply["parts"][number]>();
  readonly #usage: Partial<MessageDeltaUsage> = {};
  #stopReason: string | null = null;

  constructor(private readonly listener: Listener) {}

  read(event: RawMessageStreamEvent): void {
    if (event.type === "message_start") this.#count(event.message.usage);
    if (event.type === "content_block_start") this.#startBlock(event);
    if (event.type === "content_block_delta") this.#extendBlock(event);
    if (event.type === "message_delta") {
      this.#count(event.usage);
      this.#stopReason = event.delta.stop_reason ?? this.#stopReason;
    }
  }

  finish(): Reply {
    if (this.#stopReason === null) throw endedEarly();
    if (this.#stopReason === "refusal")
      throw new ProviderError("The model declined to answer", 400);
    if (this.#stopReason === "model_context_window_exceeded")
      throw new ProviderError("The reply ran past the context window", 400);
    const usage = this.#usage;
    const cached = {
      cache_read_tokens: usage.cache_read_input_tokens ?? 0,
      cache_write_tokens: usage.cache_creation_input_tokens ?? 0,
    };
    const input_tokens =
      (usage.input_tokens ?? 0) + cached.cache_read_tokens + cached.cache_write_tokens;
    const total: Usage = { input_tokens, output_tokens: usage.output_tokens ?? 0, ...cached };
    return { parts: [...this.#parts.values()], usage: total, finish_reason: this.#stopReason };
  }

  /** Counts are running totals, and a later event may leave some out. */
  #count(usage: object | undefined): void {
    Object.assign(
      this.#usage,
      Object.fromEntries(Object.entries(usage ?? {}).filter(([, value]) => value !== null)),
    );
  }

  #startBlock({
    index,
    content_block: block,
  }: RawMessageStreamEvent & { type: "content_block_start" }): void {
    if (block.type === "text") this.#parts.set(index, { type: "text", text: "" });
    if (block.type === "thinking") this.#parts.set(index, { type: "reasoning", text: "" });
    if (block.type === "redacted_thinking")
      this.#parts.set(index, { type: "reasoning", text: "", replay: { data: block.data } });
    if (block.type === "tool_use")
      this.#parts.set(index, { type: "call", id: block.id, name: block.name, arguments: "" });
  }

  #extendBlock({ index, delta }: RawMessageStreamEvent & { type: "content_block_delta" }): void {
    const part = this.#parts.get(index);
    if (!part) return;
    if (part.type === "call") {
      if (delta.type === "input_json_delta") part.arguments += delta.partial_json;
    } else if (delta.type === "text_delta") {
      part.text += delta.text;
      this.listener.onText(delta.text);
    } else if (delta.type === "thinking_delta") {
      part.text += delta.thinking;
    } else if (delta.type === "signature_delta" && delta.signature) {
      // The signature comes last. A block that never gets one is shown, but never sent back.
      part.replay = { signature: delta.signature };
    }
  }
}

/** Anthropic's Messages API. */
export function anthropic(model: string, baseUrl: string, key?: string): Generate {
  const post = postTo(baseUrl, { ...bearer(key), "anthropic-version": API_VERSION });
  return async (request, listener) => {
    const reader = new ReplyReader(listener);
    const params = toParams(model, request);
    listener.onRequest?.(params);
    const stream = await post("/v1/messages", params, request.signal);
    for await (const event of eventsOf<RawMessageStreamEvent | { type: "ping" }>(stream)) {
      // A stream of nothing but pings is a silent one.
      if (event.type === "ping") continue;
      listener.onProgress();
      reader.read(event);
    }
    return reader.finish();
  };
}
