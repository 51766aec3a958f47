import { describe, expect, onTestFinished, test } from "vitest";
import { addHook } from "../hooks/support.ts";
import { gate } from "../support/http.ts";
import { startMcp } from "../support/mcp.ts";
import { type InThread, like, shown, useDunlinWithSlack } from "../support/slack.ts";

const world = useDunlinWithSlack({ FALLBACK_MODEL: "openai/spare" });

const proposal = (plan: string) => ({ calls: [{ name: "propose_plan", input: { plan } }] });
const chatOf = async (thread: InThread) =>
  world.admin.get(`/api/chats/${await world.slack.chatId(thread)}`);
const hear = (thread: InThread, text: string) =>
  expect.poll(() => world.slack.texts(thread)).toContainEqual(like(text));

describe("a thread's mode", () => {
  test("is set and told by a word, which starts no turn and costs no history", async () => {
    const { slack, model } = world;
    const thread = await slack.say("the disk is full", { as: "bob" });
    slack.fail("chat.postMessage", { status: 500, after: true });
    await slack.mention("Mode plan", { in: thread });
    await slack.say("mode", { in: thread });
    await slack.until(thread, [like("put this thread in plan mode"), like("is in plan mode")]);
    expect(model.requests).toEqual([]);

    await slack.say("mode of failure?", { in: thread });
    await expect.poll(() => model.requests).toHaveLength(1);
    expect(model.last().tools).toContain("propose_plan");
    expect(model.last().lastUser).toContain("the disk is full");
  });

  test("starts as its channel's, and outlasts a change to the channel's other settings", async () => {
    const { slack, admin } = world;
    const channel = slack.channels.alerts;
    const path = `/api/slack/channels/${channel}`;
    await admin.ok("PUT", path, { mode: "explore" });
    onTestFinished(() => admin.ok("DELETE", path));
    const thread = await slack.mention("first", { channel });
    await slack.until(thread, [like("first")]);
    expect((await chatOf(thread)).mode).toBe("explore");

    await slack.say("mode plan", { in: thread });
    await hear(thread, "in plan mode");
    await admin.ok("PUT", path, { mode: "explore", system_prompt: "Be brief." });
    await slack.say("second", { in: thread });
    await hear(thread, "second");
    expect(await chatOf(thread)).toMatchObject({ mode: "plan", system_prompt: "Be brief." });
  });

  test("cannot be changed by a bystander to get round a plan's approval", async () => {
    const { slack, model } = world;
    model.next(proposal("Drop the table."));
    const thread = await slack.mention("mode plan: tidy up");
    await slack.cards(thread);
    await slack.say("mode normal", { in: thread, as: "bob" });
    await expect.poll(() => slack.whispers("bob")).toEqual([like("who asked and admins")]);
    expect(await chatOf(thread)).toMatchObject({ mode: "plan", title: "tidy up" });
  });
});

test("a plan is shown whole as Markdown, has no Always, and once approved is carried out", async () => {
  const { slack, model } = world;
  const steps = Array.from({ length: 700 }, (_, index) => `${index + 1}. **Check** a shard`);
  model.next(proposal(`${steps.join("\n")}\nTell <!channel>`), { text: "All done." });
  const thread = await slack.mention("mode plan\ntidy up");
  const [card] = await slack.cards(thread);
  expect(shown(card)).toMatch(/^Approve this plan\?.*\nApprove Deny$/);
  const markdown = (await slack.replies(thread))
    .flatMap(({ blocks }) => blocks.filter(({ type }) => type === "markdown"))
    .map(({ text }) => text)
    .join("\n");
  expect(markdown).toContain(steps.join("\n"));
  expect(markdown).not.toContain("<!channel>");

  await slack.press(card, "Approve");
  await hear(thread, "All done.");
  expect((await chatOf(thread)).mode).toBe("normal");
});

test("each of a hook's turns starts in its mode, which in its thread only admins can change", async () => {
  const { slack, model, admin } = world;
  const deliver = { slack_channel: slack.channels.alerts };
  const hook = await addHook(world, { mode: "plan", chat_key: "one", deliver });
  model.next(proposal("Restart it."), { text: "Restarted." });
  const { chat_id } = await hook.send({ text: "it is down" });
  const thread = await world.slack.threadOf(chat_id);
  await slack.press((await slack.cards(thread))[0], "Approve", "boss");
  await hear(thread, "Restarted.");
  expect(model.last().tools).not.toContain("propose_plan");

  await hook.send({ text: "down again" });
  await hear(thread, "down again");
  expect(model.last().tools).toContain("propose_plan");

  await slack.say("mode normal", { in: thread });
  await expect.poll(() => slack.whispers("ada")).toEqual([like("Only admins")]);
  await hook.change({ mode: null });
  await hook.send({ text: "third" });
  await hear(thread, "third");
  expect(model.last().tools).not.toContain("propose_plan");

  // A hook that asks for no mode leaves the chat's own alone.
  await slack.say("mode explore", { in: thread, as: "boss" });
  await hear(thread, "in explore mode");
  await hook.change({ system_prompt: "Be brief." });
  await hook.send({ text: "fourth" });
  await hear(thread, "fourth");
  expect((await admin.get(`/api/chats/${chat_id}`)).mode).toBe("explore");
});

test("compact summarises the earlier turns once, or says that there are none", async () => {
  const { slack, model, admin } = world;
  const thread = await slack.mention("first");
  await slack.until(thread, [like("first")]);
  await slack.say("compact", { in: thread });
  await expect.poll(() => slack.whispers("ada")).toEqual([like("nothing before its last turn")]);
  await slack.say("second", { in: thread });
  await slack.until(thread, [like("first"), like("second")]);

  model.next({ text: "THE SUMMARY" });
  slack.fail("chat.postMessage", { status: 429 });
  await slack.say("compact", { in: thread });
  await slack.until(thread, [like("first"), like("second"), like(`${world.url}/runs/`)]);
  const runs = `/api/chats/${await slack.chatId(thread)}/runs?kind=compaction`;
  await expect
    .poll(async () => (await admin.get(runs)).runs)
    .toMatchObject([{ status: "completed", actor: slack.actor("ada") }]);
  await slack.say("third", { in: thread });
  await hear(thread, "third");
  expect(JSON.stringify(model.last().body)).toContain("THE SUMMARY");
});

test.for(["Slack", "the API"])(
  "a sub-agent's approvals come one by one and repeat no text, in a turn from %s",
  async (entry) => {
    const { slack, model, admin } = world;
    const mcp = await startMcp({ tools: ["push", "merge"] });
    await admin.addServer("repo", mcp.url, { approval: "always" });
    const task = "/call repo__push\n/call repo__merge";
    const calls = [{ name: "spawn_agent", input: { task } }, { name: "wait_agent" }];
    model.next({ text: "I will delegate.", calls });
    const deliver = { slack_channel: slack.channels.alerts };
    const thread =
      entry === "Slack"
        ? await slack.mention("ship it")
        : await world.slack.threadOf((await admin.start("ship it", { deliver })).id);

    for (const [tool, button] of [
      ["push", "Approve"],
      ["merge", "Deny"],
    ]) {
      const open = async () => (await slack.cards(thread)).map(shown);
      await expect.poll(open).toEqual([like(`repo__${tool}`)]);
      await slack.press((await slack.cards(thread))[0], button, "boss");
    }
    await hear(thread, "A person denied");
    await slack.cards(thread, 0);
    const texts = await slack.texts(thread);
    expect(texts.filter((text) => text.includes("I will delegate."))).toHaveLength(1);
    expect(texts.filter((text) => text.startsWith("Approve `"))).toEqual([
      like("Approved by"),
      like("Denied by"),
    ]);
    expect(mcp.seen("tools/call")).toMatchObject([{ params: { name: "push" } }]);
  },
);

test("nothing is left of a model's text when the fallback takes over", async () => {
  const { slack, model } = world;
  const held = gate();
  const down = { status: 529, error: "Overloaded", headers: { "retry-after": "0" } };
  model.next(down, down, { text: ["A false start", held.opened], cut: true }, { text: "Spare." });
  const thread = await slack.mention("hello");
  await hear(thread, "A false start");
  held.open();
  await slack.until(thread, ["Spare."]);
  expect(model.last().body.model).toBe("spare");
});

test("a scheduled prompt's reply reaches the thread", async () => {
  const { slack, model } = world;
  const input = { prompt: "check the queue", in_minutes: 0.01 };
  model.next({ calls: [{ name: "schedule__set", input }] }, { text: "Will do." });
  const thread = await slack.mention("remind me");
  await slack.until(thread, ["Will do.", like("You said: check the queue")]);
});

test("a schedule stops once the person who set it may no longer use the bot", async () => {
  const { slack, model, admin } = world;
  const held = gate();
  const input = { prompt: "check the queue", in_minutes: 0.1 };
  model.next({ calls: [{ name: "schedule__set", input }] }, { text: [held.opened, "Set."] });
  const thread = await slack.mention("remind me");
  await expect.poll(() => model.requests).toHaveLength(2);
  await admin.ok("PUT", "/api/slack/access", { users: [slack.users.bob] });
  onTestFinished(() => admin.ok("PUT", "/api/slack/access", {}));
  held.open();
  await expect
    .poll(() => world.logs("schedule stopped"))
    .toMatchObject([{ reason: like("may no longer use") }]);
  await slack.until(thread, ["Set."]);
});
