// Turns a Chat Completions request into a conversation, with the setup that its chat is to have.

import type { Conversation } from "../../lib/chat/exchanges.ts";
import { type Asker, resolveSetup } from "../../lib/chat/setup.ts";
import { idempotencyKey } from "../../lib/chat/submissions.ts";
import { parseInput } from "../../lib/http/input.ts";
import type { PastMessage } from "../../lib/runtime/exchange-api.ts";
import { invalid } from "../../lib/runtime/refusal.ts";
import { ChatOptions } from "../../schema/chat-requests.ts";
import type { ClientTerms } from "../../schema/chat-state.ts";
import type { JsonObject } from "../../schema/common.ts";
import type { CompletionRequest } from "../../schema/completions.ts";
import { readMessages } from "./messages.ts";
import { assistantOf } from "./models.ts";

const SIDE_SUFFIX = /:task$/;
/** It has a title, so that none is written for it, and no server to wait for. */
const SIDE_SETUP = { title: "Side request", servers: [], only_named_servers: true };

/** The prompts that Open WebUI and LibreChat come with, for a connection that nobody has set up. */
function isKnownSidePrompt(messages: PastMessage[]): boolean {
  const text = messages.at(-1)?.text.trim() ?? "";
  return (
    messages.length === 1 &&
    ((text.startsWith("### Task:") && text.includes("</chat_history>")) ||
      text.startsWith("Provide a concise, 5-word-or-less title for the conversation"))
  );
}

function functionsOf({
  tools,
  tool_choice: choice,
}: CompletionRequest): Pick<ChatOptions, "tools"> & Pick<ClientTerms, "tool_choice"> {
  const all = (tools ?? []).map(({ function: { name, description, parameters } }) => {
    return { name, description: description ?? undefined, input_schema: parameters ?? undefined };
  });
  const checked = all.length > 0 ? parseInput(ChatOptions, { tools: all }).tools : [];
  const { mode, tools: only } =
    typeof choice === "string" || !choice
      ? { mode: choice, tools: undefined }
      : "function" in choice
        ? { mode: "required" as const, tools: [choice] }
        : choice.allowed_tools;
  const names = only?.map((tool) => tool.function.name);
  const stray = names?.find((name) => !all.some((tool) => tool.name === name));
  if (stray !== undefined)
    throw invalid("tool_choice", `names ${JSON.stringify(stray)}, which is not in tools`);
  const offered = checked?.filter(({ name }) => names?.includes(name) ?? true);
  if (mode === "required" && !offered?.length)
    throw invalid("tool_choice", "requires a call, and tools has no function");
  return { tools: offered, tool_choice: mode === "auto" ? undefined : (mode ?? undefined) };
}

function outputSchemaOf({ response_format: format }: CompletionRequest): JsonObject | undefined {
  if (!format || format.type === "text") return undefined;
  return (format.type === "json_schema" && format.json_schema.schema) || { type: "object" };
}

function paramsOf(body: CompletionRequest): ChatOptions["params"] {
  const { temperature, top_p, reasoning_effort } = body;
  const max_output_tokens = body.max_completion_tokens ?? body.max_tokens;
  const all = Object.entries({ temperature, top_p, max_output_tokens, reasoning_effort });
  return Object.fromEntries(all.filter(([, value]) => value !== undefined && value !== null));
}

export async function readConversation(
  asker: Asker & { request: Request },
  body: CompletionRequest,
): Promise<Conversation> {
  const { env, caller, request } = asker;
  const { headers } = request;
  const assistant = await assistantOf(env, caller, body.model.replace(SIDE_SUFFIX, ""));
  const { system, messages } = readMessages(body.messages);
  const { tools, tool_choice } = functionsOf(body);
  const isSide =
    SIDE_SUFFIX.test(body.model) ||
    Boolean(headers.get("x-dunlin-task")) ||
    isKnownSidePrompt(messages);

  // An assistant keeps its own prompt, even under an admin's key.
  const client: ClientTerms = {
    instructions: (assistant && system) || undefined,
    tool_choice,
    is_side: isSide || undefined,
  };
  const options = {
    assistant: assistant?.slug,
    system_prompt: (!assistant && system) || undefined,
    params: paramsOf(body),
    output_schema: outputSchemaOf(body),
    tools,
  };
  const conversationId = headers.get("x-dunlin-conversation");
  return {
    // A conversation that has a name may change its system message, as one that tells the time does.
    scope: [body.user, body.safety_identifier, isSide, conversationId || { system }],
    messages,
    setup: await resolveSetup(asker, options, { client, ...(isSide && SIDE_SETUP) }),
    key: idempotencyKey(request),
    isRetry: Number(headers.get("x-stainless-retry-count")) > 0,
  };
}
