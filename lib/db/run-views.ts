// Runs as the API shows them. What can be worked out is not stored, and is added here: a run's
// explanation, how long one in progress has lasted by now, and how its sub-agents ended.

import { and, eq, getTableColumns, sql } from "drizzle-orm";
import {
  type Run,
  type RunPage,
  type RunSummary,
  type Span,
  USAGE_FIELDS,
  type Usage,
} from "../../schema/runs.ts";
import { runs, type StoredRun } from "../../schema/tables/d1/runs.ts";
import { readable } from "../../schema/timeline.ts";
import type { Env } from "../runtime/env.ts";
import { explain } from "../text/run-explanation.ts";
import { askD1, database } from "./database.ts";
import { fromRow, tokensOfRow } from "./run-rows.ts";
import { isAmong } from "./sql.ts";

/** A timeline may fill a row of 2 MB, and a page of those would not fit in memory. */
const MAX_LISTED_TIMELINE_BYTES = 16_384;
const LONG_TIMELINES_AT_ONCE = 8;

type Agent = NonNullable<RunSummary["agents"]>[number];

/** Its timeline and detail are null where they are too long to come with a page of others. */
export type ListedRow = Omit<StoredRun, "timeline"> & { timeline: Span[] | null };

const IS_SHORT = sql`octet_length(${runs.timeline}) + coalesce(octet_length(${runs.detail}), 0) <= ${MAX_LISTED_TIMELINE_BYTES}`;

export const listedColumns = {
  ...getTableColumns(runs),
  timeline: sql`iif(${IS_SHORT}, ${runs.timeline}, null)`.mapWith(runs.timeline),
  detail: sql<string | null>`iif(${IS_SHORT}, ${runs.detail}, null)`,
};

/** Of a stored run in progress, only a wait for someone is known to have lasted until now. */
function broughtUpToNow(run: Run): Run {
  const duration_ms = Math.max(run.duration_ms, Date.now() - Date.parse(run.started_at));
  const timeline = readable(run.timeline).map((span) =>
    span.kind === "wait" && span.status === "in_progress"
      ? { ...span, duration_ms: duration_ms - span.start_ms }
      : span,
  );
  return { ...run, duration_ms, timeline };
}

export function toRun(row: StoredRun): Run {
  const run = fromRow(row);
  return run.status === "in_progress" ? broughtUpToNow(run) : run;
}

function explained(run: Run): Run {
  const { explanation, causes } = explain(run);
  return { ...run, summary: { ...run.summary, explanation }, causes };
}

function agentsOf({ agents }: RunSummary): Agent[] {
  return readable(agents, ({ chat_id }) => typeof chat_id === "string");
}

function isAtWork({ outcome }: Agent): boolean {
  return outcome === "running" || outcome === "requires_action";
}

/** The first turn of each of these chats, by the chat's id. */
async function firstTurns(env: Env, chatIds: string[]): Promise<Map<string, Agent>> {
  if (chatIds.length === 0) return new Map();
  const counts = USAGE_FIELDS.map((name) => sql`${name}, ${tokensOfRow(name)}`);
  const query = database(env)
    .select({
      chat_id: runs.chat_id,
      // SQLite takes the other columns from the row that has the minimum.
      run_id: sql<string>`min(${runs.id})`,
      outcome: runs.status,
      usage: sql`json_object(${sql.join(counts, sql`, `)})`.mapWith(
        (json: string): Usage => JSON.parse(json),
      ),
    })
    .from(runs)
    .where(and(isAmong(runs.chat_id, chatIds), eq(runs.kind, "chat_turn")))
    .groupBy(runs.chat_id);
  return new Map((await askD1(query)).map((agent) => [agent.chat_id, agent]));
}

/**
 * A run has its sub-agents as they had reported when it ended. Its end stops those that were still
 * at work, and their own runs say what came of them.
 */
async function withAgentsSettled<Shown extends RunPage["runs"][number]>(
  env: Env,
  shown: Shown[],
): Promise<Shown[]> {
  const cutOff = ({ status, summary }: Shown): Agent[] =>
    status === "in_progress" ? [] : agentsOf(summary).filter(isAtWork);
  const chatIds = shown.flatMap(cutOff).map(({ chat_id }) => chat_id);
  // A run that its chat has answered for can be read while D1 is down.
  const turns = await firstTurns(env, chatIds).catch(() => new Map<string, Agent>());
  const settle = (agent: Agent): Agent => {
    const turn = turns.get(agent.chat_id) ?? agent;
    return turn === agent || turn.outcome === "in_progress"
      ? { ...turn, outcome: "interrupted" }
      : turn;
  };
  return shown.map((run) => {
    if (!run.summary.agents) return run;
    const stale = cutOff(run);
    const agents = agentsOf(run.summary)
      .map((agent) => (stale.includes(agent) ? settle(agent) : agent))
      .filter(({ run_id }) => run_id !== "");
    return { ...run, summary: { ...run.summary, agents } };
  });
}

export async function showRun(env: Env, run: Run): Promise<Run> {
  const [settled = run] = await withAgentsSettled(env, [run]);
  return explained(settled);
}

/** Keeps the order. A `Run` among the rows is one that its chat has given. */
export async function showListed(env: Env, page: (ListedRow | Run)[]): Promise<RunPage["runs"]> {
  const shown = new Map<string, RunPage["runs"][number]>();
  const show = (run: Run): void => {
    const { timeline: _timeline, causes: _causes, ...listed } = explained(run);
    shown.set(run.id, listed);
  };
  const long: string[] = [];
  for (const item of page) {
    if (!("version" in item)) show(item);
    else if (item.timeline) show(toRun({ ...item, timeline: item.timeline }));
    else long.push(item.id);
  }
  while (long.length > 0) {
    const ids = long.splice(0, LONG_TIMELINES_AT_ONCE);
    const rows = await askD1(database(env).select().from(runs).where(isAmong(runs.id, ids)));
    for (const row of rows) show(toRun(row));
  }
  return withAgentsSettled(
    env,
    page.flatMap(({ id }) => shown.get(id) ?? []),
  );
}
