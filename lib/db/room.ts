// Keeps D1 from filling up. A database that is nearly full drops the detail of its oldest runs, and
// a write that meets a full one makes room and is tried again.

import { and, eq, gt, inArray, lt, ne, sql } from "drizzle-orm";
import { drizzle } from "drizzle-orm/d1";
import { bookmarks } from "../../schema/tables/d1/bookmarks.ts";
import { runs } from "../../schema/tables/d1/runs.ts";
import { HOUR_MS } from "../../schema/time.ts";
import { runIdFloor } from "../crypto/ids.ts";
import { type Env, settingsOf } from "../runtime/env.ts";
import { log } from "../runtime/log.ts";
import { describeError } from "../text/text.ts";
import { OTHER_MODELS } from "./run-rows.ts";
import { rawWrite } from "./writes.ts";

const NEARLY_FULL = 0.9;
/** While writes still succeed, runs this young keep their detail: they are the ones being debugged. */
const SPARED_MS = HOUR_MS;
/** Frees far more than a turn adds, and holds up the writes of live chats only for a moment. */
const RUNS_AT_ONCE = 500;
/** Enough to make room for the largest row. A write that still fails has another problem. */
const MAX_RETRIES = 25;

/** In D1's words, and in SQLite's. */
function isFull(error: unknown): boolean {
  return /Exceeded maximum DB size|database or disk is full/i.test(describeError(error));
}

/** Drops the oldest detail among the runs whose ids are below `end`. Null if none was left. */
async function dropDetail(env: Env, end = "~"): Promise<{ bytes_left: number } | null> {
  const db = drizzle(env.DB);
  const job = "drop_detail";
  const done = db.select({ id: bookmarks.id }).from(bookmarks).where(eq(bookmarks.job, job));
  const next = db
    .select({ id: runs.id })
    .from(runs)
    .where(
      and(
        gt(runs.id, sql`coalesce(${done}, '')`),
        lt(runs.id, end),
        ne(runs.status, "in_progress"),
      ),
    )
    .orderBy(runs.id)
    .limit(RUNS_AT_ONCE);
  const summary = sql`json_set(json_remove(${runs.summary}, '$.mcp_connect', '$.withheld_tools'),
    '$.detail_dropped', json('true'))`;
  const [dropped, , last] = await db.batch([
    db
      .update(runs)
      .set({ detail: null, timeline: OTHER_MODELS, summary })
      .where(inArray(runs.id, next)),
    // A row that shrinks leaves a gap in its page, which no later run would fill. Rows that are
    // written anew go to the table's end, and leave whole pages free.
    rawWrite(db, sql`replace into ${runs} select * from ${runs} where id in ${next}`),
    rawWrite(
      db,
      sql`replace into ${bookmarks} select ${job}, id from ${next} order by id desc limit 1`,
    ),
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
