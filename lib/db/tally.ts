// A tally is a set of named counts that sums up some finished runs. run-hours.ts stores them.

import { sql } from "drizzle-orm";
import type { Activity } from "../../schema/dashboard.ts";
import type { Run, RunQuery } from "../../schema/runs.ts";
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

export function serversOf({ summary, timeline }: Run): string[] {
  const slugs = [
    ...summary.mcp_connect.map((entry) => entry.slug),
    ...timeline.flatMap((span) => span.server ?? []),
  ];
  return [...new Set(slugs)];
}

/** Members choose the slugs of inline servers. With only 4,096 marks they cannot overfill a row. */
function serverMark(slug: string): string {
  return `server_${fingerprint(slug).slice(-3)}`;
}

export function tallyOf(run: Run): Tally {
  const { kind, status, duration_ms } = run;
  const { input_tokens, output_tokens } = run.summary;
  const bin = Math.round(Math.log(Math.max(1, duration_ms)) / Math.log(BIN_RATIO));
  const ofTurn = kind === "chat_turn" ? [BIN + bin, ...(status === "error" ? ["failed"] : [])] : [];
  const marks = ["runs", kind, status, ...ofTurn, ...serversOf(run).map(serverMark)];
  return {
    ...Object.fromEntries(marks.map((mark) => [mark, 1])),
    input_tokens,
    output_tokens,
    [LONGEST]: duration_ms,
  };
}

/** The least that a tally has if it counted a run that passes these filters. */
export function leastTally({ status, kind, server, min_duration_ms }: RunQuery): Tally {
  const marks = [status, kind, server && serverMark(server)].filter((mark) => mark !== undefined);
  return {
    ...Object.fromEntries(marks.map((mark) => [mark, 1])),
    ...(min_duration_ms ? { [LONGEST]: min_duration_ms } : {}),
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
