import { noUsage } from "../../../schema/runs.ts";
import { endedEarly, ProviderError } from "./failures.ts";
import type { Listener, Prose, RawCall, Reply } from "./model.ts";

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
  content?: string | null;
  refusal?: string | null;
  reasoning_content?: string | null;
  reasoning?: string | null;
  reasoning_details?: unknown[] | null;
  tool_calls?: CallDelta[] | null;
}

export interface Chunk {
  choices?: { delta?: Delta; finish_reason?: string | null }[] | null;
  usage?: {
    prompt_tokens?: number;
    completion_tokens?: number;
    prompt_tokens_details?: { cached_tokens?: number } | null;
  } | null;
  /** The older Workers AI models have these in place of `choices`. */
  response?: string | number | null;
  tool_calls?: CallDelta[] | null;
}

/** Puts a reply together from the chunks of a Chat Completions stream. */
export class CompletionReader {
  readonly #reasoning: Prose = { type: "reasoning", text: "" };
  readonly #text: Prose = { type: "text", text: "" };
  readonly #calls: RawCall[] = [];
  readonly #callsByIndex = new Map<number | undefined, RawCall>();
  readonly #details: unknown[] = [];
  #usage = noUsage();
  #finishReason: string | null = null;

  constructor(private readonly listener: Listener) {}

  read({ choices, usage, response, tool_calls }: Chunk): void {
    const choice = choices?.[0];
    this.#readDelta(
      choice ? (choice.delta ?? {}) : { content: String(response ?? ""), tool_calls },
    );
    this.#finishReason = choice?.finish_reason || this.#finishReason;
    if (!usage) return;
    this.#usage = {
      input_tokens: usage.prompt_tokens ?? 0,
      output_tokens: usage.completion_tokens ?? 0,
      cache_read_tokens: usage.prompt_tokens_details?.cached_tokens ?? 0,
      cache_write_tokens: 0,
    };
    // Some servers never give a reason. For them the closing count shows that the stream is whole.
    if (!choice) this.#finishReason ??= "stop";
  }

  finish(): Reply {
    if (this.#finishReason === null || this.#finishReason === "error") throw endedEarly();
    if (this.#finishReason === "content_filter" && !this.#text.text)
      throw new ProviderError("The provider's content filter stopped the reply", 400);
    if (this.#details.length > 0) this.#reasoning.replay = { details: this.#details };
    return {
      parts: [this.#reasoning, this.#text, ...this.#calls],
      usage: this.#usage,
      finish_reason: this.#finishReason,
    };
  }

  #readDelta(delta: Delta): void {
    const text = delta.content || delta.refusal;
    if (typeof text === "string" && text) {
      this.#text.text += text;
      this.listener.onText(text);
    }
    const field = delta.reasoning_content ? "reasoning_content" : "reasoning";
    if (delta[field]) {
      this.#reasoning.text += delta[field];
      this.#reasoning.replay ??= { field };
    }
    if (delta.reasoning_details) this.#details.push(...delta.reasoning_details);
    for (const call of delta.tool_calls ?? []) this.#readCall(call);
  }

  #readCall(delta: CallDelta): void {
    const { name, arguments: piece } = delta.function ?? delta;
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
    }
    call.id ||= delta.id ?? "";
    call.name ||= name ?? "";
    if (piece !== undefined && piece !== null)
      call.arguments += typeof piece === "string" ? piece : JSON.stringify(piece);
    if (delta.extra_content) call.replay = { extra_content: delta.extra_content };
  }
}
