import type {
  Response as ModelResponse,
  ResponseOutputItem,
  ResponseStreamEvent,
} from "openai/resources/responses/responses";
import { byteLength } from "../../../../schema/common.ts";
import type { Usage } from "../../../../schema/runs.ts";
import { endedEarly, ProviderError } from "../failures.ts";
import { type Listener, PART_OVERHEAD_BYTES, type WireReply } from "../wire.ts";

function toParts(item: ResponseOutputItem): WireReply["parts"] {
  if (item.type === "function_call")
    return [{ type: "call", id: item.call_id, name: item.name, arguments: item.arguments }];
  if (item.type === "message") {
    const text = item.content
      .map((block) => (block.type === "refusal" ? block.refusal : block.text))
      .join("");
    return [{ type: "text", text, replay: item.phase ? { phase: item.phase } : undefined }];
  }
  if (item.type !== "reasoning") return [];
  const { type, id, summary, encrypted_content } = item;
  const text = summary.map((block) => block.text).join("\n\n");
  return [
    {
      type: "reasoning",
      text,
      replay: encrypted_content ? { type, id, summary, encrypted_content } : undefined,
    },
  ];
}

function sizeOf(parts: WireReply["parts"]): number {
  const texts = parts.map((part) => (part.type === "call" ? part.arguments : part.text));
  return texts.reduce((sum, text) => sum + PART_OVERHEAD_BYTES + byteLength(text), 0);
}

function usageOf({ usage }: ModelResponse): Usage {
  const input_tokens = usage?.input_tokens ?? 0;
  return {
    input_tokens,
    output_tokens: Math.max(usage?.output_tokens ?? 0, (usage?.total_tokens ?? 0) - input_tokens),
    cache_read_tokens: usage?.input_tokens_details?.cached_tokens ?? 0,
    cache_write_tokens: usage?.input_tokens_details?.cache_write_tokens ?? 0,
  };
}

function toReply(response: ModelResponse, parts: WireReply["parts"]): WireReply {
  const usage = usageOf(response);
  const finish_reason = response.incomplete_details?.reason ?? response.status ?? "completed";
  if (finish_reason !== "content_filter") return { parts, usage, finish_reason };
  throw new ProviderError("The provider's content filter stopped the reply", {
    kind: "declined",
    usage,
  });
}

function failureOf(response: ModelResponse): ProviderError {
  const { code, message, misalignment } = response.error ?? {};
  const sentence = [message, misalignment?.detailed_explanation, `(${code})`]
    .filter(Boolean)
    .join(" ");
  const usage = response.usage ? usageOf(response) : undefined;
  return new ProviderError(sentence, { body: { code, message: sentence }, usage });
}

/** Puts a reply together. Its text comes in deltas, again with each item, and again at the end. */
export async function readResponse(
  events: AsyncIterable<ResponseStreamEvent>,
  listener: Listener,
): Promise<WireReply> {
  const streamed: WireReply["parts"] = [];
  let streamedBytes = 0;
  let counted = 0;
  const countUpTo = (bytes: number): void => {
    listener.onProgress(Math.max(0, bytes - counted));
    counted = Math.max(counted, bytes);
  };

  for await (const event of events) {
    const delta = "delta" in event && typeof event.delta === "string" ? event.delta : "";
    countUpTo(counted + byteLength(delta));
    switch (event.type) {
      case "response.output_text.delta":
      case "response.refusal.delta":
        listener.onText(delta);
        break;
      case "response.output_item.done": {
        const parts = toParts(event.item);
        streamed.push(...parts);
        streamedBytes += sizeOf(parts);
        countUpTo(streamedBytes);
        break;
      }
      case "response.completed":
      case "response.incomplete": {
        const { output } = event.response;
        const parts = output?.length ? output.flatMap(toParts) : streamed;
        countUpTo(sizeOf(parts));
        return toReply(event.response, parts);
      }
      case "response.failed":
        throw failureOf(event.response);
      case "error":
        throw new ProviderError(event.message, { body: event });
    }
  }
  throw endedEarly();
}
