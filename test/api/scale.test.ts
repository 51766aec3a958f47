import { beforeAll, expect, test } from "vitest";
import { indexEvents } from "../../lib/db/audit-index.ts";
import { listEvents } from "../../lib/db/audit-lists.ts";
import { listChats } from "../../lib/db/chats.ts";
import { publishChat } from "../../lib/db/publish.ts";
import { expireHours, readTallies, SLOT_MS } from "../../lib/db/run-hours.ts";
import { listRuns, slowestRuns } from "../../lib/db/run-lists.ts";
import { activityOf } from "../../lib/db/tally.ts";
import { ChatQuery } from "../../schema/chat-requests.ts";
import { RunQuery } from "../../schema/runs.ts";
import { HOUR_MS } from "../../schema/time.ts";
import { useDunlin } from "../support/dunlin.ts";
import { runAt, START, storeChats, storeRuns } from "../support/old-runs.ts";
import { TEST_SETTINGS } from "../support/settings.ts";

const world = useDunlin();
const COUNT = 100_000;
const CHATS = 30_000;
let all: any[];

beforeAll(async () => {
  all = await storeRuns(world, COUNT);
  await storeChats(world, CHATS);
});

/** Runs the Worker's own queries on its D1, and notes what they cost and how they were planned. */
async function measure<T>(work: (env: any) => Promise<T>) {
  const db = await world.miniflare.getD1Database("DB");
  const cost = { read: 0, written: 0, scans: [] as string[] };
  async function execute({ query, values }) {
    const plan = await world.sql(`explain query plan ${query}`, ...values);
    cost.scans.push(
      ...plan.map((step) => step.detail).filter((step) => /^SCAN (run|chat|audit)/.test(step)),
    );
    const result = await db
      .prepare(query)
      .bind(...values)
      .all();
    cost.read += result.meta.rows_read;
    cost.written += result.meta.rows_written;
    return result;
  }
  const DB = {
    prepare: (query: string) => ({
      bind: (...values: unknown[]) => ({
        query,
        values,
        run: () => execute({ query, values }),
        raw: async () =>
          (await execute({ query, values })).results.map((row) => Object.values(row)),
      }),
    }),
    async batch(statements: any[]) {
      const results: unknown[] = [];
      for (const statement of statements) results.push(await execute(statement));
      return results;
    },
  };
  const result = await work({ ...TEST_SETTINGS, DB });
  expect(cost.scans).toEqual([]);
  return { result, ...cost };
}

test.for<[object, string | undefined, (run: any) => boolean, number]>([
  [{}, undefined, () => true, 200],
  [{ status: "completed" }, undefined, (run) => run.status === "completed", 2000],
  [{ status: "error" }, undefined, (run) => run.status === "error", 5000],
  [{ status: "error" }, "rare", (run) => run.owner === "rare", 1000],
  [{ status: "in_progress" }, "usual", () => false, 1000],
  [{ kind: "compaction" }, undefined, (run) => run.kind === "compaction", 1000],
  [{ server: "jira" }, "usual", (run) => run === all[5], 1000],
  [{ used_server: "wiki" }, undefined, (run) => run === all[800], 1000],
  [{ model: "openai/rare" }, undefined, (run) => run === all[600], 1000],
  [{ model: "offline" }, undefined, (run) => run.model === "offline", 2000],
  [{}, "rare", (run) => run.owner === "rare", 200],
  [{ min_duration_ms: 3000 }, undefined, (run) => run === all[900], 1000],
])("runs with %j of %s are found without a scan", async ([filters, owner, passes, most]) => {
  const expected = all.filter(passes).reverse();
  let cursor: string | undefined;
  for (const at of expected.length > 50 ? [0, 50] : [0]) {
    const query = RunQuery.parse({ ...filters, owner, cursor });
    const { result, read } = await measure((env) => listRuns(env, query));
    expect(result.runs.map(({ id }) => id)).toEqual(
      expected.slice(at, at + 50).map(({ id }) => id),
    );
    expect(read).toBeLessThan(most);
    cursor = result.next_cursor ?? undefined;
  }
});

test("a month's overview reads hours, not runs", async () => {
  const tallies = await measure((env) => readTallies(env, { from: START }, HOUR_MS));
  const totals = activityOf(tallies.result.map(({ tally }) => tally));
  expect(totals).toMatchObject({ turns: COUNT - 1, errors: 100 });
  expect(Math.abs(totals.p50_ms! / 2000 - 1)).toBeLessThan(0.05);
  expect(Math.abs(totals.p95_ms! / 2900 - 1)).toBeLessThan(0.05);
  const slowest = await measure((env) => slowestRuns(env, { from: START }, 10));
  expect(slowest.result.map((run) => run.duration_ms)).toEqual([99_000, ...Array(9).fill(2999)]);
  expect(tallies.read + slowest.read).toBeLessThan(4000);
  expect((await measure((env) => expireHours(env, START))).read).toBeLessThan(100);
});

test.for<[object, number, number | undefined, number]>([
  [{}, 50, CHATS, 300],
  [{ cursor: "100-0" }, 50, 99, 300],
  [{ status: "error" }, 1, 2, 20],
  [{ owner: "rare" }, 1, 3, 20],
  [{ label: "team:red" }, 1, 1, 20],
  [{ q: "odd n77777" }, 0, undefined, 20],
  [{ q: "odd" }, 50, CHATS - 1, 4000],
  [{ q: "odd even" }, 0, undefined, 26_000],
])("chats with %j are found without a scan", async ([filters, count, first, most]) => {
  const { result, read } = await measure((env) => listChats(env, ChatQuery.parse(filters)));
  expect([result.chats.length, result.chats[0]?.id]).toEqual([count, first]);
  expect(read).toBeLessThan(most);
});

test("audit events are found without a scan, and their index costs less than a write for each", async () => {
  // One every 2.5 seconds, by 50 people with 20 tools. The first is by someone else.
  const store = (from: number, count: number) =>
    world.sql(`with recursive s(n) as (select ${from} union all select n + 1 from s limit ${count})
      insert into audit_events select printf('%05d%04d', n / 672, n % 672), n,
        iif(n = 0, 'rare', 'key:' || (n % 50)), 'tool.call', 'tool' || (n % 20), '{}' from s`);
  await store(0, 20_000);
  const DB = await world.miniflare.getD1Database("DB");
  await indexEvents({ DB } as any);
  expect((await world.sql("select count(*) as rows from audit_index"))[0].rows).toBeLessThan(2500);
  await store(20_000, 100);
  for (const [filters, count, most] of [
    [{}, 50, 60],
    [{ actor: "rare" }, 1, 150],
    [{ actor: "key:7" }, 50, 700],
    [{ target: "tool7" }, 50, 700],
    [{ action: "tool" }, 50, 2500],
    [{ action: "server" }, 0, 150],
  ] as const) {
    const { result, read } = await measure((env) => listEvents(env, { ...filters, limit: 50 }));
    expect(result.events).toHaveLength(count);
    expect(read, JSON.stringify(filters)).toBeLessThan(most);
  }
});

test("a warm turn writes at most ten rows, and a repeat counts nothing twice", async () => {
  const time = START - 2 * HOUR_MS;
  const publish = (version: number) => {
    const chat = { id: "ffffff", owner: "usual", status: "waiting", archived: false, labels: {} };
    const summary: any = {
      ...chat,
      title: "a few words",
      updated_at: new Date(version).toISOString(),
    };
    return measure((env) => publishChat(env, { summary, version, runs: [runAt(version, time)] }));
  };
  await publish(2);
  expect((await publish(3)).written).toBeLessThanOrEqual(10);
  await publish(3);
  for (const step of [HOUR_MS, SLOT_MS]) {
    const { result } = await measure((env) => readTallies(env, { from: time, until: time }, step));
    expect(result).toMatchObject([{ tally: { runs: 2, input_tokens: 4, longest: 1003 } }]);
  }
});
