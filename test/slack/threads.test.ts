import { describe, expect, onTestFinished, test } from "vitest";
import { gate } from "../support/http.ts";
import { startMcp } from "../support/mcp.ts";
import { never } from "../support/model.ts";
import { BOT, like, useDunlinWithSlack } from "../support/slack.ts";
import { promptFor } from "./support.ts";

const world = useDunlinWithSlack();

describe("one reply", () => {
  test.for([
    ["an event that is sent again", ["app_mention", "app_mention"]],
    ["a retry whose first copy never came", ["app_mention"]],
    ["a message and then its mention", ["message", "app_mention"]],
    ["a mention and then its message", ["app_mention", "message"]],
  ] as const)("answers %s", async ([, types]) => {
    const { slack } = world;
    const event = await slack.write(`<@${BOT}> first`);
    for (const type of types) await slack.emit({ ...event, type }, { "x-slack-retry-num": "1" });
    await slack.say("second", { in: event });
    await slack.until(event, [like("first"), like("second")]);
    expect(world.model.requests).toHaveLength(2);
  });
});

describe("a thread", () => {
  test("goes on without mentions, and the model knows who said what", async () => {
    const { slack, model } = world;
    const { ada, bob } = slack.users;
    const thread = await slack.mention("is 1 &lt; 2? See <https://example.com/a?b&amp;c|this>");
    await slack.say(`<@${bob}> do you know?`, { in: thread });
    await slack.say(`no idea, <@${ada}>`, { in: thread, as: "bob" });
    await slack.say(`what did <@${ada}> mean?`, { in: thread, as: "bob" });
    await slack.until(thread, [like("is 1"), like("mean?")]);
    expect(model.requests.map(({ lastUser }) => lastUser)).toEqual([
      `[Ada Member (${ada}) writes in Slack]\nis 1 < 2? See [this](https://example.com/a?b&c)`,
      `[Bob Member (${bob}) writes in Slack]\nwhat did @Ada Member (${ada}) mean?`,
    ]);
  });

  test("starts from each direct message", async () => {
    const { slack } = world;
    const { channel } = await slack.direct("conversations.open", { users: BOT }, "ada");
    for (const text of ["one", "two"])
      await slack.until(await slack.say(text, { channel: channel.id }), [like(text)]);
    expect(JSON.stringify(world.model.last().body.messages)).not.toContain("\\none");
  });

  test("answers follow-ups in order, mid-turn and just as a turn ends", async () => {
    const { slack, model } = world;
    const held = gate();
    model.next({ text: ["Half", held.opened, " and half"] });
    const thread = await slack.mention("first");
    await slack.until(thread, [{ streaming: "Half" }]);
    await slack.say("second", { in: thread, as: "bob" });
    held.open();
    await slack.say("third", { in: thread });
    await slack.until(thread, ["Half and half", like("second"), like("third")]);
  });

  test("brings its earlier messages to a first mention only", async () => {
    const { slack, model } = world;
    slack.pageSize = 2;
    slack.fail("conversations.replies", { status: 429 });
    const attachments = [{ title: "Disk full", fields: [{ title: "host", value: "db-1" }] }];
    const thread = await slack.say("ALERT", { as: "robot", attachments });
    await slack.say("looking", { in: thread, as: "bob" });
    await slack.say("no luck", { in: thread, as: "bob" });
    const lines = (await promptFor(world, "any idea?", { in: thread })).split("\n");
    expect(lines.slice(1, 4).map((line) => JSON.parse(line))).toMatchObject([
      { from: like("Other Bot"), text: "ALERT\nDisk full\nhost\ndb-1" },
      { from: like("Bob Member"), text: "looking" },
      { from: like("Bob Member"), text: "no luck" },
    ]);
    await slack.mention("and now?", { in: thread });
    await slack.until(thread, ["Seen.", like("and now?")]);
    expect(model.last().lastUser).not.toContain("Earlier");
  });

  test("uses its channel's model, prompt and servers, as they are now", async () => {
    const { slack, admin, model } = world;
    const path = `/api/slack/channels/${slack.channels.alerts}`;
    await admin.addServer("usual", (await startMcp()).url);
    await admin.addServer("ops", (await startMcp()).url, { availability: "default_off" });
    const settings = { model: "compatible/small", system_prompt: "Be brief.", servers: ["ops"] };
    await admin.ok("PUT", path, settings);
    onTestFinished(() => admin.request("DELETE", path).then(() => {}));
    const thread = await slack.mention("first", { channel: slack.channels.alerts });
    await slack.until(thread, [like("first")]);
    expect(model.last()).toMatchObject({ system: "Be brief.", body: { model: "small" } });
    const tools = () => JSON.stringify(model.last().body.tools).match(/(ops|usual)__echo/g);
    expect(tools()).toEqual(["ops__echo"]);

    await admin.ok("DELETE", path);
    await slack.say("second", { in: thread });
    await slack.until(thread, [like("first"), like("second")]);
    expect(model.last().body.model).toBe("mock");
    expect(tools()).toEqual(["usual__echo"]);
  });
});

describe("a message with a bot_id", () => {
  test("is answered where a person posted it through an app, and not where a bot did", async () => {
    const { slack, model } = world;
    const viaApp = { bot_id: "BAPP", app_id: "AAPP" };
    const thread = await slack.mention("first", viaApp);
    await slack.say("beep", { in: thread, as: "robot" });
    await slack.mention("boop", { in: thread, as: "robot" });
    await slack.say("second", { in: thread, as: "bob", ...viaApp });
    await slack.mention("third", { in: thread, as: "guest", ...viaApp });
    await slack.until(thread, [like("first"), like("second")]);
    await expect.poll(() => slack.whispers("guest")).toEqual([like("Guests cannot")]);
    expect([model.requests.length, slack.whispers("robot")]).toEqual([2, []]);
  });
});

test("a reply tags the people who wrote in the thread, and nobody else", async () => {
  const { slack, model } = world;
  const { ada, bob, boss, robot } = slack.users;
  const thread = await slack.say(`ask <@${boss}>`, { as: "bob" });
  await slack.say("beep", { in: thread, as: "robot" });
  const held = gate();
  const others = `<@${boss}> <@${robot}> <@${BOT}> <!here>`;
  model.next(
    { calls: [{ name: "slack__post_progress", input: { text: `<@${bob}> <@${boss}>` } }] },
    { text: [`Hi <@${bob}`, held.opened, `> <@${ada}|ada> ${others}`] },
  );
  await slack.mention("who?", { in: thread });
  await expect.poll(() => slack.texts(thread)).toContain("Hi ");
  held.open();
  await expect
    .poll(async () => (await slack.texts(thread)).sort())
    .toEqual([
      `<@${bob}> <\u200b@${boss}>`,
      `Hi <@${bob}> <@${ada}> ${others.replaceAll("<", "<\u200b")}`,
    ]);
  // Slack notifies by a message's `text`.
  expect(slack.seen("chat.postMessage")[0].args.text).toBe(`<@${bob}> &lt;\u200b@${boss}&gt;`);
});

test("a guest gets a reply from an app without the Agents feature", async () => {
  const { slack, admin } = world;
  const manifest = async (query = "") =>
    JSON.stringify(await admin.get(`/api/slack/manifest${query}`));
  const agentParts = /agent_view|assistant:write|agent_session_stopped/g;
  expect((await manifest()).match(agentParts)).toHaveLength(3);
  expect(await manifest("?agent=false")).not.toMatch(agentParts);
  await admin.ok("PUT", "/api/slack/access", { allow_guests: true });
  onTestFinished(() => admin.ok("PUT", "/api/slack/access", {}));
  expect(await manifest()).not.toMatch(agentParts);
  expect((await admin.get("/api/slack/status")).create_app_url).not.toContain("agent_view");

  for (const method of ["agents.sessions.setStatus", "chat.startStream"])
    slack.fail(method, { error: "missing_scope", times: 9 });
  const held = gate();
  world.model.next({ text: ["Half", held.opened, " and half"] });
  const thread = await slack.mention("hello", { as: "guest" });
  await slack.until(thread, ["Half\nWorking…"]);
  held.open();
  await slack.until(thread, ["Half and half"]);
});

describe("stopping", () => {
  async function writing() {
    world.model.next({ text: ["So far", never] });
    const thread = await world.slack.mention("go on and on");
    await world.slack.until(thread, [{ streaming: "So far" }]);
    return thread;
  }

  test("by the word keeps what was written", async () => {
    const { slack, model } = world;
    const thread = await writing();
    await slack.say("Stop!", { in: thread, as: "bob" });
    await slack.until(thread, ["So far\nStopped."]);
    await expect.poll(() => model.last().aborted).toBe(true);
    await slack.mention("stop", { in: thread });
    await expect.poll(() => slack.whispers("ada")).toEqual([like("Nothing is running")]);
    expect(model.requests).toHaveLength(1);
  });

  test("by Slack's button ends the session's spinner, but not for a guest", async () => {
    const { slack, admin } = world;
    const thread = await writing();
    const event = { type: "agent_session_stopped", channel: thread.channel, thread_ts: thread.ts };
    await slack.emit({ ...event, user: slack.users.guest, event_ts: "1.1" });
    await expect.poll(() => slack.whispers("guest")).toEqual([like("Guests")]);
    await admin.until(await slack.chatId(thread), "running");

    slack.streams.get((await slack.replies(thread))[0].ts)!.state = "stopped_by_user";
    await slack.emit({ ...event, user: slack.users.ada, event_ts: "1.2" });
    await slack.until(thread, ["So far\nStopped."]);
    const statuses = () =>
      slack
        .seen("agents.sessions.setStatus")
        .flatMap(({ args }) => (args.thread_ts === thread.ts ? args.status : []));
    await expect.poll(statuses).toEqual(["processing", "active"]);
  });
});

test("a follow-up that overtakes its thread's first mention is answered, once", async () => {
  const { slack, model } = world;
  const mention = await slack.write(`<@${BOT}> first`);
  const followUp = await slack.say("second", { in: mention });
  await slack.say(`<@${slack.users.bob}> look at this`, { in: mention });
  await slack.emit(mention);
  await slack.until(mention, [like("first"), like("second")]);
  await slack.emit(followUp);
  await slack.say("third", { in: mention });
  await slack.until(mention, [like("first"), like("second"), like("third")]);
  expect(model.requests).toHaveLength(3);
});

test("telling someone else to stop does not stop the bot", async () => {
  const { slack, model } = world;
  model.next({ text: [never] });
  const thread = await slack.mention("work");
  await slack.say(`stop <@${slack.users.ada}>`, { in: thread, as: "bob" });
  const path = `/api/chats/${await slack.chatId(thread)}`;
  await expect.poll(async () => (await world.admin.get(path)).queue).toHaveLength(1);
  await world.admin.ok("DELETE", path);
});
