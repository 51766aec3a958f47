import { and, desc, eq, inArray, lt, type SQL, sql } from "drizzle-orm";
import { type ChatQuery } from "../../schema/chat-requests.ts";
import { type ChatPage, ChatStatus } from "../../schema/chats.ts";
import { chats } from "../../schema/tables/d1/chats.ts";
import { schedules } from "../../schema/tables/d1/schedules.ts";
import type { Env } from "../runtime/env.ts";
import { prefixesOf } from "../text/search-terms.ts";
import { chatsWithRarePrefix, hasTerms } from "./chat-terms.ts";
import { askD1, database, paginate } from "./database.ts";
import { isAmong, ownedBy } from "./sql.ts";

/** How many of the newest chats each round of a search for common words looks through. */
const SEARCH_WINDOWS = [250, 1000, 4000];

export async function hasChats(env: Env, owner: string | undefined): Promise<boolean> {
  const where = ownedBy(chats, owner);
  const query = database(env).select({ id: chats.id }).from(chats).where(where).limit(1);
  return (await askD1(query)).length > 0;
}

/** Whose the index says that a chat is. Undefined if it does not list it. */
export function findEntry(env: Env, id: string): Promise<{ owner: string } | undefined> {
  return askD1(
    database(env).select({ owner: chats.owner }).from(chats).where(eq(chats.id, id)).get(),
  );
}

/** The chats that look as if they could expire, the oldest first. A sub-agent goes with its parent. */
export async function chatsIdleSince(env: Env, time: number, limit: number): Promise<string[]> {
  const parent = sql`select 1 from ${chats} as parent where parent.id = ${chats}.summary ->> 'parent_id'`;
  const live = sql`select 1 from ${schedules}
    where ${schedules}.chat_id = ${chats}.id and ${schedules}.facts ->> 'due_at' is not null`;
  const query = database(env)
    .select({ id: chats.id })
    .from(chats)
    .where(
      and(
        inArray(chats.archived, [false, true]),
        inArray(chats.status, ["waiting", "error"]),
        lt(chats.updated_at, time),
        sql`not exists (${parent}) and not exists (${live})`,
      ),
    )
    .orderBy(chats.updated_at, chats.id)
    .limit(limit);
  return (await askD1(query)).map(({ id }) => id);
}

const NEWEST_FIRST = [desc(chats.updated_at), desc(chats.id)];
const place = { id: chats.id, updated_at: chats.updated_at };

function cursorOf({ updated_at, id }: { updated_at: number; id: string }): string {
  return `${updated_at}-${id}`;
}

/** `started_with` leaves the chats of that assistant, without their sub-agents. */
type Filters = ChatQuery & { started_with?: string };

function filtersOf(filters: Filters): SQL | undefined {
  const { owner, visitor, started_with, status, archived, cursor } = filters;
  const [time, id] = cursor?.split("-") ?? [];
  return and(
    inArray(chats.archived, archived === "any" ? [false, true] : [archived]),
    ownedBy(chats, owner),
    visitor === undefined ? undefined : eq(chats.visitor, visitor),
    started_with === undefined
      ? undefined
      : sql`${chats.summary} ->> 'assistant' = ${started_with} and ${chats.summary} ->> 'parent_id' is null`,
    // Given every status by name, SQLite reads only the newest chats of each from the index.
    inArray(chats.status, status ? [status] : ChatStatus.options),
    id === undefined
      ? undefined
      : sql`(${chats.updated_at}, ${chats.id}) < (${Number(time)}, ${id})`,
  );
}

async function readPage(env: Env, where: SQL | undefined, limit: number): Promise<ChatPage> {
  const query = database(env)
    .select({ ...place, summary: chats.summary })
    .from(chats)
    .where(where)
    .orderBy(...NEWEST_FIRST)
    .limit(limit + 1);
  const { page, next_cursor } = paginate(await askD1(query), limit, cursorOf);
  // An entry that 0.1.0 wrote has no assistant.
  const summaries = page.map(({ summary }) => ({
    ...summary,
    assistant: summary.assistant ?? null,
  }));
  return { chats: summaries, next_cursor };
}

/** Words that are each common but rarely met together end the page early, with a cursor. */
async function searchNewest(env: Env, query: Filters, prefixes: string[]): Promise<ChatPage> {
  const found: string[] = [];
  let { cursor } = query;
  for (const size of SEARCH_WINDOWS) {
    const window = await askD1(
      database(env)
        .select({ ...place, matches: hasTerms(prefixes).mapWith(Boolean) })
        .from(chats)
        .where(filtersOf({ ...query, cursor }))
        .orderBy(...NEWEST_FIRST)
        .limit(size),
    );
    found.push(...window.filter((row) => row.matches).map((row) => row.id));
    const last = window[size - 1];
    cursor = last && cursorOf(last);
    if (cursor === undefined || found.length > query.limit) break;
  }
  const page = await readPage(env, isAmong(chats.id, found.slice(0, query.limit + 1)), query.limit);
  return { ...page, next_cursor: page.next_cursor ?? cursor ?? null };
}

/** The most recently active first. A page of a search may be short and still have a next one. */
export async function listChats(env: Env, query: Filters): Promise<ChatPage> {
  const prefixes = prefixesOf(query);
  if (prefixes.length === 0) {
    // Punctuation is in no term, so a search for nothing else finds nothing.
    if (query.q?.trim()) return { chats: [], next_cursor: null };
    return readPage(env, filtersOf(query), query.limit);
  }
  const ids = await chatsWithRarePrefix(env, prefixes);
  if (!ids) return searchNewest(env, query, prefixes);
  // As one opaque test the filters cannot draw SQLite away from the ids and onto an index by time.
  const passes = sql`iif(${and(filtersOf(query), hasTerms(prefixes))}, 1, 0)`;
  return readPage(env, and(isAmong(chats.id, ids), passes), query.limit);
}
