import { and, desc, eq, getTableColumns, gte, lt, type SQL, sql } from "drizzle-orm";
import type { Run, RunPage, RunQuery } from "../../schema/runs.ts";
import { IS_OPEN, runs } from "../../schema/tables/d1/runs.ts";
import { isoTime } from "../../schema/time.ts";
import { runIdFloor } from "../crypto/ids.ts";
import type { Env } from "../runtime/env.ts";
import { askD1, database, paginate } from "./database.ts";
import { findSlots, type Period, SLOT_MS, slowestSlots } from "./run-hours.ts";
import { ownedBy } from "./sql.ts";
import { leastTally, serversOf } from "./tally.ts";

/** Filters that are each common but rarely met together end a page early, after this many runs. */
const MAX_EXAMINED_RUNS = 20_000;
const MAX_SLOTS_PER_PAGE = 1000;

const { timeline: _timeline, ...listedColumns } = getTableColumns(runs);
type ListedRow = Omit<typeof runs.$inferSelect, "timeline">;
type ListedRun = RunPage["runs"][number];

export function toListedRun(row: ListedRow): ListedRun {
  const { id, chat_id, owner, actor, kind, status, model, duration_ms, summary } = row;
  return {
    id,
    chat_id,
    owner,
    actor,
    kind,
    status,
    model,
    started_at: isoTime(row.started_at),
    duration_ms,
    summary,
  };
}

interface RunScope {
  owner?: string;
  chat_id?: string;
  /** Runs from a chat's own object, which stand in for D1's older or missing copies. */
  unpublished?: Run[];
}

/** Newest first. `stopped_at` is set where older runs were not looked at. */
interface Found {
  runs: ListedRun[];
  stopped_at?: string;
}

function matches(run: Run, query: RunQuery): boolean {
  return (
    run.status === (query.status ?? run.status) &&
    run.kind === (query.kind ?? run.kind) &&
    run.duration_ms >= (query.min_duration_ms ?? 0) &&
    (query.server === undefined || serversOf(run).includes(query.server)) &&
    (query.since === undefined || Date.parse(run.started_at) >= Date.parse(query.since)) &&
    (query.cursor === undefined || run.id < query.cursor)
  );
}

function filtersOf({ status, kind, server, min_duration_ms }: RunQuery): SQL | undefined {
  return and(
    status && eq(runs.status, status),
    kind && eq(runs.kind, kind),
    server === undefined ? undefined : sql`instr(${runs.servers}, ${` ${server} `}) > 0`,
    min_duration_ms ? gte(runs.duration_ms, min_duration_ms) : undefined,
  );
}

/** The ids that the query allows, from the first up to but not including the second. */
function idRange({ since, cursor = "~" }: RunQuery): [string, string] {
  return [since === undefined ? "" : runIdFloor(Date.parse(since)), cursor];
}

async function read(
  env: Env,
  where: SQL | undefined,
  limit: number,
  order = desc(runs.id),
): Promise<ListedRun[]> {
  const query = database(env).select(listedColumns).from(runs).where(where);
  return (await askD1(query.orderBy(order).limit(limit))).map(toListedRun);
}

/** Narrows a query to the runs of some slots that pass `where`, reading only those slots. */
function inSlots(starts: number[], [first, end]: [string, string], where: SQL | undefined): SQL {
  const ranges = starts.map((start) => {
    const [from, until] = [runIdFloor(start), runIdFloor(start + SLOT_MS)];
    return [from > first ? from : first, until < end ? until : end];
  });
  const inRange = sql`${runs.id} >= (slot.value ->> 0) and ${runs.id} < (slot.value ->> 1)`;
  return sql`${runs.id} in (select ${runs.id} from json_each(${JSON.stringify(ranges)}) as slot cross join ${runs} where ${and(inRange, where)})`;
}

/** Looks only in the slots whose tallies say that they may hold a match, more of them each round. */
async function findFinished(env: Env, query: RunQuery, owner: string | undefined): Promise<Found> {
  const range = idRange(query);
  const where = and(ownedBy(runs, owner), filtersOf(query), sql`not (${IS_OPEN})`);
  const from = query.since === undefined ? 0 : Date.parse(query.since);
  // A cursor is a run's id, or only the time with which an id begins.
  const { cursor } = query;
  let until = cursor
    ? (Number.parseInt(cursor.slice(0, 9), 36) || 0) + (cursor[9] ? 1 : 0)
    : undefined;
  const found: ListedRun[] = [];
  let examined = 0;
  for (let wanted = query.limit + 1; ; wanted *= 4) {
    const most = Math.min(wanted, MAX_SLOTS_PER_PAGE);
    const slots = await findSlots(env, { owner, from, until }, leastTally(query), most);
    const room = Math.min(examined + wanted * 4, MAX_EXAMINED_RUNS);
    const starts: number[] = [];
    for (const slot of slots) {
      if (examined >= room) break;
      examined += slot.runs;
      starts.push(slot.start);
    }
    until = starts.at(-1);
    if (until === undefined) return { runs: found };
    found.push(...(await read(env, inSlots(starts, range, where), query.limit + 1)));
    const isExhausted = starts.length === slots.length && slots.length < most;
    if (found.length > query.limit || isExhausted) return { runs: found };
    if (examined >= MAX_EXAMINED_RUNS || most === MAX_SLOTS_PER_PAGE)
      return { runs: found, stopped_at: runIdFloor(until) };
  }
}

async function findStored(env: Env, query: RunQuery, scope: RunScope): Promise<Found> {
  const { owner, chat_id, unpublished = [] } = scope;
  const [first, end] = idRange(query);
  const limit = query.limit + 1 + unpublished.length;
  const filters = filtersOf(query);
  const where = and(filters, gte(runs.id, first), lt(runs.id, end));
  if (chat_id !== undefined)
    return { runs: await read(env, and(where, eq(runs.chat_id, chat_id)), limit) };
  if (!filters) return { runs: await read(env, and(where, ownedBy(runs, owner)), limit) };

  // Runs in progress are in no tally yet. The plus keeps SQLite off the owner's far larger index.
  const isOwn = owner === undefined ? undefined : sql`+${runs.owner} = ${owner}`;
  const open = await read(env, and(IS_OPEN, where, isOwn), limit);
  const { runs: finished, stopped_at } = await findFinished(env, query, owner);
  const stillOpen = open.filter(
    ({ id }) => id >= (stopped_at ?? "") && !finished.some((run) => run.id === id),
  );
  return { runs: [...stillOpen, ...finished], stopped_at };
}

/** Newest first, without their timelines. A page may be short and still have a next one. */
export async function listRuns(env: Env, query: RunQuery, scope: RunScope): Promise<RunPage> {
  const { unpublished = [] } = scope;
  const stored = await findStored(env, query, scope);
  const newer = new Set(unpublished.map((run) => run.id));
  const all = [
    ...unpublished.filter((run) => matches(run, query)).map(({ timeline: _, ...run }) => run),
    ...stored.runs.filter((run) => !newer.has(run.id)),
  ].sort((a, b) => (a.id < b.id ? 1 : -1));
  const { page, next_cursor } = paginate(all, query.limit, (run) => run.id);
  return { runs: page, next_cursor: next_cursor ?? stored.stopped_at ?? null };
}

export async function slowestRuns(env: Env, period: Period, limit: number): Promise<ListedRun[]> {
  // More slots than runs, since a slot's longest run may have been deleted with its chat.
  const starts = await slowestSlots(env, period, limit * 2);
  const where = inSlots(starts, ["", "~"], and(ownedBy(runs, period.owner), sql`not (${IS_OPEN})`));
  return read(env, where, limit, desc(runs.duration_ms));
}
