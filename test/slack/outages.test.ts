import { expect, test } from "vitest";
import { gate } from "../support/http.ts";
import { startMcp } from "../support/mcp.ts";
import { never } from "../support/model.ts";
import { BOT, like, useDunlinWithSlack } from "../support/slack.ts";

const world = useDunlinWithSlack();

test("a follow-up that overtook its mention is answered though Slack is down at first", async () => {
  const { slack } = world;
  const mention = await slack.write(`<@${BOT}> first`);
  await slack.say("second", { in: mention });
  slack.fail("conversations.replies", { status: 503 });
  await slack.emit(mention);
  await slack.until(mention, [like("first"), like("second")]);
});

test("a reply in a thread that the bot does not yet know it has opened is answered", async () => {
  const { slack, admin } = world;
  const held = gate();
  slack.fail("chat.postMessage", { after: true, error: "internal_error" });
  slack.fail("conversations.history", { until: held.opened });
  await admin.chat("first", { deliver: { slack_channel: slack.channels.alerts } });
  await expect.poll(() => slack.threads(slack.channels.alerts)).toHaveLength(1);
  const [thread] = await slack.threads(slack.channels.alerts);
  await slack.say("second", { in: thread });
  held.open();
  await slack.until(thread, [like("first"), like("second")]);
});

test("a message that meets a full queue stays refused, and holds up no stop, while Slack is failing", async () => {
  const { slack, admin, model } = world;
  model.rule = () => ({ text: [never] });
  const thread = await slack.mention("wait");
  const id = await slack.chatId(thread);
  await expect.poll(() => model.requests).toHaveLength(1);
  for (let count = 0; count < 50; count++)
    await admin.post(`/api/chats/${id}/messages`, { text: "filler" });
  slack.fail("chat.postEphemeral", { status: 503, times: Infinity });
  await slack.say("one too many", { in: thread });
  await slack.say("stop", { in: thread });
  await expect.poll(() => slack.texts(thread)).toContain("Stopped.");

  slack.faults.length = 0;
  await expect.poll(() => slack.whispers("ada")).toEqual([like('"one too many" was not taken')]);
  expect((await admin.get(`/api/chats/${id}`)).queue).toHaveLength(49);
  await admin.ok("DELETE", `/api/chats/${id}`);
});

test("a stop that a restart cuts short stops one turn, not two", async () => {
  const { slack, admin, model } = world;
  await admin.addServer("ops", (await startMcp()).url, { approval: "always" });
  const held = gate();
  model.next({ calls: [{ name: "ops__echo" }] });
  const thread = await slack.mention("first");
  await slack.cards(thread);
  await expect
    .poll(() => slack.seen("agents.sessions.setStatus").at(-1)?.args.status)
    .toBe("suspended");
  model.rule = () => ({ text: [held.opened, "The second is done."] });
  await slack.say("second", { in: thread, as: "bob" });
  const isStop = ({ status }) => status === "active";
  slack.fail("agents.sessions.setStatus", { when: isStop });
  await slack.say("stop", { in: thread });
  await expect.poll(() => slack.calls.some(({ args }) => isStop(args))).toBe(true);
  await world.restart();

  // Events are taken in order, so the answer to this one shows that the stop is over.
  await slack.say("mode", { in: thread });
  await expect.poll(() => slack.texts(thread)).toContainEqual(like("normal mode"));
  held.open();
  await expect.poll(() => slack.texts(thread)).toContain("The second is done.");
});
