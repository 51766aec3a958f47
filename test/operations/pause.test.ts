import { afterEach, expect, test } from "vitest";
import { HELD_BY_PAUSE } from "../../schema/pause.ts";
import { addAlert, nextCheck } from "../alerts/support.ts";
import { addHook } from "../hooks/support.ts";
import { connectMcp } from "../mcp/clients.ts";
import { addChat } from "../schedules/support.ts";
import { outcome } from "../support/client.ts";
import { useCollector } from "../support/collector.ts";
import { gate } from "../support/http.ts";
import { startMcp } from "../support/mcp.ts";
import { commandEnv, startCommand } from "../support/process.ts";
import { like, useDunlinWithSlack } from "../support/slack.ts";
import { openShop } from "../visitors/support.ts";

const collector = useCollector();
const world = useDunlinWithSlack({ ALLOW_PRIVATE_URLS: "on" });

const REASON = "Refunds <!channel> go out twice";
const PAUSE = { reason: REASON, assistant: null };
const pause = (more = {}) =>
  world.admin.ok("PUT", "/api/pause", { paused: true, reason: REASON, ...more });
const resume = (assistant?: string) =>
  world.admin.ok("PUT", "/api/pause", { paused: false, assistant });
const waiting = (count: number) =>
  expect.poll(async () => (await world.admin.get("/api/pause")).waiting_chats).toBe(count);

afterEach(async () => {
  for (const { assistant } of (await world.admin.get("/api/pause")).pauses) await resume(assistant);
  await waiting(0);
});

test("only an admin pauses, a viewer reads, and each change is audited once", async () => {
  const { admin } = world;
  const [member, viewer] = [await admin.member("mia"), await admin.member("vic", "viewer")];
  expect(await admin.get("/api/pause")).toEqual({ paused: false, pauses: [], waiting_chats: 0 });
  for (const client of [member, viewer])
    expect(await outcome(client, "PUT", "/api/pause", { paused: true })).toMatch(/^403/);
  for (const [body, expected] of [
    [{}, /^400 paused/],
    [{ paused: true, reason: "x".repeat(501) }, /^4\d\d reason .* 500 characters/],
    [{ paused: true, assistant: "misspelt" }, /^404 There is no such assistant/],
  ] as const)
    expect(await outcome(admin, "PUT", "/api/pause", body)).toMatch(expected);

  const first = await pause();
  expect(await pause({ reason: undefined })).toEqual(first);
  expect(await viewer.get("/api/pause")).toMatchObject({ paused: true, reason: REASON });
  expect((await member.get("/api/status")).pauses).toMatchObject([PAUSE]);
  await resume();
  await resume();
  expect((await admin.get("/api/audit?action=pause")).events).toMatchObject([
    { actor: "key:admin", action: "pause.end", target: "*" },
    { action: "pause.start", detail: { reason: REASON } },
  ]);
});

test("a running turn stops before its call, and messages wait through restarts and an outage", async () => {
  const { admin, model } = world;
  const mcp = await startMcp({ tools: ["write"] });
  await admin.addServer("crm", mcp.url);
  const idle = await admin.chat("Hello");
  const reply = gate();
  model.next({ text: [reply.opened], calls: [{ name: "crm__write" }] });
  const { id, run_id } = await admin.start("Go");
  const feed = await admin.follow(id);
  await expect.poll(() => model.requests).toHaveLength(2);
  await pause();
  reply.open();
  await expect.poll(() => feed.of("status").at(-1)).toMatchObject({ pause: PAUSE });
  expect(await admin.say(id, "And then")).toMatchObject({
    status: "running",
    outcome: "queued",
    pause: PAUSE,
  });
  await waiting(1);
  expect((await admin.get("/api/chats?status=running")).chats).toMatchObject([
    { id, pause: PAUSE },
  ]);

  // A new isolate has never read the pause, and now cannot.
  const mend = await world.breakTable("pauses");
  await world.restart();
  expect(await admin.say(idle.id, "Still there?")).toMatchObject({ pause: PAUSE });
  await mend();
  await world.restart();
  expect(await admin.start("New")).toMatchObject({ status: "running", pause: PAUSE });
  await waiting(3);
  expect([model.requests.length, mcp.seen("tools/call").length]).toEqual([2, 0]);
  expect((await admin.run(run_id)).summary.explanation).toContain("an admin's pause");

  await resume();
  await expect.poll(() => admin.lines(id)).toContain("assistant: You said: And then");
  await admin.until(idle.id);
  expect(mcp.seen("tools/call")).toHaveLength(1);
  const { status, timeline } = await admin.run(run_id);
  expect([status, timeline.filter(({ kind }) => kind === "recovery")]).toEqual(["completed", []]);
});

test("a waiting turn can be stopped, and its chat deleted", async () => {
  const { admin, model } = world;
  await pause();
  const [stopped, deleted] = [await admin.chat("One"), await admin.chat("Two")];
  const chat = await admin.post(`/api/chats/${stopped.id}/interrupt`);
  expect([chat.status, chat.pause]).toEqual(["waiting", undefined]);
  await admin.ok("DELETE", `/api/chats/${deleted.id}`);
  await resume();
  await waiting(0);
  expect(model.requests).toEqual([]);
  expect((await admin.run(stopped.run_id)).summary.explanation).toMatch(/pause.*It was stopped/);
});

test("an assistant's pause stops its schedules, hooks and visitors, who are not told why", async () => {
  const { admin, model } = world;
  const schedules = [{ name: "daily", cron: "0 9 * * *", time_zone: "UTC", prompt: "Report" }];
  const { slug, visitor, backEnd } = await openShop(admin, { system_prompt: "Broken", schedules });
  const hook = { slug: "ci", verify: "bearer", secret: "s".repeat(32), prompt: "Built" };
  await admin.post("/api/hooks", { ...hook, assistant: slug });
  expect(await pause({ assistant: slug })).toMatchObject({ paused: true, assistant: slug });
  expect((await admin.get("/api/pause")).paused).toBe(false);
  expect((await backEnd.get("/api/status")).pauses).toEqual([]);

  const ann = await visitor();
  const chat = await ann.post("/api/chats?wait=60", { text: "Help" });
  const feed = await ann.follow(chat.id);
  const accepted = await ann.post(`/api/chats/${chat.id}/messages`, { text: "Please" });
  for (const seen of [chat, accepted, feed.of("status")[0]])
    expect(seen.pause).toEqual({ since: expect.any(String) });
  const [schedule] = (await admin.get(`/api/schedules?assistant=${slug}`)).schedules;
  await admin.post(`/api/schedules/${schedule.id}/run`);
  expect(await outcome(admin, "POST", `/api/schedules/${schedule.id}/run`)).toBe(
    `409 ${HELD_BY_PAUSE}`,
  );
  const receipt = await admin.post("/hooks/ci", {}, { authorization: `Bearer ${hook.secret}` });
  expect(receipt.pause).toEqual({ since: expect.any(String) });
  await waiting(3);
  expect((await admin.chat("Other")).reply).toBe("You said: Other");
  expect(model.requests).toHaveLength(1);

  await admin.ok("PUT", `/api/assistants/${slug}`, { system_prompt: "Mended", schedules });
  await resume(slug);
  await expect
    .poll(() => model.requests.filter(({ system }) => system.includes("Mended")))
    .toHaveLength(4);
});

test("a hook's log says that an event waits for the pause", async () => {
  const hook = await addHook(world, { chat_key: "one" });
  await pause();
  const { chat_id } = await hook.send({ text: "First" });
  await waiting(1);
  await hook.send({ text: "Second" });
  await expect.poll(hook.details).toEqual([null, HELD_BY_PAUSE]);
  await resume();
  await expect.poll(() => world.admin.lines(chat_id)).toContain("assistant: You said: Second");
  expect((await hook.send({ text: "Third" })).pause).toBeUndefined();
  await expect.poll(() => world.admin.lines(chat_id)).toContain("assistant: You said: Third");
});

test("a schedule that a pause makes late says so, and sets off no alert", async () => {
  const { admin } = world;
  const { id, get } = await addChat(admin);
  await pause();
  await admin.say(id, "Waits");
  // The first prompt is queued, and the second must wait for it.
  for (const [due_at, state] of [
    [1000, "active"],
    [2000, "late"],
  ]) {
    const change = `text = json_set(text, '$.due_at', ${due_at})`;
    await world.chatSql(id, `update documents set ${change} where name like '%/schedule/1'`);
    await world.chatSql(id, "update outbox set due_at = 0 where destination like 'timer:%'");
    await world.restart();
    await admin.get(`/api/chats/${id}`);
    await expect.poll(get).toMatchObject({ state, last_run: {} });
  }
  expect((await get()).reason).toBe(HELD_BY_PAUSE);
  await addAlert(admin, ["schedule_stopped", "turn_errors"]);
  await nextCheck(admin);
  expect((await admin.get("/api/firing")).firing).toEqual([]);
});

test("a turn that waited through a restart is one trace, with the pause in it and no error", async () => {
  const { admin } = world;
  const tracing = { OTEL_EXPORTER_OTLP_ENDPOINT: collector.url };
  await world.restartForTest(tracing);
  await pause();
  const { run_id } = await admin.start("Go");
  await waiting(1);
  await world.restart(tracing);
  const { trace_id } = (await admin.run(run_id)).summary.trace;
  await resume();
  const names = () =>
    collector
      .of(trace_id)
      .map(({ name }) => name)
      .filter((name) => !/preparation|connect|queue/.test(name));
  await expect.poll(names).toEqual(["invoke_agent", "wait pause", "chat mock"]);
  expect(collector.of(trace_id).filter(({ status }) => status?.code)).toEqual([]);
});

test("the pause of an assistant that was deleted can still be ended", async () => {
  await world.admin.ok("PUT", "/api/assistants/gone", {});
  await pause({ assistant: "gone" });
  await world.admin.ok("DELETE", "/api/assistants/gone");
  expect((await resume("gone")).pauses).toEqual([]);
});

test("a sub-agent and its parent both stop, and both go on", async () => {
  const { admin, model } = world;
  const reply = gate();
  const step = { text: [reply.opened], calls: [{ name: "notes__recall" }] };
  model.rule = ({ lastUser, lastResults }) =>
    lastUser === "Dig" && !lastResults.length ? step : undefined;
  const { id } = await admin.start('/call spawn_agent {"task":"Dig"}\n/call wait_agent');
  await expect.poll(() => model.requests).toHaveLength(2);
  await pause();
  reply.open();
  await waiting(2);
  await world.restart();
  expect(model.requests).toHaveLength(2);
  await resume();
  await admin.until(id);
  expect((await admin.lines(id)).at(-1)).toContain("answered:\nResults:");
  expect(model.requests).toHaveLength(4);
});

test("titles and compactions wait, and an edit takes a waiting title with it", async () => {
  const { admin, model } = world;
  await world.restartForTest({ TITLE_MODEL: "compatible/titler" });
  const long = await admin.chat("One", { title: "Long" });
  await admin.say(long.id, "Two");
  await pause();
  model.reset();
  const compaction = await admin.post(`/api/chats/${long.id}/compact?wait=60`);
  expect(compaction.status).toBe("in_progress");
  const { id } = await admin.chat("A planted secret");
  await waiting(2);
  await world.evict(id);
  const [first] = await admin.messages(id);
  await admin.ok("PATCH", `/api/chats/${id}/messages/${first.id}?wait=60`, { text: "Harmless" });
  expect(model.requests).toEqual([]);

  await resume();
  const runs = async () => (await admin.get(`/api/chats/${id}/runs?kind=title_generation`)).runs;
  await expect.poll(runs).toMatchObject([
    {
      status: "completed",
      summary: { input_tokens: 10, step_count: 1, explanation: like("pause") },
    },
    { status: "interrupted" },
  ]);
  await expect
    .poll(() => admin.run(compaction.run_id))
    .toMatchObject({
      status: "completed",
      summary: { explanation: like("pause") },
    });
  expect(JSON.stringify([model.requests, await runs()])).not.toContain("planted secret");
});

test("a Slack thread is told once, and answered afterwards", async () => {
  const { slack } = world;
  await pause();
  const first = await slack.mention("One");
  const notice = like("Dunlin is paused: Refunds &lt;!channel&gt; go out twice.");
  await slack.until(first, [notice]);
  await world.restart();
  await slack.mention("Two", { in: first });
  const id = await slack.chatId(first);
  await expect.poll(async () => (await world.admin.get(`/api/chats/${id}`)).queue).toHaveLength(1);
  await resume();
  await slack.until(first, [notice, like("One"), like("Two")]);
});

test("/mcp answers with the pause, and `dunlin chat` says so once and waits", async () => {
  await pause();
  const mcp = await connectMcp(world.admin);
  const { chat_id, ticket, ...told } = await mcp.call("start_chat", { text: "One" });
  expect(told).toMatchObject({ outcome: "running", pause: PAUSE });
  const command = startCommand(["chat", "Two"], { env: commandEnv(world.admin) });
  await expect.poll(() => command.stderr).toContain(`Dunlin is paused: ${REASON}.`);

  await resume();
  await expect
    .poll(() => mcp.call("wait_for_reply", { chat_id, ticket }))
    .toMatchObject({
      reply: "You said: One",
    });
  expect(await command.exited).toBe(0);
  expect([command.stdout, command.stderr.match(/is paused/g)]).toEqual([
    "You said: Two\n",
    ["is paused"],
  ]);
});
