import { describe, expect, test } from "vitest";
import { useDunlin } from "../support/dunlin.ts";
import { addRepo } from "../support/mcp.ts";
import { connect, resultOf, said, user } from "./support.ts";

const world = useDunlin();

const sawRead = () => world.model.last().text.includes("read got");

/** A conversation whose chat has a tool result that the client never saw. */
async function begin(client = connect(world.admin)) {
  world.model.next({ calls: [{ name: "repo__read" }] }, { text: "Done." });
  return { ...client, first: await client.ask("read it") };
}

describe("a history", () => {
  test("that is a chat's goes on there, across a restart, with its tool results", async () => {
    await addRepo(world.admin);
    const { ask, first } = await begin();
    const second = await ask([...first.history, user("more")]);
    expect(second).toMatchObject({ chat: first.chat, usage: { total_tokens: 15 } });
    await world.restart();
    const asParts = [user([{ type: "text", text: "read it" }]), said("Done.\n")];
    const third = await ask([...asParts, ...second.history.slice(2), user("one"), user("two")]);
    expect(third).toMatchObject({ chat: first.chat, content: "You said: one\n\ntwo" });
    expect(sawRead()).toBe(true);
  });

  test("still matches once the chat is compacted", async () => {
    const { ask } = connect(world.admin);
    const first = await ask("one");
    const second = await ask([...first.history, user("two")]);
    await world.admin.post(`/api/chats/${first.chat}/compact?wait=60`);
    expect((await world.admin.get(`/api/chats/${first.chat}`)).summary).not.toBeNull();
    expect((await ask([...second.history, user("three")])).chat).toBe(first.chat);
  });

  test.each<[string, (chat: string) => Promise<unknown>]>([
    ["gone on", (chat) => world.admin.say(chat, "meanwhile")],
    ["been retried", (chat) => world.admin.post(`/api/chats/${chat}/retry?wait=60`)],
    ["been deleted", (chat) => world.admin.ok("DELETE", `/api/chats/${chat}`)],
    [
      "been edited",
      async (chat) => {
        const [{ id }] = await world.admin.messages(chat);
        await world.admin.ok("PATCH", `/api/chats/${chat}/messages/${id}?wait=60`, { text: "x" });
      },
    ],
  ])("starts a new chat where its own has %s", async (_name, change) => {
    const { ask } = connect(world.admin);
    const first = await ask("one");
    await change(first.chat);
    const next = await ask([...first.history, user("two")]);
    expect(next.chat).not.toBe(first.chat);
    expect(await world.admin.lines(next.chat)).toEqual([
      "user: one",
      "assistant: You said: one",
      "user: two",
      "assistant: You said: two",
    ]);
  });

  test("branches when the client regenerates or edits, and each branch goes on", async () => {
    const { ask } = connect(world.admin);
    const first = await ask("one");
    const second = await ask([...first.history, user("two")]);
    world.model.next({ text: "Another" });
    const again = await ask([...first.history, user("two")]);
    const edited = await ask([...first.history, user("2")]);
    expect(again.content).toBe("Another");
    expect(new Set([second.chat, again.chat, edited.chat]).size).toBe(3);
    for (const { history, chat } of [second, again, edited])
      expect((await ask([...history, user("three")])).chat).toBe(chat);
  });

  test("never matches the chat of another owner, assistant, user or conversation", async () => {
    await addRepo(world.admin);
    await world.admin.ok("PUT", "/api/assistants/other", {});
    const as = async (owner: string) => connect(await world.admin.member(owner), { person: "p" });
    const { ask, first } = await begin(await as("ann"));
    const messages = [...first.history, user("more")];
    for (const other of [
      async () => (await as("bob")).ask(messages),
      () => connect(world.admin, { person: "p" }).ask(messages),
      () => ask(messages, { model: "other" }),
      () => ask(messages, { user: "q" }),
      () => ask(messages, {}, { "x-dunlin-conversation": "7" }),
      () => ask([{ role: "system", content: "Be brief." }, ...messages]),
    ]) {
      expect((await other()).chat).not.toBe(first.chat);
      expect(sawRead()).toBe(false);
    }
    expect((await (await as("ann")).ask(messages)).chat).toBe(first.chat);
  });

  test("of a named conversation may change its system message", async () => {
    const { ask } = connect(world.admin, { defaultHeaders: { "x-dunlin-conversation": "7" } });
    const first = await ask([{ role: "system", content: "It is 9:00." }, user("one")]);
    const later = { role: "developer", content: "It is 9:05." };
    expect((await ask([later, ...first.history.slice(1), user("two")])).chat).toBe(first.chat);
    expect(world.model.last().system).toBe("It is 9:05.");
  });

  test("that two conversations share takes each to a chat of its own", async () => {
    const { ask } = connect(world.admin);
    const [older, newer] = [await ask("hi"), await ask("hi")];
    expect(newer.chat).not.toBe(older.chat);
    const next = await Promise.all(["a", "b"].map((text) => ask([...older.history, user(text)])));
    expect(next.map(({ chat }) => chat).sort()).toEqual([older.chat, newer.chat].sort());
  });

  test("that is no chat's is seeded, calls and all, and none of them runs", async () => {
    const called = await addRepo(world.admin);
    const call = (id: string, args: string) => ({
      id,
      type: "function",
      function: { name: "repo__push", arguments: args },
    });
    const { chat, content } = await connect(world.admin).ask([
      said("Welcome."),
      user("push twice"),
      { role: "assistant", tool_calls: [call("x", '{"to":"main"}'), call("y", "{oops")] },
      resultOf({ id: "y" }, "second"),
      resultOf({ id: "x" }, "first"),
    ]);
    expect([content, called()]).toEqual(["Results: first | second", []]);
    expect(world.model.last().text).toContain("Welcome.");
    expect(await world.admin.get(`/api/chats/${chat}`)).toMatchObject({ title: "push twice" });
  });

  test("takes the mark of untrusted text to a new chat", async () => {
    const called = await addRepo(world.admin, { untrusted: true });
    const { ask, first } = await begin(connect(await world.admin.member("marked")));
    const next = await ask([user("edited"), first.history[1], user("/call repo__push")]);
    expect(next.chat).not.toBe(first.chat);
    expect(next.content).toContain("needs approval");
    expect(called()).toEqual(["read"]);
  });
});
