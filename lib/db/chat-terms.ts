import { and, eq, type SQL, sql } from "drizzle-orm";
import type { BatchItem } from "drizzle-orm/batch";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import { chats, chatTerms } from "../../schema/tables/d1/chats.ts";
import type { Env } from "../env.ts";
import { askD1, database } from "./database.ts";

/** A prefix with more entries than this is found sooner among the newest chats than in the index. */
const MAX_RARE_ENTRIES = 2000;
/** Each prefix that is looked up may read that many rows, so only the longest few are. */
const MAX_LOOKUPS = 4;

/** Deletes the terms of the chat's stored row, but for `kept`, where that row passes `when`. */
export function dropTerms(
  db: DrizzleD1Database,
  id: string,
  kept: string[] = [],
  when: SQL = sql`true`,
): BatchItem<"sqlite"> {
  const stored = sql`(select ${chats.terms} from ${chats} where ${chats.id} = ${id} and ${when})`;
  const gone = sql`select value from json_each(${stored}) where value not in (select value from json_each(${JSON.stringify(kept)}))`;
  return db
    .delete(chatTerms)
    .where(and(sql`${chatTerms.term} in (${gone})`, eq(chatTerms.chat_id, id)));
}

/** Goes before the chat's own upsert, and writes only the terms in which the two differ. */
export function changeTerms(
  db: DrizzleD1Database,
  { id, terms, version }: { id: string; terms: string[]; version: number },
): [BatchItem<"sqlite">, BatchItem<"sqlite">] {
  const json = JSON.stringify(terms);
  const isCurrent = sql`(${chats.version} > ${version} or ${chats.terms} = ${json})`;
  const fresh = sql`select value, ${id} from json_each(${json})
    where not exists (select 1 from ${chats} where ${chats.id} = ${id} and ${isCurrent})`;
  return [
    dropTerms(db, id, terms, sql`not ${isCurrent}`),
    db.insert(chatTerms).select(fresh).onConflictDoNothing(),
  ];
}

/** Whether each prefix begins a term of the chat's row. */
export function hasTerms(prefixes: string[]): SQL {
  return sql`not exists (select 1 from json_each(${JSON.stringify(prefixes)}) where instr(${chats.terms}, '"' || value) = 0)`;
}

/** The ids of all the chats that have one rare prefix among these. Null if all are common. */
export async function chatsWithRarePrefix(env: Env, prefixes: string[]): Promise<string[] | null> {
  for (const prefix of prefixes.toSorted((a, b) => b.length - a.length).slice(0, MAX_LOOKUPS)) {
    const entries = await askD1(
      database(env)
        .select({ id: chatTerms.chat_id })
        .from(chatTerms)
        .where(sql`${chatTerms.term} between ${prefix} and ${`${prefix}\u{10ffff}`}`)
        .limit(MAX_RARE_ENTRIES + 1),
    );
    if (entries.length <= MAX_RARE_ENTRIES) return entries.map(({ id }) => id);
  }
  return null;
}
