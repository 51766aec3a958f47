import { expect } from "vitest";
import { makeRunId } from "../../lib/crypto/ids.ts";
import { floorTo, SLOT_MS } from "../../lib/db/run-hours.ts";
import { tallyOf } from "../../lib/db/tally.ts";
import { HOUR_MS } from "../../schema/time.ts";
import type { Dunlin } from "../support/dunlin.ts";
import { addTally } from "../support/old-runs.ts";

const BATCH = 10_000;

/** Counts runs in the hourly tallies, as a chat does when it publishes one. */
async function countRuns(world: Dunlin, runs: any[]) {
  const stored = await world.sql("SELECT * FROM run_hours WHERE owner = ''");
  const hours = new Map(
    stored.map(({ start, total, slots }) => [
      start,
      { total: JSON.parse(total), slots: JSON.parse(slots) },
    ]),
  );
  for (const run of runs) {
    const start = floorTo(run.at, HOUR_MS);
    const hour = hours.get(start) ?? { total: {}, slots: {} };
    hours.set(start, hour);
    const tally = tallyOf(run);
    addTally(hour.total, tally);
    addTally((hour.slots[floorTo(run.at, SLOT_MS)] ??= {}), tally);
  }
  await world.sql(
    "REPLACE INTO run_hours SELECT '', value ->> 0, value -> '$[1].total', value -> '$[1].slots' FROM json_each(?)",
    JSON.stringify([...hours]),
  );
}

/** Stores `count` copies of a real run, spread over the day before it, with varied outcomes. */
export async function copyRun(world: Dunlin, runId: string, count: number) {
  await expect
    .poll(() => world.sql("SELECT id FROM runs WHERE id = ? AND status <> 'in_progress'", runId))
    .toHaveLength(1);
  const run = await world.admin.run(runId);
  const copies = Array.from({ length: count }, (_, index) => {
    const n = index + 1;
    // Busy and quiet hours take turns.
    const back = n / count + Math.sin((12 * n) / count) / 20;
    const at = Date.parse(run.started_at) - Math.round(back * 23 * HOUR_MS);
    const summary = { ...run.summary, input_tokens: (n * n) % 4001, output_tokens: n % 701 };
    const status = (n * n) % 97 < 3 ? "error" : "completed";
    const duration_ms = 900 + ((n * n) % 89) * (n % 71);
    return { ...run, id: makeRunId(at, run.chat_id, 0), n, at, status, duration_ms, summary };
  });
  for (let from = 0; from < count; from += BATCH) {
    const rows = copies
      .slice(from, from + BATCH)
      .map(({ id, status, at, duration_ms, summary, n }) => [
        id,
        status,
        at,
        duration_ms,
        summary.input_tokens,
        summary.output_tokens,
        n,
      ]);
    await world.sql(
      `INSERT INTO runs (id, status, started_at, duration_ms, input_tokens, output_tokens, summary,
         chat_id, owner, actor, kind, model, version, servers, timeline, detail)
       SELECT value ->> 0, value ->> 1, value ->> 2, value ->> 3, value ->> 4, value ->> 5,
         json_set(summary, '$.first_message', 'Copy ' || (value ->> 6)),
         chat_id, owner, actor, kind, model, version, servers, timeline, detail
       FROM runs, json_each(?) WHERE runs.id = ?`,
      JSON.stringify(rows),
      runId,
    );
  }
  await countRuns(world, copies);
}
