// Keeps D1 from filling up. A database that is nearly full drops the detail of its oldest runs, and
// a write that meets a full one makes room and is tried again.

import { eq, inArray, ne, type Query, type SQL, sql } from "drizzle-orm";
import { type DrizzleD1Database, drizzle } from "drizzle-orm/d1";
import { bookmarks } from "../../schema/tables/d1/bookmarks.ts";
import { IS_OPEN, runs } from "../../schema/tables/d1/runs.ts";
import { HOUR_MS } from "../../schema/time.ts";
import { runIdFloor } from "../crypto/ids.ts";
import { type Env, settingsOf } from "../runtime/env.ts";
import { log } from "../runtime/log.ts";
import { describeError } from "../text/text.ts";
import { OTHER_MODELS } from "./run-rows.ts";
import { isAmong, takeNew } from "./sql.ts";
import { rawWrite, type Write } from "./writes.ts";

const NEARLY_FULL = 0.9;
/** While writes still succeed, runs this young keep their detail: they are the ones being debugged. */
const SPARED_MS = HOUR_MS;
/** Frees far more than a turn adds, and holds up the writes of live chats only for a moment. */
const RUNS_AT_ONCE = 500;
/** Enough to make room for the largest row. A write that still fails has another problem. */
const MAX_RETRIES = 25;
/** Less than `SPARED_MS`, to allow for a slow write and for clocks that differ. */
const LATE_MS = SPARED_MS / 2;

const JOB = "drop_detail";
/** No finished run below this id has detail. It saves an index, which would cost each turn a write. */
const BOOKMARK = sql`coalesce((select id from ${bookmarks} where ${eq(bookmarks.job, JOB)}), '')`;
/** It parses nothing. Quotes inside a JSON string are escaped, so no message can pass for the field. */
const HAS_DETAIL = sql`instr(summary, '"detail_dropped":true') = 0`;

/** In D1's words, and in SQLite's. */
function isFull(error: unknown): boolean {
  return /Exceeded maximum DB size|database or disk is full/i.test(describeError(error));
}

/** A subquery for the ids of the finished runs in a range that still have detail, oldest first. */
function withDetail(first: SQL, end: string, limit: number): SQL {
  return sql`(select id from ${runs} where id >= ${first} and id < ${end}
    and not (${IS_OPEN}) and ${HAS_DETAIL} order by id limit ${limit})`;
}

/**
 * Moves the bookmark to the oldest run with detail, looking from `from` on if that is further back.
 * It stops short of the spared runs, so that an ordinary turn's run never ends behind it.
 */
function moveBookmark(db: DrizzleD1Database, from = "~"): Write<D1Result> & { toSQL(): Query } {
  const spared = runIdFloor(Date.now() - SPARED_MS);
  const oldest = withDetail(sql`min(${BOOKMARK}, ${from})`, spared, 1);
  return db
    .insert(bookmarks)
    .values({ job: JOB, id: sql`coalesce(${oldest}, ${spared})` })
    .onConflictDoUpdate({
      target: bookmarks.job,
      set: takeNew("id"),
      setWhere: ne(bookmarks.id, sql`excluded.id`),
    });
}

/**
 * Goes after the statements that store these runs. One that was restored, or that waited long for
 * someone, may lie behind the bookmark, where it would keep its detail until it was deleted whole.
 */
export function noteLateRuns(env: Env, ids: string[]): D1PreparedStatement[] {
  const late = runIdFloor(Date.now() - LATE_MS);
  const [oldest] = ids.filter((id) => id < late).sort();
  if (oldest === undefined) return [];
  const query = moveBookmark(drizzle(env.DB), oldest).toSQL();
  return [env.DB.prepare(query.sql).bind(...query.params)];
}

/** Drops the oldest detail among the runs whose ids are below `end`. Null if none was left. */
async function dropDetail(env: Env, end = "~"): Promise<{ bytes_left: number } | null> {
  const db = drizzle(env.DB);
  const found = await db.all<{ id: string }>(
    sql`select id from ${withDetail(BOOKMARK, end, RUNS_AT_ONCE)}`,
  );
  const ids = found.map(({ id }) => id);
  const isNext = isAmong(runs.id, ids);
  const summary = sql`json_set(json_remove(${runs.summary}, '$.mcp_connect', '$.withheld_tools'),
    '$.detail_dropped', json('true'))`;
  const [dropped, , last] = await db.batch([
    db.update(runs).set({ detail: null, timeline: OTHER_MODELS, summary }).where(isNext),
    // A row that shrinks leaves a gap in its page, which no later run would fill. Rows that are
    // written anew go to the table's end, and leave whole pages free.
    rawWrite(db, sql`replace into ${runs} select * from ${runs} where ${isNext}`),
    moveBookmark(db),
  ]);
  if (dropped.meta.changes === 0) return null;
  log("warn", "D1 is nearly full, so old runs lost their detail", { runs: dropped.meta.changes });
  return { bytes_left: last.meta.size_after };
}

/** The last resort. Their usage and their tallies stay. False if there were no runs to delete. */
async function deleteOldestRuns(env: Env): Promise<boolean> {
  const db = drizzle(env.DB);
  const oldest = db
    .select({ id: runs.id })
    .from(runs)
    .where(ne(runs.status, "in_progress"))
    .orderBy(runs.id)
    .limit(RUNS_AT_ONCE);
  const { changes } = (await db.delete(runs).where(inArray(runs.id, oldest))).meta;
  if (changes > 0) log("error", "D1 is full, so its oldest runs were deleted", { runs: changes });
  return changes > 0;
}

/** False if there is nothing left to give up. */
async function makeRoom(env: Env): Promise<boolean> {
  try {
    if (await dropDetail(env)) return true;
  } catch (error) {
    if (!isFull(error)) throw error;
  }
  return deleteOldestRuns(env);
}

/** Runs a statement or a batch. One that fails has changed nothing, so it can be sent again. */
export async function withRoom<T>(env: Env, send: () => Promise<T>): Promise<T> {
  for (let retries = 0; ; retries++) {
    try {
      return await send();
    } catch (error) {
      if (!isFull(error) || retries === MAX_RETRIES || !(await makeRoom(env))) throw error;
    }
  }
}

/** Drops old detail, up to `rounds` times, while a database of so many bytes is nearly full. */
export async function keepRoom(env: Env, bytes: number, rounds: number): Promise<void> {
  const mostBytes = settingsOf(env).DATABASE_MAX_MB * 1e6 * NEARLY_FULL;
  for (let round = 0; round < rounds && bytes > mostBytes; round++) {
    const dropped = await dropDetail(env, runIdFloor(Date.now() - SPARED_MS));
    if (!dropped) return;
    bytes = dropped.bytes_left;
  }
}
