// A model may tag the people who have written in its thread, and nobody else. The thread is read
// only when a reply holds a tag.

import type { SlackApi } from "../client.ts";
import { findUser, whoAmI } from "../people.ts";
import { readMessages, type Thread, type ThreadContext } from "../thread.ts";
import { armTags, defusedTagsIn } from "./markdown.ts";

const WRITER = "writer/";
const LOOKED_FOR = "tags_looked_for";

/** Those of `ids` who wrote in the thread. Bots are left out, since two could tag each other for ever. */
export async function writersAmong(
  api: SlackApi,
  thread: Thread,
  ids: string[],
): Promise<string[]> {
  if (ids.length === 0) return [];
  try {
    const authors = new Set((await readMessages(api, thread)).map(({ user }) => user));
    authors.delete((await whoAmI(api)).user_id);
    const writers: string[] = [];
    for (const id of ids)
      if (authors.has(id) && !(await findUser(api, id))?.is_bot) writers.push(id);
    return writers;
  } catch {
    // A tag is not worth holding a reply up for.
    return [];
  }
}

/** Makes a page's tags work where they may. Each id is looked for once in an `occasion`. */
export async function withTags(
  { api, context, thread }: ThreadContext,
  page: string,
  occasion: string,
): Promise<string> {
  const { storage, memory } = context;
  const isWriter = (id: string): boolean => storage.get(WRITER + id) !== undefined;
  const earlier = memory.get(LOOKED_FOR) as { occasion: string; ids: string[] } | undefined;
  const lookedFor = earlier?.occasion === occasion ? earlier.ids : [];
  const ids = defusedTagsIn(page).filter((id) => !isWriter(id) && !lookedFor.includes(id));
  if (ids.length > 0) {
    memory.set(LOOKED_FOR, { occasion, ids: [...lookedFor, ...ids] });
    for (const id of await writersAmong(api, thread, ids)) storage.put(WRITER + id, true);
  }
  return armTags(page, isWriter);
}
