// The way to memories: to one scope's object, and across all scopes.

import {
  type Memory,
  type MemoryPage,
  type MemoryQuery,
  type MemoryScope,
  parseMemoryId,
  SCOPE_ID_LENGTH,
} from "../../schema/memories.ts";
import { fanOut } from "../async/fan-out.ts";
import { sha256 } from "../crypto/hash.ts";
import type { Deed } from "../db/audit.ts";
import { paginate } from "../db/database.ts";
import { type ListedScope, readScopes } from "../db/memory-scopes.ts";
import type { RequestOf, ResultOf } from "../runtime/commands.ts";
import type { Env } from "../runtime/env.ts";
import type { MemoryApi, MemoryChoice } from "../runtime/memory-api.ts";
import { fromAnswer } from "../runtime/refusal.ts";
import { askLibrary } from "./ask.ts";
import { requireLibrary } from "./client.ts";

/** Bounds a search that finds little. It is more than a page, so other pages are full. */
const MAX_SCOPES_IN_A_PAGE = 250;
const AT_ONCE = 6;

export const SCOPE_PREFIX = "memory:";

/** Objects are stored under this, so it must never change. */
async function scopeIdOf(scope: MemoryScope): Promise<string> {
  const key = [scope.assistant, scope.assistant_created_at, scope.person];
  return (await sha256(JSON.stringify(key))).slice(0, SCOPE_ID_LENGTH);
}

/**
 * `scope` is a scope or its id. `readScopes` lists them.
 *
 * @example
 * const memories = await askScope(env, scope, "list", {}); // Export
 * await askScope(env, scope, "add", { scope, memories }); // Import
 */
export async function askScope<Name extends keyof MemoryApi>(
  env: Env,
  scope: MemoryScope | string,
  name: Name,
  request: RequestOf<MemoryApi, Name>,
): Promise<ResultOf<MemoryApi, Name>> {
  const id = typeof scope === "string" ? scope : await scopeIdOf(scope);
  const question = { name: SCOPE_PREFIX + id, isChange: name === "add" || name === "remove" };
  return fromAnswer(askLibrary(env, question, (library) => library.askMemories(name, request)));
}

export async function findMemory(env: Env, id: string): Promise<Memory | null> {
  requireLibrary(env);
  const scopeId = parseMemoryId(id)?.scopeId;
  return scopeId ? askScope(env, scopeId, "find", { id }) : null;
}

export async function deleteMemory(env: Env, { id, assistant }: Memory): Promise<void> {
  await askScope(env, id.slice(0, SCOPE_ID_LENGTH), "remove", { assistant, id });
}

/** Says how many were deleted. */
export async function deleteFromScopes(
  env: Env,
  scopes: ListedScope[],
  choice: MemoryChoice,
): Promise<number> {
  const counts = await fanOut(scopes, ({ id, assistant }) =>
    askScope(env, id, "remove", { assistant, ...choice }),
  );
  return counts.reduce((sum, count) => sum + count, 0);
}

/** By assistant and scope, and in each scope the newest first. */
export async function listMemories(
  env: Env,
  query: Omit<MemoryQuery, "assistant"> & { assistants?: readonly string[] },
): Promise<MemoryPage> {
  requireLibrary(env);
  const { assistants, actor, scope: kind, q, limit, cursor } = query;
  const [assistant, place = ""] = cursor?.split(".") ?? [];
  const from = assistant ? { assistant, id: place.slice(0, SCOPE_ID_LENGTH) } : undefined;
  const filter = { assistants, actor, kind, from, isLive: true };
  const scopes = await readScopes(env, { ...filter, limit: MAX_SCOPES_IN_A_PAGE + 1 });
  const [unread] = scopes.splice(MAX_SCOPES_IN_A_PAGE);

  const listIn = ({ id }: ListedScope): Promise<Memory[]> => {
    const before = id === from?.id ? place : undefined;
    return askScope(env, id, "list", { actor, q, before, limit: limit + 1 });
  };
  const found: Memory[] = [];
  while (scopes.length > 0 && found.length <= limit)
    found.push(...(await Promise.all(scopes.splice(0, AT_ONCE).map(listIn))).flat());

  const cursorOf = (last: Memory | ListedScope): string => `${last.assistant}.${last.id}`;
  const { page, next_cursor } = paginate(found, limit, cursorOf);
  return { memories: page, next_cursor: next_cursor ?? (unread ? cursorOf(unread) : null) };
}

/** For the audit trail, where a person deletes a memory. */
export function deletionOf({ id, assistant, actor }: Memory): Deed {
  return { action: "memory.delete", target: id, detail: { assistant, on_behalf_of: actor } };
}
