// Anthropic's Messages API.

import type {
  BetaContentBlockParam,
  BetaImageBlockParam,
  BetaMessageParam,
  BetaRawMessageStreamEvent,
  BetaRequestDocumentBlock,
  BetaTextBlockParam,
  BetaTool,
  MessageCreateParamsStreaming as Params,
} from "@anthropic-ai/sdk/resources/beta/messages/messages";
import { parseExactJson } from "../../../../lib/text/exact-json.ts";
import { PDF } from "../../../../schema/files.ts";
import type { Attachment, Content } from "../../../../schema/messages.ts";
import type { ModelParams } from "../../../../schema/output.ts";
import type { ToolDefinition } from "../../../../schema/tools.ts";
import type { AssistantPart, Entry, PastCall } from "../../turn/model.ts";
import { eventsOf } from "../events.ts";
import { closeSchema } from "../output-format.ts";
import type { Post } from "../post.ts";
import { convertedOnce } from "../request-json.ts";
import {
  callsOf,
  isDropped,
  type ModelRequest,
  type OptionalParameter,
  outputTokens,
  type Wire,
} from "../wire.ts";
import { ReplyReader } from "./reply.ts";

/** The version that the SDK's types describe. */
export const ANTHROPIC_VERSION = { "anthropic-version": "2026-10-21" };
const BINDING_BETA = "thinking-binding-controls-2026-08-01";
const NOTES_BETA = "thinking-display-updates-2026-08-18";

/** Models before 4.6 think only within a fixed budget. */
const FIXED_THINKING = /^claude-(3-7|\w+-4(-[015]\b|-20|$))/;
const NO_THINKING = /^claude-3-(?!7)/;
/** These write what they say between calls as thinking blocks, which are empty unless asked for. */
const WRITES_NOTES = /^claude-(fable|mythos)-\d|^claude-(sonnet|opus)-(5-[5-9]\b|[6-9])/;

/** What each effort means to a model with a fixed budget. The first is the least that the API takes. */
const BUDGETS = {
  minimal: 1024,
  low: 2048,
  medium: 4096,
  high: 16_000,
  xhigh: 32_000,
  max: 64_000,
};

/** The SDK's types have lost these two, which only the models up to 4.6 take. */
type Sampling = Pick<ModelParams, "temperature" | "top_p">;

const OPTIONAL: OptionalParameter[] = [
  { name: "eager_input_streaming", wording: /eager_input_streaming/ },
  { name: "thinking.display", wording: /\bdisplay\b|display-updates/ },
  { name: "anthropic-beta", wording: /beta|block_binding/i },
  { name: "cache_control", wording: /cache_control|prompt caching/i, costly: true },
  { name: "thinking", wording: /thinking/i, costly: true },
];

type FileBlock = BetaImageBlockParam | BetaRequestDocumentBlock;

function fileBlock({ media_type, name, data }: Attachment): FileBlock {
  if (media_type === PDF)
    return { type: "document", source: { type: "base64", media_type, data }, title: name };
  return { type: "image", source: { type: "base64", media_type, data } } as BetaImageBlockParam;
}

function contentBlocks({ text, attachments = [] }: Content): (BetaTextBlockParam | FileBlock)[] {
  return [{ type: "text", text }, ...attachments.map(fileBlock)];
}

function callId(call: PastCall): string {
  return /^[\w-]+$/.test(call.wire_id) ? call.wire_id : call.id;
}

function assistantBlock(part: AssistantPart): BetaContentBlockParam {
  if (part.type === "tool_call") {
    const input = part.input_json ? parseExactJson(part.input_json) : part.input;
    return { type: "tool_use", id: callId(part), name: part.name, input };
  }
  const { signature, data } = part.replay ?? {};
  if (typeof data === "string") return { type: "redacted_thinking", data };
  // A progress note is text to us, and goes back as the signed block that it came in.
  if (typeof signature === "string") return { type: "thinking", thinking: part.text, signature };
  return { type: "text", text: part.text };
}

function toMessages(history: readonly Entry[], cache: object): BetaMessageParam[] {
  const messages: { role: "user" | "assistant"; content: BetaContentBlockParam[] }[] = [];
  const add = (role: "user" | "assistant", content: BetaContentBlockParam[]): void => {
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
    Object.assign(content.at(-1) ?? {}, cache);
  return messages;
}

/** The API refuses these values beside thinking. */
function barsThinking({ temperature = 1, top_p = 1 }: Sampling): boolean {
  return temperature !== 1 || top_p < 0.95;
}

function toThinking(model: string, request: ModelRequest, maxTokens: number): Params["thinking"] {
  if (!request.thinking || NO_THINKING.test(model) || isDropped(request, "thinking"))
    return undefined;
  const { reasoning_effort: effort, ...sampling } = request.params ?? {};
  if (effort === "none") return { type: "disabled" };
  // Thinking that nobody asked for gives way to a parameter that somebody did.
  if (!effort && barsThinking(sampling)) return undefined;
  const hasBetas = !isDropped(request, "anthropic-beta");
  // A signature covers all that came before its block, and a chat's prompt and tools do change.
  const block_binding = hasBetas
    ? ({ prefix_mismatch_behavior: "drop_block" } as const)
    : undefined;
  if (FIXED_THINKING.test(model)) {
    // The budget is part of `max_tokens`, and must leave room for the answer.
    const budget_tokens = Math.min(BUDGETS[effort ?? "medium"], Math.floor(maxTokens / 2));
    return budget_tokens < BUDGETS.minimal
      ? undefined
      : { type: "enabled", budget_tokens, block_binding };
  }
  const wantsNotes =
    hasBetas && WRITES_NOTES.test(model) && !isDropped(request, "thinking.display");
  return { type: "adaptive", display: wantsNotes ? "updates" : "summarized", block_binding };
}

function toOutputConfig(model: string, request: ModelRequest): Params["output_config"] {
  const { params, outputSchema } = request;
  const asked = FIXED_THINKING.test(model) ? undefined : params?.reasoning_effort;
  const effort = asked === "minimal" ? "low" : asked;
  const schema = outputSchema && closeSchema(outputSchema, { bounds: false })?.schema;
  const config: Params["output_config"] = {
    effort: effort === "none" ? undefined : effort,
    format: schema && { type: "json_schema", schema },
  };
  return config.effort || config.format ? config : undefined;
}

function plainTool({ name, description, input_schema }: ToolDefinition): BetaTool {
  return { name, description, input_schema: input_schema as BetaTool.InputSchema };
}

const toTool = convertedOnce(plainTool);
/** Otherwise a long argument comes all at once, and until then looks like a silent stream. */
const toEagerTool = convertedOnce((tool) => ({ ...plainTool(tool), eager_input_streaming: true }));

function toParams(model: string, request: ModelRequest): Params {
  const { system, history, tools } = request;
  const usual = NO_THINKING.test(model) ? 4096 : 32_000;
  const max_tokens = outputTokens(request, usual) ?? usual;
  const cache = isDropped(request, "cache_control")
    ? {}
    : ({ cache_control: { type: "ephemeral" } } as const);
  const params: Params & Sampling = {
    model,
    stream: true,
    max_tokens,
    temperature: request.params?.temperature,
    top_p: request.params?.top_p,
    output_config: toOutputConfig(model, request),
    messages: toMessages(history, cache),
    thinking: toThinking(model, request, max_tokens),
  };
  if (system.trim()) params.system = [{ type: "text", text: system, ...cache }];
  const declared = tools.map(isDropped(request, "eager_input_streaming") ? toTool : toEagerTool);
  const last = declared.at(-1);
  if (last) params.tools = declared.with(-1, { ...last, ...cache });
  return params;
}

export function anthropic(model: string, post: Post): Wire {
  return {
    optional: OPTIONAL,
    enforcesSchema: "always",
    toBody: (request) => toParams(model, request),
    async send(params: Params, { signal }, listener) {
      const thinking =
        params.thinking && "block_binding" in params.thinking ? params.thinking : null;
      const hasNotes = thinking?.display === "updates";
      const betas = hasNotes ? `${BINDING_BETA},${NOTES_BETA}` : BINDING_BETA;
      const stream = await post("/v1/messages", params, {
        signal,
        listHeader: thinking?.block_binding ? ["anthropic-beta", betas] : undefined,
      });
      const reader = new ReplyReader(listener, { hasNotes });
      for await (const event of eventsOf<BetaRawMessageStreamEvent>(stream)) reader.read(event);
      return reader.finish();
    },
  };
}
