import { expect, onTestFinished, test } from "vitest";
import { addHook } from "../hooks/support.ts";
import { gate } from "../support/http.ts";
import { startMcp } from "../support/mcp.ts";
import { like, useDunlinWithSlack } from "../support/slack.ts";

const world = useDunlinWithSlack();

const hasOps = () => JSON.stringify(world.model.last().body.tools).includes("ops__echo");

async function addOps() {
  await world.admin.addServer("ops", (await startMcp()).url, { availability: "default_off" });
}

test("a schedule in a thread runs with the channel's settings as they are now", async () => {
  const { slack, admin, model } = world;
  await addOps();
  const path = `/api/slack/channels/${slack.channels.team}`;
  await admin.ok("PUT", path, { servers: ["ops"], system_prompt: "Old." });
  onTestFinished(() => admin.ok("DELETE", path));
  const held = gate();
  const input = { prompt: "check the queue", in_minutes: 0.01 };
  model.next({ text: [held.opened], calls: [{ name: "schedule__set", input }] }, { text: "Set." });
  const thread = await slack.mention("remind me");
  await expect.poll(() => model.requests).toHaveLength(1);
  expect(hasOps()).toBe(true);

  await admin.ok("PUT", path, { servers: [], system_prompt: "New." });
  held.open();
  await slack.until(thread, ["Set.", like("check the queue")]);
  expect([hasOps(), model.last().system]).toEqual([false, like("New.")]);
});

test("a reply in a hook's thread runs with the hook's options as they are now", async () => {
  const { slack, model } = world;
  await addOps();
  const hook = await addHook(world, { servers: ["ops"], deliver: { slack_channel: "#alerts" } });
  const thread = await slack.threadOf((await hook.send({ text: "first" })).chat_id);
  await slack.until(thread, [like("first")]);
  expect(hasOps()).toBe(true);

  await hook.change({ servers: [], system_prompt: "New." });
  await slack.say("second", { in: thread });
  await slack.until(thread, [like("first"), like("second")]);
  expect([hasOps(), model.last().system]).toEqual([false, like("New.")]);
});
