// Fills D1 with a month of runs and chats, far faster than turns could.

import { makeRunId } from "../../lib/crypto/ids.ts";
import { floorTo, SLOT_MS } from "../../lib/db/run-hours.ts";
import { LONGEST, serversOf, tallyOf } from "../../lib/db/tally.ts";
import type { Tally } from "../../schema/tables/d1/run-hours.ts";
import { DAY_MS, HOUR_MS } from "../../schema/time.ts";
import type { Runtime } from "./runtime.ts";

export const SPAN_MS = 29 * DAY_MS;
export const START = floorTo(Date.now(), HOUR_MS) - SPAN_MS;

/** The nth run. Most are alike, and a few are what a filter would look for. */
export function runAt(n: number, time: number): any {
  return {
    id: makeRunId(time, "abc", n),
    chat_id: "abc",
    owner: n % 9000 === 1 ? "rare" : "usual",
    actor: "key:usual",
    model: n === 600 ? "openai/rare" : "offline",
    kind: n === 700 ? "compaction" : "chat_turn",
    status: n % 1000 === 1 ? "error" : "completed",
    started_at: new Date(time).toISOString(),
    duration_ms: n === 900 ? 99_000 : 1000 + (n % 2000),
    summary: {
      input_tokens: 2,
      output_tokens: 1,
      cache_read_tokens: 0,
      cache_write_tokens: 0,
      mcp_connect: [{ slug: n === 5 ? "jira" : "wiki" }],
    },
    timeline: n === 800 ? [{ kind: "tool", name: "wiki__find", server: "wiki" }] : [],
  };
}

export function addTally(sum: Tally, tally: Tally) {
  for (const [name, value] of Object.entries(tally))
    sum[name] = name === LONGEST ? Math.max(sum[name] ?? 0, value) : (sum[name] ?? 0) + value;
}

/** The rows of `run_hours` that publishing each run would have left. */
function hourRows(runs: any[]) {
  const hours = new Map<string, any>();
  for (const run of runs) {
    const time = Date.parse(run.started_at);
    const tally = tallyOf(run);
    for (const owner of ["", run.owner]) {
      const start = floorTo(time, HOUR_MS);
      const hour = hours.get(owner + start) ?? [owner, start, {}, {}];
      hours.set(owner + start, hour);
      addTally(hour[2], tally);
      addTally((hour[3][floorTo(time, SLOT_MS)] ??= {}), tally);
    }
  }
  return [...hours.values()].map(([owner, start, total, slots]) => ({
    owner,
    start,
    total,
    slots,
  }));
}

function runRow({ summary, ...run }: any) {
  const servers = ` ${serversOf({ ...run, summary }).join(" ")} `;
  const counts = { input_tokens: 2, output_tokens: 1, version: 1 };
  return { ...run, ...counts, servers, started_at: Date.parse(run.started_at), summary: {} };
}

async function insert({ sql }: Pick<Runtime, "sql">, table: string, rows: object[]) {
  const columns = Object.keys(rows[0]);
  const values = columns.map((_, index) => `value ->> ${index}`);
  const query = `insert into ${table} (${columns.join()}) select ${values.join()} from json_each(?)`;
  await sql(query, JSON.stringify(rows.map((row) => Object.values(row))));
}

function* chunks<T>(items: T[], size: number) {
  for (let at = 0; at < items.length; at += size) yield items.slice(at, at + size);
}

/** Stores that many runs, spread evenly over 29 days, and returns them. */
export async function storeRuns(runtime: Pick<Runtime, "sql">, count: number, start = START) {
  const runs = Array.from({ length: count }, (_, n) =>
    runAt(n, start + Math.floor((n * SPAN_MS) / count)),
  );
  for (const chunk of chunks(runs, 10_000)) await insert(runtime, "runs", chunk.map(runRow));
  for (const chunk of chunks(hourRows(runs), 200)) await insert(runtime, "run_hours", chunk);
  return runs;
}

/** Stores index entries for that many chats. The nth was updated at time n, and its summary is `{ id: n }`. */
export async function storeChats({ sql }: Pick<Runtime, "sql">, count: number) {
  await sql(`with recursive s(n) as (select 1 union all select n + 1 from s where n < ${count})
    insert into chats (id, owner, status, archived, updated_at, version, terms, summary)
    select printf('%x', n), iif(n = 3, 'rare', 'usual'), iif(n = 2, 'error', 'waiting'), 0, n, 1,
      json_array(iif(n % 2, 'odd', 'even'), iif(n = 1, '#team=red;', 'n' || n || 'x')), json_object('id', n) from s`);
  await sql("insert into chat_terms select value, chats.id from chats, json_each(terms)");
}
