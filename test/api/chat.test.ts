import { describe, expect, test } from "vitest";
import { useDunlin } from "../support/dunlin.ts";
import { gate } from "../support/http.ts";
import { startMcp } from "../support/mcp.ts";
import { never } from "../support/model.ts";

const world = useDunlin();

/** Starts a chat whose reply has begun, and goes on only when the gate is opened. */
async function busyChat() {
  const held = gate();
  world.model.next({ text: ["Half", held.opened, " and half"] });
  const { id } = await world.admin.start("first");
  const feed = await world.admin.follow(id);
  await feed.until("delta");
  return { id, feed, release: held.open };
}

describe("a turn", () => {
  test("answers with its reply, status and run under ?wait", async () => {
    const { status, body } = await world.admin.request("POST", "/api/chats?wait=30", {
      text: "hello there",
    });
    expect(status).toBe(201);
    expect(body).toMatchObject({
      reply: "You said: hello there",
      status: "waiting",
      title: "hello there",
      owner: "admin",
    });
    expect(body.usage).toMatchObject({ input_tokens: 10, output_tokens: 5 });
    expect(await world.admin.run(body.run_id)).toMatchObject({
      chat_id: body.id,
      status: "completed",
    });
  });

  test("is still running when the wait runs out", async () => {
    world.model.next({ text: [never] });
    const chat = await world.admin.post("/api/chats?wait=0.2", { text: "slow" });
    expect(chat).toMatchObject({ status: "running", reply: null });
    await world.admin.post(`/api/chats/${chat.id}/interrupt`);
  });

  test("uses the chat's system prompt", async () => {
    await world.admin.chat("hi", { system_prompt: "Be brief." });
    expect(world.model.last().system).toBe("Be brief.");
  });

  test("ends in a visible error at the step limit", async () => {
    world.model.rule = { calls: [{ name: "notes__recall" }] };
    const chat = await world.admin.chat("go round");
    expect(chat).toMatchObject({ status: "error", error: { kind: "step_limit" } });
    expect(world.model.requests).toHaveLength(100);
  });
});

describe("the queue", () => {
  test("runs messages in order, and each waiter gets its own reply", async () => {
    const { id, feed, release } = await busyChat();
    const second = world.admin.say(id, "second");
    await feed.until("queue");
    const third = world.admin.say(id, "third");
    await feed.until("queue", 2);
    release();
    expect(await second).toMatchObject({
      queued: true,
      reply: "You said: second",
      status: "waiting",
    });
    expect(await third).toMatchObject({ reply: "You said: third" });
    expect(await world.admin.lines(id)).toEqual([
      "user: first",
      "assistant: Half and half",
      "user: second",
      "assistant: You said: second",
      "user: third",
      "assistant: You said: third",
    ]);
    expect((await world.admin.run((await third).run_id)).timeline[0]).toMatchObject({
      kind: "queue",
      start_ms: 0,
    });
  });

  test("gives a withdrawn message no turn", async () => {
    const { id, release } = await busyChat();
    const { queue_id } = await world.admin.post(`/api/chats/${id}/messages`, {
      text: "never mind",
    });
    expect((await world.admin.get(`/api/chats/${id}`)).queue).toMatchObject([
      { id: queue_id, text: "never mind" },
    ]);
    await world.admin.ok("DELETE", `/api/chats/${id}/queue/${queue_id}`);
    release();
    await world.admin.until(id);
    expect(await world.admin.lines(id)).toHaveLength(2);
    expect((await world.admin.request("DELETE", `/api/chats/${id}/queue/${queue_id}`)).status).toBe(
      404,
    );
  });

  test("refuses the 51st message, and keeps the others", async () => {
    const { id, release } = await busyChat();
    for (let n = 1; n <= 50; n++)
      await world.admin.post(`/api/chats/${id}/messages`, { text: `number ${n}` });
    const refused = await world.admin.request("POST", `/api/chats/${id}/messages`, {
      text: "too many",
    });
    expect(refused).toMatchObject({ status: 429, body: { error: { code: "queue_full" } } });
    release();
    await world.admin.until(id);
    const lines = await world.admin.lines(id);
    expect(lines).toHaveLength(102);
    expect(lines.at(-1)).toBe("assistant: You said: number 50");
  });

  test("goes on after an error", async () => {
    const held = gate();
    world.model.next(async () => held.opened.then(() => ({ status: 401, error: "bad key" })));
    const { id } = await world.admin.start("first");
    await world.admin.post(`/api/chats/${id}/messages`, { text: "second" });
    held.open();
    expect((await world.admin.until(id)).error).toBeNull();
    expect((await world.admin.lines(id)).at(-1)).toBe("assistant: You said: second");
  });
});

describe("an interrupt", () => {
  test("keeps the partial reply, hangs up on the model and runs the queue's head", async () => {
    const { id, feed } = await busyChat();
    await world.admin.post(`/api/chats/${id}/messages`, { text: "second" });
    await world.admin.post(`/api/chats/${id}/interrupt`);
    await world.admin.until(id);
    expect(await world.admin.lines(id)).toEqual([
      "user: first",
      "assistant: Half",
      "user: second",
      "assistant: You said: second",
    ]);
    expect((await world.admin.run(feed.of("status")[0].run_id)).status).toBe("interrupted");
    await expect.poll(() => world.model.requests[0].aborted).toBe(true);
  });

  test("by a message puts that message before the queue", async () => {
    const { id } = await busyChat();
    await world.admin.post(`/api/chats/${id}/messages`, { text: "queued" });
    expect(await world.admin.say(id, "urgent", { busy_behavior: "interrupt" })).toMatchObject({
      queued: false,
      reply: "You said: urgent",
    });
    await world.admin.until(id);
    expect((await world.admin.lines(id)).filter((line) => line.startsWith("user"))).toEqual([
      "user: first",
      "user: urgent",
      "user: queued",
    ]);
  });

  test("cancels running calls, and each gets one result before the next request", async () => {
    const mcp = await startMcp({ onCall: () => never });
    await world.admin.addServer("slow", mcp.url);
    const { id } = await world.admin.start("/call slow__echo\n".repeat(5));
    await expect.poll(() => mcp.seen("tools/call")).toHaveLength(4);
    await world.admin.post(`/api/chats/${id}/interrupt`);

    await expect
      .poll(() => mcp.seen("tools/call").map(({ aborted }) => aborted))
      .toEqual(Array(4).fill(true));
    await expect.poll(() => mcp.seen("notifications/cancelled")).toHaveLength(4);
    expect((await world.admin.say(id, "and now?")).reply).toBe("You said: and now?");
    const texts = (await world.admin.results(id)).map(({ text }) => text);
    expect(texts.filter((text) => text.includes("outcome is unknown"))).toHaveLength(4);
    expect(texts.at(-1)).toBe("The turn ended before this call was run.");
    expect(mcp.seen("tools/call")).toHaveLength(4);
  });
});

describe("edit and retry", () => {
  test("an edit drops what came after the message and runs from there", async () => {
    const { id } = await world.admin.chat("one");
    await world.admin.say(id, "two");
    await world.admin.say(id, "three");
    const [, reply, two] = await world.admin.messages(id);
    const edited = await world.admin.ok("PATCH", `/api/chats/${id}/messages/${two.id}?wait=30`, {
      text: "deux",
    });
    expect(edited.reply).toBe("You said: deux");
    expect(await world.admin.lines(id)).toEqual([
      "user: one",
      "assistant: You said: one",
      "user: deux",
      "assistant: You said: deux",
    ]);
    expect(JSON.stringify(world.model.last().body.messages)).not.toMatch(/three|two/);
    expect(
      (await world.admin.request("PATCH", `/api/chats/${id}/messages/${reply.id}`, { text: "x" }))
        .status,
    ).toBe(400);
    expect(
      (await world.admin.request("PATCH", `/api/chats/${id}/messages/${two.id}`, { text: "x" }))
        .status,
    ).toBe(404);
  });

  test("an edit stops a running turn", async () => {
    const { id } = await busyChat();
    const [first] = await world.admin.messages(id);
    await world.admin.ok("PATCH", `/api/chats/${id}/messages/${first.id}?wait=30`, {
      text: "again",
    });
    expect(await world.admin.lines(id)).toEqual(["user: again", "assistant: You said: again"]);
  });

  test("a retry after an error keeps the calls that were made", async () => {
    const mcp = await startMcp();
    await world.admin.addServer("once", mcp.url);
    world.model.next({ calls: [{ name: "once__echo" }] }, { status: 401, error: "expired" });
    const { id, status } = await world.admin.chat("do it");
    expect(status).toBe("error");
    expect(await world.admin.post(`/api/chats/${id}/retry?wait=30`)).toMatchObject({
      reply: "Results: echo got {}",
      error: null,
    });
    expect(mcp.seen("tools/call")).toHaveLength(1);
  });

  test("a retry after a reply replaces it, and is refused while busy or empty", async () => {
    const { id, release } = await busyChat();
    expect((await world.admin.request("POST", `/api/chats/${id}/retry`)).body.error.code).toBe(
      "chat_busy",
    );
    release();
    await world.admin.until(id);
    await world.admin.post(`/api/chats/${id}/retry?wait=30`);
    expect(await world.admin.lines(id)).toEqual(["user: first", "assistant: You said: first"]);
    const empty = await world.admin.start();
    expect(
      (await world.admin.request("POST", `/api/chats/${empty.id}/retry`)).body.error.code,
    ).toBe("nothing_to_retry");
  });
});

describe("managing chats", () => {
  test("lists page by page, and leaves archived chats out", async () => {
    const member = await world.admin.member("lister");
    const ids: string[] = [];
    for (let n = 0; n < 4; n++)
      ids.unshift((await member.start(undefined, { title: `chat ${n}` })).id);
    const changed = await member.ok("PATCH", `/api/chats/${ids[0]}`, {
      archived: true,
      title: "old",
      labels: { team: "a" },
    });
    expect(changed).toMatchObject({ archived: true, title: "old", labels: { team: "a" } });

    const first = await member.get("/api/chats?limit=2");
    const second = await member.get(`/api/chats?limit=2&cursor=${first.next_cursor}`);
    expect([...first.chats, ...second.chats].map(({ id }) => id)).toEqual(ids.slice(1));
    expect(second.next_cursor).toBeNull();
    expect((await member.get("/api/chats?archived=true")).chats).toMatchObject([
      { id: ids[0], title: "old" },
    ]);
  });

  test("pages back through messages, each page oldest first", async () => {
    const { id } = await world.admin.chat("one");
    await world.admin.say(id, "two");
    const newest = await world.admin.get(`/api/chats/${id}/messages?limit=3`);
    const older = await world.admin.get(
      `/api/chats/${id}/messages?limit=3&cursor=${newest.next_cursor}`,
    );
    expect([...older.messages, ...newest.messages]).toEqual(await world.admin.messages(id));
    expect(older.next_cursor).toBeNull();
  });

  test("deleting a running chat stops it and removes its text and its runs", async () => {
    const { id, feed } = await busyChat();
    await world.admin.post(`/api/chats/${id}/messages`, { text: "queued secret" });
    await world.admin.ok("DELETE", `/api/chats/${id}`);

    expect((await world.admin.request("GET", `/api/chats/${id}`)).status).toBe(404);
    await expect.poll(() => feed.ended).toBe(true);
    await expect.poll(() => world.chatSql(id, "select * from outbox")).toEqual([]);
    expect(
      await world.sql(
        "select id from runs where chat_id = ?1 union select id from chats where id = ?1",
        id,
      ),
    ).toEqual([]);
    const left = await world.chatSql(
      id,
      "select text from documents union all select body from messages",
    );
    expect(JSON.stringify(left)).not.toMatch(/secret|Half|\\"first\\"/);
    expect(world.model.requests).toHaveLength(1);
  });

  test("an unknown id stores nothing", async () => {
    const id = "0123456789abcdef01234567";
    for (const path of ["", "/messages", "/stream", "/runs"]) {
      expect((await world.admin.request("GET", `/api/chats/${id}${path}`)).status).toBe(404);
    }
    expect(
      (await world.admin.request("POST", `/api/chats/${id}/messages`, { text: "hi" })).status,
    ).toBe(404);
    expect(
      await world.chatSql(
        id,
        "select name from sqlite_master where name not like '%cf%' and name not like '%miniflare%'",
      ),
    ).toEqual([]);
  });
});
