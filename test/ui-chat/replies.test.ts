import { describe, expect, test } from "vitest";
import { useDunlin } from "../support/dunlin.ts";
import { gate } from "../support/http.ts";
import { never } from "../support/model.ts";
import { openShop } from "../visitors/support.ts";
import { linesOf, openChat, user } from "./support.ts";

const world = useDunlin();

describe("a reply", () => {
  test("loses the text of an attempt that failed", async () => {
    const held = gate();
    world.model.next({ text: ["Wrong", held.opened], cut: true }, { text: "Right" });
    const chat = openChat(world.admin);
    const sent = chat.sendMessage({ text: "hi" });
    await chat.shows("text: Wrong");
    held.open();
    await sent;
    expect(chat.lines()).toEqual(["text: hi", "text: Right"]);
    await chat.matchesHistory();
  });

  test("goes on after `stop`, is resumed after a reload, and ends at an interrupt", async () => {
    world.model.next({ calls: [{ name: "notes__recall" }] }, { text: ["So far", never] });
    const first = openChat(world.admin);
    void first.sendMessage({ text: "hi" });
    await first.shows("text: So far");
    await first.stop();
    const chat = await first.reload();
    const resumed = chat.resumeStream();
    await chat.shows("text: So far");
    await world.admin.post(`/api/chats/${await chat.chatId()}/interrupt`);
    await resumed;
    expect(chat.lines()).toEqual(["text: hi", "notes__recall: output-available", "text: So far"]);
    expect(chat.seen.endings).toEqual(["interrupted"]);
    await chat.matchesHistory();
    expect((await world.admin.request("GET", `/api/ui/chat/${chat.id}/stream`)).status).toBe(204);
  });

  test("that ends between loading and resuming still comes, with `always`", async () => {
    const held = gate();
    world.model.next({ text: ["One, ", held.opened, "two"] });
    const first = openChat(world.admin);
    const sent = first.sendMessage({ text: "hi" });
    await first.shows("text: One, ");
    const chat = await first.reload({ always: true });
    held.open();
    await sent;
    await chat.resumeStream();
    expect(chat.lines()).toEqual(["text: hi", "text: One, two"]);
  });

  test("says why it failed, and `regenerate` tries again", async () => {
    world.model.next({ status: 401, error: "bad key" });
    const chat = openChat(world.admin);
    await chat.sendMessage({ text: "hi" });
    expect(chat.error?.message).toBe(
      (await world.admin.get(`/api/chats/${await chat.chatId()}`)).error.message,
    );
    await chat.regenerate();
    expect(chat.lines()).toEqual(["text: hi", "text: You said: hi"]);
    await chat.matchesHistory();
  });

  test("ends in an error once its key is revoked", async () => {
    const { backEnd, revoke } = await openShop(world.admin);
    world.model.next({ text: ["So far", never] });
    const chat = openChat(backEnd);
    void chat.sendMessage({ text: "hi" });
    await chat.shows("text: So far");
    const id = await chat.chatId();
    await revoke();
    // A stream checks its key at an event.
    await expect
      .poll(async () => {
        await world.admin.stir(id);
        return chat.error?.message;
      })
      .toBe("The key or session has ended");
  });
});

describe("regenerate", () => {
  test("replaces the last reply without showing it again, and repeats no call", async () => {
    const chat = openChat(world.admin);
    await chat.sendMessage({ text: "/call notes__recall" });
    const held = gate();
    world.model.next({ text: ["New", held.opened] });
    const again = chat.regenerate();
    await chat.shows("text: New");
    expect(linesOf(chat.lastMessage)).toEqual(["notes__recall: output-available", "text: New"]);
    const repeat = await fetch(`${world.url}/api/ui/chat`, {
      method: "POST",
      headers: { authorization: `Bearer ${world.admin.token}` },
      body: JSON.stringify(chat.seen.bodies[1]),
    });
    held.open();
    await Promise.all([again, repeat.text()]);
    expect(world.model.requests).toHaveLength(3);
    await chat.matchesHistory();
  });

  test("that is interrupted brings the old reply back", async () => {
    const chat = openChat(world.admin);
    await chat.sendMessage({ text: "hi" });
    world.model.next({ text: ["Half", never] });
    const again = chat.regenerate();
    await chat.shows("text: Half");
    await world.admin.post(`/api/chats/${await chat.chatId()}/interrupt`);
    await again;
    expect(chat.lines()).toEqual(["text: hi", "text: You said: hi"]);
  });

  test("of an earlier reply drops what came after it", async () => {
    const chat = openChat(world.admin);
    for (const text of ["one", "two"]) await chat.sendMessage({ text });
    world.model.next({ text: "New" });
    await chat.regenerate({ messageId: chat.messages[1].id });
    expect(await world.admin.lines(await chat.chatId())).toEqual(["user: one", "assistant: New"]);
    await chat.matchesHistory();
  });

  test("sends a message that never arrived, and leaves the reply before it", async () => {
    const chat = openChat(world.admin);
    await chat.sendMessage({ text: "one" });
    chat.messages = [...chat.messages, user("lost", "two")];
    await chat.regenerate();
    expect(chat.lines()).toEqual(
      ["one", "You said: one", "two", "You said: two"].map((text) => `text: ${text}`),
    );
    await chat.matchesHistory();
  });
});
