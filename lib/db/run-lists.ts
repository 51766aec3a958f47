import { and, desc, eq, gte, lt, not, type SQL, sql } from "drizzle-orm";
import type { Run, RunPage, RunQuery } from "../../schema/runs.ts";
import { IS_OPEN, runs } from "../../schema/tables/d1/runs.ts";
import { runIdFloor } from "../crypto/ids.ts";
import type { Env } from "../runtime/env.ts";
import { askD1, database, paginate } from "./database.ts";
import { alsoOfAssistant, hasRating } from "./feedback.ts";
import { findSlots, type Period, SLOT_MS, slowestSlots } from "./run-hours.ts";
import { hasServer, hasUsed, IS_WAITING } from "./run-rows.ts";
import { type ListedRow, listedColumns, showListed } from "./run-views.ts";
import { ownedBy } from "./sql.ts";
import { serversOf, soughtBy, usedServersOf } from "./tally.ts";

/** Filters that are each common but rarely met together end a page early, after this many runs. */
const MAX_EXAMINED_RUNS = 20_000;
const MAX_SLOTS_PER_PAGE = 1000;

interface RunScope {
  chat_id?: string;
  /** Runs from their chats' own objects, which stand in for D1's older or missing copies. */
  unpublished?: Run[];
}

/** Newest first. `stopped_at` is set where older runs were not looked at. */
interface Found {
  runs: ListedRow[];
  stopped_at?: string;
}

function matches(run: Run, query: RunQuery): boolean {
  return (
    run.status === (query.status ?? run.status) &&
    run.kind === (query.kind ?? run.kind) &&
    run.owner === (query.owner ?? run.owner) &&
    run.model === (query.model ?? run.model) &&
    run.assistant === (query.assistant ?? run.assistant) &&
    run.assistant_version === (query.assistant_version ?? run.assistant_version) &&
    (!query.feedback || (run.feedback ?? []).some(({ rating }) => rating === query.feedback)) &&
    run.duration_ms >= (query.min_duration_ms ?? 0) &&
    (query.server === undefined || serversOf(run).includes(query.server)) &&
    (query.used_server === undefined || usedServersOf(run).includes(query.used_server)) &&
    (query.since === undefined || Date.parse(run.started_at) >= Date.parse(query.since)) &&
    (query.cursor === undefined || run.id < query.cursor)
  );
}

/** A run in progress has gone on since it was stored. */
function hasLasted(ms: number | undefined): SQL | undefined {
  if (!ms) return undefined;
  return sql`iif(${IS_OPEN}, ${Date.now()} - ${runs.started_at}, ${runs.duration_ms}) >= ${ms}`;
}

/** All but the owner and the time, which choose the index. */
function filtersOf(query: RunQuery): SQL | undefined {
  const { status, kind, model, server, used_server, min_duration_ms } = query;
  return and(
    status && eq(runs.status, status),
    kind && eq(runs.kind, kind),
    model === undefined ? undefined : eq(runs.model, model),
    query.assistant_version ? eq(runs.assistant_version, query.assistant_version) : undefined,
    query.feedback && hasRating(query.feedback),
    hasLasted(min_duration_ms),
    server === undefined ? undefined : hasServer(server),
    used_server === undefined ? undefined : hasUsed(used_server),
  );
}

/** The ids that the query allows, from the first up to but not including the second. */
function idRange({ since, cursor = "~" }: RunQuery): [string, string] {
  return [since === undefined ? "" : runIdFloor(Date.parse(since)), cursor];
}

function read(
  env: Env,
  where: SQL | undefined,
  limit: number,
  order = desc(runs.id),
): Promise<ListedRow[]> {
  return askD1(
    database(env).select(listedColumns).from(runs).where(where).orderBy(order).limit(limit),
  );
}

/** The plus keeps SQLite off the owner's index, where another is far smaller. */
function alsoOwnedBy(owner: string | undefined): SQL | undefined {
  return owner === undefined ? undefined : sql`+${runs.owner} = ${owner}`;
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
async function findFinished(env: Env, query: RunQuery): Promise<Found> {
  const { owner } = query;
  const range = idRange(query);
  const where = and(ownedBy(runs, owner), filtersOf(query), sql`not (${IS_OPEN})`);
  const from = query.since === undefined ? 0 : Date.parse(query.since);
  // A cursor is a run's id, or only the time with which an id begins.
  const { cursor } = query;
  let until = cursor
    ? (Number.parseInt(cursor.slice(0, 9), 36) || 0) + (cursor[9] ? 1 : 0)
    : undefined;
  const found: ListedRow[] = [];
  let examined = 0;
  for (let wanted = query.limit + 1; ; wanted *= 4) {
    const most = Math.min(wanted, MAX_SLOTS_PER_PAGE);
    const slots = await findSlots(env, { owner, from, until }, soughtBy(query), most);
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

/** No tally knows assistants, so this walks the assistant's index, as far as a page may. */
async function findOfAssistant(
  env: Env,
  query: RunQuery,
  filters: SQL | undefined,
): Promise<Found> {
  const [first, end] = idRange(query);
  const inIndex = and(
    eq(runs.assistant, query.assistant ?? ""),
    gte(runs.id, first),
    lt(runs.id, end),
  );
  const ids = database(env)
    .select({ id: runs.id })
    .from(runs)
    .where(inIndex)
    .orderBy(desc(runs.id));
  const [last] = filters ? await askD1(ids.limit(1).offset(MAX_EXAMINED_RUNS)) : [];
  const where = and(inIndex, filters, last && gte(runs.id, last.id));
  return { runs: await read(env, where, query.limit + 1), stopped_at: last?.id };
}

async function findStored(env: Env, query: RunQuery, scope: RunScope): Promise<Found> {
  const { chat_id, unpublished = [] } = scope;
  const { owner } = query;
  const [first, end] = idRange(query);
  const limit = query.limit + 1 + unpublished.length;
  const filters = filtersOf(query);
  const ofAssistant = query.assistant ? alsoOfAssistant(query.assistant) : undefined;
  const where = and(filters, ofAssistant, gte(runs.id, first), lt(runs.id, end));
  if (chat_id !== undefined)
    return {
      runs: await read(env, and(where, eq(runs.chat_id, chat_id), alsoOwnedBy(owner)), limit),
    };
  // No tally knows feedback, which comes later. Rated runs have an index of their own.
  if (query.feedback) return { runs: await read(env, and(where, alsoOwnedBy(owner)), limit) };
  if (ofAssistant) return findOfAssistant(env, query, and(filters, alsoOwnedBy(owner)));
  if (!filters) return { runs: await read(env, and(where, ownedBy(runs, owner)), limit) };

  // Runs in progress are in no tally yet.
  const open = await read(env, and(IS_OPEN, where, alsoOwnedBy(owner)), limit);
  const { runs: finished, stopped_at } = await findFinished(env, query);
  const stillOpen = open.filter(
    ({ id }) => id >= (stopped_at ?? "") && !finished.some((run) => run.id === id),
  );
  return { runs: [...stillOpen, ...finished], stopped_at };
}

/** The chats whose runs in progress may be on the page, and may have moved on since they were stored. */
export async function chatsAtWork(env: Env, query: RunQuery, limit: number): Promise<string[]> {
  if (query.status && query.status !== "in_progress") return [];
  const [first, end] = idRange(query);
  const where = and(
    IS_OPEN,
    gte(runs.id, first),
    lt(runs.id, end),
    alsoOwnedBy(query.owner),
    hasLasted(query.min_duration_ms),
    not(IS_WAITING),
  );
  const open = database(env).select({ chat_id: runs.chat_id }).from(runs).where(where);
  const rows = await askD1(open.orderBy(desc(runs.id)).limit(limit));
  return [...new Set(rows.map(({ chat_id }) => chat_id))];
}

/** Newest first, without their timelines. A page may be short and still have a next one. */
export async function listRuns(env: Env, query: RunQuery, scope: RunScope = {}): Promise<RunPage> {
  const { unpublished = [] } = scope;
  const { runs: stored, stopped_at } = await findStored(env, query, scope);
  const newer = new Set(unpublished.map((run) => run.id));
  const all = [
    ...unpublished.filter((run) => matches(run, query) && run.id >= (stopped_at ?? "")),
    ...stored.filter((run) => !newer.has(run.id)),
  ].sort((a, b) => (a.id < b.id ? 1 : -1));
  const { page, next_cursor } = paginate(all, query.limit, (run) => run.id);
  return { runs: await showListed(env, page), next_cursor: next_cursor ?? stopped_at ?? null };
}

export async function slowestRuns(
  env: Env,
  period: Period,
  limit: number,
): Promise<RunPage["runs"]> {
  // More slots than runs, since a slot's longest run may have been deleted with its chat.
  const starts = await slowestSlots(env, period, limit * 2);
  const where = inSlots(
    starts,
    ["", "~"],
    and(ownedBy(runs, period.owner), sql`not (${IS_OPEN}) and kind <> 'replay'`),
  );
  return showListed(env, await read(env, where, limit, desc(runs.duration_ms)));
}
