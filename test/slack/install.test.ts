// An admin installs the bot, with the usual slips. The requests have the shapes that Slack documents
// at docs.slack.dev, under /reference/events/url_verification, /reference/events/app_mention and
// /reference/objects/event-object. Each test goes on from where the last one ended.

import { afterAll, beforeAll, expect, test } from "vitest";
import { useDunlin } from "../support/dunlin.ts";
import { BOT, like, signed, startSlack, TEAM } from "../support/slack.ts";

const PUBLIC_URL = "https://chat.example.com";
const URL_CHECK = {
  token: "Jhj5dZrVaK7ZwHHjRyZWjbDl",
  challenge: "3eZbrw1aBm2rZgRNFdxV2595E9CY3gmdALWMmHkvFXO7tYXAYM8P",
  type: "url_verification",
};
const A_TIME = expect.stringMatching(/^\d{4}-/);

const world = useDunlin({ PUBLIC_URL });
let slack: Awaited<ReturnType<typeof startSlack>>;
let eventsPath: string;

beforeAll(async () => {
  slack = await startSlack();
  slack.dunlinUrl = world.url;
});
afterAll(() => slack.close());

const status = () => world.admin.get("/api/slack/status");
const traffic = async () => (await status()).traffic;

function send(payload: object, signing = {}) {
  const body = JSON.stringify(payload);
  return slack.request(eventsPath, body, {
    "content-type": "application/json",
    ...signed(body, signing),
  });
}

async function mention(signing = {}) {
  const { user, text, ts, channel } = await slack.write(
    `<@${BOT}> is it everything a river should be?`,
  );
  const payload = {
    token: URL_CHECK.token,
    team_id: TEAM,
    api_app_id: "A123ABC456",
    event: { type: "app_mention", user, text, ts, channel, event_ts: ts },
    type: "event_callback",
    event_id: `Ev${ts.replace(".", "")}`,
    event_time: Math.floor(Number(ts)),
    authorizations: [
      {
        enterprise_id: null,
        team_id: TEAM,
        user_id: BOT,
        is_bot: true,
        is_enterprise_install: false,
      },
    ],
    is_ext_shared_channel: false,
  };
  return { channel, ts, ...(await send(payload, signing)) };
}

test("the app is made from the manifest, and its first URL check comes before any secret", async () => {
  const before = await status();
  expect(before).toMatchObject({ token_check: null, is_public: true, traffic: { events: "none" } });
  const manifest = JSON.parse(new URL(before.create_app_url).searchParams.get("manifest_json")!);
  expect(manifest).toEqual(await world.admin.get("/api/slack/manifest"));
  const { request_url, bot_events } = manifest.settings.event_subscriptions;
  expect(bot_events).toContain("app_mention");
  expect(request_url).toBe(before.request_url);
  eventsPath = request_url.replace(PUBLIC_URL, "");

  expect((await send(URL_CHECK)).status).toBe(503);
  await expect
    .poll(traffic)
    .toMatchObject({ events: "refused", last_refusal: { reason: "no_secret" } });
});

test("a wrong signing secret is logged, and the status says why and when events are refused", async () => {
  await world.restart({ ...slack.settings, SLACK_SIGNING_SECRET: "the-client-secret" });
  expect(await traffic()).toMatchObject({ events: "none", last_refusal: null });

  expect((await send(URL_CHECK)).status).toBe(401);
  await expect.poll(status).toMatchObject({
    token_check: { outcome: "accepted" },
    traffic: { events: "refused", last_refusal: { reason: "bad_signature", at: A_TIME } },
    problems: [expect.stringMatching(/events are refused, the last at .*SLACK_SIGNING_SECRET/)],
  });
  expect(world.logs("Slack request refused").at(-1)).toMatchObject({ reason: "bad_signature" });
});

test("with the right secret the URL check passes", async () => {
  await world.restart(slack.settings);
  expect(await traffic()).toMatchObject({ events: "none", last_refusal: null });
  expect(JSON.parse((await send(URL_CHECK)).text)).toEqual({ challenge: URL_CHECK.challenge });
  await expect
    .poll(traffic)
    .toMatchObject({ events: "accepted", url_checked_at: A_TIME, last_event_at: null });
});

test("a reply in a channel that the bot is not in says to invite it", async () => {
  for (const method of ["chat.startStream", "chat.postMessage"])
    slack.fail(method, { error: "not_in_channel", times: 99 });
  const { channel } = await mention();
  await expect.poll(status).toMatchObject({
    traffic: { last_event_at: A_TIME, last_reply_at: null, failed_replies: [{ channel }] },
    problems: [like("Invite the bot")],
  });
});

test("once it is invited the bot answers, and nothing is left to fix", async () => {
  slack.reset();
  world.model.next({ text: "It is." });
  await slack.until(await mention(), ["It is."]);
  await expect.poll(status).toMatchObject({ traffic: { last_reply_at: A_TIME }, problems: [] });
  const stored = JSON.stringify(await world.sql("select * from slack_activity"));
  expect(stored).not.toMatch(new RegExp(`planted|${URL_CHECK.token}`));
});

test.for([429, 500])("HTTP %i to the token check is not held against the token", async (code) => {
  slack.fail("auth.test", { status: code });
  expect((await status()).token_check).toEqual({
    outcome: "unreachable",
    message: like("Slack could not be reached"),
    accepted_at: A_TIME,
  });
});

test("a flood of forged requests is one write and one log line, and the bot stays well", async () => {
  await world.sql("create table writes (subject text)");
  for (const change of ["insert", "update"])
    await world.sql(
      `create trigger count_${change} after ${change} on slack_activity when new.subject = 'refused'
       begin insert into writes values (new.subject); end`,
    );
  const logged = world.logs("Slack request refused").length;
  for (let count = 0; count < 50; count++)
    expect((await send({ ...URL_CHECK, token: `guess${count}` }, { secret: "guess" })).status).toBe(
      401,
    );

  await expect.poll(status).toMatchObject({
    traffic: { events: "accepted", last_refusal: { reason: "bad_signature" } },
    problems: [],
  });
  expect(await world.sql("select * from writes")).toHaveLength(1);
  expect(world.logs("Slack request refused")).toHaveLength(logged + 1);
});

test("a secret that is regenerated in Slack shows, though the old one had worked", async () => {
  await world.restart(slack.settings);
  expect((await mention({ secret: "regenerated" })).status).toBe(401);
  await expect.poll(traffic).toMatchObject({ events: "refused" });

  // A stranger's refusal leaves Slack's own in place. Nothing shows when it is written.
  const { last_refusal } = await traffic();
  expect((await send({ type: "event_callback" }, { secret: "guessed" })).status).toBe(401);
  for (let reads = 0; reads < 3; reads++)
    expect(await traffic()).toMatchObject({ events: "refused", last_refusal });
  await mention();
  await expect.poll(traffic).toMatchObject({ events: "accepted" });
});

test("the token is still checked while the database is down", async () => {
  await world.breakTable("slack_activity");
  expect(await status()).toMatchObject({ token_check: { outcome: "accepted" }, traffic: null });
});
