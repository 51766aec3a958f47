import { describe, expect, test } from "vitest";
import { outcome } from "../support/client.ts";
import { useDunlinWithSlack } from "../support/slack.ts";
import { openShop } from "../visitors/support.ts";
import { collectionOf } from "./support.ts";

const world = useDunlinWithSlack();

const GUIDE = "# Guide\n\nWelcome.\n\n## Refunds\n\nWe pay back within ten days.\n";
const call = (tool: string, input: object) => `/call knowledge__${tool} ${JSON.stringify(input)}`;
const SEARCH = call("search", { query: "refunds" });

let serial = 0;

async function assistantWith(...knowledge: string[]) {
  const assistant = `reader${++serial}`;
  await world.admin.ok("PUT", `/api/assistants/${assistant}`, { knowledge });
  /** The result of a call in a new chat, and that chat. */
  async function ask(text: string) {
    const { id } = await world.admin.chat(text, { assistant });
    const [result] = await world.admin.results(id);
    return { ...result, chat: await world.admin.get(`/api/chats/${id}`) };
  }
  return { assistant, ask };
}

describe("the tools", () => {
  test("only an assistant with collections has them, and the model learns what each holds", async () => {
    const { admin, model } = world;
    const { name, url } = await collectionOf(admin, { "a.md": GUIDE });
    await admin.ok("PATCH", url, { description: "Rules of the shop" });
    for (const options of [{}, { assistant: (await assistantWith()).assistant }]) {
      await admin.chat("hello", options);
      expect(model.offered("knowledge")).toEqual([]);
    }
    await (await assistantWith(name)).ask("hello");
    expect(model.offered("knowledge").sort()).toEqual(["knowledge__read", "knowledge__search"]);
    expect(model.last().text).toContain(`- ${name}: Rules of the shop`);
  });

  test("they reach the assistant's collections and no other", async () => {
    const shop = await collectionOf(world.admin, { "a.md": GUIDE });
    const faq = await collectionOf(world.admin, { "b.md": "Refunds need a receipt." });
    const board = await collectionOf(world.admin, { "c.md": "Refunds will end in secret." });
    const { ask } = await assistantWith(shop.name, faq.name);
    const { text } = await ask(SEARCH);
    expect(["ten days", "receipt", "secret"].map((word) => text.includes(word))).toEqual([
      true,
      true,
      false,
    ]);
    const refusal = `The assistant has no collection ${board.name}. It has ${shop.name}, ${faq.name}.`;
    expect((await ask(call("search", { query: "refunds", collection: board.name }))).text).toBe(
      refusal,
    );
    expect((await ask(call("read", { document: "c.md", collection: board.name }))).text).toBe(
      refusal,
    );
    expect((await ask(call("read", { document: "c.md" }))).text).toBe("There is no document c.md.");
  });

  test("a collection that is taken away in the middle of a turn is not read", async () => {
    const { name } = await collectionOf(world.admin, { "a.md": GUIDE });
    const { assistant, ask } = await assistantWith(name);
    world.model.next(async () => {
      await world.admin.ok("PUT", `/api/assistants/${assistant}`, {});
      return undefined;
    });
    expect((await ask(SEARCH)).text).toBe("The assistant no longer has any collection.");
  });

  test("the offline model answers a question with what a search finds", async () => {
    const { admin } = world;
    const { name } = await collectionOf(admin, { "a.md": "Refunds take ten days." });
    await admin.ok("PUT", "/api/assistants/first", { knowledge: [name], model: "offline/rules" });
    const { reply } = await admin.chat("How long does a refund take?", { assistant: "first" });
    expect(reply).toContain("Refunds take ten days.");
  });

  test("a long document is read page by page, without a gap", async () => {
    const sections = Array.from({ length: 30 }, (_, n) => `# Part ${n}\n${"word ".repeat(200)}\n`);
    const { name } = await collectionOf(world.admin, { "long.md": sections.join("") });
    const { ask } = await assistantWith(name);
    const first = (await ask(call("read", { document: "long.md" }))).text;
    const passage = Number(/goes on at passage (\d+)/.exec(first)![1]);
    const rest = (await ask(call("read", { document: "long.md", passage }))).text;
    expect((first + rest).match(/^# Part \d+/gm)).toEqual(sections.map((_, n) => `# Part ${n}`));
  });

  test("an assistant may name a collection before it exists, and finds it once it does", async () => {
    const { name, put } = await collectionOf(world.admin);
    const { ask } = await assistantWith(name);
    expect(await ask(SEARCH)).toMatchObject({
      is_error: true,
      text: `The collection ${name} does not exist yet.`,
      chat: { untrusted_sources: [] },
    });
    await put("a.md", GUIDE);
    expect(await ask(SEARCH)).toMatchObject({
      text: expect.stringContaining("ten days"),
      is_error: false,
      chat: { untrusted_sources: [] },
    });
  });
});

describe("the guard", () => {
  test.for([SEARCH, call("read", { document: "a.md" })])(
    "after %s in an untrusted collection, a write waits for a person",
    async (text) => {
      const { name, url } = await collectionOf(world.admin, { "a.md": GUIDE });
      await world.admin.ok("PATCH", url, { untrusted: true });
      const { chat } = await (await assistantWith(name)).ask(text);
      const { pending_actions } = await world.admin.say(chat.id, "/call notes__remember");
      expect(pending_actions).toMatchObject([{ kind: "approval", untrusted_sources: [name] }]);
    },
  );

  test("an untrusted collection that gave no text leaves no mark", async () => {
    const shop = await collectionOf(world.admin, { "a.md": GUIDE });
    const mail = await collectionOf(world.admin, { "b.md": "Parking" });
    await world.admin.ok("PATCH", mail.url, { untrusted: true });
    const { chat } = await (await assistantWith(shop.name, mail.name)).ask(SEARCH);
    expect(chat.untrusted_sources).toEqual([]);
  });

  test("the mark counts as it is at the call, even if another isolate has just set it", async () => {
    const { name } = await collectionOf(world.admin, { "a.md": GUIDE });
    const { ask } = await assistantWith(name);
    for (const mark of [1, 0]) {
      world.model.next(async () => {
        await world.sql("update collections set untrusted = ? where name = ?", mark, name);
        return undefined;
      });
      expect((await ask(SEARCH)).chat.untrusted_sources).toEqual(mark ? [name] : []);
    }
  });

  test("without D1 the last known mark counts, and with none known the text is untrusted", async () => {
    const { name } = await collectionOf(world.admin, { "a.md": GUIDE });
    const { ask } = await assistantWith(name);
    await world.breakTable("collections");
    expect(await ask(SEARCH)).toMatchObject({ is_error: false, chat: { untrusted_sources: [] } });
    await world.restart();
    expect(await ask(SEARCH)).toMatchObject({
      is_error: false,
      chat: { untrusted_sources: [name] },
    });
  });
});

describe("citations", () => {
  test("in Slack a citation is a link to the passage", async () => {
    const { admin, slack, model } = world;
    const { name } = await collectionOf(admin, { "shop (new)/a b.md": GUIDE });
    const { assistant } = await assistantWith(name);
    await admin.ok("PATCH", "/api/slack/access", { assistant });
    model.next(
      { calls: [{ name: "knowledge__search", input: { query: "refunds" } }] },
      ({ lastResults }) => {
        const [, title, url] = /^title: (.*)\nurl: (.*)/.exec(lastResults[0])!;
        return { text: `Ten days, says [${title}](${url}).` };
      },
    );
    const thread = await slack.mention("How long do refunds take?");
    const link = `${world.url}/settings/knowledge/${name}/documents/shop%20%28new%29/a%20b.md?passage=1`;
    await expect
      .poll(async () => (await slack.replies(thread)).flatMap(({ blocks }) => blocks))
      .toContainEqual(
        expect.objectContaining({ type: "markdown", text: `Ten days, says [Guide](${link}).` }),
      );
  });

  test("a visitor's chat gets a document's own address, and never the dashboard's", async () => {
    const { name, url } = await collectionOf(world.admin, {
      "inside.md": GUIDE,
      "public.md": "---\nurl: https://shop.example.com/refunds\n---\nRefunds are free.",
    });
    const visitor = await (await openShop(world.admin, { knowledge: [name] })).visitor();
    const { id } = await visitor.chat(`${SEARCH}\n${call("read", { document: "inside.md" })}`);
    const text = (await world.admin.results(id)).map((result) => result.text).join("\n");
    expect(text.match(/^url: .*/gm)).toEqual(["url: https://shop.example.com/refunds"]);
    expect(text.match(/^title: Guide/gm)).toHaveLength(2);
    expect(await outcome(visitor, "GET", `${url}/documents/inside.md`)).toMatch(/^403/);
  });
});
