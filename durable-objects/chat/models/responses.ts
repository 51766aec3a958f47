import type {
  Response as ModelResponse,
  ResponseCreateParamsStreaming,
  ResponseInputContent,
  ResponseInputItem,
  ResponseOutputItem,
  ResponseStreamEvent,
} from "openai/resources/responses/responses";
import type { Content } from "../../../schema/messages.ts";
import { eventsOf } from "./events.ts";
import { endedEarly, ProviderError } from "./failures.ts";
import {
  type AssistantPart,
  callsOf,
  type Entry,
  type Generate,
  type ModelRequest,
  type Reply,
} from "./model.ts";
import type { Post } from "./post.ts";

/** These refuse a request that asks for encrypted reasoning. */
const NO_REASONING = /^(gpt-[34]|chatgpt)|-chat/;

function toContent({ text, attachments = [] }: Content): string | ResponseInputContent[] {
  if (attachments.length === 0) return text;
  const images = attachments.map(({ media_type, data }): ResponseInputContent => {
    return { type: "input_image", detail: "auto", image_url: `data:${media_type};base64,${data}` };
  });
  return [{ type: "input_text", text }, ...images];
}

function toItem(part: AssistantPart): ResponseInputItem {
  if (part.type === "reasoning") return part.replay as unknown as ResponseInputItem;
  if (part.type === "text") return { role: "assistant", content: part.text, ...part.replay };
  return {
    type: "function_call",
    call_id: part.wire_id,
    name: part.name,
    arguments: JSON.stringify(part.input),
  };
}

function toItems(entry: Entry): ResponseInputItem[] {
  if (entry.role === "user") return [{ role: "user", content: toContent(entry.content) }];
  const outputs = callsOf(entry.parts).map(({ wire_id, result }) => {
    return { type: "function_call_output", call_id: wire_id, output: toContent(result) } as const;
  });
  return [...entry.parts.map(toItem), ...outputs];
}

function toParams(
  model: string,
  { system, history, tools }: ModelRequest,
): ResponseCreateParamsStreaming {
  return {
    model,
    stream: true,
    // The chat is the record. Reasoning travels with it, encrypted, and nothing stays at OpenAI.
    store: false,
    include: NO_REASONING.test(model) ? undefined : ["reasoning.encrypted_content"],
    instructions: system,
    input: history.flatMap(toItems),
    // Strict is this API's default, and would make every optional argument required.
    tools:
      tools.length === 0
        ? undefined
        : tools.map(({ name, description, input_schema }) => {
            return { type: "function", name, description, parameters: input_schema, strict: false };
          }),
  };
}

function toParts(item: ResponseOutputItem): Reply["parts"] {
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

function toReply(
  { output, usage, status, incomplete_details }: ModelResponse,
  streamed: ResponseOutputItem[],
): Reply {
  return {
    parts: (output?.length ? output : streamed).flatMap(toParts),
    usage: {
      input_tokens: usage?.input_tokens ?? 0,
      output_tokens: usage?.output_tokens ?? 0,
      cache_read_tokens: usage?.input_tokens_details?.cached_tokens ?? 0,
      cache_write_tokens: 0,
    },
    finish_reason: incomplete_details?.reason ?? status ?? "completed",
  };
}

/** OpenAI's Responses API. */
export function responses(model: string, post: Post): Generate {
  return async (request, listener) => {
    const streamed: ResponseOutputItem[] = [];
    const params = toParams(model, request);
    listener.onRequest?.(params);
    const stream = await post("/responses", params, request.signal);
    for await (const event of eventsOf<ResponseStreamEvent>(stream)) {
      listener.onProgress();
      switch (event.type) {
        case "response.output_text.delta":
        case "response.refusal.delta":
          listener.onText(event.delta);
          break;
        case "response.output_item.done":
          streamed.push(event.item);
          break;
        case "response.completed":
        case "response.incomplete":
          return toReply(event.response, streamed);
        case "response.failed":
          throw new ProviderError(
            `${event.response.error?.message} (${event.response.error?.code})`,
          );
        case "error":
          throw new ProviderError(`${event.message} (${event.code})`);
      }
    }
    throw endedEarly();
  };
}
