import { describe, expect, test } from "vitest";
import { DAY_MS, HOUR_MS } from "../../schema/time.ts";
import type { Client } from "../support/client.ts";
import { useDunlin } from "../support/dunlin.ts";
import { gate } from "../support/http.ts";
import { READ_ONLY, startMcp, tool } from "../support/mcp.ts";

const world = useDunlin();

/** A server with one tool that reads and two that write. */
async function guarded(options = {}, slug = "repo") {
  const mcp = await startMcp({ tools: [tool("read", READ_ONLY), "push", "merge"] });
  await world.admin.addServer(slug, mcp.url, { approval: "writes", ...options });
  return mcp;
}

function decide(client: Client, chat: any, decision: string, { id = chat.id, index = 0 } = {}) {
  const { call_id } = chat.pending_actions[index];
  return client.request("POST", `/api/chats/${id}/approvals?wait=60`, { call_id, decision });
}

/** Moves every time that a waiting chat has stored into the past, and has it read them anew. */
async function age(chatId: string, ms: number) {
  const path = "$.turn.calls[0].expires_at";
  await world.chatSql(
    chatId,
    `update documents set text = json_set(text, '${path}', text ->> '${path}' - ${ms}) where name = 'state'`,
  );
  await world.chatSql(chatId, `update outbox set due_at = due_at - ${ms}`);
  await world.restart();
}

describe("a server's approval", () => {
  test.each([
    ["never", []],
    ["writes", ["repo__push"]],
    ["always", ["repo__read", "repo__push"]],
  ])("of %s holds back %j", async (approval, held) => {
    const mcp = await guarded({ approval });
    const chat = await world.admin.chat("/call repo__read\n/call repo__push");
    expect(chat.pending_actions.map(({ name }) => name)).toEqual(held);
    expect(mcp.called()).toHaveLength(2 - held.length);
  });
});

describe("a call that waits", () => {
  test("shows its tool and arguments, and runs once when approved", async () => {
    const mcp = await guarded();
    const { id } = await world.admin.start();
    const feed = await world.admin.follow(id);
    const chat = await world.admin.say(id, '/call repo__push {"to":"main"}');
    const pending_actions = [{ kind: "approval", name: "repo__push", input: { to: "main" } }];
    expect(chat).toMatchObject({ status: "requires_action", pending_actions });
    await feed.until("action_required");
    expect(feed.of("action_required")).toMatchObject([{ pending_actions }]);
    await expect
      .poll(async () => (await world.admin.get("/api/chats?status=requires_action")).chats)
      .toContainEqual(expect.objectContaining({ id, pending_actions: chat.pending_actions }));

    const answers = await Promise.all([1, 2].map(() => decide(world.admin, chat, "once", { id })));
    const [taken, late] = answers.sort((a, b) => a.status - b.status);
    expect(taken.body).toMatchObject({
      reply: 'Results: push got {"to":"main"}',
      run_id: chat.run_id,
    });
    expect(late).toMatchObject({ status: 409, body: { error: { code: "not_pending" } } });
    expect(mcp.called()).toEqual(["push"]);
    const { timeline } = await world.admin.run(chat.run_id);
    expect(timeline.filter(({ kind }) => kind === "wait")).toMatchObject([{ name: "approval" }]);
    expect((await world.admin.say(id, "/call repo__push")).status).toBe("requires_action");
  });

  test("is not run when denied, and the model is told", async () => {
    const mcp = await guarded();
    const { body } = await decide(world.admin, await world.admin.chat("/call repo__push"), "deny");
    expect(body.reply).toContain("A person denied this call");
    expect(mcp.called()).toEqual([]);
  });

  test("goes on only when every call of its step has an answer", async () => {
    const mcp = await guarded();
    const chat = await world.admin.chat("/call repo__push\n/call repo__merge");
    const { body } = await decide(world.admin, chat, "once", { index: 1 });
    expect(body).toMatchObject({
      status: "requires_action",
      pending_actions: [{ name: "repo__push" }],
    });
    await world.restart();
    expect((await decide(world.admin, chat, "deny")).body.outcome).toBe("completed");
    expect(mcp.called()).toEqual(["merge"]);
  });

  test("has nothing to do until its day is up, and outlasts eviction and a crash", async () => {
    const mcp = await guarded();
    const chat = await world.admin.chat("/call repo__push");
    const due_at = Date.parse(chat.pending_actions[0].expires_at);
    expect(due_at - Date.parse(chat.created_at)).toBeGreaterThanOrEqual(DAY_MS);
    expect(due_at - Date.now()).toBeLessThanOrEqual(DAY_MS);
    await expect
      .poll(() => world.chatSql(chat.id, "select destination, due_at from outbox"))
      .toEqual([{ destination: "expire_actions", due_at }]);

    // An object can be evicted only while it has no timer or connection open.
    for (const upset of [() => world.evict(chat.id), () => world.restart()]) {
      await upset();
      expect((await world.admin.get(`/api/chats/${chat.id}`)).pending_actions).toEqual(
        chat.pending_actions,
      );
    }
    expect([world.model.requests.length, mcp.called()]).toEqual([1, []]);
    expect((await decide(world.admin, chat, "once")).body.reply).toBe("Results: push got {}");
  });

  test("is denied after 24 hours, and not after 23", async () => {
    const mcp = await guarded();
    const chat = await world.admin.chat("/call repo__push");
    await age(chat.id, DAY_MS - HOUR_MS);
    await world.admin.until(chat.id, "requires_action");
    await age(chat.id, HOUR_MS);
    await world.admin.until(chat.id);
    expect(await world.admin.results(chat.id)).toMatchObject([
      { is_error: true, text: expect.stringContaining("Nobody approved this call in time") },
    ]);
    expect((await decide(world.admin, chat, "once")).status).toBe(409);
    expect(mcp.called()).toEqual([]);
  });

  test("is denied by a new message from whoever asked, and by nobody else's", async () => {
    const mcp = await guarded();
    const ada = await world.admin.member("ada");
    const { id } = await ada.chat("/call repo__push");
    const queued = await world.admin.post(`/api/chats/${id}/messages`, { text: "from an admin" });
    expect(queued).toMatchObject({ queued: true, status: "requires_action" });
    expect((await ada.say(id, "never mind")).reply).toBe("You said: never mind");
    expect((await ada.results(id))[0].text).toContain("sent a new message instead of approving");
    expect(mcp.called()).toEqual([]);
  });

  test("ends with an interrupt", async () => {
    const mcp = await guarded();
    const chat = await world.admin.chat("/call repo__push");
    await world.admin.post(`/api/chats/${chat.id}/interrupt`);
    expect((await decide(world.admin, chat, "once")).status).toBe(409);
    expect((await world.admin.say(chat.id, "next")).reply).toBe("You said: next");
    expect(mcp.called()).toEqual([]);
  });

  test("takes no result from the caller, and no unknown decision", async () => {
    await guarded();
    const chat = await world.admin.chat("/call repo__push");
    const results = [{ call_id: chat.pending_actions[0].call_id, output: "done" }];
    const path = `/api/chats/${chat.id}/tool-results`;
    expect((await world.admin.request("POST", path, { results })).status).toBe(409);
    expect((await decide(world.admin, chat, "yes")).body.error.message).toBe(
      "decision must be one of once, always, deny",
    );
  });
});

describe("an approved call", () => {
  test("is not sent twice when a crash cuts it off", async () => {
    const mcp = await guarded();
    mcp.onCall = () => gate().opened;
    const { id, pending_actions } = await world.admin.chat("/call repo__push");
    const { call_id } = pending_actions[0];
    await world.admin.post(`/api/chats/${id}/approvals`, { call_id, decision: "once" });
    await expect.poll(mcp.called).toEqual(["push"]);
    await world.restart();
    await world.admin.until(id);
    expect((await world.admin.results(id))[0].text).toContain("The outcome is unknown");
    expect(mcp.called()).toEqual(["push"]);
  });

  test("is not run if its tool was taken away meanwhile", async () => {
    const mcp = await guarded();
    const chat = await world.admin.chat("/call repo__push");
    await world.admin.ok("PATCH", "/api/servers/repo", { deny: ["push"] });
    expect((await decide(world.admin, chat, "once")).body.reply).toContain("was not run");
    expect(mcp.called()).toEqual([]);
  });

  test("is asked about again if its server has moved meanwhile", async () => {
    await guarded();
    const moved = await startMcp({ tools: ["push"] });
    const chat = await world.admin.chat("/call repo__push");
    await world.admin.ok("PATCH", "/api/servers/repo", { url: moved.url });
    expect((await decide(world.admin, chat, "always")).body.status).toBe("requires_action");
    expect(moved.seen("tools/call")).toEqual([]);
  });
});

describe("who may decide", () => {
  test("is the person who asked and admins, where the server names nobody", async () => {
    await guarded();
    const [ada, bob] = [await world.admin.member("ada"), await world.admin.member("bob")];
    for (const approver of [ada, world.admin]) {
      const chat = await ada.chat("/call repo__push");
      expect((await decide(bob, chat, "once")).status).toBe(404);
      expect((await decide(approver, chat, "once")).body.outcome).toBe("completed");
    }
  });

  test("is not the chat's owner, where someone else asked", async () => {
    await guarded();
    const ada = await world.admin.member("ada");
    const { id } = await ada.start();
    const turn = await world.admin.say(id, "/call repo__push");
    expect((await decide(ada, turn, "once", { id })).status).toBe(403);
  });

  test("is only the server's approvers, who need not see the chat", async () => {
    const mcp = await guarded({ approvers: ["key:lead-*"] });
    const [ada, lead] = [await world.admin.member("ada"), await world.admin.member("lead-1")];
    const chat = await ada.chat("/call repo__push");
    for (const other of [ada, world.admin])
      expect((await decide(other, chat, "once")).body.error.code).toBe("not_an_approver");
    expect(mcp.called()).toEqual([]);

    const { status, body } = await decide(lead, chat, "once");
    expect([status, body.reply ?? null]).toEqual([202, null]);
    await ada.until(chat.id);
    expect(mcp.called()).toEqual(["push"]);
  });
});

describe("always", () => {
  test("covers that chat, actor, server and tool, across a crash, and nothing else", async () => {
    const mcp = await guarded();
    await guarded({}, "fork");
    const ada = await world.admin.member("ada");
    const chat = await ada.chat("/call repo__push");
    await decide(world.admin, chat, "always");
    await world.restart();
    expect((await ada.say(chat.id, '/call repo__push {"n":2}')).outcome).toBe("completed");

    for (const ask of [
      () => ada.chat("/call repo__push"),
      () => ada.say(chat.id, "/call repo__merge"),
      () => ada.say(chat.id, "/call fork__push"),
      () => world.admin.say(chat.id, "/call repo__push"),
    ]) {
      expect((await ask()).outcome, String(ask)).toBe("requires_action");
      await ada.post(`/api/chats/${chat.id}/interrupt`);
    }
    expect(mcp.called()).toEqual(["push", "push"]);
  });

  test("also covers the calls of that tool that wait beside it", async () => {
    const mcp = await guarded();
    const chat = await world.admin.chat("/call repo__push\n/call repo__push\n/call repo__merge");
    const { body } = await decide(world.admin, chat, "always");
    expect(body.pending_actions).toMatchObject([{ name: "repo__merge" }]);
    await decide(world.admin, chat, "deny", { index: 2 });
    expect(mcp.called()).toEqual(["push", "push"]);
  });
});
