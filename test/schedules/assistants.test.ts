import { Webhook } from "standardwebhooks";
import { expect, onTestFinished, test } from "vitest";
import { READ_ONLY, startMcp, tool } from "../support/mcp.ts";
import { serveForTest } from "../support/site.ts";
import { like, useDunlinWithSlack } from "../support/slack.ts";
import { addAssistant, call, LEAP_DAY } from "./support.ts";

const world = useDunlinWithSlack({ ALLOW_PRIVATE_URLS: "on" });

const hourly = async () => (await world.miniflare.getWorker()).scheduled({});
const chatsOf = async (slug: string) =>
  (await world.admin.get(`/api/chats?owner=schedule:${slug}`)).chats;
const listed = async (slug: string) =>
  (await world.admin.get(`/api/schedules?assistant=${slug}&kind=assistant`)).schedules;

/** As if the schedule had been changed to `hour` in 2020, and a crash had kept that from its timer. */
function backdate(slug: string, hour: number) {
  return world.sql(
    "update assistant_versions set updated_at = ?, definition = json_set(definition, '$.schedules[0].cron', ?) where slug = ?",
    Date.UTC(2020, 0, hour),
    `0 ${hour} 29 2 *`,
    slug,
  );
}

async function ran(schedule: { get(): Promise<any> }, outcome = "completed") {
  await expect.poll(async () => (await schedule.get()).last_run?.outcome).toBe(outcome);
  return (await schedule.get()).last_run;
}

test.each([
  [{ cron: "every day" }, "schedules.1.cron must have five fields"],
  [{ cron: "0 25 * * *" }, "schedules.1.cron is not valid"],
  [{ cron: "*/5 * * * *" }, "schedules.1.cron must leave at least 15 minutes"],
  [{ time_zone: "Berlin" }, "schedules.1.time_zone must be an IANA name"],
  [{ deliver: { slack_channel: "@ada" } }, "schedules.1.deliver.slack_channel must be"],
  [{ deliver: { slack_channel: "#alerst" } }, "slack_channel names #alerst, which the bot cannot"],
  [{ deliver: { slack_channel: "C0GONE" } }, "slack_channel names C0GONE, which the bot cannot"],
])("%j is refused when it is saved", async (fault, message) => {
  const schedules = [
    { name: "good", ...LEAP_DAY },
    { name: "bad", ...LEAP_DAY, ...fault },
  ];
  expect(await world.admin.request("PUT", "/api/assistants/bad", { schedules })).toMatchObject({
    status: 400,
    body: { error: { message: like(message) } },
  });
});

test("Slack is asked only about a new channel, and its silence blocks no save", async () => {
  const { admin, slack } = world;
  await addAssistant(world, "known", { deliver: { slack_channel: slack.channels.alerts } });
  slack.fail("conversations.list", {});
  const { path, definition } = await addAssistant(world, "unsure", {
    deliver: { slack_channel: "#later" },
  });
  expect((await admin.ok("PUT", path, { ...definition, name: "Edited" })).version).toBe(2);
  expect(slack.seen("conversations.list")).toHaveLength(1);
});

test("a config document sets, changes and prunes schedules, and keeps their pauses", async () => {
  const { admin } = world;
  const apply = (assistants: object[], query = "") =>
    admin.request("PUT", `/api/config${query}`, { assistants });
  const callback_url = "https://example.com/in?token=planted";
  const filed = (changes = {}) => ({
    slug: "filed",
    schedules: [{ name: "digest", ...LEAP_DAY, callback_url, ...changes }],
  });
  await apply([filed()], "?dry_run=true");
  expect(await listed("filed")).toEqual([]);
  await apply([filed()]);
  const [{ id, next_at }] = await listed("filed");
  expect(next_at).toContain("-02-29T08:00");

  await admin.ok("PATCH", `/api/schedules/${id}`, { paused: true });
  const exported = await admin.get("/api/config");
  expect(JSON.stringify(exported)).not.toContain("planted");
  expect((await admin.ok("PUT", "/api/config", exported)).changes).toEqual([]);
  const refused = await apply([filed({ deliver: { slack_channel: "#alerst" } })]);
  expect(refused.body.error.message).toMatch(
    /^assistants\.0\.schedules\.0\.deliver\.slack_channel/,
  );
  await apply([filed({ cron: "0 10 29 2 *", deliver: { slack_channel: "#alerts" } })]);
  expect(await listed("filed")).toMatchObject([{ cron: "0 10 29 2 *", state: "paused" }]);

  await apply([], "?prune=true");
  expect(await listed("filed")).toEqual([]);
});

test("a scheduled turn that has read untrusted text waits for an admin before it writes", async () => {
  const mcp = await startMcp({ tools: [tool("read", READ_ONLY), "write"] });
  await world.admin.addServer("inbox", mcp.url, { untrusted: true });
  const mail = await addAssistant(world, "mail");
  world.model.next({ calls: [{ name: "inbox__read" }] }, { calls: [{ name: "inbox__write" }] });
  await world.admin.post(`${mail.url}/run`);
  const { chat_id } = await ran(mail, "requires_action");
  expect(mcp.seen("tools/call")).toHaveLength(1);
  const [{ call_id }] = (await world.admin.get(`/api/chats/${chat_id}`)).pending_actions;
  await world.admin.post(`/api/chats/${chat_id}/approvals`, { call_id, decision: "once" });
  await ran(mail);
  expect(mcp.seen("tools/call")).toHaveLength(2);
});

test("a schedule outlives its maker, and posts to Slack as the team, under the ceiling", async () => {
  const { admin, slack } = world;
  const { token, id } = await admin.post("/api/keys", { owner: "leaver", role: "admin" });
  const ops = await addAssistant(world, "ops", { deliver: { slack_channel: "#alerts" } });
  const next = { ...ops.definition, system_prompt: "Be brief.", actors: [], deny: ["notes__*"] };
  await admin.ok("PUT", ops.path, next, { authorization: `Bearer ${token}` });
  await admin.ok("DELETE", `/api/keys/${id}`);

  world.model.next({ text: "All quiet." });
  await backdate("ops", 8);
  await hourly();
  const last = await ran(ops);
  expect(last.due_at).toBe("2020-02-29T07:00:00.000Z");
  expect(await admin.run(last.run_id)).toMatchObject({
    actor: "schedule:ops",
    owner: "schedule:ops",
    assistant_version: 2,
  });
  const { lastUser, tools, body } = world.model.last();
  expect(lastUser).toBe(
    "tick\n\n[Sent by schedule digest, due Saturday 2020-02-29 08:00 Europe/Berlin]",
  );
  expect(JSON.stringify(body)).toContain("Be brief.");
  expect(tools).toContain("schedule__now");
  expect(tools).not.toContain("notes__recall");
  await expect.poll(() => slack.threads(slack.channels.alerts)).toHaveLength(1);
  await slack.until((await slack.threads(slack.channels.alerts))[0], ["All quiet."]);

  // The same time comes due again, as it does for a scheduler that died before it could note it.
  for (const hour of [7, 8]) {
    await backdate("ops", hour);
    await hourly();
    await expect.poll(async () => (await ops.get()).last_run.due_at).toContain(`T0${hour - 1}:00`);
    await ran(ops);
  }
  expect((await ops.get()).last_run.chat_id).toBe(last.chat_id);
  expect(await admin.lines(last.chat_id)).toHaveLength(2);
  expect(await chatsOf("ops")).toHaveLength(2);
});

test("a time waits behind an approval, says so, and fires by its alarm after a kill", async () => {
  const { admin } = world;
  const mcp = await startMcp();
  await admin.addServer("crm", mcp.url, { approval: "always" });
  const ops = await addAssistant(world, "waits");
  world.model.next({ calls: [{ name: "crm__echo", input: { text: "hi" } }] });
  const { chat_id } = await admin.post(`${ops.url}/run`);
  await ran(ops, "requires_action");
  expect((await admin.request("POST", `${ops.url}/run`)).body.error.code).toBe("still_running");

  await backdate("waits", 8);
  await hourly();
  expect(await ops.get()).toMatchObject({ state: "late", reason: like("waits for an approval") });
  await world.restart();
  await admin.post(`/api/chats/${chat_id}/interrupt`);
  await expect.poll(() => chatsOf("waits")).toHaveLength(2);
  expect((await ran(ops)).late_because).toContain("waits for an approval");
  expect(await ops.get()).toMatchObject({ state: "active", reason: null });
});

test("a time that meets a D1 outage is kept, and a pause works meanwhile", async () => {
  const ops = await addAssistant(world, "outage", { deliver: { slack_channel: "#team" } });
  const other = await addAssistant(world, "other");
  await backdate("outage", 8);
  await world.restart({ SLACK_BOT_TOKEN: undefined });
  onTestFinished(() => world.restart());
  // Under `npm start` there is no trigger, and it is a list that finds the lost save.
  expect(await listed("outage")).toMatchObject([
    { state: "late", reason: like("needs the secret SLACK_BOT_TOKEN") },
  ]);

  const mend = await world.breakTable("assistant_versions");
  await world.restart();
  await expect.poll(async () => (await ops.get()).reason).toContain("database could not answer");
  expect((await world.admin.ok("PATCH", other.url, { paused: true })).state).toBe("paused");
  await mend();
  await ran(ops);
  expect(await chatsOf("outage")).toHaveLength(1);
});

test("a run by hand signs its callback with the listed secret, and spends the schedule's budget", async () => {
  const { admin } = world;
  const got: any[] = [];
  const sink = await serveForTest(({ url, headers }, response, _json, body) => {
    got.push({ url, headers, body });
    response.writeHead(got.length === 1 ? 204 : 410).end();
  });
  const ops = await addAssistant(world, "calls", { callback_url: `${sink.url}/done?token=hush` });
  const before = await ops.get();
  const run = (headers = {}) => admin.post(`${ops.url}/run`, undefined, headers);
  const first = await run({ "idempotency-key": "once" });
  expect(await ran(ops)).toMatchObject({ ...first, due_at: null });
  expect(await run({ "idempotency-key": "once" })).toEqual(first);
  await expect.poll(() => got).toHaveLength(1);
  expect(got[0].url).toContain("token=hush");
  expect(new Webhook(before.callback_secret).verify(got[0].body, got[0].headers)).toMatchObject({
    labels: { schedule: "digest" },
    actor: "schedule:calls",
  });
  expect(JSON.stringify(await world.sql("select * from schedules"))).not.toContain("hush");
  expect((await ops.get()).next_at).toBe(before.next_at);

  await run();
  await expect.poll(async () => (await ops.get()).last_run.error).toMatch(/did not arrive.*410/);
  await admin.ok("PUT", "/api/budgets", { owner: "schedule:calls", monthly_tokens: 0 });
  await run();
  expect((await ran(ops, "error")).error).toContain("budget of schedule:calls is used up");
});

test("saving, rolling back and deleting hold at once, and a pause makes no version", async () => {
  const { admin } = world;
  const ops = await addAssistant(world, "edits");
  const version = async () => (await admin.get(ops.path)).version;
  expect(await admin.ok("PATCH", ops.url, { paused: true })).toMatchObject({
    state: "paused",
    next_at: null,
  });
  expect(await version()).toBe(1);

  const moved = { name: "digest", ...LEAP_DAY, cron: "30 9 29 2 *" };
  await admin.ok("PUT", ops.path, { schedules: [moved, { ...moved, name: "second" }] });
  expect(await listed("edits")).toMatchObject([
    { name: "digest", cron: moved.cron, paused: true },
    { name: "second", next_at: like("-02-29T08:30") },
  ]);
  await admin.post(`${ops.path}/rollback`, { version: 1 });
  await admin.ok("PATCH", ops.url, { paused: false });
  expect(await listed("edits")).toMatchObject([{ state: "active", next_at: like("-02-29T08:00") }]);

  await admin.ok("DELETE", ops.url);
  expect(await admin.get(ops.path)).toMatchObject({ version: 4, schedules: [] });
  expect((await admin.request("DELETE", ops.url)).status).toBe(404);
  await admin.post(`${ops.path}/rollback`, { version: 2 });
  expect(await listed("edits")).toHaveLength(2);
  await admin.ok("DELETE", ops.path);
  expect(await listed("edits")).toEqual([]);
});

test("a server whose actors leave the schedule out is named, and one that is gone blocks no deletion", async () => {
  const { admin } = world;
  const mcp = await startMcp();
  await admin.addServer("open", mcp.url, { actors: ["schedule:*"] });
  await admin.addServer("shut", mcp.url, { actors: ["key:*"] });
  const ops = await addAssistant(world, "tools", {}, { servers: ["open", "shut"] });
  expect((await ops.get()).warning).toMatch(/^It runs without shut\. .*schedule:tools/);
  await admin.post(`${ops.url}/run`);
  await ran(ops);
  expect(world.model.last().tools).toContain("open__echo");
  expect(world.model.last().tools).not.toContain("shut__echo");

  await admin.ok("DELETE", "/api/servers/shut");
  await admin.ok("DELETE", ops.url);
});

test("a scheduled turn may set a follow-up, but no second schedule that repeats", async () => {
  const prompt = [call("set", LEAP_DAY), call("set", { prompt: "later", in_minutes: 0.01 })];
  const ops = await addAssistant(world, "breeds", { prompt: prompt.join("\n") });
  const { chat_id } = await world.admin.post(`${ops.url}/run`);
  await expect.poll(() => world.admin.lines(chat_id)).toContainEqual(like("user: later"));
  expect((await world.admin.results(chat_id))[0].text).toContain("already started this chat");
});

test("a member can neither see nor change an assistant's schedule", async () => {
  const ops = await addAssistant(world, "private");
  const ann = await world.admin.member("ann");
  expect((await ann.get("/api/schedules")).schedules).toEqual([]);
  const answers = await Promise.all([
    ann.request("GET", ops.url),
    ann.request("PATCH", ops.url, { paused: true }),
    ann.request("DELETE", ops.url),
    ann.request("POST", `${ops.url}/run`),
  ]);
  expect(answers.map(({ status }) => status)).toEqual([404, 404, 404, 403]);
});

test.each(["nonsense", "assistant.nobody.digest", "chat.zz.1", `chat.${"0".repeat(24)}.1`])(
  "the id %s is a 404",
  async (id) => {
    for (const [method, body] of [["GET"], ["PATCH", { paused: true }], ["DELETE"]] as const)
      expect((await world.admin.request(method, `/api/schedules/${id}`, body)).body).toEqual({
        error: { code: "not_found", message: "There is no such schedule." },
      });
  },
);
