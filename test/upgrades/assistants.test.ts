// What use-assistants.ts has stored is alive after an upgrade.

import { afterAll, beforeAll, describe, expect, test } from "vitest";
import type { Client } from "../support/client.ts";
import { callOf } from "../support/files.ts";
import { versionsWith } from "./fixtures.ts";
import { type Upgraded, upgrade } from "./upgrade.ts";

describe.for(versionsWith("assistants"))("after an upgrade from %s", (version) => {
  let world: Upgraded;
  let known: any;
  let admin: Client;
  let bob: Client;

  beforeAll(async () => {
    world = await upgrade(version);
    known = world.release.assistants;
    [admin, bob] = [world.deployment.admin, world.deployment.as(known.key)];
  });
  afterAll(() => world.deployment.close());

  const askDesk = async (text: string) => (await bob.chat(text, { assistant: "desk" })).reply;

  // This comes first, so that only its stored alarm can have woken the chat.
  test("a server's task is polled again, is not started again, and then its queue runs", async () => {
    const { shop, requestWith } = world.outside;
    await expect.poll(() => requestWith("queued with a file")?.text).toContain("Late words");
    await bob.until(known.chats.task);
    expect(await bob.lines(known.chats.task)).toContain("assistant: Results: Shipped");
    expect(shop.shipments).toBe(0);
  });

  test("a server's question takes its answer", async () => {
    const id = known.chats.question;
    const [{ call_id }] = (await bob.get(`/api/chats/${id}`)).pending_actions;
    await bob.post(`/api/chats/${id}/inputs`, { call_id, action: "accept", content: { count: 3 } });
    await bob.until(id);
    expect(await bob.lines(id)).toContain("assistant: Results: Bought 3 for cart-7");
  });

  test("a sub-agent's approval is decided in its parent, which gets the answer", async () => {
    const { parent, child } = known.chats;
    const [{ call_id }] = (await bob.get(`/api/chats/${parent}`)).pending_actions;
    await bob.post(`/api/chats/${parent}/approvals`, { call_id, decision: "once" });
    await bob.until(parent);
    const [{ text: result }] = await bob.results(child);
    expect(result).toContain("yek-mrc");
    expect((await bob.results(parent)).at(-1).text).toContain(result);
  });

  test("an assistant is for its group alone, and can be rolled back", async () => {
    const ada = world.deployment.as(world.release.key);
    const { body: refusal } = await ada.request("POST", "/api/chats", { assistant: "desk" });
    expect(refusal.error.message).toMatch(/^assistant /);

    await askDesk("before the rollback");
    const { system, body } = world.outside.requestWith("before the rollback");
    expect([system, body.temperature]).toEqual([expect.stringContaining("second desk"), 0.5]);
    expect(await admin.post("/api/assistants/desk/rollback", { version: 1 })).toMatchObject({
      version: 3,
    });
    await bob.say(known.chats.cited, "after the rollback");
    expect(world.outside.requestWith("after the rollback").system).toContain("first desk");
  });

  test("documents are found, downloaded and replaced", async () => {
    expect(await askDesk(callOf("knowledge__search", { query: "opening" }))).toContain("at nine");
    const documents = "/api/knowledge/handbook/documents";
    expect(await admin.get(`${documents}/hours.pdf`)).toMatch(/^%PDF-.*%%EOF\n$/s);

    await admin.ok("PUT", `${documents}/refunds.md`, "A refund takes a week.");
    const search = async (words: string) =>
      (await admin.get(`/api/knowledge/handbook/search?q=${words}`)).results;
    expect(await search("parcel")).toEqual([]);
    expect(await search("refund")).toMatchObject([{ text: "A refund takes a week." }]);
  });

  test("a skill is offered and read", async () => {
    const call = callOf("read_skill", { name: "triage", path: "levels.md" });
    expect(await askDesk(call)).toContain("Level one is urgent.");
    expect(world.outside.requestWith(call).system).toContain("Sorts tickets");
  });

  test("a memory is found, and can be forgotten", async () => {
    const search = () => askDesk(callOf("memory__search", { query: "drinking" }));
    expect(await search()).toContain("Bob drinks rooibos");
    const [{ id }] = (await bob.get("/api/memories")).memories;
    await bob.ok("DELETE", `/api/memories/${id}`);
    expect(await search()).not.toContain("rooibos");
  });

  test("files that were sent are read, and one that was written is downloaded", async () => {
    const read = async (name: string) =>
      (await bob.say(known.chats.filed, callOf("read_file", { name }))).reply;
    expect(await read("notes.txt")).toContain("Größe 語 😀");
    expect(await read("plan.pdf")).toContain("Plan B");
    expect(world.outside.requestWith("plan.pdf").text).toContain("data:image/png;base64,iVBOR");
    expect(await bob.get(known.written)).toBe("a,b");
  });

  test("a chat still holds its replies to its output schema", async () => {
    world.outside.model.next({ text: "{}" }, { text: '{"total": 2}' });
    expect((await bob.say(known.chats.typed, "Count again")).output).toEqual({ total: 2 });
  });

  test("a rating can be changed, and a turn replayed against what it found then", async () => {
    const chat = `/api/chats/${known.chats.cited}`;
    const [{ message_id }] = (await bob.get(`${chat}/feedback`)).feedback;
    await bob.ok("PUT", `${chat}/messages/${message_id}/feedback`, { rating: "up" });
    await expect
      .poll(() => admin.get("/api/assistants/desk/feedback"))
      .toEqual({ versions: [{ version: 2, up: 1, down: 0 }] });
    expect(await bob.post(`/api/runs/${known.cited_run}/replay?wait=60`)).toMatchObject({
      reply: expect.stringContaining("five days"),
      differences: [],
    });
  });

  test("a conversation through /v1 goes on in its chat", async () => {
    const { headers } = await bob.request("POST", "/v1/chat/completions", {
      model: "desk",
      messages: [
        { role: "user", content: "first through /v1" },
        { role: "assistant", content: known.completion },
        { role: "user", content: "second through /v1" },
      ],
    });
    expect(headers.get("x-dunlin-chat-id")).toBe(known.chats.completion);
  });

  test("useChat finds its chat by its own id", async () => {
    const { messages } = await bob.get("/api/ui/chat/page/messages");
    expect(messages).toMatchObject([{ id: "m1", parts: [{ text: "first in a page" }] }, {}]);
  });

  test("a visitor's token opens their chat, and no other", async () => {
    const visitor = world.deployment.as(known.visitor_token);
    expect((await visitor.say(known.chats.visit, "I am back")).reply).toContain("I am back");
    expect((await visitor.get("/api/chats")).chats).toMatchObject([{ id: known.chats.visit }]);
  });
});
