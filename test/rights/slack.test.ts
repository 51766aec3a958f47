import { expect, onTestFinished, test } from "vitest";
import { like, useDunlinWithSlack } from "../support/slack.ts";

const world = useDunlinWithSlack();

const failuresOf = (runId: string) =>
  expect.poll(async () => (await world.admin.run(runId)).summary.failed_deliveries);

test.each([
  [{ error: "is_archived" }, "is_archived"],
  [{ status: 413 }, "HTTP 413"],
])("a reply that Slack refuses with %o is a failed delivery of its run", async (fault, reason) => {
  const { slack, admin } = world;
  for (const method of ["chat.startStream", "chat.postMessage"])
    slack.fail(method, { ...fault, times: Infinity });
  const chatId = await slack.chatId(await slack.mention("hello"));
  const runs = async () => (await admin.request("GET", `/api/chats/${chatId}/runs`)).body.runs;
  await expect.poll(runs).toHaveLength(1);
  await failuresOf((await runs())[0].id).toEqual([{ channel: "slack", error: like(reason) }]);
});

test("a member who is no longer a deliverer neither posts to the channel nor hears from it", async () => {
  const { slack, admin, model } = world;
  const path = `/api/slack/channels/${slack.channels.alerts}`;
  await admin.ok("PUT", path, { deliverers: ["key:ann"] });
  onTestFinished(() => admin.ok("DELETE", path));
  const ann = await admin.member("ann");
  const { id } = await ann.chat("first", { deliver: { slack_channel: slack.channels.alerts } });
  const thread = await slack.threadOf(id);
  await slack.until(thread, [like("first")]);
  const hasSlackTools = () => JSON.stringify(model.last().body.tools).includes("slack__");
  await ann.say(id, "second");
  await slack.until(thread, [like("first"), like("second")]);
  expect(hasSlackTools()).toBe(true);

  await admin.ok("PUT", path, { deliverers: [] });
  const { run_id } = await ann.say(id, "third");
  await failuresOf(run_id).toEqual([{ channel: "slack", error: like("no longer among") }]);
  expect(hasSlackTools()).toBe(false);
  await slack.mention("a secret", { in: thread });
  await expect.poll(() => slack.whispers("ada")).toEqual([like("no longer among")]);
  expect(await slack.texts(thread)).toHaveLength(2);
  expect((await ann.lines(id)).join()).not.toContain("a secret");
});
