import { describe, expect, onTestFinished, test } from "vitest";
import { dunlinForTest } from "../support/dunlin.ts";
import { gate } from "../support/http.ts";
import { never } from "../support/model.ts";
import { BOT, like, signed, useDunlinWithSlack } from "../support/slack.ts";

const world = useDunlinWithSlack();

async function tablesOf(message: any) {
  const query = "select name from sqlite_master where name = 'outbox'";
  return world.chatSql(await world.slack.chatId(message), query);
}

describe("a request", () => {
  test("that verifies the URL gets its challenge back", async () => {
    const body = JSON.stringify({ type: "url_verification", challenge: "abc" });
    expect(await world.slack.request("/slack/events", body)).toEqual({
      status: 200,
      text: '{"challenge":"abc"}',
    });
  });

  test("that is forged, stale or oversized is refused, and nothing is stored", async () => {
    const { slack } = world;
    const event = await slack.write(`<@${BOT}> hello`);
    const body = slack.envelope(event);
    const large = slack.envelope({ ...event, padding: "x".repeat(1024 * 1024) });
    const requests: [string, object, number, string][] = [
      [body, {}, 401, "bad_signature"],
      [body, signed(body, { secret: "another" }), 401, "bad_signature"],
      [body.replace("hello", "hullo"), signed(body), 401, "bad_signature"],
      [body, signed(body, { age: 400 }), 401, "stale_request"],
      [body, signed(body, { age: -400 }), 401, "stale_request"],
      [large, signed(large), 413, "limit of 1 MiB"],
    ];
    for (const path of ["/slack/events", "/slack/interactions"]) {
      for (const [sent, headers, status, reason] of requests)
        expect(await slack.request(path, sent, headers)).toEqual({ status, text: like(reason) });
    }
    expect(await tablesOf(event)).toEqual([]);
    expect(slack.calls).toEqual([]);

    await slack.emit(event);
    expect(await tablesOf(event)).toHaveLength(1);
    await slack.until(event, [like("hello")]);
  });

  test("about a thread that never mentioned the bot stores nothing", async () => {
    const { slack } = world;
    const thread = await slack.say("lunch?");
    await slack.say("yes", { in: thread, as: "bob" });
    await slack.emit({ ...thread, subtype: "channel_join", text: `<@${BOT}> has joined` });
    await slack.emit({ type: "reaction_added", user: slack.users.ada });
    expect(await tablesOf(thread)).toEqual([]);
  });

  test("is acknowledged while D1 fails and Slack and the model hang, and is answered later", async () => {
    const { slack, model } = world;
    const held = gate();
    model.next({ text: [held.opened, "Late, but here."] });
    slack.fail("users.info", { until: held.opened });
    const { channel } = await slack.direct("conversations.open", { users: BOT }, "bob");
    await world.sql("alter table slack_channels rename to away");
    const thread = await slack.say("anyone?", { as: "bob", channel: channel.id });
    await expect.poll(() => world.logs("delivery will be retried")).not.toEqual([]);
    await world.sql("alter table away rename to slack_channels");
    held.open();
    await slack.until(thread, ["Late, but here."]);
  });
});

describe("who may use the bot", () => {
  async function setAccess(access: object) {
    await world.admin.ok("PUT", "/api/slack/access", access);
    onTestFinished(() => world.admin.ok("PUT", "/api/slack/access", {}));
  }

  test.for([
    ["guest", "Guests cannot", "allow_guests"],
    ["outsider", "other organisations cannot", "allow_external"],
  ] as const)("not a %s, until an admin allows it", async ([as, reason, setting]) => {
    const { slack, admin, model } = world;
    const thread = await slack.mention("let me in", { as });
    await expect.poll(() => slack.whispers(as)).toEqual([like(reason)]);
    const listed = (await admin.get("/api/chats")).chats.map(({ id }) => id);
    expect(listed).not.toContain(await slack.chatId(thread));

    // The refused mention has not brought the bot into the thread.
    await slack.say("between us", { in: thread });
    await setAccess({ [setting]: true });
    model.next({ text: "Welcome." });
    await slack.mention("now?", { as, in: thread });
    await slack.until(thread, ["Welcome."]);
    expect(model.requests).toHaveLength(1);
  });

  test("only the listed people, and a channel can narrow them further", async () => {
    const { slack, admin } = world;
    const { ada, bob } = slack.users;
    const channel = slack.channels.alerts;
    await setAccess({ users: [ada, slack.actor("bob")] });
    await admin.ok("PUT", `/api/slack/channels/${channel}`, { users: [bob, slack.users.boss] });
    onTestFinished(() => admin.ok("DELETE", `/api/slack/channels/${channel}`));
    for (const as of ["ada", "boss"] as const) {
      await slack.mention("hello", { as, channel });
      await expect.poll(() => slack.whispers(as)).toEqual([like("not among the people")]);
    }
    await slack.until(await slack.mention("hello", { as: "bob", channel }), [like("hello")]);
    await slack.until(await slack.mention("elsewhere"), [like("elsewhere")]);
  });

  test("neither itself nor, until an admin allows it, another bot", async () => {
    const { slack, model } = world;
    const thread = await slack.mention("first");
    await slack.until(thread, [like("first")]);
    const [own] = await slack.replies(thread);
    await slack.emit({ ...own, type: "message", bot_id: "BDUNLIN" });
    await slack.say("beep", { as: "robot", in: thread });
    await slack.mention("boop", { as: "robot", in: thread });
    await slack.say("second", { in: thread });
    await slack.until(thread, [like("first"), like("second")]);

    await setAccess({ allow_bots: true });
    await slack.say("beep", { as: "robot", in: thread });
    await slack.mention("third", { as: "robot", in: thread });
    await slack.until(thread, [like("first"), like("second"), like("third")]);
    expect(model.requests).toHaveLength(3);
  });
});

test("someone who floods a thread is told which limit they have passed", async () => {
  const { slack, admin, model } = world;
  model.next({ text: [never] });
  const thread = await slack.mention("wait");
  const told = () => [...new Set(slack.whispers("bob"))];
  // Turns are counted by the clock's minute, and one may end on the way.
  for (let count = 0; count < 250 && told().length < 2; count++)
    await slack.say("more", { in: thread, as: "bob" });
  await expect.poll(told).toEqual([like("limit of 50 messages"), like("turns per minute")]);
  expect(told()).toEqual(Array(2).fill(like('"more" was not taken, so send it again')));
  // What was refused is not in the way of a stop.
  model.rule = () => ({ text: [never] });
  await slack.say("stop", { in: thread, as: "bob" });
  await expect.poll(() => slack.texts(thread)).toContain("Stopped.");
  await admin.ok("DELETE", `/api/chats/${await slack.chatId(thread)}`);
});

describe("the admin routes", () => {
  test("give a manifest with this deployment's URLs", async () => {
    const manifest = await world.admin.get("/api/slack/manifest?name=Wren");
    expect(manifest.features.bot_user.display_name).toBe("Wren");
    expect(manifest.settings).toMatchObject({
      event_subscriptions: { request_url: `${world.url}/slack/events` },
      interactivity: { is_enabled: true, request_url: `${world.url}/slack/interactions` },
    });
  });

  test("say who the bot is, or what is wrong with its token", async () => {
    const status = await world.admin.get("/api/slack/status");
    expect(status).toMatchObject({ bot_token: true, signing_secret: true, bot: { user_id: BOT } });
    expect(JSON.stringify(status)).not.toContain("planted");
    world.slack.fail("auth.test", { error: "invalid_auth" });
    expect((await world.admin.get("/api/slack/status")).problems).toContain(
      "Slack answered invalid_auth. Check SLACK_BOT_TOKEN.",
    );
  });

  test("name the missing secrets, without which nothing is taken", async () => {
    const { admin } = await dunlinForTest({ PUBLIC_URL: "https://chat.example.com/" });
    const status = await admin.get("/api/slack/status");
    expect(status.problems).toEqual([
      "SLACK_BOT_TOKEN is not set.",
      "SLACK_SIGNING_SECRET is not set.",
    ]);
    expect(new URL(status.create_app_url).searchParams.get("manifest_json")).toContain(
      '"https://chat.example.com/slack/events"',
    );
    const event = await admin.request("POST", "/slack/events", "{}", signed("{}", { secret: "" }));
    expect(event.status).toBe(503);
    const chat = await admin.request("POST", "/api/chats", { deliver: { slack_channel: "#a" } });
    expect(chat.body.error.message).toContain("needs the secret SLACK_BOT_TOKEN");
  });

  test.for([
    ["channels/general", {}, "id must be a Slack channel's id"],
    ["channels/C123", { model: "nope" }, "model must be provider/model"],
    ["channels/C123", { servers: ["nope"] }, "servers names nope"],
    ["access", { users: ["@ada"] }, "users.0 must be a Slack user's id"],
  ] as const)("refuse a bad %s: %j", async ([path, body, reason]) => {
    expect(await world.admin.request("PUT", `/api/slack/${path}`, body)).toMatchObject({
      status: 400,
      body: { error: { message: like(reason) } },
    });
  });

  test.for([
    ["access", { allow_guests: true }, { admins: ["U0BOSS"] }],
    ["channels/C456", { system_prompt: 'Say "hi".' }, { mode: "plan" }],
  ] as const)("change single fields of %s, even at the same moment", async ([name, one, other]) => {
    const { admin } = world;
    const path = `/api/slack/${name}`;
    const defaults = await admin.get(path);
    await admin.ok("PATCH", path, { users: ["U0ADA"] });
    await Promise.all([one, other, {}].map((change) => admin.ok("PATCH", path, change)));
    expect(await admin.get(path)).toEqual({ ...defaults, users: ["U0ADA"], ...one, ...other });
    expect(await admin.ok("PATCH", path, { users: null })).toEqual({
      ...defaults,
      ...one,
      ...other,
    });
    expect((await admin.request("PATCH", path, { user: [] })).status).toBe(400);
    expect(await admin.ok("PUT", path, {})).toEqual(defaults);
    if (name !== "access") await admin.ok("DELETE", path);
  });

  test("do not let a channel that is added twice lose its settings", async () => {
    const { admin } = world;
    await admin.post("/api/slack/channels", { id: "C789", users: ["U0ADA"] });
    expect((await admin.request("POST", "/api/slack/channels", { id: "C789" })).status).toBe(409);
    expect((await admin.get("/api/slack/channels/C789")).users).toEqual(["U0ADA"]);
    await admin.ok("DELETE", "/api/slack/channels/C789");
  });

  test("list the channels that have settings, to admins only", async () => {
    const { admin } = world;
    await admin.ok("PUT", "/api/slack/channels/C123", { system_prompt: "Be brief." });
    expect((await admin.get("/api/slack/channels")).channels).toMatchObject([
      { id: "C123", system_prompt: "Be brief.", model: null },
    ]);
    const member = await admin.member("ann");
    for (const path of ["status", "manifest", "access", "channels", "channels/C123"])
      expect((await member.request("GET", `/api/slack/${path}`)).status).toBe(403);
    await admin.ok("DELETE", "/api/slack/channels/C123");
    expect((await admin.get("/api/slack/channels")).channels).toEqual([]);
  });
});
