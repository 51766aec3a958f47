// The index of chat search: one row for each term of each chat.

import { and, eq, type SQL, sql } from "drizzle-orm";
import { chats, chatTerms } from "../../schema/tables/d1/chats.ts";
import type { Env } from "../runtime/env.ts";
import { askD1, database, statement } from "./database.ts";
import { placeholders } from "./sql.ts";

/** A prefix with more entries than this is found sooner among the newest chats than in the index. */
const MAX_RARE_ENTRIES = 2000;
/** Each prefix that is looked up may read that many rows, so only the longest few are. */
const MAX_LOOKUPS = 4;

const given = placeholders("id", "terms", "version");
const isChat = eq(chats.id, given.id);
const isCurrent = sql`(${chats.version} > ${given.version} or ${chats.terms} = ${given.terms})`;

const dropOldTerms = statement((db) => {
  const stored = sql`(select ${chats.terms} from ${chats} where ${isChat} and not ${isCurrent})`;
  const gone = sql`select value from json_each(${stored}) where value not in (select value from json_each(${given.terms}))`;
  return db
    .delete(chatTerms)
    .where(and(sql`${chatTerms.term} in (${gone})`, eq(chatTerms.chat_id, given.id)));
});

const addNewTerms = statement((db) => {
  const fresh = sql`select value, ${given.id} from json_each(${given.terms})
    where exists (select 1 from ${chats} where ${isChat} and not ${isCurrent})`;
  return db.insert(chatTerms).select(fresh).onConflictDoNothing();
});

const noteTerms = statement((db) =>
  db
    .update(chats)
    .set({ terms: sql`${given.terms}` })
    .where(sql`${isChat} and not ${isCurrent}`),
);

/** Writes only the terms that differ from those stored, and none for an older version of the chat. */
export function changeTerms(
  env: Env,
  { id, terms, version }: { id: string; terms: string[]; version: number },
): D1PreparedStatement[] {
  const values = { id, terms: JSON.stringify(terms), version };
  return [dropOldTerms(env, values), addNewTerms(env, values), noteTerms(env, values)];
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
