import { expect, test } from "vitest";
import { auditEvent, insertEvents } from "../../lib/db/audit.ts";
import { indexEvents } from "../../lib/db/audit-index.ts";
import { expireEvents, listEvents } from "../../lib/db/audit-lists.ts";
import { DAY_MS, isoTime, MINUTE_MS } from "../../schema/time.ts";
import { memoryD1 } from "../support/memory-d1.ts";

const START = Date.parse("2026-01-01");
const ACTIONS = ["tool.call", "server.update", "server.delete", "servers.other"] as const;
const all = Array.from({ length: 600 }, (_, n) =>
  auditEvent(
    `key:${n % 5}`,
    { action: ACTIONS[n % 4], target: n === 7 ? "o'\"?" : `t${n % 3}` },
    { at: START + n * MINUTE_MS },
  ),
);
const [since, until] = [all[100].at, all[450].at];

const SEARCHES: [object, (event) => boolean][] = [
  [{}, () => true],
  [{ actor: "key:1" }, ({ actor }) => actor === "key:1"],
  [{ target: all[7].target }, (event) => event === all[7]],
  [{ action: "server.delete" }, ({ action }) => action === "server.delete"],
  [{ action: "server.*" }, ({ action }) => action.startsWith("server.")],
  [{ actor: "key:2", target: "t1" }, ({ actor, target }) => actor === "key:2" && target === "t1"],
  [
    { action: "tool", since: isoTime(since), until: isoTime(until) },
    ({ action, at }) => action === "tool.call" && at >= since && at < until,
  ],
];

async function expectFinds(env, events: typeof all) {
  for (const [filters, passes] of SEARCHES) {
    const found: string[] = [];
    let cursor: string | undefined;
    do {
      const page = await listEvents(env, { ...filters, cursor, limit: 17 });
      found.push(...page.events.map(({ id }) => id));
      cursor = page.next_cursor ?? undefined;
    } while (cursor);
    const expected = events.filter(passes).map(({ id }) => id);
    expect(found, JSON.stringify(filters)).toEqual(expected.sort().reverse());
  }
}

test("a search finds each event once, whether it is indexed, is not yet, or came late", async () => {
  const { env } = memoryD1();
  const stored: typeof all = [];
  for (const wave of [0, 1, 2, 3, 4, 5, 6]) {
    const events = all.filter((_, n) => n % 7 === wave);
    await insertEvents(env, events).run();
    stored.push(...events);
    await expectFinds(env, stored);
    await indexEvents(env);
    await expectFinds(env, stored);
  }
});

test("the index keeps its place when the last event to arrive has expired", async () => {
  const { env } = memoryD1();
  const ancient = auditEvent(
    "key:1",
    { action: "tool.call", target: "t1" },
    { at: START - DAY_MS },
  );
  await insertEvents(env, [...all.slice(0, 300), ancient]).run();
  await indexEvents(env);
  expect(await expireEvents(env, START)).toBe(1);
  await insertEvents(env, all.slice(300)).run();
  await expectFinds(env, all);
  await indexEvents(env);
  await expectFinds(env, all);
});

test("expired events leave nothing in the index, and the others stay in it", async () => {
  const { env, sql } = memoryD1();
  await insertEvents(env, all).run();
  await indexEvents(env);
  const expired = await expireEvents(env, all[300].at);
  expect(expired).toBeGreaterThan(270);
  expect(expired).toBeLessThanOrEqual(300);
  await expectFinds(env, all.slice(expired));
  const listed = await sql(
    "select distinct period || value as value from audit_index, json_each(ids) order by 1",
  );
  expect(listed.map(({ value }) => value)).toEqual(all.slice(expired).map(({ id }) => id));
});
