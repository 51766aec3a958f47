import { describe, expect, test } from "vitest";
import { useDunlin } from "../support/dunlin.ts";
import { gate } from "../support/http.ts";
import { addRepo } from "../support/mcp.ts";
import { never } from "../support/model.ts";
import { connect, fn, resultOf, user } from "./support.ts";

const world = useDunlin();
const PUSH = { calls: [{ name: "repo__push" }] };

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
