import { and, desc, eq, lte, type SQL, sql } from "drizzle-orm";
import type { ChatPage, ChatQuery, ChatSummary } from "../../schema/chats.ts";
import type { Run } from "../../schema/runs.ts";
import { chats } from "../../schema/tables/d1/chats.ts";
import { runs } from "../../schema/tables/d1/runs.ts";
import type { Env } from "../env.ts";
import { askD1, database, paginate } from "./database.ts";
import { upsertRun } from "./runs.ts";

export interface Publication {
  summary: ChatSummary;
  runs: Run[];
  version: number;
}

/** Writes a chat's index entry and some of its runs in one transaction. Repeats are harmless. */
export async function publishChat(
  env: Env,
  { summary, version, runs: changed }: Publication,
): Promise<void> {
  const db = database(env);
  const { id, owner, status, archived } = summary;
  const changes = {
    status,
    archived,
    updated_at: Date.parse(summary.updated_at),
    version,
    summary,
  };
  await db.batch([
    db
      .insert(chats)
      .values({ id, owner, ...changes })
      .onConflictDoUpdate({
        target: chats.id,
        set: changes,
        setWhere: lte(chats.version, version),
      }),
    ...changed.map((run) => upsertRun(db, run, version)),
  ]);
}

export async function unpublishChat(env: Env, chatId: string): Promise<void> {
  const db = database(env);
  await db.batch([
    db.delete(chats).where(eq(chats.id, chatId)),
    db.delete(runs).where(eq(runs.chat_id, chatId)),
  ]);
}

function before(cursor: string): SQL {
  const [time, id] = cursor.split("-");
  return sql`(${chats.updated_at}, ${chats.id}) < (${Number(time)}, ${id})`;
}

/** The most recently active first. */
export async function listChats(
  env: Env,
  { owner, status, archived, cursor, limit }: ChatQuery,
): Promise<ChatPage> {
  const query = database(env)
    .select()
    .from(chats)
    .where(
      and(
        eq(chats.archived, archived),
        owner === undefined ? undefined : eq(chats.owner, owner),
        status && eq(chats.status, status),
        cursor === undefined ? undefined : before(cursor),
      ),
    )
    .orderBy(desc(chats.updated_at), desc(chats.id))
    .limit(limit + 1);
  const { page, next_cursor } = paginate(
    await askD1(query),
    limit,
    (row) => `${row.updated_at}-${row.id}`,
  );
  return { chats: page.map((row) => row.summary), next_cursor };
}
