// A tally is a set of named counts that sums up some finished runs. run-hours.ts stores them.

import { sql } from "drizzle-orm";
import type { Activity } from "../../schema/dashboard.ts";
import { NOTABLE_WAIT_MS, type Run, type RunQuery } from "../../schema/runs.ts";
import type { Tally } from "../../schema/tables/d1/run-hours.ts";
import { IS_OPEN, runs } from "../../schema/tables/d1/runs.ts";
import { fingerprint } from "../crypto/hash.ts";

/** Each bin of durations is this much wider than the last, so a percentile is within 5%. */
const BIN_RATIO = 1.1;
const BIN = "ms_";
/** The one name whose values are not added up: the greatest stays. */
export const LONGEST = "longest";

/**
 * Guards a statement that adds the run `run_id` to a total. It must go before the run's own upsert
 * in one batch: a run that is already stored as finished was counted then.
 */
export const IS_UNCOUNTED = sql`not exists (select 1 from ${runs} where ${runs.id} = ${sql.placeholder("run_id")} and not (${IS_OPEN}))`;

/**
 * Counts the runs that were given marks for their model and the servers that they used. 0.1.0 gave
 * none, so any run beyond this count may have any of them.
 */
export const FULLY_MARKED = "marked";

function serversInSpans({ timeline }: Run): string[] {
  return timeline.flatMap(({ server, waits = [] }) => server ?? waits.map((wait) => wait.server));
}

export function serversOf(run: Run): string[] {
  return [...new Set([...run.summary.mcp_connect.map(({ slug }) => slug), ...serversInSpans(run)])];
}

/** The servers that a run called or waited for. `hasUsed` asks the same of a stored run. */
export function usedServersOf(run: Run): string[] {
  const awaited = run.summary.mcp_connect.filter(
    ({ source, cached, waited_ms }) =>
      // An internal server is listed at every step, in no time.
      waited_ms >= NOTABLE_WAIT_MS || (cached === false && source !== "internal"),
  );
  return [...new Set([...awaited.map(({ slug }) => slug), ...serversInSpans(run)])];
}

/** Members choose slugs and models. With only 4,096 marks of a kind they cannot overfill a row. */
function markOf(kind: "server" | "used" | "model", name: string): string {
  return `${kind}_${fingerprint(name).slice(-3)}`;
}

export function tallyOf(run: Run): Tally {
  const { kind, status, duration_ms } = run;
  const { input_tokens, output_tokens } = run.summary;
  const bin = Math.round(Math.log(Math.max(1, duration_ms)) / Math.log(BIN_RATIO));
  const ofTurn = kind === "chat_turn" ? [BIN + bin, ...(status === "error" ? ["failed"] : [])] : [];
  const marks = [
    "runs",
    kind,
    status,
    ...ofTurn,
    FULLY_MARKED,
    markOf("model", run.model),
    ...serversOf(run).map((slug) => markOf("server", slug)),
    ...usedServersOf(run).map((slug) => markOf("used", slug)),
  ];
  return {
    ...Object.fromEntries(marks.map((mark) => [mark, 1])),
    input_tokens,
    output_tokens,
    [LONGEST]: duration_ms,
  };
}

/** What a tally has if it counted a run that passes some filters. */
export interface Sought {
  least: Tally;
  /** Marks that it has unless some of its runs are not `FULLY_MARKED`. */
  newerMarks: string[];
}

export function soughtBy(query: RunQuery): Sought {
  const { status, kind, model, server, used_server, min_duration_ms } = query;
  const servers = [server, used_server].map((slug) => slug && markOf("server", slug));
  const marks = [status, kind, ...servers].filter((mark) => mark !== undefined);
  const newer = [model && markOf("model", model), used_server && markOf("used", used_server)];
  return {
    least: {
      ...Object.fromEntries(marks.map((mark) => [mark, 1])),
      ...(min_duration_ms ? { [LONGEST]: min_duration_ms } : {}),
    },
    newerMarks: newer.filter((mark) => mark !== undefined),
  };
}

export function activityOf(tallies: Tally[]): Activity {
  const sums = new Map<string, number>();
  for (const tally of tallies) {
    for (const [name, count] of Object.entries(tally))
      sums.set(name, (sums.get(name) ?? 0) + count);
  }
  const turns = sums.get("chat_turn") ?? 0;
  const bins = [...sums]
    .filter(([name]) => name.startsWith(BIN))
    .map(([name, count]) => ({
      ms: Math.round(BIN_RATIO ** Number(name.slice(BIN.length))),
      count,
    }))
    .sort((a, b) => a.ms - b.ms);
  const percentile = (share: number): number | null => {
    let seen = 0;
    return bins.find(({ count }) => (seen += count) >= share * turns)?.ms ?? null;
  };
  return {
    turns,
    errors: sums.get("failed") ?? 0,
    p50_ms: percentile(0.5),
    p95_ms: percentile(0.95),
    input_tokens: sums.get("input_tokens") ?? 0,
    output_tokens: sums.get("output_tokens") ?? 0,
  };
}
