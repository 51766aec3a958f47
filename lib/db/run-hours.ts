// Keeps a tally of finished runs for each hour, and for each five-minute slot in it. Charts and
// filtered lists read these, so that they need not scan every run.

import { and, between, desc, eq, gte, lt, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import type { Run } from "../../schema/runs.ts";
import { runHours, type Tally } from "../../schema/tables/d1/run-hours.ts";
import { usage } from "../../schema/tables/d1/usage.ts";
import { HOUR_MS, MINUTE_MS } from "../../schema/time.ts";
import type { Env } from "../runtime/env.ts";
import { askD1, database, statement } from "./database.ts";
import { ownedBy, placeholders } from "./sql.ts";
import { FULLY_MARKED, IS_UNCOUNTED, LONGEST, type Sought, tallyOf } from "./tally.ts";

export const SLOT_MS = 5 * MINUTE_MS;
const EVERYONE = "";

/** Whose runs, and from when. Without an owner, everyone's. */
export interface Period {
  owner?: string;
  from: number;
  until?: number;
}

export function floorTo(time: number, step: number): number {
  return Math.floor(time / step) * step;
}

function within({ owner = EVERYONE, from, until = Number.MAX_SAFE_INTEGER }: Period): SQL {
  const hours = between(runHours.start, floorTo(from, HOUR_MS), until);
  return sql`${eq(runHours.owner, owner)} and ${hours}`;
}

/** The names of the new tally, each with what it comes to on top of `stored`. */
function addedTo(stored: SQLWrapper): SQL {
  const before = sql`coalesce(${stored} ->> ('$.' || key), 0)`;
  return sql`(select json_group_object(key, iif(key = ${LONGEST}, max(value, ${before}), value + ${before})) from json_each(excluded.total))`;
}

const addTally = statement((db) => {
  const { owners, hour, slot, tally } = placeholders("owners", "hour", "slot", "tally");
  const { total, slots } = runHours;
  return db
    .insert(runHours)
    .select(
      sql`select value, ${hour}, ${tally}, json_object(${slot}, json(${tally}))
        from json_each(${owners}) where ${IS_UNCOUNTED}`,
    )
    .onConflictDoUpdate({
      target: [runHours.owner, runHours.start],
      set: {
        total: sql`json_patch(${total}, ${addedTo(total)})`,
        slots: sql`json_patch(${slots}, json_object(${slot}, json(${addedTo(sql`(${slots} -> ('$.' || ${slot}))`)})))`,
      },
    });
});

/** Adds a finished run to its hour, for its owner and for everyone. */
export function countRun(env: Env, run: Run): D1PreparedStatement {
  const startedAt = Date.parse(run.started_at);
  return addTally(env, {
    run_id: run.id,
    owners: JSON.stringify([EVERYONE, run.owner]),
    hour: floorTo(startedAt, HOUR_MS),
    slot: String(floorTo(startedAt, SLOT_MS)),
    tally: JSON.stringify(tallyOf(run)),
  });
}

/** The period's tallies, by the hour or, where `step` is finer, by the slot. */
export async function readTallies(
  env: Env,
  period: Period,
  step: number,
): Promise<{ start: number; tally: Tally }[]> {
  const db = database(env);
  const { start, total, slots } = runHours;
  if (step >= HOUR_MS)
    return askD1(db.select({ start, tally: total }).from(runHours).where(within(period)));
  const hours = await askD1(db.select({ slots }).from(runHours).where(within(period)));
  return hours
    .flatMap((hour) => Object.entries(hour.slots))
    .map(([slot, tally]) => ({ start: Number(slot), tally }))
    .filter((slot) => slot.start >= period.from);
}

/** Whether any run is on record. Tallies and usage outlive the chats that they came from. */
export async function hasRuns(env: Env, owner: string | undefined): Promise<boolean> {
  const query = sql`
    select 1 from ${runHours} where ${runHours.owner} = ${owner ?? EVERYONE}
    union all select 1 from ${usage} where ${ownedBy(usage, owner) ?? sql`true`}
    limit 1`;
  return (await askD1(database(env).all(query))).length > 0;
}

interface Slot {
  start: number;
  runs: number;
}

function mayHold(tally: SQLWrapper, { least, newerMarks }: Sought): SQL[] {
  const countOf = (name: string): SQL => sql`coalesce(${tally} ->> ${`$.${name}`}, 0)`;
  return [
    ...Object.entries(least).map(([name, count]) => sql`${countOf(name)} >= ${count}`),
    ...newerMarks.map(
      (mark) => sql`${countOf(mark)} + ${countOf("runs")} > ${countOf(FULLY_MARKED)}`,
    ),
  ];
}

/** The newest slots that may hold a run that is sought. */
export function findSlots(
  env: Env,
  period: Period,
  sought: Sought,
  limit: number,
): Promise<Slot[]> {
  const start = sql<number>`cast(slot.key as integer)`;
  return askD1(
    database(env)
      .select({ start, runs: sql<number>`slot.value ->> '$.runs'` })
      .from(runHours)
      .crossJoin(sql`json_each(${runHours.slots}) as slot`)
      .where(
        and(
          within(period),
          ...mayHold(runHours.total, sought),
          ...mayHold(sql`slot.value`, sought),
          gte(start, floorTo(period.from, SLOT_MS)),
          period.until === undefined ? undefined : lt(start, period.until),
        ),
      )
      .orderBy(desc(runHours.start), desc(start))
      .limit(limit),
  );
}

/** The starts of the slots with the longest runs. The n longest runs lie in the first n. */
export async function slowestSlots(env: Env, period: Period, limit: number): Promise<number[]> {
  const hours = await askD1(
    database(env)
      .select({ slots: runHours.slots })
      .from(runHours)
      .where(within(period))
      .orderBy(desc(sql`${runHours.total} ->> ${`$.${LONGEST}`}`))
      .limit(limit),
  );
  return hours
    .flatMap((hour) => Object.entries(hour.slots))
    .sort(([, a], [, b]) => (b[LONGEST] ?? 0) - (a[LONGEST] ?? 0))
    .map(([start]) => Number(start))
    .filter((start) => start >= period.from)
    .slice(0, limit);
}

/** Deletes the hours that ended before `time`, hopping along the key from one owner to the next. */
export async function expireHours(env: Env, time: number): Promise<void> {
  const owners = sql`with recursive owners(name) as (
    select ${EVERYONE} union all
    select (select min(owner) from ${runHours} where owner > name) from owners where name is not null
  ) select name from owners`;
  await database(env)
    .delete(runHours)
    .where(and(sql`${runHours.owner} in (${owners})`, lt(runHours.start, floorTo(time, HOUR_MS))));
}
