import { describe, expect, test } from "vitest";
import { like, useDunlinWithSlack } from "../support/slack.ts";
import { promptFor } from "./support.ts";

const world = useDunlinWithSlack();

describe("the slack server", () => {
  test("is present only in a chat that has a thread, and takes no ids", async () => {
    const slackTools = () =>
      world.model.last().body.tools.filter((tool) => tool.function.name.startsWith("slack__"));
    await world.admin.chat("hello");
    expect(slackTools()).toEqual([]);
    await promptFor(world, "hello");
    const inputs = slackTools().map(({ function: { name, parameters } }) => [
      name,
      Object.keys(parameters.properties ?? {}),
    ]);
    expect(Object.fromEntries(inputs)).toEqual({
      slack__look_up_participant: ["name"],
      slack__post_progress: ["text"],
      slack__react: ["emoji", "number"],
      slack__read_thread: [],
    });
  });

  test("reads the thread, posts progress, reacts and looks up only participants", async () => {
    const { slack, model, admin } = world;
    const thread = await slack.say("the deploy broke", { as: "bob" });
    const calls = [
      { name: "slack__read_thread" },
      { name: "slack__post_progress", input: { text: "Halfway, <!here>", channel: "COTHER" } },
      { name: "slack__react", input: { emoji: ":eyes:" } },
      { name: "slack__react", input: { emoji: "fire", number: 1 } },
      { name: "slack__look_up_participant", input: { name: "ada" } },
      { name: "slack__look_up_participant", input: { name: slack.users.boss } },
    ];
    model.next(...calls.map((call) => ({ calls: [call] })), { text: "Done." });
    const mention = await slack.mention("help", { in: thread });
    await expect
      .poll(async () => (await slack.texts(thread)).sort())
      .toEqual(["Done.", "Halfway, <\u200b!here>"]);
    expect((await admin.results(await slack.chatId(thread))).map(({ text }) => text)).toEqual([
      like('"text":"the deploy broke"'),
      "Posted.",
      "Reacted with :eyes:.",
      "Reacted with :fire:.",
      like('"time_zone":"Europe/London"'),
      "Nobody in this thread has that name.",
    ]);
    expect(slack.seen("reactions.add").map(({ args }) => [args.name, args.timestamp])).toEqual([
      ["eyes", mention.ts],
      ["fire", thread.ts],
    ]);
  });
});
