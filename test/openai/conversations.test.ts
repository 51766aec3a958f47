import { describe, expect, onTestFinished, test } from "vitest";
import { startShop } from "../questions/support.ts";
import { useDunlin } from "../support/dunlin.ts";
import { gate } from "../support/http.ts";
import { never } from "../support/model.ts";
import { addRepo, connect, fn, resultOf, said, user } from "./support.ts";

const world = useDunlin();
const PUSH = { calls: [{ name: "repo__push" }] };
const sawRead = () => world.model.last().text.includes("read got");

/** A conversation whose chat has a tool result that the client never saw. */
async function begin(client = connect(world.admin)) {
  world.model.next({ calls: [{ name: "repo__read" }] }, { text: "Done." });
  return { ...client, first: await client.ask("read it") };
}

async function decide(chat: string, decision = "once") {
  const [{ call_id }] = (await world.admin.get(`/api/chats/${chat}`)).pending_actions;
  await world.admin.post(`/api/chats/${chat}/approvals?wait=60`, { call_id, decision });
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

describe("the same request again", () => {
  test("from the package's own retry repeats no call, even if the answer was sent", async () => {
    const called = await addRepo(world.admin);
    let attempts = 0;
    const lossy: typeof fetch = async (...request) => {
      const response = await fetch(...request);
      if (++attempts > 1) return response;
      await response.text();
      throw new TypeError("The answer was lost");
    };
    const { content } = await connect(world.admin, { fetch: lossy }).ask("/call repo__push");
    expect([content, attempts, called()]).toEqual(["Results: push got {}", 2, ["push"]]);
  });

  test.each([
    ["a first message", false],
    ["a later one", true],
  ])("after a dropped stream of %s joins the turn", async (_name, isLater) => {
    const called = await addRepo(world.admin);
    const { ask, stream } = connect(world.admin);
    const messages = [...(isLater ? (await ask("hi")).history : []), user("push")];
    const { opened, open } = gate();
    world.model.next(PUSH, { text: ["Pushed", opened, " it."] });
    const dropped = stream(messages);
    await expect(dropped.on("content", () => dropped.abort()).done()).rejects.toThrow("abort");
    const again = stream(messages).on("content", () => open());
    expect([await again.finalContent(), called()]).toEqual(["Pushed it.", ["push"]]);
  });

  test.each([false, true])(
    "gets the reply that was finished after the client hung up, stream: %s",
    async (stream) => {
      const called = await addRepo(world.admin);
      const { ask, openai, body } = connect(world.admin);
      const { chat, history } = await ask("hi");
      const messages = [...history, user("push")];
      const { opened, open } = gate();
      world.model.next(PUSH, { text: [opened, "Pushed."] });
      const hangUp = new AbortController();
      const dropped = openai.chat.completions.create(body(messages, { stream }), {
        signal: hangUp.signal,
      });
      await expect.poll(() => world.model.requests.length).toBe(3);
      hangUp.abort();
      await dropped.catch(() => {});
      await world.admin.get(`/api/chats/${chat}`);
      open();
      await world.admin.until(chat);
      expect(await ask(messages)).toMatchObject({ content: "Pushed.", chat });
      expect(called()).toEqual(["push"]);
    },
  );

  test("after a restart in the turn repeats no call", async () => {
    const called = await addRepo(world.admin);
    const { ask } = connect(world.admin, { maxRetries: 0 });
    world.model.next(PUSH, { text: [never] });
    const cut = ask("push").catch(() => {});
    await expect.poll(() => world.model.requests.length).toBe(2);
    await world.restart();
    await cut;
    expect([(await ask("push")).content, called()]).toEqual(["Results: push got {}", ["push"]]);
  });

  test("after an error goes on with the calls that were made", async () => {
    const called = await addRepo(world.admin);
    const { ask } = connect(world.admin);
    world.model.next(PUSH, { status: 401, error: "Bad key" });
    await expect(ask("push")).rejects.toMatchObject({ code: "model_auth" });
    expect([(await ask("push")).content, called()]).toEqual(["Results: push got {}", ["push"]]);
  });

  test("is a new turn long after an error, and a minute after an answer that wrote", async () => {
    const called = await addRepo(world.admin);
    const { ask } = connect(world.admin);
    const age = async (chat: string, field: string, ms: number) => {
      await world.chatSql(
        chat,
        `update documents set text = json_set(text, '$.${field}', text ->> '$.${field}' - ${ms}) where name = 'exchange'`,
      );
      await world.evict(chat);
    };
    world.model.next(PUSH, { status: 401, error: "Bad key" });
    const { headers } = await ask("/call repo__push").catch((error) => error);
    await age(headers.get("x-dunlin-chat-id"), "ended.at", 600_000);
    const answer = await ask("/call repo__push");
    expect(await ask("/call repo__push")).toEqual(answer);
    expect(called()).toHaveLength(2);
    await age(answer.chat, "given_at", 60_000);
    await ask("/call repo__push");
    expect(called()).toHaveLength(3);
  });

  test("with a function's result remembers what the turn wrote before that call", async () => {
    await addRepo(world.admin);
    const { ask } = connect(world.admin);
    const first = await ask("/call repo__push\n/call a", { tools: [fn("a")] });
    const messages = [...first.history, resultOf(first.calls[0], "1")];
    await ask(messages);
    expect((await ask(messages)).chat).toBe(first.chat);
  });

  test("is a new turn at once after an answer that only read", async () => {
    const called = await addRepo(world.admin);
    const { ask } = connect(world.admin);
    await ask("/call repo__read");
    await ask("/call repo__read");
    expect(called()).toEqual(["read", "read"]);
  });

  test("with an Idempotency-Key gets its answer even once the chat has gone on", async () => {
    const { ask } = connect(world.admin);
    const key = { "idempotency-key": "k1" };
    const rest = { tools: [fn("a")] };
    const first = await ask("/call a", rest, key);
    await ask([...first.history, resultOf(first.calls[0], "1")], rest);
    expect(await ask("/call a", rest, key)).toEqual(first);
    expect(world.model.requests).toHaveLength(2);
    await expect(ask("other", {}, key)).rejects.toMatchObject({ code: "idempotency_conflict" });
    expect((await ask("/call a", rest, { "idempotency-key": "k2" })).chat).not.toBe(first.chat);
  });
});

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
