// An assistant is written whole, with a PUT. Each write says which version it means to replace.

import type { Assistant } from "../../../schema/assistants.ts";
import type { JsonObject } from "../../../schema/common.ts";
import { api, ifMatch, ONLY_IF_NEW, path } from "../api/client.ts";

export function createAssistant({ slug, ...definition }: JsonObject): Promise<Assistant> {
  return api("PUT", path`/api/assistants/${String(slug)}`, definition, ONLY_IF_NEW);
}

export function changeAssistant(now: Assistant, changes: JsonObject): Promise<Assistant> {
  // A tab that was opened before a deploy must not erase the fields that the deploy added.
  const { slug, version: _v, created_at: _at, updated_at, updated_by: _by, ...definition } = now;
  const url = path`/api/assistants/${slug}`;
  return api("PUT", url, { ...definition, ...changes }, ifMatch(updated_at));
}

export function rollBack({ slug, updated_at }: Assistant, version: number): Promise<Assistant> {
  return api("POST", path`/api/assistants/${slug}/rollback`, { version }, ifMatch(updated_at));
}
