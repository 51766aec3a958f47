import { expect, test } from "vitest";
import { Client } from "../support/client.ts";
import { useDunlin } from "../support/dunlin.ts";
import { like } from "../support/slack.ts";
import { addAssistant, addChat, call, comeDue, LEAP_DAY } from "./support.ts";

const world = useDunlin();

const SOON = { prompt: "tick", in_minutes: 0.02 };
const ids = async (query = "", client = world.admin) =>
  (await client.get(`/api/schedules?${query}`)).schedules.map(({ id }) => id);
const timers = (id: string) =>
  world.chatSql(id, "select 1 from outbox where destination like 'timer:%/schedule/schedule/%'");

// This comes first, because a deployment searches its chats only once.
test("the search for schedules that the index lacks goes on by itself, past its first batch", async () => {
  const chat = await addChat(world.admin);
  await expect.poll(chat.get).toMatchObject({ state: "active" });
  await world.sql("delete from schedules");
  await world.sql(`
    with recursive n(i) as (select 1 union all select i + 1 from n where i < 120)
    insert into chats (id, owner, status, archived, updated_at, version, summary)
    select printf('%024d', i), 'old', 'waiting', 0, 0, 1, '{}' from n`);
  expect(await world.admin.get("/api/schedules")).toMatchObject({
    schedules: [],
    incomplete: true,
  });
  await world.restart();
  await expect
    .poll(() => world.sql("select chat_id from schedules"))
    .toEqual([{ chat_id: chat.id }]);
  await expect.poll(() => world.admin.get("/api/schedules")).toMatchObject({ incomplete: false });
});

test("the list is paged and filtered, and a member gets only their own chats'", async () => {
  const [ann, bob] = [await world.admin.member("ann"), await world.admin.member("bob")];
  await addAssistant(world, "ops");
  const anns = await addChat(ann, LEAP_DAY, { assistant: "ops", title: "Leap" });
  const bobs = await addChat(bob);
  const [team, ofAnn, ofBob] = ["assistant.ops.digest", `chat.${anns.id}.1`, `chat.${bobs.id}.1`];
  await expect.poll(() => ids()).toEqual([team, ofAnn, ofBob].sort());
  expect(await anns.get()).toMatchObject({
    ...LEAP_DAY,
    kind: "chat",
    chat_title: "Leap",
    actor: "key:ann",
    next_at: like("-02-29T08:00"),
    last_run: null,
    callback_secret: null,
  });

  expect(await ids("assistant=ops")).toEqual([team, ofAnn]);
  expect(await ids(`chat_id=${bobs.id}`)).toEqual([ofBob]);
  const { next_cursor } = await world.admin.get("/api/schedules?limit=1");
  expect(await ids(`cursor=${next_cursor}`)).toEqual([ofAnn, ofBob].sort());
  expect([await ids("", ann), await ids(`chat_id=${bobs.id}`, ann)]).toEqual([[ofAnn], []]);
  for (const [method, body] of [["GET"], ["PATCH", { paused: true }], ["DELETE"]] as const)
    expect((await ann.request(method, bobs.url, body)).status).toBe(404);

  await ann.ok("DELETE", anns.url);
  expect((await ann.say(anns.id, call("list"))).reply).toContain("no schedules");
  await bob.ok("DELETE", `/api/chats/${bobs.id}`);
  await expect.poll(() => ids()).toEqual([team]);
});

test("a pause holds against the model, and an admin's resume lends no rights", async () => {
  const cy = await world.admin.member("cy");
  const chat = await addChat(cy);
  expect((await cy.ok("PATCH", chat.url, { paused: true })).state).toBe("paused");
  await cy.say(chat.id, call("set", LEAP_DAY));
  expect((await cy.say(chat.id, call("list"))).reply).toMatch(/Schedule 1, set by key:cy, paused/);
  expect(await timers(chat.id)).toEqual([]);

  await world.admin.ok("PATCH", chat.url, { paused: false });
  await comeDue(world, chat.id, 1000);
  await expect.poll(chat.get).toMatchObject({ last_run: { outcome: "completed" } });
  const run = await cy.run((await chat.get()).last_run.run_id);
  expect(run).toMatchObject({ actor: "key:cy", summary: { first_message: like("tick") } });
});

test("a one-off whose time passed in a pause is sent on resuming, and leaves the list", async () => {
  const chat = await addChat(world.admin, { ...SOON, in_minutes: 60 });
  await world.admin.ok("PATCH", chat.url, { paused: true });
  await comeDue(world, chat.id, 1000);
  await world.admin.ok("PATCH", chat.url, { paused: false });
  await expect.poll(() => world.admin.lines(chat.id)).toContainEqual(like("user: tick"));
  await expect.poll(() => ids()).toEqual([]);
});

test("a prompt that was queued is known by its run, and the next says what holds it", async () => {
  const tools = [{ name: "ask", description: "Asks", input_schema: { type: "object" } }];
  const chat = await addChat(world.admin, LEAP_DAY, { tools });
  await world.admin.say(chat.id, "/call ask");
  await comeDue(world, chat.id, 1000);
  await expect.poll(chat.get).toMatchObject({ state: "active", last_run: { outcome: null } });
  await comeDue(world, chat.id, 2000);
  await expect.poll(chat.get).toMatchObject({ state: "late", reason: like("still in a turn") });
  await world.admin.post(`/api/chats/${chat.id}/interrupt`);
  await expect.poll(chat.get).toMatchObject({ last_run: { outcome: "completed" } });
});

test("a stopped schedule says why, and resumes only once that is put right", async () => {
  const chat = await addChat(world.admin);
  const archive = (archived: boolean) =>
    world.admin.ok("PATCH", `/api/chats/${chat.id}`, { archived });
  const resume = () => world.admin.request("PATCH", chat.url, { paused: false });
  await archive(true);
  await comeDue(world, chat.id, 1000);
  await expect.poll(chat.get).toMatchObject({ state: "stopped", reason: like("archived") });
  expect(await resume()).toMatchObject({
    status: 409,
    body: { error: { message: like("archived") } },
  });
  await archive(false);
  expect((await resume()).body).toMatchObject({ state: "active", next_at: like("-02-29T") });
});

test.for([
  ["the assistant desk was deleted", "DELETE", undefined],
  ["key:di may no longer use the assistant desk", "PUT", { actors: ["key:ann"] }],
] as const)(
  "a chat's schedule stops, and starts no turn, as %s",
  async ([reason, method, body]) => {
    const { path } = await addAssistant(world, "desk");
    const chat = await addChat(await world.admin.member("di"), LEAP_DAY, { assistant: "desk" });
    await world.admin.ok(method, path, body);
    await comeDue(world, chat.id, 1000);
    await expect
      .poll(chat.get)
      .toMatchObject({ state: "stopped", reason: like(reason), last_run: null });

    await world.admin.ok("PUT", path, {});
    expect((await world.admin.ok("PATCH", chat.url, { paused: false })).state).toBe("active");
  },
);

test("a key that is limited to assistants manages, and keeps alive, only their chats' schedules", async () => {
  const { admin } = world;
  const team = await addAssistant(world, "desk");
  const [wide, limited] = [
    await admin.post("/api/keys", { owner: "shop" }),
    await admin.post("/api/keys", { owner: "shop", assistants: ["desk"] }),
  ];
  const [owner, backEnd] = [wide, limited].map(({ token }) => new Client(world.url, token));
  const within = await addChat(owner, LEAP_DAY, { assistant: "desk" });
  const beyond = await addChat(owner);
  const statusOf = async (method: string, url: string, body?: object) =>
    (await backEnd.request(method, url, body)).status;
  expect([
    await statusOf("PATCH", within.url, { paused: false }),
    await statusOf("PATCH", beyond.url, { paused: true }),
    await statusOf("DELETE", beyond.url),
    await statusOf("PATCH", team.url, { paused: true }),
    await statusOf("POST", `${team.url}/run`),
    await statusOf("GET", "/api/config"),
  ]).toEqual([200, 403, 403, 404, 403, 403]);

  await admin.ok("DELETE", `/api/keys/${wide.id}`);
  for (const { id } of [within, beyond]) await comeDue(world, id, 1000);
  await expect
    .poll(() => admin.get(within.url))
    .toMatchObject({ last_run: { outcome: "completed" } });
  await expect
    .poll(() => admin.get(beyond.url))
    .toMatchObject({ state: "stopped", reason: like("shop has no live key") });
  for (const { id } of [within, beyond]) await admin.ok("DELETE", `/api/chats/${id}`);
});

test("a schedule that is set while the index is down runs, and is listed later", async () => {
  const mend = await world.breakTable("schedules");
  const chat = await addChat(world.admin);
  await world.admin.say(chat.id, call("set", SOON));
  await expect.poll(() => world.admin.lines(chat.id)).toContainEqual(like("user: tick"));
  await mend();
  await expect.poll(() => ids()).toEqual([`chat.${chat.id}.1`]);
});

test("a suspended person's schedule skips its run, and goes on", async () => {
  const { admin } = world;
  const { id } = await (await admin.member("sue")).chat(call("set", LEAP_DAY));
  await admin.ok("PUT", "/api/people/sue", { identities: ["key:sue"], suspended: true });
  await comeDue(world, id, Date.now() - 1000);
  await expect
    .poll(async () => (await admin.request("GET", `/api/schedules/chat.${id}.1`)).body)
    .toMatchObject({ state: "active", reason: like("suspended") });
  expect(await admin.lines(id)).not.toContainEqual(like("user: tick"));
});
