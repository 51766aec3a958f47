import { expect, test } from "vitest";
import { Recorder, startRun } from "../../durable-objects/chat/core/run.ts";
import { systemClock } from "../../lib/async/clock.ts";

test("past 100 entries the oldest connected ones go first, and are counted", () => {
  const run = startRun({ serial: 1, started_at: 0, first_message: "" } as any);
  const add = (slug: string, outcome: string) =>
    new Recorder(run, systemClock).addConnect({ slug, outcome } as any);
  add("dead", "timeout");
  for (let n = 0; n < 104; n++) add(`well${n}`, "connected");
  expect(run.summary.mcp_connect).toHaveLength(100);
  expect(run.summary.mcp_connect.slice(0, 2).map(({ slug }) => slug)).toEqual(["dead", "well5"]);
  expect(run.summary.mcp_connect_dropped).toBe(5);

  for (let n = 0; n < 100; n++) add(`ill${n}`, "error");
  expect(run.summary.mcp_connect[0].slug).toBe("ill0");
  expect(run.summary.mcp_connect_dropped).toBe(105);
});
