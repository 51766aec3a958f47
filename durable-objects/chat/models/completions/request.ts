// Chat Completions, which Gemini, Workers AI and most self-hosted servers speak.

import type {
  ChatCompletionContentPart,
  ChatCompletionCreateParamsStreaming,
  ChatCompletionMessageParam,
  ChatCompletionTool,
} from "openai/resources/chat/completions";
import type { JsonObject } from "../../../../schema/common.ts";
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
import { type Chunk, CompletionReader } from "./reply.ts";
import { arrangeRoles } from "./roles.ts";

export interface Dialect {
  /** Goes on a reply's first call where the model did not sign it itself. */
  unsignedCall?: JsonObject;
  /** The endpoint refuses a `file` part, and reads a PDF that comes as an image's URL. */
  pdfAsImage?: boolean;
  maxTokens?: number;
  noResponseFormat?: boolean;
}

/** Gemini refuses a call without a thought signature, and has this stand-in for others' calls. */
export const GEMINI: Dialect = {
  unsignedCall: { google: { thought_signature: "skip_thought_signature_validator" } },
  pdfAsImage: true,
};

function toFilePart(file: Attachment, dialect: Dialect): ChatCompletionContentPart {
  const { media_type, data } = file;
  if (media_type === PDF && !dialect.pdfAsImage) return { type: "file", file: pdfFields(file) };
  if (!media_type.startsWith("audio/"))
    return { type: "image_url", image_url: { url: dataUrl(file) } };
  return {
    type: "input_audio",
    input_audio: { data, format: media_type.endsWith("wav") ? "wav" : "mp3" },
  };
}

function userMessage(
  { text, attachments = [] }: Content,
  dialect: Dialect,
): ChatCompletionMessageParam {
  const files = attachments.map((file) => toFilePart(file, dialect));
  return {
    role: "user",
    content: files.length === 0 ? text : [{ type: "text", text }, ...files],
  };
}

function assistantMessage(parts: AssistantPart[], dialect: Dialect): ChatCompletionMessageParam {
  const message: JsonObject = { role: "assistant", content: null };
  for (const part of parts) {
    if (part.type === "text")
      message.content = `${(message.content as string | null) ?? ""}${part.text}`;
    if (part.type !== "reasoning") continue;
    // Reasoning goes back in the field that it came in.
    const { field, details } = part.replay;
    if (details) message.reasoning_details = details;
    else message[String(field)] = part.text;
  }
  const calls = callsOf(parts).map((call, index) => ({
    id: call.wire_id,
    type: "function",
    function: { name: call.name, arguments: argumentsOf(call) },
    extra_content: call.replay?.extra_content ?? (index === 0 ? dialect.unsignedCall : undefined),
  }));
  if (calls.length > 0) message.tool_calls = calls;
  return message as unknown as ChatCompletionMessageParam;
}

function toMessages(
  entry: Entry,
  next: Entry | undefined,
  dialect: Dialect,
): ChatCompletionMessageParam[] {
  if (entry.role === "user") return [userMessage(entry.content, dialect)];
  const calls = callsOf(entry.parts);
  const messages = [assistantMessage(entry.parts, dialect)];
  for (const { wire_id, result } of calls)
    messages.push({ role: "tool", tool_call_id: wire_id, content: result.text });
  // A tool message holds only text, so the results' files follow as the user's.
  const attachments = calls.flatMap(({ result }) => result.attachments ?? []);
  if (attachments.length > 0)
    messages.push(
      userMessage({ text: "The files from the tool results above:", attachments }, dialect),
    );
  // Some chat templates refuse a user message straight after a result, as an interrupt leaves it.
  if (calls.length > 0 && next?.role === "user")
    messages.push({ role: "assistant", content: "(I was stopped here.)" });
  return messages;
}

const toTool = convertedOnce(({ name, description, input_schema }): ChatCompletionTool => {
  return { type: "function", function: { name, description, parameters: input_schema } };
});

function toParams(
  model: string,
  request: ModelRequest,
  dialect: Dialect,
): ChatCompletionCreateParamsStreaming {
  const { system, history, tools, quirks, params = {}, outputSchema } = request;
  // OpenAI has renamed it, but the old name is the one that every other server knows.
  const maxTokens = quirks?.max_completion_tokens ? "max_completion_tokens" : "max_tokens";
  const messages: ChatCompletionMessageParam[] = [];
  if (system.trim()) messages.push({ role: "system", content: system });
  // For a long history, `flatMap` takes several times as long.
  for (const [index, entry] of history.entries())
    messages.push(...toMessages(entry, history[index + 1], dialect));
  return {
    model,
    stream: true,
    stream_options: isDropped(request, "stream_options") ? undefined : { include_usage: true },
    [maxTokens]: outputTokens(request, dialect.maxTokens),
    temperature: params.temperature,
    top_p: params.top_p,
    reasoning_effort: params.reasoning_effort,
    response_format: outputSchema && {
      type: "json_schema",
      json_schema: openAiFormat(outputSchema),
    },
    messages: arrangeRoles(messages, quirks),
    tools: tools.length === 0 ? undefined : tools.map(toTool),
  };
}

export function completions(model: string, post: Post, dialect: Dialect = {}): Wire {
  return {
    optional: [{ name: "stream_options", wording: /stream_?options|include_usage/i }],
    // Given both, llama.cpp builds a grammar that allows no call, and says nothing. Gemini may refuse.
    enforcesSchema: dialect.noResponseFormat ? undefined : "without_tools",
    toBody: (request) => toParams(model, request, dialect),
    async send(params, request, listener) {
      const reader = new CompletionReader(listener);
      for await (const chunk of eventsOf<Chunk>(await post("/chat/completions", params, request)))
        reader.read(chunk);
      return reader.finish();
    },
  };
}
