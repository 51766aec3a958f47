// Lists and fetches servers' prompts for a person. This happens outside any turn, and stores nothing.

import * as z from "zod";
import { withDeadline } from "../../../lib/async/deadline.ts";
import { CANCELLED } from "../../../lib/mcp/conversation.ts";
import { invalid, Refusal } from "../../../lib/runtime/refusal.ts";
import { clip, parseJson, preview } from "../../../lib/text/text.ts";
import { outcomeUnknown } from "../../../lib/tools/results.ts";
import { byteLength, type JsonObject } from "../../../schema/common.ts";
import { formatBytes, MAX_ERROR_BYTES, MAX_TEXT_BYTES } from "../../../schema/limits.ts";
import { commandOf, wordOf } from "../../../schema/prompt-commands.ts";
import {
  type ChatPrompts,
  type FetchedPrompt,
  PROMPT_LIST_TIMEOUT_MS,
  PROMPT_TIMEOUT_MS,
  Prompt,
  type PromptRequest,
} from "../../../schema/prompts.ts";
import { isUsable } from "../../../schema/servers.ts";
import type { ToolResult } from "../../../schema/tools.ts";
import { modeUses } from "../turn/modes.ts";
import type { ToolSource } from "../turn/parts.ts";
import type { Turn } from "../turn/turn.ts";
import { type OfferingSource, offering, reachOffer } from "./offers.ts";

/** A turn that is never run, with its sources in their order of precedence. */
export interface PromptScope {
  turn: Turn;
  sources: (OfferingSource & ToolSource)[];
}

function unavailable(server: string, reason: string): Refusal {
  // Asking for a prompt changes nothing, so the warning that a model gets would only alarm.
  const cause = preview(reason.replace(outcomeUnknown("").text, ""), MAX_ERROR_BYTES);
  const message = `The server ${server} is unavailable: ${cause}`;
  return new Refusal(502, "server_unavailable", message);
}

/** The slugs of the servers that have prompts, and the refusal for each one that is down. */
async function findServers({
  turn,
  sources,
}: PromptScope): Promise<{ slugs: string[]; down: Map<string, Refusal> }> {
  const used = sources.filter(({ serves }) =>
    serves.some((source) => modeUses(turn.effective.mode, source)),
  );
  const outcomes = await Promise.allSettled(used.map((source) => source.list()));
  const slugs = [...new Set(offering(sources, "prompts").map(({ slug }) => slug))];
  const failed = turn.state.run.summary.mcp_connect.filter(({ outcome }) => !isUsable(outcome));
  const down = failed
    .filter(({ slug }) => !slugs.includes(slug))
    .map(({ slug, outcome, error }) => [slug, unavailable(slug, error ?? outcome)] as const);
  // A failure other than an internal server's is our own, and would pass for "there are none".
  const failure = outcomes
    .filter(
      (_, at) =>
        !failed.some(({ source }) => source === "internal" && used[at]?.serves.includes(source)),
    )
    .find((outcome) => outcome.status === "rejected");
  if (failure) {
    const reason = turn.chat.redactor.error(failure.reason);
    throw new Refusal(503, "preparation", `The chat's servers could not be read: ${reason}`);
  }
  return { slugs, down: new Map(down) };
}

/** A workspace that is offline is down under its own name, and its servers are unknown. */
function noSuchServer(slug: string, down: string[] = []): Refusal {
  const hint = down.length > 0 ? `. Unavailable now: ${down.join(", ")}` : "";
  return invalid(
    "prompt.server",
    `names ${slug}, which is no server of this chat with prompts${hint}`,
  );
}

/** It throws a refusal where the server gives no answer within `ms`. An error is an answer. */
async function request(
  { turn, sources }: PromptScope,
  slug: string,
  {
    method,
    input = {},
    ms,
  }: { method: "prompts/list" | "prompts/get"; input?: JsonObject; ms: number },
): Promise<ToolResult> {
  const callee = await reachOffer(sources, { offer: "prompts", slug, name: method, method });
  if (!callee) throw noSuchServer(slug);
  const asked = new AbortController();
  const ask = async (): Promise<typeof CANCELLED> => {
    asked.abort(new Error("It asked a question, and only a tool's call can wait for an answer"));
    return CANCELLED;
  };
  const answer = await withDeadline({ ms, what: "Asking it", signal: asked.signal }, (signal) =>
    callee.call({ tool: callee.tool, input, signal, ask, chat: turn.chat.config.id }),
  ).catch((error: unknown) => {
    throw unavailable(slug, turn.chat.redactor.error(error));
  });
  if ("stage" in answer) throw new Error("Only a caller's function waits for someone");
  if (answer.outcome && answer.outcome !== "answered") throw unavailable(slug, answer.result.text);
  return answer.result;
}

async function promptsOf(scope: PromptScope, slug: string, ms: number): Promise<Prompt[]> {
  const { text, is_error } = await request(scope, slug, { method: "prompts/list", ms });
  const prompts = is_error ? undefined : z.array(Prompt).safeParse(parseJson(text)).data;
  if (!prompts) throw unavailable(slug, text);
  return prompts;
}

/** With `only`, no other server is asked, and so that one may take longer. */
export async function listPrompts(scope: PromptScope, only?: string): Promise<ChatPrompts> {
  const { slugs, down } = await findServers(scope);
  const isWanted = (slug: string): boolean => only === undefined || wordOf(slug) === wordOf(only);
  const ms = only === undefined ? PROMPT_LIST_TIMEOUT_MS : PROMPT_TIMEOUT_MS;
  const lists = slugs.filter(isWanted).map(async (server) => {
    try {
      return (await promptsOf(scope, server, ms)).map((prompt) => ({ server, ...prompt }));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.code === "server_unavailable") down.set(server, error);
      return [];
    }
  });
  const prompts = (await Promise.all(lists)).flat();
  const failed = [...down].filter(([server]) => isWanted(server));
  return {
    prompts,
    unavailable: failed.map(([server, { message }]) => ({ server, error: message })),
  };
}

/** Servers word these mistakes each in their own way, and some fill in "undefined". */
function checkRequest(
  { server, name, arguments: given = {} }: PromptRequest,
  prompts: Prompt[],
): void {
  const known = prompts.find((prompt) => prompt.name === name)?.arguments;
  if (!known) throw invalid("prompt.name", `names ${name}, which is no prompt of ${server}`);
  const stray = Object.keys(given).find((key) => !known.some((each) => each.name === key));
  if (stray !== undefined) {
    const names = known.map((each) => each.name).join(", ") || "none";
    const problem = `has ${JSON.stringify(clip(stray, 100))}, which ${name} does not take. It takes: ${names}`;
    throw invalid("prompt.arguments", problem);
  }
  const missing = known.find((each) => each.required && !Object.hasOwn(given, each.name));
  if (missing) throw invalid(`prompt.arguments.${missing.name}`, "is required");
}

export async function fetchPrompt(
  scope: PromptScope,
  wanted: PromptRequest,
): Promise<FetchedPrompt> {
  const { server, name } = wanted;
  const { slugs, down } = await findServers(scope);
  if (!slugs.includes(server)) throw down.get(server) ?? noSuchServer(server, [...down.keys()]);
  checkRequest(wanted, await promptsOf(scope, server, PROMPT_TIMEOUT_MS));

  const input = { name, arguments: wanted.arguments ?? {} };
  const result = await request(scope, server, {
    method: "prompts/get",
    input,
    ms: PROMPT_TIMEOUT_MS,
  });
  const { text, attachments = [], untrusted_sources } = result;
  const command = commandOf(wanted);
  if (result.is_error)
    throw new Refusal(400, "prompt_failed", `${command} failed: ${preview(text, MAX_ERROR_BYTES)}`);
  if (byteLength(text) > MAX_TEXT_BYTES) {
    const limit = `the limit of ${formatBytes(MAX_TEXT_BYTES)} for a message`;
    throw new Refusal(413, "too_large", `The text of ${command} is longer than ${limit}.`);
  }
  if (!/\S/.test(text) && attachments.length === 0)
    throw new Refusal(400, "prompt_failed", `${command} gave no text and no file.`);
  const files = attachments.map(({ name: own, media_type, data }, at) => ({
    name: own ?? `${name}-${at + 1}.${media_type.split("/").at(-1)}`,
    media_type,
    data,
  }));
  return { text, files, untrusted_sources };
}
