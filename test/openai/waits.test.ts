import { describe, expect, onTestFinished, test } from "vitest";
import { startShop } from "../questions/support.ts";
import { useDunlin } from "../support/dunlin.ts";
import { addRepo } from "../support/mcp.ts";
import { never } from "../support/model.ts";
import { connect, fn, resultOf, user } from "./support.ts";

const world = useDunlin();

async function decide(chat: string, decision = "once") {
  const [{ call_id }] = (await world.admin.get(`/api/chats/${chat}`)).pending_actions;
  await world.admin.post(`/api/chats/${chat}/approvals?wait=60`, { call_id, decision });
}

describe("a turn that waits", () => {
  test("for approval ends in a link, and the next message gets what came of it", async () => {
    const called = await addRepo(world.admin, { approval: "writes" });
    const { ask } = connect(world.admin);
    const first = await ask("/call repo__push");
    expect(first.content).toContain(`needs approval. Answer at ${world.url}/chats/${first.chat} `);
    expect([first.finish_reason, called()]).toEqual(["stop", []]);
    await decide(first.chat);
    expect(await ask([...first.history, user("done")])).toMatchObject({
      chat: first.chat,
      content: "Results: push got {}\n\nYou said: done",
      usage: { total_tokens: 30 },
    });
    expect(called()).toEqual(["push"]);
  });

  test("is joined by the same request, before and after the decision", async () => {
    const called = await addRepo(world.admin, { approval: "writes" });
    const { ask } = connect(world.admin);
    const { chat, content } = await ask("/call repo__push");
    expect(await ask("/call repo__push")).toMatchObject({ chat, content });
    await decide(chat);
    const after = await ask("/call repo__push");
    expect(after).toMatchObject({ chat, content: "Results: push got {}" });
    expect((await ask([...after.history, user("thanks")])).chat).toBe(chat);
    expect(called()).toEqual(["push"]);
  });

  test("is denied by a message that comes first", async () => {
    const called = await addRepo(world.admin, { approval: "writes" });
    const { ask } = connect(world.admin);
    const { chat, history } = await ask("/call repo__push");
    expect(await ask([...history, user("no")])).toMatchObject({ chat, content: "You said: no" });
    expect(called()).toEqual([]);
  });

  test("gives the client's calls first, and the link as a refusal where a value is due", async () => {
    await addRepo(world.admin, { approval: "writes" });
    const { ask } = connect(world.admin);
    const rest = { tools: [fn("a")], response_format: { type: "json_object" } };
    const first = await ask("/call repo__push\n/call a", rest);
    expect(first).toMatchObject({ calls: [fn("a")], refusal: null });
    const second = await ask([...first.history, resultOf(first.calls[0], "1")], rest);
    expect(second).toMatchObject({ content: null, refusal: expect.stringContaining(first.chat) });
  });

  test("for the answer to a server's question ends in a link", async () => {
    await world.admin.addServer("shop", (await startShop()).url);
    const { chat, content } = await connect(world.admin).ask("/call shop__buy");
    expect(content).toContain(`\`shop__buy\` has a question. Answer at ${world.url}/chats/${chat}`);
  });

  test("for a pause is a 503, and the same request gets the reply afterwards", async () => {
    const setPause = (change: object) => world.admin.ok("PUT", "/api/pause", change);
    onTestFinished(() => setPause({ paused: false }));
    await setPause({ paused: true, reason: "Upgrade" });
    const { ask } = connect(world.admin);
    const error = await ask("hi").catch((thrown) => thrown);
    expect(error).toMatchObject({ status: 503, code: "paused" });
    expect(error.message).toContain("Upgrade");
    await setPause({ paused: false });
    const chat = error.headers.get("x-dunlin-chat-id");
    await world.admin.until(chat);
    expect(await ask("hi")).toMatchObject({ chat, content: "You said: hi" });
    expect(world.model.requests).toHaveLength(1);
  });

  test.each([
    ["stopped", "POST", "/interrupt", "interrupted"],
    ["deleted", "DELETE", "", "not_found"],
  ])("and is %s ends its request in an error", async (_name, method, path, code) => {
    const { ask } = connect(world.admin);
    const { chat, history } = await ask("hi");
    world.model.next({ text: [never] });
    const asked = ask([...history, user("slow")]).catch((error) => error);
    await expect.poll(() => world.model.requests.length).toBe(2);
    await world.admin.ok(method, `/api/chats/${chat}${path}`);
    expect(await asked).toMatchObject({ code });
  });
});
