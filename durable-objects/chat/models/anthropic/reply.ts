import type {
  BetaInputTransformation,
  BetaMessageDeltaUsage,
  BetaRawContentBlockDeltaEvent,
  BetaRawContentBlockStartEvent,
  BetaRawMessageDeltaEvent,
  BetaRawMessageStreamEvent,
} from "@anthropic-ai/sdk/resources/beta/messages/messages";
import { byteLength } from "../../../../schema/common.ts";
import type { Usage } from "../../../../schema/runs.ts";
import { endedEarly, ProviderError } from "../failures.ts";
import { type Listener, PART_OVERHEAD_BYTES, type WireReply } from "../wire.ts";

/** Puts a reply together from the events of a Messages stream. */
export class ReplyReader {
  readonly #parts = new Map<number, WireReply["parts"][number]>();
  readonly #counts: Partial<BetaMessageDeltaUsage> = {};
  #transformations: BetaInputTransformation[] = [];
  #stop: BetaRawMessageDeltaEvent["delta"] | null = null;

  /** With `hasNotes`, a thinking block that has text is a progress note for the person. */
  constructor(
    private readonly listener: Listener,
    private readonly options: { hasNotes: boolean },
  ) {}

  read(event: BetaRawMessageStreamEvent): void {
    if (event.type === "content_block_start") return this.#startBlock(event);
    if (event.type === "content_block_delta") return this.#extendBlock(event);
    this.listener.onProgress(0);
    if (event.type === "message_start") {
      this.#count(event.message.usage);
      this.#transformations = event.message.input_transformations ?? [];
    }
    if (event.type === "message_delta") {
      this.#count(event.usage);
      if (event.delta.stop_reason) this.#stop = event.delta;
    }
  }

  finish(): WireReply {
    const { stop_reason, stop_details } = this.#stop ?? {};
    if (!stop_reason) throw endedEarly();
    const usage = this.#usage();
    if (stop_reason === "refusal") {
      const { category, explanation } = stop_details?.type === "refusal" ? stop_details : {};
      const reason = [explanation ?? "The model declined to answer", category && `[${category}]`];
      throw new ProviderError(reason.filter(Boolean).join(" "), { kind: "declined", usage });
    }
    if (stop_reason === "model_context_window_exceeded")
      throw new ProviderError("The reply ran past the context window", { kind: "overflow", usage });

    const dropped = this.#transformations.some(({ type }) => type === "thinking_dropped");
    return {
      parts: [...this.#parts.values()],
      usage,
      finish_reason: stop_reason,
      adaptations: dropped
        ? ["The provider left out earlier thinking, as the prompt or the tools had changed"]
        : undefined,
    };
  }

  #usage(): Usage {
    const counts = this.#counts;
    const cache_read_tokens = counts.cache_read_input_tokens ?? 0;
    const cache_write_tokens = counts.cache_creation_input_tokens ?? 0;
    return {
      input_tokens: (counts.input_tokens ?? 0) + cache_read_tokens + cache_write_tokens,
      output_tokens: counts.output_tokens ?? 0,
      cache_read_tokens,
      cache_write_tokens,
    };
  }

  /** Counts are running totals, and a later event may leave some out. */
  #count(usage: object | undefined): void {
    Object.assign(
      this.#counts,
      Object.fromEntries(Object.entries(usage ?? {}).filter(([, value]) => value !== null)),
    );
  }

  #startBlock({ index, content_block: block }: BetaRawContentBlockStartEvent): void {
    const data = block.type === "redacted_thinking" ? block.data : "";
    this.listener.onProgress(PART_OVERHEAD_BYTES + data.length);
    if (block.type === "text") this.#parts.set(index, { type: "text", text: "" });
    if (block.type === "thinking") this.#parts.set(index, { type: "reasoning", text: "" });
    if (data) this.#parts.set(index, { type: "reasoning", text: "", replay: { data } });
    if (block.type !== "tool_use") return;
    this.#showNote(index - 1);
    this.#parts.set(index, { type: "call", id: block.id, name: block.name, arguments: "" });
  }

  /** A note comes right before its call. Any other thinking stays reasoning, whatever was asked for. */
  #showNote(index: number): void {
    const part = this.#parts.get(index);
    if (!this.options.hasNotes || part?.type !== "reasoning" || !part.text.trim()) return;
    part.type = "text";
    this.listener.onText(part.text);
  }

  #extendBlock({ index, delta }: BetaRawContentBlockDeltaEvent): void {
    const part = this.#parts.get(index);
    const add = (piece = ""): string => {
      this.listener.onProgress(byteLength(piece));
      return piece;
    };
    if (!part) add();
    else if (part.type === "call")
      part.arguments += add("partial_json" in delta ? delta.partial_json : "");
    else if (delta.type === "thinking_delta") part.text += add(delta.thinking);
    else if (delta.type === "text_delta") {
      part.text += add(delta.text);
      this.listener.onText(delta.text);
    } else if (delta.type === "signature_delta" && delta.signature) {
      // The signature comes last. A block that never gets one is shown, but never sent back.
      part.replay = { signature: add(delta.signature) };
    } else add();
  }
}
