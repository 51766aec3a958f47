import { and, eq, gte, inArray, lt, lte, ne, sql } from "drizzle-orm";
import type { Run } from "../../schema/runs.ts";
import { runs } from "../../schema/tables/d1/runs.ts";
import { runIdFloor } from "../crypto/ids.ts";
import type { Env } from "../runtime/env.ts";
import { askD1, database, statement } from "./database.ts";
import { toRow } from "./run-rows.ts";
import { toRun } from "./run-views.ts";
import { placeholders, takeNew } from "./sql.ts";

/** Small enough that one delete never holds up the writes of live chats for long. */
const EXPIRY_BATCH = 1000;
/** An invocation may make 1,000 queries; the next one goes on where this one stops. */
const MAX_EXPIRY_BATCHES = 500;

const upsert = statement((db) => {
  const fixed = ["id", "chat_id", "owner", "actor", "kind", "started_at"] as const;
  const unused = ["input_tokens", "output_tokens"] as const;
  const madeBy = ["model", "assistant", "assistant_version"] as const;
  const content = ["servers", "summary", "timeline", "detail"] as const;
  const changing = ["status", "duration_ms", "version", ...madeBy, ...content] as const;
  const values = placeholders(...fixed, ...unused, ...changing);
  return db
    .insert(runs)
    .values(values)
    .onConflictDoUpdate({
      target: runs.id,
      set: takeNew(...changing),
      setWhere: lte(runs.version, values.version),
    });
});

export function upsertRun(env: Env, run: Run, version: number): D1PreparedStatement {
  return upsert(env, { ...toRow(run), version });
}

export async function findRun(env: Env, id: string): Promise<Run | null> {
  const row = await askD1(database(env).select().from(runs).where(eq(runs.id, id)).get());
  return row ? toRun(row) : null;
}

/** Replaces what a chat's finished runs quote of their messages, from one run on. */
export async function replaceQuotes(
  env: Env,
  from: { chat_id: string; run_id: string },
  text: string,
): Promise<void> {
  await database(env)
    .update(runs)
    .set({ summary: sql`json_set(${runs.summary}, '$.first_message', ${text})` })
    .where(
      and(
        eq(runs.chat_id, from.chat_id),
        gte(runs.id, from.run_id),
        ne(runs.status, "in_progress"),
      ),
    );
}

/** Deletes the finished runs that started before `time`, and returns how many there were. */
export async function expireRuns(env: Env, time: number): Promise<number> {
  const db = database(env);
  const expired = and(lt(runs.id, runIdFloor(time)), ne(runs.status, "in_progress"));
  let total = 0;
  for (let batch = 0; batch < MAX_EXPIRY_BATCHES; batch++) {
    const oldest = db.select({ id: runs.id }).from(runs).where(expired).limit(EXPIRY_BATCH);
    const { meta } = await db.delete(runs).where(inArray(runs.id, oldest));
    total += meta.changes;
    if (meta.changes < EXPIRY_BATCH) break;
  }
  return total;
}
