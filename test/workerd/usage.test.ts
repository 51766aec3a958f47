import { applyD1Migrations } from "cloudflare:test";
import { env as bindings } from "cloudflare:workers";
import { beforeAll, expect, test } from "vitest";
import { Recorder, startRun } from "../../durable-objects/chat/core/run.ts";
import { Budget } from "../../durable-objects/chat/features/budgets/feature.ts";
import { systemClock } from "../../lib/async/clock.ts";
import { knownBudgets } from "../../lib/db/budgets.ts";
import { countUsage } from "../../lib/db/usage.ts";

const env = bindings as any;
beforeAll(() => applyD1Migrations(env.DB, env.MIGRATIONS));

function runOf(owner: string) {
  const facts = { chat_id: "chat", owner, actor: `key:${owner}`, model: "openai/x" };
  return startRun({
    ...facts,
    kind: "chat_turn",
    serial: 1,
    started_at: Date.now(),
    first_message: "",
  });
}

const check = (DB: unknown, owner: string) =>
  new Budget({ DB } as any, owner).require(runOf(owner));

test("counting a run writes two rows at an owner's first, and one after that", async () => {
  const run = runOf("ann");
  run.summary.input_tokens = 10;
  new Recorder(run, systemClock).finish("completed");
  const written = async () => (await env.DB.batch(countUsage(env, run)))[0].meta.rows_written;
  expect([await written(), await written()]).toEqual([2, 1]);
});

test("a step goes on while D1 hangs, and with no budgets one read serves every owner", async () => {
  const { promise: held, resolve: release } = Promise.withResolvers<unknown[]>();
  let reads = 0;
  const raw = () => {
    reads++;
    return held;
  };
  const DB = { prepare: () => ({ bind: () => ({ raw }) }) };
  await check(DB, "ann");
  release([]);
  await expect.poll(knownBudgets).toEqual([]);
  for (const owner of ["ann", "bea", "cy"]) await check(DB, owner);
  const settled = reads;
  for (const owner of ["dee", "eve", "fay"]) await check(DB, owner);
  expect(settled).toBeGreaterThan(0);
  expect(reads).toBe(settled);
});
