import { expect, onTestFinished, test, vi } from "vitest";
import { announce } from "../../lib/db/audit.ts";
import { budgetUpsert } from "../../lib/db/budgets.ts";
import { database } from "../../lib/db/database.ts";
import { publishChat } from "../../lib/db/publish.ts";
import { keepRoom } from "../../lib/db/room.ts";
import { listRuns } from "../../lib/db/run-lists.ts";
import { showRun } from "../../lib/db/run-views.ts";
import { findRun } from "../../lib/db/runs.ts";
import { usageInRuns } from "../../lib/db/usage.ts";
import { type Run, RunQuery } from "../../schema/runs.ts";
import { budgets } from "../../schema/tables/d1/usage.ts";
import { DAY_MS } from "../../schema/time.ts";
import { SECTIONS } from "../../workers/api/backup/sections.ts";
import { applyRetention } from "../../workers/api/runs/retention.ts";
import { memoryD1 } from "../support/memory-d1.ts";
import { modelSpan, toolRun } from "../support/tool-run.ts";

const LONG_AGO = Date.now() - 20 * DAY_MS;
const COUNT = 1500;
const publish = (env, runs: Run[]) => publishChat(env, { summary: null, runs, version: 1 });

/** A database of about 1 MB, with old runs and one audit event. The first run used two models. */
async function inUse() {
  const d1 = memoryD1();
  const runs = Array.from({ length: COUNT }, (_, n) => toolRun(LONG_AGO + n * 1000));
  runs[0].timeline[0] = modelSpan("openai/down");
  await publish(d1.env, runs);
  await announce({ env: d1.env, caller: { actor: "key:ada" } }, { action: "a.b", target: "c" });
  const ids = async (where: string) =>
    (await d1.sql(`select id from runs where ${where} order by id`)).map(({ id }) => id);
  return {
    ...d1,
    runs,
    ids,
    bare: () => ids("summary ->> 'detail_dropped'"),
    oldest: (count: number) => runs.slice(0, count).map(({ id }) => id),
    nearlyFull: { ...d1.env, DATABASE_MAX_MB: "1" },
  };
}

const LONG_NAME = "x".repeat(20_000);
const budget = { owner: LONG_NAME, monthly_tokens: 1 };

test.for<[string, (env) => PromiseLike<unknown>]>([
  ["a statement", (env) => budgetUpsert(env, budget)],
  ["a statement with an answer", (env) => database(env).insert(budgets).values(budget).returning()],
  ["a batch", (env) => database(env).batch([budgetUpsert(env, budget)])],
  [
    "an event",
    (env) => announce({ env, caller: { actor: LONG_NAME } }, { action: "a.b", target: "" }),
  ],
  ["a turn", (env) => publish(env, [toolRun(Date.now(), { actor: LONG_NAME })])],
])("%s that meets a full database drops the oldest detail, and succeeds", async ([, write]) => {
  const { env, sql, fill, ids, bare, oldest } = await inUse();
  fill();
  await expect(sql("insert into budgets values (?, 1)", LONG_NAME)).rejects.toThrow("is full");
  await write(env);
  const names =
    "select owner from budgets union all select actor from audit_events union all select actor from runs";
  expect(await sql(`select 1 from (${names}) where owner = ?`, LONG_NAME)).toHaveLength(1);
  expect(await bare()).toEqual(oldest(500));
  expect((await ids("true")).slice(0, COUNT)).toEqual(oldest(COUNT));
});

test("turns go on in a full database, and runs go only after all their detail", async () => {
  const { env, sql, fill, ids, bare, runs } = await inUse();
  fill();
  let turns = 0;
  let withoutDetail: string[] = [];
  while ((await ids(`id = '${runs[0].id}'`)).length > 0) {
    withoutDetail = await bare();
    await publish(
      env,
      Array.from({ length: 20 }, () => toolRun(Date.now() + 1000 * turns++)),
    );
  }
  expect(withoutDetail.length).toBeGreaterThanOrEqual(COUNT);
  expect(await sql("select sum(run_count) as runs from usage")).toEqual([{ runs: COUNT + turns }]);
  expect(await sql("select action from audit_events")).toEqual([{ action: "a.b" }]);
});

test("a full database with no run to give up refuses the write", async () => {
  const { env, fill } = memoryD1();
  fill();
  const write = database(env).batch([budgetUpsert(env, budget)]);
  await expect(write).rejects.toThrow("is full");
});

test("the cron goes on where a full database has no room for its upkeep", async () => {
  for (const count of [0, 20]) {
    const { env, fill } = memoryD1();
    const runs = Array.from({ length: count }, (_, n) => toolRun(LONG_AGO + n * 1000));
    await publish(env, runs);
    await announce({ env, caller: { actor: LONG_NAME } }, { action: "a.b", target: "c" });
    fill();
    const full = { ...env, DATABASE_MAX_MB: "1", DEBUG_RETENTION_DAYS: "30" };
    await expect(applyRetention(full, Date.now())).resolves.toBeUndefined();
  }
});

test("another failure drops nothing", async () => {
  const { env, sql, bare } = await inUse();
  await sql("drop table budgets");
  await expect(database(env).batch([budgetUpsert(env, budget)])).rejects.toThrow("no such table");
  expect(await bare()).toEqual([]);
});

test("a turn in a nearly full database frees more than it adds, and otherwise drops nothing", async () => {
  const { env, nearlyFull, bytes, bare, oldest } = await inUse();
  await publish(env, [toolRun(Date.now())]);
  expect(await bare()).toEqual([]);
  const before = bytes();
  await publish(nearlyFull, [toolRun(Date.now() + 1)]);
  expect(await bare()).toEqual(oldest(500));
  expect(bytes()).toBeLessThan(before - 50_000);
});

test("while writes succeed, the last hour's runs and those in progress keep their detail", async () => {
  const { env, nearlyFull, sql, bytes, bare, oldest } = await inUse();
  await publish(env, [toolRun(Date.now()), toolRun(LONG_AGO - 1, { status: "in_progress" })]);
  await sql("insert into budgets values (?, 1)", "x".repeat(1e6));
  await keepRoom(nearlyFull, bytes(), 100);
  expect(await bare()).toEqual(oldest(COUNT));
});

test("a run without its detail says so, and keeps its summary, its tokens and its filters", async () => {
  const { env, nearlyFull, bytes, runs } = await inUse();
  const usage = await usageInRuns(env, "abc");
  await keepRoom(nearlyFull, bytes(), 1);
  const explanation = "1.0 s in all. Its detail was dropped to make room in the database.";
  const dropped = { mcp_connect: [], withheld_tools: [], detail_dropped: true, explanation };
  expect(await showRun(env, (await findRun(env, runs[1].id))!)).toEqual({
    ...runs[1],
    summary: { ...runs[1].summary, ...dropped },
    timeline: [],
    causes: [],
  });
  expect(await usageInRuns(env, "abc")).toEqual(usage);
  const page = await listRuns(env, RunQuery.parse({ used_server: "wiki", cursor: runs[1].id }));
  expect(page.runs).toMatchObject([{ id: runs[0].id, summary: dropped }]);
});

test("a run that was stored whole, as before 0.2, loses its detail too", async () => {
  const { env, nearlyFull, sql, bytes, runs } = await inUse();
  const [{ id, summary, timeline }] = runs;
  const whole = [summary, timeline].map((part) => JSON.stringify(part));
  await sql("update runs set detail = null, summary = ?, timeline = ? where id = ?", ...whole, id);
  expect(await findRun(env, id)).toEqual(runs[0]);
  await keepRoom(nearlyFull, bytes(), 1);
  expect(await findRun(env, id)).toMatchObject({
    summary: { ...summary, mcp_connect: [], withheld_tools: [], detail_dropped: true },
    // Its cost depends on this span.
    timeline: [{ name: "openai/down" }],
  });
});

test("restored runs lose their detail, in whatever order their pages come", async () => {
  const section = SECTIONS.find(({ name }) => name === "runs")!;
  const { sql: source, oldest } = await inUse();
  const rows = (await source("select * from runs")).map((row) => ({ table: "runs", row }));
  const { env, sql, bytes } = memoryD1({ DATABASE_MAX_MB: "1" });
  await sql("insert into budgets values (?, 1)", "x".repeat(1e6));
  for (const page of [rows.slice(1000), rows.slice(0, 500), rows.slice(500, 1000)]) {
    await section.write!({ env } as any, page);
    await keepRoom(env, bytes(), 1);
  }
  const bare = await sql("select id from runs where detail is null order by id");
  expect(bare.map(({ id }) => id)).toEqual(oldest(COUNT));
});

test("a run that ends after later ones have lost their detail is the next to lose its own", async () => {
  const { env, nearlyFull, bytes, bare, oldest } = await inUse();
  await publish(env, [toolRun(LONG_AGO - 1, { status: "in_progress" })]);
  await keepRoom(nearlyFull, bytes(), 1);
  const ended = toolRun(LONG_AGO - 1);
  await publish(nearlyFull, [ended]);
  // No run is dealt with twice, so the round frees as much as any other.
  expect(await bare()).toEqual([ended.id, ...oldest(999)]);
});

test("a young run that was in progress while the database was full loses its detail later", async () => {
  const { env, fill, sql, bytes } = memoryD1();
  const start = Date.now() - 60_000;
  const others = Array.from({ length: 400 }, (_, n) => toolRun(start + 1 + n));
  await publish(env, [toolRun(start, { status: "in_progress" }), ...others]);
  fill();
  await budgetUpsert(env, budget);
  await publish(env, [toolRun(start)]);
  const withDetail = () => sql("select id from runs where detail is not null");
  expect(await withDetail()).toEqual([{ id: toolRun(start).id }]);

  vi.setSystemTime(start + DAY_MS);
  onTestFinished(() => void vi.useRealTimers());
  await keepRoom({ ...env, DATABASE_MAX_MB: "1" }, bytes() + 1e6, 1);
  expect(await withDetail()).toEqual([]);
});
