// The way to the Library's objects. A project made with 0.1.0 has none.

import { documentPage } from "../../schema/knowledge.ts";
import type { Settings } from "../../schema/settings.ts";
import { acrossReset } from "../async/resets.ts";
import { baseOfLinks } from "../http/links.ts";
import type { Env } from "../runtime/env.ts";
import type { Cited, CollectionApi } from "../runtime/library-api.ts";
import { Refusal } from "../runtime/refusal.ts";

export const HOW_TO_ADD_LIBRARY =
  'This project has no Library object. Add two lines to wrangler.toml: `Library = { type = "durable-object", storage = "sqlite" }` under [exports], and `{ name = "LIBRARY", class_name = "Library" },` to the bindings under [durable_objects]. Then export Library beside Chat in the Worker\'s entry.';

export const COLLECTION_PREFIX = "collection:";

/** A Library that is down holds a tool's call up no longer than this. */
export const TOOL_DEADLINE = { ms: 5000, what: "The library" };

export function requireLibrary(env: Env): NonNullable<Env["LIBRARY"]> {
  if (!env.LIBRARY) throw new Refusal(501, "library_missing", HOW_TO_ADD_LIBRARY);
  return env.LIBRARY;
}

/**
 * For a caller with a deadline of its own. A route uses `askCollection` or `changeCollection`.
 * `ask` may run twice, which none of a collection's methods minds.
 */
export function callCollection<T>(
  env: Env,
  name: string,
  ask: (collection: CollectionApi) => Promise<T>,
): Promise<T> {
  return acrossReset(() => ask(requireLibrary(env).getByName(COLLECTION_PREFIX + name)));
}

/** Where a citation leads: to the document's own address, or else to its text in the dashboard. */
export function citationUrl(
  settings: Settings,
  { collection, document, passage, url, origin }: Cited,
): string {
  return url ?? baseOfLinks(settings, origin) + documentPage(collection, document, passage);
}
