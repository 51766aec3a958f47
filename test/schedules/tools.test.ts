import { expect, onTestFinished, test } from "vitest";
import { addHook, asked } from "../hooks/support.ts";
import type { Client } from "../support/client.ts";
import { like, useDunlinWithSlack } from "../support/slack.ts";
import { call, comeDue, LEAP_DAY } from "./support.ts";

const world = useDunlinWithSlack();

const WEEK_MS = 7 * 24 * 3_600_000;

const list = async (id: string) => (await world.admin.say(id, call("list"))).reply;
const ticks = async (id: string) =>
  (await world.admin.lines(id)).filter((line) => line.startsWith("user: tick")).length;
const stored = async (id: string) => {
  const [row] = await world.chatSql(
    id,
    "select text from documents where name like '%/schedule/1'",
  );
  return row && JSON.parse(row.text);
};

const advanced = (id: string) =>
  expect.poll(async () => (await stored(id)).due_at).toBeGreaterThan(Date.now());

async function setYearly(client: Client = world.admin, options = {}) {
  const { id, reply } = await client.chat(call("set", LEAP_DAY), options);
  expect(reply).toMatch(/Schedule 1, .* next on \w+ \d{4}-02-29 09:00 Europe\/Berlin: tick/);
  return id as string;
}

/** Has the chat wait for a caller function's result. */
async function pause(id: string) {
  const { pending_actions } = await world.admin.say(id, "/call ask");
  const results = [{ call_id: pending_actions[0].call_id, output: "done" }];
  return () => world.admin.post(`/api/chats/${id}/tool-results`, { results });
}
const ASK = { tools: [{ name: "ask", description: "Asks", input_schema: { type: "object" } }] };

test("a one-off prompt wakes its chat after a kill, and runs as whoever set it", async () => {
  const ann = await world.admin.member("ann");
  const { id } = await ann.chat(call("set", { prompt: "tick", in_minutes: 0.05 }));
  await world.restart();
  await expect.poll(() => world.model.last().lastUser).toMatch(/^tick\n\n\[Sent by schedule 1/);
  const { run_id } = await ann.until(id);
  expect((await ann.run(run_id)).actor).toBe("key:ann");
  expect(await list(id)).toBe("Results: There are no schedules.");
  expect(await ticks(id)).toBe(1);
});

test("missed times come to one prompt, and a timer that rings twice sends no second", async () => {
  const id = await setYearly();
  const due_at = Date.now() - 1000 * WEEK_MS;
  await comeDue(world, id, due_at);
  await advanced(id);
  await comeDue(world, id, due_at);
  await advanced(id);
  expect(await list(id)).toContain("repeats (0 9 29 2 *)");
  expect(await ticks(id)).toBe(1);

  expect((await world.admin.say(id, call("cancel", { id: 1 }))).reply).toContain("Cancelled");
  expect(await world.chatSql(id, "select 1 from outbox where destination like 'timer:%'")).toEqual(
    [],
  );
});

test("a busy chat's queue holds one of a schedule's prompts, and the next waits outside", async () => {
  const id = await setYearly(world.admin, ASK);
  const resume = await pause(id);
  await comeDue(world, id);
  await advanced(id);
  await comeDue(world, id, Date.now() - 500);
  const timer = "select due_at from outbox where destination like 'timer:server/%'";
  await expect.poll(async () => (await world.chatSql(id, timer))[0].due_at).toBeGreaterThan(0);
  expect(await world.admin.get(`/api/chats/${id}`)).toMatchObject({
    status: "requires_action",
    queue: [{ text: like("tick") }],
  });
  await resume();
  await expect.poll(() => ticks(id), { timeout: 60_000 }).toBe(2);
});

test("a prompt that meets a full queue is sent once there is room", async () => {
  const id = await setYearly(world.admin, ASK);
  await pause(id);
  for (let count = 0; count < 50; count++)
    await world.admin.post(`/api/chats/${id}/messages`, { text: "filler" });
  await comeDue(world, id);
  await expect
    .poll(() => world.logs("delivery will be retried"))
    .toContainEqual(expect.objectContaining({ chat_id: id, error: like("queue") }));
  const queue = async () => (await world.admin.get(`/api/chats/${id}`)).queue;
  await world.admin.ok("DELETE", `/api/chats/${id}/queue/${(await queue())[0].id}`);
  await expect.poll(async () => (await queue()).at(-1).text).toContain("tick");
});

test.each([
  ["revoked", "delete from keys where owner = ?"],
  ["expired", "update keys set expires_at = 1 where owner = ?"],
  ["demoted", "update keys set role = 'workspace' where owner = ?"],
])("a schedule stops once its owner's last key is %s", async (owner, change) => {
  const id = await setYearly(await world.admin.member(owner));
  await world.sql(change, owner);
  await comeDue(world, id);
  await expect.poll(async () => (await stored(id)).stopped).toBeDefined();
  expect(await list(id)).toContain(`stopped, as ${owner} has no live key`);
  expect(await ticks(id)).toBe(0);
});

test("a hook's schedule skips while the hook is paused, and stops when it is deleted", async () => {
  const hook = await addHook(world, { approve_writes: false });
  world.model.next({ calls: [{ name: "schedule__set", input: LEAP_DAY }] });
  const { chat_id: id } = await hook.send({ text: "an event" });
  await asked(world, id);
  await hook.change({ paused: true });
  await comeDue(world, id);
  await advanced(id);
  await world.admin.ok("DELETE", hook.path);
  await comeDue(world, id);
  await expect.poll(async () => (await stored(id)).stopped).toContain("was deleted");
  expect(await ticks(id)).toBe(0);
});

test("a Slack user's schedule answers in the thread, until they lose access", async () => {
  const { slack, admin } = world;
  world.model.next(
    { calls: [{ name: "schedule__set", input: LEAP_DAY }] },
    { text: "Set." },
    { text: "No new tickets." },
  );
  const thread = await slack.mention("summarise new tickets every leap day");
  await slack.until(thread, ["Set."]);
  const id = await slack.chatId(thread);
  await comeDue(world, id);
  await slack.until(thread, ["Set.", "No new tickets."]);

  await admin.ok("PUT", "/api/slack/access", { users: ["USOMEONEELSE"] });
  onTestFinished(() => admin.ok("PUT", "/api/slack/access", {}));
  await comeDue(world, id);
  await expect.poll(async () => (await stored(id)).stopped).toContain("may no longer");
  expect(await ticks(id)).toBe(1);
});

test("a chat holds ten schedules and sets fifty a day, and setting one again makes no twin", async () => {
  const set = (count: number) => call("set", { ...LEAP_DAY, prompt: `tick ${count}` });
  const ten = Array.from({ length: 10 }, (_, count) => set(count));
  const { id } = await world.admin.chat(ten.join("\n"));
  const say = async (text: string) => (await world.admin.say(id, text)).reply;
  expect(await say(set(3))).toMatch(/Schedule \d+, set by/);
  expect(await say(set(10))).toContain("The limit is 10 schedules");

  await say(call("cancel", { id: 1 }));
  await world.chatSql(
    id,
    "update documents set text = json_set(text, '$.set_that_day', 50) where name like '%/tally'",
  );
  expect(await say(set(10))).toContain("50 new schedules a day");
});

test("the model learns the time from a tool, and the prompt's prefix stays the same", async () => {
  const { id, reply } = await world.admin.chat(call("now", { time_zone: "Asia/Tokyo" }));
  const [, day, time] = /(\S+) (\S+) Asia\/Tokyo/.exec(reply)!;
  expect(Math.abs(Date.parse(`${day}T${time}+09:00`) - Date.now())).toBeLessThan(300_000);
  await world.admin.say(id, call("set", LEAP_DAY));
  const bodies = world.model.requests.map(({ body }) => body);
  expect(new Set(bodies.map(({ messages }) => JSON.stringify(messages[0]))).size).toBe(1);
  // The follow-up tools come with the first result.
  expect(new Set(bodies.slice(1).map(({ tools }) => JSON.stringify(tools))).size).toBe(1);
});

test("a sub-agent is offered no schedules", async () => {
  const { id } = await world.admin.chat("hello");
  expect(world.model.last().tools).toContain("schedule__set");
  await world.chatSql(
    id,
    "update documents set text = json_set(text, '$.parent_id', 'parent') where name = 'config'",
  );
  await world.restart();
  await world.admin.say(id, "again");
  expect(world.model.last().tools).not.toContain("schedule__set");
});

test("a schedule of someone from Cloudflare Access, who has no key, runs until its trust lapses", async () => {
  const id = await setYearly(await world.admin.member("pat@example.com"));
  await world.sql("delete from keys where owner = 'pat@example.com'");
  const trustUntil = (time: number) =>
    world.chatSql(
      id,
      `update documents set text = json_set(text, '$.trusted_until', ${time}) where name like '%/schedule/1'`,
    );
  await trustUntil(Date.now() + WEEK_MS);
  await comeDue(world, id);
  await advanced(id);
  await world.admin.until(id);
  await trustUntil(Date.now());
  await comeDue(world, id);
  await expect.poll(async () => (await stored(id)).stopped).toContain("not set again");
  expect(await ticks(id)).toBe(1);
});
