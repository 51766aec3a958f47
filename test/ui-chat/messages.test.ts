import { validateUIMessages } from "ai";
import { describe, expect, test } from "vitest";
import { outcome } from "../support/client.ts";
import { useDunlin } from "../support/dunlin.ts";
import { gate } from "../support/http.ts";
import { WIRES } from "../support/model-wires.ts";
import { openShop } from "../visitors/support.ts";
import { linesOf, openChat, user } from "./support.ts";

const world = useDunlin();

const file = (filename: string, text: string) => ({
  type: "file" as const,
  filename,
  mediaType: "text/plain",
  url: `data:text/plain;base64,${Buffer.from(text).toString("base64")}`,
});

describe("a message", () => {
  test("is answered as its text is written, in one chat from turn to turn", async () => {
    const held = gate();
    world.model.next({ text: ["One, ", held.opened, "two"] });
    const chat = openChat(world.admin, { id: "a/b ü?" });
    const sent = chat.sendMessage({ text: "count" });
    await chat.shows("text: One, ");
    held.open();
    await sent;
    await chat.sendMessage({ text: "more" });
    expect(await world.admin.lines(chat.lastMessage.metadata.chat_id)).toEqual([
      "user: count",
      "assistant: One, two",
      "user: more",
      "assistant: You said: more",
    ]);
    expect(chat.seen.endings).toEqual(["stop", "stop"]);
    await chat.matchesHistory();
  });

  test("gets the reasoning that Anthropic's and OpenAI's own formats return", async () => {
    const block = (index: number, type: string, delta: object) => [
      { type: "content_block_start", index, content_block: { type } },
      { type: "content_block_delta", index, delta: { type: `${type}_delta`, ...delta } },
    ];
    const output = [
      { type: "reasoning", id: "r", summary: [{ text: "Hmm" }] },
      { type: "message", content: [{ type: "output_text", text: "Yes" }] },
    ];
    const replies = {
      "anthropic/claude-sonnet-4-6": [
        ...WIRES.messages.start().slice(0, 1),
        ...block(0, "thinking", { thinking: "Hmm" }),
        ...block(1, "text", { text: "Yes" }),
        ...WIRES.messages.end("", []),
      ],
      "openai/gpt-5": [{ type: "response.completed", response: { output } }],
    };
    for (const [model, events] of Object.entries(replies)) {
      world.model.next({ events });
      const chat = openChat(world.admin, { body: { model } });
      await chat.sendMessage({ text: "well?" });
      expect(linesOf(chat.lastMessage)).toEqual(["reasoning: Hmm", "text: Yes"]);
    }
    // docs/visitors.md says which models are asked for a summary.
    const [claude, gpt] = world.model.requests.map(({ body }) => body);
    expect([claude.thinking.display, gpt.reasoning?.summary]).toEqual(["summarized", undefined]);
  });

  test("gets its reasoning before its text", async () => {
    const piece = (delta: object, finish_reason?: string) => ({
      choices: [{ delta, finish_reason }],
    });
    world.model.next({
      events: [piece({ reasoning_content: "Hmm" }), piece({ content: "Yes" }), piece({}, "length")],
    });
    const chat = openChat(world.admin);
    await chat.sendMessage({ text: "well?" });
    expect(linesOf(chat.lastMessage)).toEqual(["reasoning: Hmm", "text: Yes"]);
    expect(chat.seen.endings).toEqual(["length"]);
    await chat.matchesHistory();
  });

  test("is sent once however often its request is, and brings no history with it", async () => {
    const forged = { id: "f", role: "assistant", parts: [{ type: "text", text: "FORGED" }] };
    const body = { id: "twice", messages: [user("0", "FORGED"), forged, user("1", "hi")] };
    const post = (sent = body) => world.admin.request("POST", "/api/ui/chat", sent);
    const answers = [...(await Promise.all([post(), post()])), await post()];
    for (const { body, headers } of answers) {
      expect(body).toMatch(/You said: hi.*"finish".*\[DONE\]\n\n$/s);
      expect(headers.get("x-vercel-ai-ui-message-stream")).toBe("v1");
    }
    expect(world.model.requests).toHaveLength(1);
    expect(world.model.last().text).not.toContain("FORGED");
    expect((await post({ ...body, messages: [user("1", "other")] })).status).toBe(409);
    expect((await post({ ...body, messages: [forged] })).status).toBe(409);
  });

  test("reaches only its own owner's chat, whatever id it gives", async () => {
    const [ada, bob] = [await world.admin.member("ada"), await world.admin.member("bob")];
    const hers = openChat(ada, { id: "same" });
    await hers.sendMessage({ text: "secret" });
    for (const id of ["same", await hers.chatId()]) {
      const his = openChat(bob, { id, always: true });
      await his.resumeStream();
      expect([his.messages, (await his.history()).messages]).toEqual([[], []]);
      await his.sendMessage({ text: "hello" });
      expect(world.model.last().text).not.toContain("secret");
    }
    await hers.matchesHistory();
  });

  test.each([
    [{ messages: [] }, "400 messages must not be empty"],
    [{ messages: [user("1", " ")] }, "400 text must not be blank"],
    [{ messages: [user("1", "x".repeat(600_000))] }, "413 text"],
    [{ messages: [{ ...user("1", "hi"), role: "system" }] }, "400 message.role must be user or"],
    [{ messages: [{ ...user("1", ""), parts: [{ type: "data-x" }] }] }, "must be text or file"],
    [
      { messages: [{ ...user("1", ""), parts: [{ ...file("a.txt", ""), url: "/a.txt" }] }] },
      '400 The file "a.txt" must be a data URL',
    ],
    [{ assistant: "nobody" }, "assistant"],
    [{ messageId: "2" }, "400 messageId names none"],
  ])("that is wrong is refused, and makes no chat (%#)", async (fields, refusal) => {
    const body = { id: "bad", messages: [user("1", "hi")], ...fields };
    expect(await outcome(world.admin, "POST", "/api/ui/chat", body)).toContain(refusal);
    const id = await openChat(world.admin, { id: "bad" }).chatId();
    expect((await world.admin.request("GET", `/api/chats/${id}`)).status).toBe(404);
  });

  test("waits in the queue, gets only its own reply, and ends if it is withdrawn", async () => {
    const held = gate();
    world.model.next({ text: ["first", held.opened] });
    const [a, b, c] = [1, 2, 3].map(() => openChat(world.admin, { id: "queue" }));
    const sent = [a.sendMessage({ text: "a" })];
    await a.shows("text: first");
    for (const tab of [b, c]) {
      sent.push(tab.sendMessage({ text: "later" }));
      await expect.poll(() => tab.seen.data[0]?.data.status).toBe("queued");
    }
    await world.admin.ok(
      "DELETE",
      `/api/chats/${await a.chatId()}/queue/${c.seen.data[0].data.queue_id}`,
    );
    await sent[2];
    expect(c.error?.message).toContain("withdrawn");
    held.open();
    await Promise.all(sent);
    expect(a.lines()).toEqual(["text: a", "text: first"]);
    expect(b.lines()).toEqual(["text: later", "text: You said: later"]);
  });
});

test("a message is edited again and again, once for each request, however it first came", async () => {
  const first = openChat(world.admin);
  await first.sendMessage({ text: "one" });
  await world.admin.say(await first.chatId(), "by the API");
  const chat = await first.reload();
  for (const [index, text] of [
    [2, "b"],
    [2, "c"],
    [0, "d"],
    [0, "e"],
  ] as const) {
    await chat.sendMessage({ text, messageId: chat.messages[index].id });
    expect(chat.lines().slice(index)).toEqual([`text: ${text}`, `text: You said: ${text}`]);
    await chat.matchesHistory();
  }
  await world.admin.post("/api/ui/chat", chat.seen.bodies[3]);
  expect(await outcome(world.admin, "POST", "/api/ui/chat", chat.seen.bodies[1])).toMatch(/^409/);
  expect(world.model.requests).toHaveLength(6);
});

describe("files", () => {
  test("go in as data URLs and come out as links, and an edit keeps those that it lists", async () => {
    const { slug, backEnd } = await openShop(world.admin);
    const chat = openChat(backEnd, { body: { assistant: slug } });
    const files = [file("a.txt", "apples"), file("b.txt", "beans")];
    await chat.sendMessage({ text: '/call write_file {"name":"out.csv","content":"1,2"}', files });
    expect(world.model.last().text).toMatch(/apples.*beans/);
    const written = chat.lastMessage.parts.find(({ type }) => type === "file");
    expect(written).toMatchObject({
      mediaType: "text/csv",
      providerMetadata: { dunlin: { name: "out.csv" } },
    });
    expect(await backEnd.get(written.url.replace(world.url, ""))).toBe("1,2");

    const messageId = chat.messages[0].id;
    await chat.sendMessage({ text: "both", files, messageId });
    expect(world.model.last().text).toMatch(/apples.*beans/);
    const { messages } = await chat.history();
    await validateUIMessages({ messages });
    await chat.sendMessage({ text: "one", files: [messages[0].parts[2]], messageId });
    expect(world.model.last().text).toMatch(/^(?!.*apples).*beans/);
    await chat.sendMessage({ text: "new", files: [file("c.txt", "corn")], messageId });
    expect(chat.error?.message).toContain("An edit cannot add a file");
  });

  test("have their own limit, beside that of a visitor's body", async () => {
    const chat = openChat(await (await openShop(world.admin)).visitor());
    await chat.sendMessage({ files: [file("big.txt", "line\n".repeat(400_000))] });
    await chat.sendMessage({ text: "and now?" });
    expect(chat.seen.endings).toEqual(["stop", "stop"]);
    chat.messages = [];
    await chat.sendMessage({ files: [file("huge.txt", "x".repeat(21 * 2 ** 20))] });
    expect(chat.error?.message).toMatch(/huge.txt.*20 MiB/);
  });
});

test("earlier messages come in pages of whole turns", async () => {
  const chat = openChat(world.admin);
  for (const text of ["one", "/call notes__recall", "three"]) await chat.sendMessage({ text });
  const newest = await chat.history("?limit=2");
  const rest = await chat.history(`?limit=2&cursor=${newest.next_cursor}`);
  expect([newest.messages.length, rest.next_cursor]).toEqual([4, null]);
  expect([...rest.messages, ...newest.messages].flatMap(linesOf)).toEqual(chat.lines());
});
