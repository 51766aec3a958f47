import { describe, expect, onTestFinished, test } from "vitest";
import { useDunlin } from "../support/dunlin.ts";
import { gate } from "../support/http.ts";
import { addHook, asked } from "./support.ts";

const world = useDunlin();

const count = (items: unknown[], wanted: unknown) => items.filter((item) => item === wanted).length;
const range = (length: number) => Array.from({ length }, (_, index) => index);

describe("events that wait in one chat", () => {
  test("are answered together in one turn, in order, also after a crash", async () => {
    const hook = await addHook(world, { chat_key: "all" });
    const held = gate();
    world.model.rule = { text: [held.opened, "Seen."] };
    const { chat_id } = await hook.send({ text: "first" });
    await hook.until("started");
    for (const text of ["a", "b", "c"]) await hook.send({ text });
    await expect.poll(hook.details).toEqual([null, ...Array(3).fill("Its chat is in a turn.")]);

    await world.restart();
    held.open();
    await hook.until("started", "started", "started", "started");
    expect(await asked(world, chat_id, 2)).toEqual([
      "first",
      "3 events came in. Answer them together.\n\n## Event 1\n\na\n\n## Event 2\n\nb\n\n## Event 3\n\nc",
    ]);
  });

  test("take several turns where one cannot hold them, even after an error", async () => {
    const hook = await addHook(world, { chat_key: "all", paused: true });
    for (const letter of "XYZ") await hook.send({ text: letter.repeat(100_000) });
    world.model.next({ status: 401, error: "No" });
    await hook.change({ paused: false });
    const prompts = await asked(world, (await hook.log())[0].chat_id, 2);
    expect(prompts.map((prompt) => [...new Set(prompt.match(/[XYZ]/g))].join(""))).toEqual([
      "XY",
      "Z",
    ]);
  });
});

describe("turns_per_minute", () => {
  test("makes a turn wait until the one before it is a minute old", async () => {
    const hook = await addHook(world, { turns_per_minute: 1 });
    const first = await hook.send({ text: "first" });
    await hook.until("started");
    const free = Date.now() + 3000;
    await world.sql(
      "update hook_slots set at = ? where turn like ?",
      free - 60_000,
      `${first.chat_id}%`,
    );

    const { chat_id } = await hook.send({ text: "second" });
    await asked(world, chat_id);
    await hook.send({ text: "third" });
    const [message] = await world.admin.messages(chat_id);
    expect(Date.parse(message.created_at)).toBeGreaterThanOrEqual(free);
    await hook.until("started", "started", "waiting");
    await expect.poll(async () => (await hook.details())[2]).toContain("turns_per_minute of 1");
    await world.admin.ok("DELETE", hook.path);
  });

  test("lets the waiting go when it is raised", async () => {
    const hook = await addHook(world, { turns_per_minute: 2 });
    await Promise.all(range(6).map((n) => hook.send({ text: `alert ${n}` })));
    const limited = async () =>
      (await hook.details()).filter((detail) => detail?.includes("per_minute"));
    await expect.poll(limited).toHaveLength(4);
    await expect.poll(async () => count(await hook.outcomes(), "started")).toBe(2);
    await hook.change({ turns_per_minute: 6 });
    await hook.until(...Array(6).fill("started"));
  });
});

describe("a paused hook", () => {
  test("holds its events across a restart, and runs them when it is resumed", async () => {
    const hook = await addHook(world, { paused: true });
    const answers = [await hook.send({ text: "a" }), await hook.send({ text: "b" })];
    await expect.poll(hook.details).toEqual(["The hook is paused.", "The hook is paused."]);
    await world.restart();
    expect([(await hook.get()).backlog, await hook.chats()]).toEqual([2, []]);
    await hook.change({ paused: false });
    expect(await Promise.all(answers.map(({ chat_id }) => asked(world, chat_id)))).toEqual([
      ["a"],
      ["b"],
    ]);
  });

  test("refuses only past its backlog, and takes the event when it comes again", async () => {
    const hook = await addHook(world, { paused: true, max_backlog: 3 });
    const payloads = range(8).map((n) => ({ text: `alert ${n}` }));
    const answers = await Promise.all(payloads.map((payload) => hook.send(payload)));
    const statuses = answers.map(({ status }) => status);
    expect([count(statuses, 202), count(statuses, 429)]).toEqual([3, 5]);
    expect(answers[statuses.indexOf(429)].error.message).toContain("limit of 3");
    expect((await hook.send(payloads[statuses.indexOf(202)])).outcome).toBe("duplicate");
    const refused = await world.admin.get(`${hook.path}/deliveries?outcome=backlog_full`);
    expect(refused.deliveries).toHaveLength(5);

    await hook.change({ paused: false });
    await expect.poll(async () => (await hook.get()).backlog).toBe(0);
    expect((await hook.send(payloads[statuses.indexOf(429)])).outcome).toBe("accepted");
  });

  test("that is deleted drops what it holds", async () => {
    const hook = await addHook(world, { paused: true });
    const { chat_id } = await hook.send({ text: "never" });
    const held = () =>
      world.chatSql(chat_id, "select name from documents where name like '%/held/%'");
    await expect.poll(held).toHaveLength(1);
    await world.admin.ok("DELETE", hook.path);
    await expect.poll(held).toEqual([]);
    expect(await world.admin.messages(chat_id)).toEqual([]);
    expect(await world.sql("select * from hook_deliveries where chat_id = ?", chat_id)).toEqual([]);
  });

  test("gets back the room that a deleted chat's events took", async () => {
    const hook = await addHook(world, { paused: true, max_backlog: 1 });
    const { chat_id } = await hook.send({ text: "a" });
    await expect.poll(hook.details).toEqual(["The hook is paused."]);
    await world.admin.ok("DELETE", `/api/chats/${chat_id}`);
    await world.sql(
      "update hook_deliveries set updated_at = updated_at - 3600000 where chat_id = ?",
      chat_id,
    );
    await hook.send({ text: "b" });
    await hook.until("dropped", "waiting");
  });
});

test("while D1 fails, events are taken and the limit holds; the log catches up", async () => {
  const hook = await addHook(world, { turns_per_minute: 2 });
  await hook.send({ text: "before" });
  await hook.until("started");
  const tables = ["hook_deliveries", "hook_slots"];
  for (const table of tables) await world.sql(`alter table ${table} rename to away_${table}`);
  const restore = async () => {
    for (const table of tables.splice(0))
      await world.sql(`alter table away_${table} rename to ${table}`);
  };
  onTestFinished(restore);

  const during = await hook.send({ text: "during" });
  expect(await asked(world, during.chat_id)).toEqual(["during"]);
  const { chat_id } = await hook.send({ text: "over the limit" });
  const retried = () =>
    world.logs("delivery will be retried").some((line) => line.chat_id === chat_id);
  await expect.poll(retried).toBe(true);
  expect(await world.admin.messages(chat_id)).toEqual([]);

  await restore();
  await hook.until("started", "started", "started");
});

test("the log keeps the newest thousand deliveries, and all that wait", async () => {
  const hook = await addHook(world, { paused: true, when: { text: "wanted" } });
  await hook.send({ text: "wanted" });
  const oldest = await hook.send({ text: "oldest" });
  await world.sql(
    `with recursive n(i) as (select 1 union all select i + 1 from n where i < 999)
     insert into hook_deliveries (hook_id, id, key, outcome, received_at, updated_at)
     select hook_id, id || i, key, outcome, received_at, updated_at from hook_deliveries, n where id = ?`,
    oldest.delivery_id,
  );
  const newest = await hook.send({ text: "newest" });
  const log = await hook.log();
  expect([log.length, log[0].outcome, log.at(-1).id]).toEqual([
    1001,
    "waiting",
    newest.delivery_id,
  ]);
  expect(log.map(({ id }) => id)).not.toContain(oldest.delivery_id);
});

test("500 events at once are each in exactly one turn", { timeout: 300_000 }, async () => {
  const hook = await addHook(world, { chat_key: "{{service}}", turns_per_minute: 10 });
  const answers = await Promise.all(
    range(500).map((n) => hook.send({ service: n % 25, text: `alert <${n}>` })),
  );
  expect(answers.filter(({ outcome }) => outcome !== "accepted")).toEqual([]);

  await hook.change({ turns_per_minute: 1000 });
  await expect
    .poll(async () => count(await hook.outcomes(), "started"), { timeout: 200_000, interval: 500 })
    .toBe(500);
  expect((await hook.log()).map(({ id }) => id)).toEqual(
    answers.map((each): string => each.delivery_id).sort(),
  );

  const chatIds = [...new Set(answers.map(({ chat_id }) => chat_id))];
  expect(chatIds).toHaveLength(25);
  const prompts = (await Promise.all(chatIds.map((id) => asked(world, id)))).flat();
  const numbers = [...prompts.join().matchAll(/<(\d+)>/g)].map(([, n]) => Number(n));
  expect(numbers.sort((a, b) => a - b)).toEqual(range(500));
  expect(prompts.length).toBeLessThan(250);
});
