import { expect, test } from "vitest";
import { startMcp } from "../support/mcp.ts";
import { like, shown, useDunlinWithSlack } from "../support/slack.ts";

const world = useDunlinWithSlack();

test("a chat's results appear in one thread, and replies there continue the chat", async () => {
  const { slack, admin, model } = world;
  await admin.ok("PUT", `/api/slack/channels/${slack.channels.alerts}`, {
    system_prompt: "Other.",
  });
  const options = { deliver: { slack_channel: "#alerts" }, system_prompt: "Triage." };
  const chat = await admin.chat("disk <!channel> full", options);
  const thread = await world.slack.threadOf(chat.id);
  expect(thread.text).toBe("disk &lt;!channel&gt; full");
  expect(shown(thread)).toContain(`<${world.url}/chats/${chat.id}|`);
  await admin.say(chat.id, "again");
  await slack.until(thread, [like("full"), "You said: again"]);

  model.next({ text: "It is the logs." });
  await slack.say("why?", { in: thread, as: "bob" });
  await slack.until(thread, [like("full"), "You said: again", "It is the logs."]);
  expect((await admin.messages(chat.id)).at(-2)).toMatchObject({ actor: slack.actor("bob") });
  expect(model.last().system).toBe("Triage.");
  expect((await slack.threadOf(chat.id)).ts).toBe(thread.ts);
  expect((await admin.get("/api/chats")).chats.map(({ id }) => id)).toEqual([chat.id]);
});

test("an approval appears in the thread, where an admin can give it", async () => {
  const { slack, admin } = world;
  const mcp = await startMcp();
  await admin.addServer("ops", mcp.url, { approval: "always" });
  const deliver = { slack_channel: slack.channels.alerts };
  const thread = await world.slack.threadOf(
    (await admin.chat("/call ops__echo {}", { deliver })).id,
  );
  const [card] = await slack.cards(thread);
  await slack.press(card, "Deny", "ada");
  await slack.press(card, "Approve", "boss");
  await slack.until(thread, [like("Approved by"), "Results: echo got {}"]);
  expect(slack.whispers("ada")).toEqual([like("Only the person who asked and admins")]);
});

test("a restart while the thread is being opened opens no second one", async () => {
  const { slack, admin } = world;
  slack.fail("chat.postMessage", { after: true });
  const chat = await admin.chat("once", { deliver: { slack_channel: "alerts" } });
  const thread = await world.slack.threadOf(chat.id);
  await world.restart();
  await slack.until(thread, ["You said: once"]);
  expect((await slack.threadOf(chat.id)).ts).toBe(thread.ts);
});

test("a member may deliver only to a channel that lists them", async () => {
  const { slack, admin } = world;
  const { alerts, team } = slack.channels;
  await admin.ok("PUT", `/api/slack/channels/${alerts}`, { deliverers: ["key:ann"] });
  const [ann, ben] = [await admin.member("ann"), await admin.member("ben")];
  for (const [member, slack_channel] of [
    [ben, alerts],
    [ann, team],
    [ann, "#team"],
  ] as const) {
    const body = { text: "hi", deliver: { slack_channel } };
    expect(await member.request("POST", "/api/chats", body)).toMatchObject({
      status: 403,
      body: { error: { code: "not_a_deliverer" } },
    });
  }
  const chat = await ann.chat("hi", { deliver: { slack_channel: alerts } });
  await slack.until(await world.slack.threadOf(chat.id), ["You said: hi"]);
});

test("a channel that cannot be one is refused, and one that Slack lacks shows in the run", async () => {
  const { admin } = world;
  const refused = await admin.request("POST", "/api/chats", { deliver: { slack_channel: "@ada" } });
  expect(refused.body.error.message).toContain("deliver.slack_channel must be");
  const chat = await admin.chat("hi", { deliver: { slack_channel: "CMISSING" } });
  await expect
    .poll(async () => JSON.stringify(await admin.run(chat.run_id)))
    .toContain("Slack answered channel_not_found");
});

test("a mention in the thread of a deleted chat is told so", async () => {
  const { slack, admin } = world;
  const chat = await admin.chat("short-lived", { deliver: { slack_channel: "#alerts" } });
  const thread = await world.slack.threadOf(chat.id);
  await slack.until(thread, ["You said: short-lived"]);
  await admin.ok("DELETE", `/api/chats/${chat.id}`);
  await slack.mention("still there?", { in: thread });
  await expect.poll(() => slack.whispers("ada")).toEqual([like("was deleted")]);
});
