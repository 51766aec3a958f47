// What a server offers beside tools: resources and prompts. Each request for them travels as a call
// does, so it has a call's rights, timeout, size limits and redaction.

import * as z from "zod";
import { isJsonObject, type JsonObject } from "../../schema/common.ts";
import { MAX_LISTING_PAGES } from "../../schema/limits.ts";
import { MAX_PROMPTS_PER_SERVER, Prompt } from "../../schema/prompts.ts";
import type { Offer } from "../../schema/servers.ts";
import type { ToolResult } from "../../schema/tools.ts";
import { withDeadline } from "../async/deadline.ts";
import { answered } from "../tools/results.ts";
import type { Connection } from "./connection.ts";
import { ERROR_CODES } from "./errors.ts";
import { readResult } from "./result.ts";
import { isSdkError } from "./sdk.ts";

/** A server that is slow to list its resources must not hold back its tools. */
const LOOK_MS = 1000;

const Resource = z.object({
  uri: z.string().optional(),
  uriTemplate: z.string().optional(),
  name: z.string().optional(),
  description: z.string().optional().catch(undefined),
  mimeType: z.string().optional().catch(undefined),
});

/** One page of a list, less the entries that are malformed. A list that the server lacks is empty. */
async function page<Entry>(
  connection: Connection,
  list: { method: string; key: string; entry: z.ZodType<Entry> },
  { cursor, signal }: { cursor?: unknown; signal: AbortSignal },
): Promise<{ entries: Entry[]; next?: string }> {
  const params = cursor === undefined ? {} : { cursor };
  const answer = await connection
    .request(list.method, params, { signal })
    .catch((error: unknown) => {
      if (!(isSdkError(error, "ProtocolError") && error.code === ERROR_CODES.methodNotFound))
        throw error;
    });
  const { [list.key]: listed, nextCursor } = isJsonObject(answer) ? answer : {};
  const entries = [listed].flat().flatMap((entry) => list.entry.safeParse(entry).data ?? []);
  return { entries, next: typeof nextCursor === "string" ? nextCursor : undefined };
}

const RESOURCES = { method: "resources/list", key: "resources", entry: Resource };
const TEMPLATES = { method: "resources/templates/list", key: "resourceTemplates", entry: Resource };
const PROMPTS = { method: "prompts/list", key: "prompts", entry: Prompt };

async function all<Entry>(
  connection: Connection,
  list: Parameters<typeof page<Entry>>[1],
  signal: AbortSignal,
): Promise<Entry[]> {
  const found: Entry[] = [];
  let cursor: string | undefined;
  for (let pages = 0; pages < MAX_LISTING_PAGES && found.length < MAX_PROMPTS_PER_SERVER; pages++) {
    const { entries, next } = await page(connection, list, { cursor, signal });
    found.push(...entries.slice(0, MAX_PROMPTS_PER_SERVER - found.length));
    cursor = next;
    if (cursor === undefined) break;
  }
  return found;
}

/** Many servers declare resources and have none. One that does not say in time is taken at its word. */
export async function findOffers(
  connection: Connection,
  signal: AbortSignal,
): Promise<Offer[] | undefined> {
  const { resources, prompts } = connection.client.getServerCapabilities() ?? {};
  const look = async (budget: AbortSignal): Promise<boolean> => {
    for (const list of [RESOURCES, TEMPLATES])
      if ((await page(connection, list, { signal: budget })).entries.length > 0) return true;
    return false;
  };
  const hasResources =
    resources &&
    (await withDeadline({ ms: LOOK_MS, what: "Looking", signal }, look).catch(() => true));
  const offers: Offer[] = [];
  if (hasResources) offers.push("resources");
  if (prompts) offers.push("prompts");
  return offers.length > 0 ? offers : undefined;
}

/** One page for the model, a line for each. The first page has the templates too. */
export async function listResources(
  connection: Connection,
  { cursor }: JsonObject,
  signal: AbortSignal,
): Promise<ToolResult> {
  const { entries, next } = await page(connection, RESOURCES, { cursor, signal });
  const templates = cursor === undefined ? await all(connection, TEMPLATES, signal) : [];
  const lines = [...templates, ...entries].map((entry) => JSON.stringify(entry));
  if (next !== undefined) lines.push(`There are more, with the cursor ${JSON.stringify(next)}.`);
  return readResult(lines.join("\n") || "This server has no resources.");
}

/** Its text is the `Prompt`s as JSON. */
export async function listPrompts(
  connection: Connection,
  signal: AbortSignal,
): Promise<ToolResult> {
  return answered(JSON.stringify(await all(connection, PROMPTS, signal)));
}

export function readResource(answer: unknown): ToolResult {
  const contents = isJsonObject(answer) ? [answer.contents ?? []].flat() : [];
  return readResult({ content: contents.map((resource) => ({ type: "resource", resource })) });
}

/** A prompt's messages become one message, in which the words that it gives the assistant are marked. */
export function readPrompt(answer: unknown): ToolResult {
  const messages = isJsonObject(answer) ? [answer.messages].flat().filter(isJsonObject) : [];
  const isDialogue = messages.some(({ role }) => role === "assistant");
  const content = messages.flatMap(({ role, content: blocks }) => [
    ...(isDialogue ? [role === "assistant" ? "[Assistant]" : "[User]"] : []),
    ...[blocks].flat(),
  ]);
  return readResult({ content });
}
