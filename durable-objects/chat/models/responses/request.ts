// OpenAI's Responses API.

import type {
  FunctionTool,
  ResponseCreateParamsStreaming,
  ResponseInputContent,
  ResponseInputItem,
  ResponseStreamEvent,
} from "openai/resources/responses/responses";
import { PDF } from "../../../../schema/files.ts";
import type { Attachment, Content } from "../../../../schema/messages.ts";
import type { AssistantPart, Entry } from "../../turn/model.ts";
import { eventsOf } from "../events.ts";
import { openAiFormat } from "../output-format.ts";
import type { Post } from "../post.ts";
import { convertedOnce } from "../request-json.ts";
import {
  argumentsOf,
  callsOf,
  dataUrl,
  isDropped,
  type ModelRequest,
  outputTokens,
  pdfFields,
  type Wire,
} from "../wire.ts";
import { readResponse } from "./reply.ts";

/** These refuse a request that asks for encrypted reasoning. */
const NO_REASONING = /^(gpt-[34]|chatgpt)|-chat/;

/** The API refuses a smaller cap. */
const MIN_OUTPUT_TOKENS = 16;

function toFilePart(file: Attachment): ResponseInputContent {
  if (file.media_type === PDF) return { type: "input_file", ...pdfFields(file) };
  return { type: "input_image", detail: "auto", image_url: dataUrl(file) };
}

function toContent({ text, attachments = [] }: Content): string | ResponseInputContent[] {
  if (attachments.length === 0) return text;
  return [{ type: "input_text", text }, ...attachments.map(toFilePart)];
}

function toItem(part: AssistantPart): ResponseInputItem {
  if (part.type === "reasoning") return part.replay as unknown as ResponseInputItem;
  if (part.type === "text") return { role: "assistant", content: part.text, ...part.replay };
  return {
    type: "function_call",
    call_id: part.wire_id,
    name: part.name,
    arguments: argumentsOf(part),
  };
}

function toItems(entry: Entry): ResponseInputItem[] {
  if (entry.role === "user") return [{ role: "user", content: toContent(entry.content) }];
  const outputs = callsOf(entry.parts).map(({ wire_id, result }) => {
    return { type: "function_call_output", call_id: wire_id, output: toContent(result) } as const;
  });
  return [...entry.parts.map(toItem), ...outputs];
}

/** Strict is this API's default, and would make every optional argument required. */
const toTool = convertedOnce(({ name, description, input_schema }): FunctionTool => {
  return { type: "function", name, description, parameters: input_schema, strict: false };
});

function toParams(model: string, request: ModelRequest): ResponseCreateParamsStreaming {
  const { system, history, tools, params = {}, outputSchema } = request;
  const maxTokens = outputTokens(request);
  const reasons = !NO_REASONING.test(model) && !isDropped(request, "include");
  return {
    model,
    stream: true,
    // The chat is the record. Reasoning travels with it, encrypted, and nothing stays at OpenAI.
    store: false,
    include: reasons ? ["reasoning.encrypted_content"] : undefined,
    temperature: params.temperature,
    top_p: params.top_p,
    max_output_tokens: maxTokens && Math.max(maxTokens, MIN_OUTPUT_TOKENS),
    reasoning: params.reasoning_effort && { effort: params.reasoning_effort },
    // Even outside strict mode the root must be an object.
    text:
      outputSchema?.type === "object"
        ? { format: { type: "json_schema", ...openAiFormat(outputSchema) } }
        : undefined,
    instructions: system,
    input: history.flatMap(toItems),
    tools: tools.length === 0 ? undefined : tools.map(toTool),
  };
}

export function responses(model: string, post: Post): Wire {
  return {
    optional: [{ name: "include", wording: /['"`.]include\b|encrypted.content is not supported/i }],
    enforcesSchema: "always",
    toBody: (request) => toParams(model, request),
    async send(params, request, listener) {
      const stream = await post("/responses", params, request);
      return readResponse(eventsOf<ResponseStreamEvent>(stream), listener);
    },
  };
}
