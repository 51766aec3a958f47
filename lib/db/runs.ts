import { and, desc, eq, getTableColumns, gte, inArray, lt, lte, ne, sql } from "drizzle-orm";
import type { BatchItem } from "drizzle-orm/batch";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import type { Run, RunPage, RunQuery } from "../../schema/runs.ts";
import { runs } from "../../schema/tables/d1/runs.ts";
import type { Env } from "../env.ts";
import { runIdFloor } from "../ids.ts";
import { askD1, database, isoTime, paginate } from "./database.ts";

/** Small enough that one delete never holds up the writes of live chats for long. */
const EXPIRY_BATCH = 1000;
/** An invocation may make 1,000 queries; the next one goes on where this one stops. */
const MAX_EXPIRY_BATCHES = 500;

const { timeline: _timeline, ...listedColumns } = getTableColumns(runs);
type ListedRow = Omit<typeof runs.$inferSelect, "timeline">;
type ListedRun = RunPage["runs"][number];

function serversOf({ summary, timeline }: Run): string[] {
  const slugs = [
    ...summary.mcp_connect.map((entry) => entry.slug),
    ...timeline.flatMap((span) => span.server ?? []),
  ];
  return [...new Set(slugs)];
}

function toListedRun(row: ListedRow): ListedRun {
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

export function upsertRun(db: DrizzleD1Database, run: Run, version: number): BatchItem<"sqlite"> {
  const { status, model, duration_ms, summary, timeline } = run;
  const { input_tokens, output_tokens } = summary;
  const servers = ` ${serversOf(run).join(" ")} `;
  const changes = {
    status,
    model,
    duration_ms,
    input_tokens,
    output_tokens,
    version,
    servers,
    summary,
    timeline,
  };
  return db
    .insert(runs)
    .values({ ...run, ...changes, started_at: Date.parse(run.started_at) })
    .onConflictDoUpdate({ target: runs.id, set: changes, setWhere: lte(runs.version, version) });
}

export async function findRun(env: Env, id: string): Promise<Run | null> {
  const row = await askD1(database(env).select().from(runs).where(eq(runs.id, id)).get());
  return row ? { ...toListedRun(row), timeline: row.timeline } : null;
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

export interface RunScope {
  owner?: string;
  chat_id?: string;
  /** Runs from a chat's own object, which stand in for D1's older or missing copies. */
  unpublished?: Run[];
}

/** Newest first, without their timelines. */
export async function listRuns(env: Env, query: RunQuery, scope: RunScope): Promise<RunPage> {
  const { owner, chat_id, unpublished = [] } = scope;
  const stored = database(env)
    .select(listedColumns)
    .from(runs)
    .where(
      and(
        owner === undefined ? undefined : eq(runs.owner, owner),
        chat_id === undefined ? undefined : eq(runs.chat_id, chat_id),
        query.status && eq(runs.status, query.status),
        query.kind && eq(runs.kind, query.kind),
        query.server === undefined
          ? undefined
          : sql`instr(${runs.servers}, ${` ${query.server} `}) > 0`,
        query.min_duration_ms === undefined
          ? undefined
          : gte(runs.duration_ms, query.min_duration_ms),
        query.since === undefined ? undefined : gte(runs.id, runIdFloor(Date.parse(query.since))),
        query.cursor === undefined ? undefined : lt(runs.id, query.cursor),
      ),
    )
    .orderBy(desc(runs.id))
    .limit(query.limit + 1 + unpublished.length);

  const newer = new Set(unpublished.map((run) => run.id));
  const all = [
    ...unpublished.filter((run) => matches(run, query)).map(({ timeline: _, ...run }) => run),
    ...(await askD1(stored)).filter((row) => !newer.has(row.id)).map(toListedRun),
  ].sort((a, b) => (a.id < b.id ? 1 : -1));
  const { page, next_cursor } = paginate(all, query.limit, (run) => run.id);
  return { runs: page, next_cursor };
}

/** Notes on a stored run that one of its outputs never arrived. */
export async function recordFailedDelivery(
  env: Env,
  runId: string,
  failure: { channel: string; error: string },
): Promise<void> {
  const db = database(env);
  const row = await db.select({ summary: runs.summary }).from(runs).where(eq(runs.id, runId)).get();
  if (!row) return;
  const others =
    row.summary.failed_deliveries?.filter(({ channel }) => channel !== failure.channel) ?? [];
  const summary = { ...row.summary, failed_deliveries: [...others, failure] };
  await db.update(runs).set({ summary }).where(eq(runs.id, runId));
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
