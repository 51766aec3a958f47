import { beforeEach, expect, test } from "vitest";
import { BOT, like, useDunlinWithSlack } from "../support/slack.ts";
import { addAssistant, saving, textsOf, untilRecalled } from "./support.ts";

const world = useDunlinWithSlack();

let assistant: string;
beforeEach(async () => {
  assistant = await addAssistant(world.admin);
  await world.admin.ok("PUT", "/api/config", { slack: { access: { assistant } } });
});

async function direct(text: string, as: "ada" | "bob" = "ada") {
  const { slack } = world;
  const { channel } = await slack.direct("conversations.open", { users: BOT }, as);
  await slack.until(await slack.say(text, { channel: channel.id, as }), [expect.any(String)]);
}

/** What the bot tells that person alone in answer to a mention in a channel. */
async function whispered(text: string, as: "ada" | "bob" = "ada") {
  const { slack } = world;
  const count = slack.whispers(as).length;
  const message = await slack.mention(text, { as });
  await expect.poll(() => slack.whispers(as)).toHaveLength(count + 1);
  expect(await slack.replies(message)).toEqual([]);
  return slack.whispers(as).at(-1)!;
}

test("a memory from a direct message reaches that person's next one, and no channel", async () => {
  const { slack, model } = world;
  await direct(saving("Is looking for a new job"));
  await untilRecalled(model, "looking for a new job", () => direct("Any news on my job?"));

  await direct("Any news on Ada's job?", "bob");
  expect(model.last().text).not.toContain("new job");
  await slack.until(await slack.mention("Any news on my job?"), [like("Any news")]);
  expect(model.last().text).not.toContain("new job");
  expect(model.offered("memory__")).toEqual([]);
  expect(await whispered("Forget all memories.")).toBe("Deleted your one memory.");
});

test("a person lists and deletes their memories with words that the model never sees", async () => {
  const { admin, model } = world;
  const facts = Array.from({ length: 11 }, (_, n) => `Fact ${n} for <!channel>`);
  await direct(
    saving(...facts)
      .replaceAll("<", "&lt;")
      .replaceAll(">", "&gt;"),
  );
  await direct(saving("Bob's own"), "bob");
  const asked = model.requests.length;

  const first = await whispered("memories");
  expect(first.match(/Fact \d+ for &lt;!channel&gt;/g)).toHaveLength(10);
  expect(first).toContain("`memories 2`");
  expect(first).not.toContain("Bob's own");
  const [words] = /`forget \w+-\w+`/.exec(await whispered("memories 2"))!;
  expect(await whispered(words, "bob")).toContain("no such memory");
  expect(await whispered(words)).toBe("Deleted that memory.");
  expect(await whispered("forget all memories")).toBe("Deleted your 10 memories.");
  const { events } = await admin.get("/api/audit?action=memory.delete&limit=2");
  expect(events).toMatchObject([
    { actor: like("slack:"), target: "*" },
    { actor: events[0]?.actor, target: words.slice("`forget ".length, -1), detail: { assistant } },
  ]);
  expect(await whispered("My memories?")).toContain("No assistant keeps");
  expect(await textsOf(admin, `assistant=${assistant}`)).toEqual(["Bob's own"]);
  expect(model.requests).toHaveLength(asked);

  await direct("forget it");
  expect(model.last().lastUser).toContain("forget it");
});
