import { byteLength, isJsonObject } from "../../../../schema/common.ts";
import { noUsage, type Usage } from "../../../../schema/runs.ts";
import type { Prose, RawCall } from "../../turn/model.ts";
import { endedEarly, ProviderError } from "../failures.ts";
import { type Listener, PART_OVERHEAD_BYTES, type WireReply } from "../wire.ts";
import { ThinkTags } from "./think-tags.ts";

// These types are looser than OpenAI's, since compatible servers leave out and add what they like.

interface FunctionDelta {
  name?: string | null;
  arguments?: unknown;
}

interface CallDelta extends FunctionDelta {
  index?: number;
  id?: string | null;
  function?: FunctionDelta;
  /** Where Gemini puts a call's thought signature. */
  extra_content?: unknown;
}

interface Delta {
  /** A text, or a list of `text` and `thinking` parts. */
  content?: unknown;
  refusal?: string | null;
  reasoning_content?: unknown;
  reasoning?: unknown;
  reasoning_details?: unknown[] | null;
  tool_calls?: CallDelta[] | null;
}

interface Counts {
  prompt_tokens?: number;
  completion_tokens?: number;
  total_tokens?: number;
  prompt_tokens_details?: { cached_tokens?: number; cache_write_tokens?: number } | null;
  /** DeepSeek's name for `cached_tokens`. */
  prompt_cache_hit_tokens?: number;
}

interface Choice {
  delta?: Delta;
  finish_reason?: string | null;
  /** Where OpenRouter keeps the reason that the provider behind it gave. */
  native_finish_reason?: string | null;
}

export interface Chunk {
  choices?: Choice[] | null;
  usage?: Counts | null;
  /** The older Workers AI models have these in place of `choices`. */
  response?: unknown;
  tool_calls?: CallDelta[] | null;
}

const BOTCHED = /malformed|(unexpected|invalid|failed)_(tool|function)_call|tool_use_failed/i;
const DECLINED =
  /content_filter|safety|prohibited|blocklist|recitation|spii|refusal|sensitive|guardrail/i;

/** Reasoning is billed as output. Gemini and xAI count it only in the total. */
function toUsage(counts: Counts): Usage {
  const input_tokens = counts.prompt_tokens ?? 0;
  const details = counts.prompt_tokens_details;
  return {
    input_tokens,
    output_tokens: Math.max(
      counts.completion_tokens ?? 0,
      (counts.total_tokens ?? 0) - input_tokens,
    ),
    cache_read_tokens: details?.cached_tokens ?? counts.prompt_cache_hit_tokens ?? 0,
    cache_write_tokens: details?.cache_write_tokens ?? 0,
  };
}

/** All the text in a part, a list of parts or a bare value. */
function textIn(value: unknown): string {
  if (typeof value === "string") return value;
  if (Array.isArray(value)) return value.map(textIn).join("");
  if (isJsonObject(value) && !JSON.isRawJSON(value))
    return textIn(value.text ?? value.thinking ?? value.reasoning ?? value.refusal);
  // Workers AI sends a token that reads as a number or a boolean as one.
  return value === undefined || value === null ? "" : JSON.stringify(value);
}

function isThinking(part: unknown): boolean {
  return isJsonObject(part) && (part.thought === true || /think|reason/.test(String(part.type)));
}

/** Puts a reply together from the chunks of a Chat Completions stream. */
export class CompletionReader {
  readonly #reasoning: Prose = { type: "reasoning", text: "" };
  readonly #text: Prose = { type: "text", text: "" };
  readonly #tags = new ThinkTags();
  readonly #calls: RawCall[] = [];
  readonly #callsByIndex = new Map<number | undefined, RawCall>();
  readonly #details: unknown[] = [];
  #usage = noUsage();
  #finishReason: string | null = null;
  #nativeReason = "";

  constructor(private readonly listener: Listener) {}

  read({ choices, usage, response, tool_calls }: Chunk): void {
    const choice = choices?.[0];
    this.#readDelta(choice ? (choice.delta ?? {}) : { content: response, tool_calls });
    this.#finishReason = choice?.finish_reason || this.#finishReason;
    this.#nativeReason = choice?.native_finish_reason || this.#nativeReason;
    if (!usage) return;
    this.#usage = toUsage(usage);
    // Some servers never give a reason. For them the closing count shows that the stream is whole.
    if (!choice) this.#finishReason ??= "stop";
  }

  finish(): WireReply {
    const finish_reason = this.#finishReason;
    if (finish_reason === null) throw endedEarly();
    this.#addText(this.#tags.end());
    this.#requireWhole(`${finish_reason} ${this.#nativeReason}`.trim());
    if (this.#details.length > 0) this.#reasoning.replay = { details: this.#details };
    // It has no `replay`: models that write tags are trained on histories without them.
    const tagged: Prose = { type: "reasoning", text: this.#tags.reasoning };
    const parts = [this.#reasoning, tagged, this.#text, ...this.#calls];
    return { parts, usage: this.#usage, finish_reason };
  }

  #requireWhole(reason: string): void {
    const usage = this.#usage;
    const message = `The reply ended with the reason ${reason}`;
    const lostItsCalls = reason === "tool_calls" && this.#calls.length === 0 && !this.#text.text;
    if (lostItsCalls || BOTCHED.test(reason))
      throw new ProviderError(message, { kind: "botched", usage });
    if (DECLINED.test(reason)) throw new ProviderError(message, { kind: "declined", usage });
    if (/^(error|insufficient_system_resource)\b/.test(reason))
      throw new ProviderError(message, { kind: "transient", usage });
  }

  #readDelta(delta: Delta): void {
    const parts = [delta.content].flat();
    const text = textIn(parts.filter((part) => !isThinking(part))) || (delta.refusal ?? "");
    const field = delta.reasoning_content ? "reasoning_content" : "reasoning";
    const inField = textIn(delta[field]);
    const reasoning = inField + textIn(parts.filter(isThinking));
    this.#reasoning.text += reasoning;
    if (inField) this.#reasoning.replay ??= { field };

    const details = delta.reasoning_details ?? [];
    this.#details.push(...details);
    let bytes = byteLength(text) + byteLength(reasoning);
    // Details repeat the reasoning where it is shown, and stand for it where it is not.
    if (details.length > 0 && !reasoning) bytes += JSON.stringify(details).length;
    for (const call of delta.tool_calls ?? []) bytes += this.#readCall(call);
    this.listener.onProgress(bytes);
    if (text) this.#addText(this.#tags.push(text));
  }

  #addText(text: string): void {
    this.#text.text += text;
    if (text) this.listener.onText(text);
  }

  /** Returns the bytes that it adds. */
  #readCall(delta: CallDelta): number {
    const { name, arguments: given } = delta.function ?? delta;
    const piece = typeof (given ?? "") === "string" ? textIn(given) : JSON.stringify(given);
    let bytes = byteLength(piece);
    let call = this.#callsByIndex.get(delta.index);
    // Gemini sends whole calls with no index, or all with the same one. A second name starts a new call.
    const startsAnother =
      call &&
      name &&
      call.name &&
      (delta.index === undefined || (delta.id && delta.id !== call.id));
    if (!call || startsAnother) {
      call = { type: "call", id: "", name: "", arguments: "" };
      this.#calls.push(call);
      this.#callsByIndex.set(delta.index, call);
      bytes += PART_OVERHEAD_BYTES + (name?.length ?? 0) + (delta.id?.length ?? 0);
    }
    call.id ||= delta.id ?? "";
    call.name ||= name ?? "";
    call.arguments += piece;
    if (delta.extra_content) call.replay = { extra_content: delta.extra_content };
    return bytes;
  }
}
