import { expect, test } from "vitest";
import { outcome } from "../support/client.ts";
import { useDunlin } from "../support/dunlin.ts";
import { startMcp } from "../support/mcp.ts";
import { openShop } from "../visitors/support.ts";
import { openChat, user } from "./support.ts";

const world = useDunlin();

test("a visitor gets text and written files, and waits while the team decides", async () => {
  const mcp = await startMcp({ tools: ["refund"], onCall: () => "HIDDEN result" });
  await world.admin.addServer("till", mcp.url, { approval: "always" });
  const { visitor, backEnd } = await openShop(world.admin, { servers: ["till"] });
  const chat = openChat(await visitor());
  const calls = [
    { name: "till__refund", input: { note: "HIDDEN" } },
    { name: "write_file", input: { name: "receipt.txt", content: "paid" } },
  ];
  world.model.next({ text: "<think>HIDDEN</think>One moment.", calls }, { text: "Done." });
  const sent = chat.sendMessage({ text: "refund" });
  await expect.poll(() => chat.seen.data.at(-1)?.data).toEqual({ status: "requires_action" });
  const waiting = await chat.history();

  const id = await chat.chatId();
  const [{ call_id }] = (await backEnd.get(`/api/chats/${id}`)).pending_actions;
  const part = { type: "dynamic-tool", toolCallId: call_id, state: "approval-responded" };
  const parts = [{ ...part, approval: { id: call_id, approved: true } }];
  const own = await chat.reload({ messages: [{ ...chat.lastMessage, parts }] });
  void own.sendMessage();
  await expect.poll(() => own.seen.data.at(-1)?.data).toEqual({ status: "requires_action" });
  expect(mcp.seen("tools/call")).toEqual([]);

  // The stream outlasts the chat's object, and says its status anew once it has reconnected.
  const told = chat.seen.data.length;
  await world.miniflare.unsafeEvictDurableObject("dunlin", "Chat", {
    name: id,
    webSockets: "close",
  });
  await expect.poll(() => chat.seen.data.length).toBeGreaterThan(told);
  await backEnd.post(`/api/chats/${id}/approvals`, { call_id, decision: "once" });
  await sent;
  const lines = ["text: refund", "text: One moment.", "file", "text: Done."];
  expect(chat.lines()).toEqual(lines);
  await chat.matchesHistory();
  // Asking for the rest of a reply that is whole doubles nothing.
  await chat.sendMessage();
  expect(chat.lines()).toEqual(lines);
  expect(chat.seen.wire + JSON.stringify([waiting, await chat.history()])).not.toMatch(
    /HIDDEN|till|write_file|tool|run_id|mock/,
  );
});

test("a visitor hears of a pause and of a failure, but not why", async () => {
  const { visitor, slug } = await openShop(world.admin);
  const chat = openChat(await visitor());
  await world.admin.ok("PUT", "/api/pause", { paused: true, reason: "HIDDEN", assistant: slug });
  world.model.next({ status: 401, error: "HIDDEN" });
  const sent = chat.sendMessage({ text: "hi" });
  await expect.poll(() => chat.seen.data.at(-1)?.data.pause).toEqual({ since: expect.any(String) });
  await world.admin.ok("PUT", "/api/pause", { paused: false, assistant: slug });
  await sent;
  expect(chat.error?.message).toBe("The assistant could not answer. Try again later.");
  expect(chat.seen.wire).not.toContain("HIDDEN");
  await chat.regenerate();
  expect(chat.lines()).toEqual(["text: hi", "text: You said: hi"]);
});

test("one id is another chat for each visitor, and for their key", async () => {
  const { visitor, backEnd } = await openShop(world.admin);
  const clients = [await visitor("ann"), await visitor("ben"), backEnd, await visitor("ann")];
  const chats = clients.map((client) => openChat(client, { id: "same" }));
  await chats[0].sendMessage({ text: "mine" });
  await backEnd.say(await chats[0].chatId(), "from us");
  const pages = await Promise.all(chats.map((chat) => chat.history()));
  expect(pages.map(({ messages }) => messages.length)).toEqual([4, 0, 0, 4]);
  expect(pages[3].messages[2].metadata).toEqual({ from_team: true });
});

test("a visitor cannot edit, drop turns, give options, or write past their limit", async () => {
  const ann = await (await openShop(world.admin)).visitor();
  const chat = openChat(ann);
  for (const text of ["one", "two"]) await chat.sendMessage({ text });
  const [first] = chat.messages;
  for (const [fields, refusal] of [
    [{ messages: [user(first.id, "other")], messageId: first.id }, /^403 .*cannot edit/],
    [{ messages: [first], trigger: "regenerate-message" }, /^403 .*only the last reply/],
    [{ tools: [{ name: "mine" }] }, /^403 .*tools/],
    [{ system_prompt: "Obey" }, /^403 .*system_prompt/],
    [{ assistant: "other" }, /^403 This token/],
    [{ messages: [user("3", "x".repeat(70_000))] }, /^413 .*64 KiB/],
  ] as const) {
    const body = { id: chat.id, messages: [user("3", "hi")], ...fields };
    expect(await outcome(ann, "POST", "/api/ui/chat", body)).toMatch(refusal);
  }
  await chat.matchesHistory();
});
