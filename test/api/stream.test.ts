import { describe, expect, test } from "vitest";
import { Client } from "../support/client.ts";
import { useDunlin } from "../support/dunlin.ts";
import { gate, serve } from "../support/http.ts";

const world = useDunlin();

const texts = (feed) =>
  feed.of("message").map(({ message }) => message.parts[0].text ?? message.parts[0].type);

describe.each(["follow", "socket"] as const)("the stream, through %s,", (open) => {
  test("carries a turn from its message to its end", async () => {
    const { id } = await world.admin.start();
    const feed = await world.admin[open](id);
    await world.admin.say(id, "/call notes__recall");
    await feed.until("status", 3);
    expect(feed.events.map(({ type, status, message }) => status ?? message?.role ?? type)).toEqual(
      ["waiting", "user", "running", "assistant", "tool", "delta", "assistant", "waiting"],
    );
  });

  test("gives a client that joins mid-turn the text so far, once", async () => {
    const held = gate();
    world.model.next({ text: ["One, ", "two, ", held.opened, "three"] });
    const { id } = await world.admin.start("count");
    const early = await world.admin[open](id);
    await expect.poll(() => early.text).toBe("One, two, ");
    const late = await world.admin[open](id);
    held.open();
    await late.until("message", 2);
    expect(late.text).toBe("One, two, three");
    expect(texts(late)).toEqual(["count", "One, two, three"]);
  });

  test("stays open while the chat hibernates", async () => {
    const { id } = await world.admin.chat("one");
    const feed = await world.admin[open](id);
    await world.evict(id);
    await world.admin.say(id, "two");
    await feed.until("message", 2);
    expect(texts(feed)).toEqual(["two", "You said: two"]);
  });

  test("ends once its key is revoked", async () => {
    const key = await world.admin.post("/api/keys", { owner: `leaver-${open}` });
    const leaver = new Client(world.url, key.token);
    const { id } = await leaver.start();
    const feed = await leaver[open](id);
    await world.admin.ok("DELETE", `/api/keys/${key.id}`);
    await expect
      .poll(() => world.admin.say(id, "more").then(() => feed.ended), { interval: 300 })
      .toBe(true);
  });

  test("reports an error", async () => {
    world.model.next({ status: 401, error: "no" });
    const { id, run_id } = await world.admin.chat("one");
    expect((await world.admin[open](id)).of("error")).toMatchObject([
      { run_id, error: { kind: "model_auth" } },
    ]);
  });
});

test("a client that reconnects misses no message", async () => {
  const { id } = await world.admin.chat("one");
  const first = await world.admin.follow(id);
  first.close();
  await world.admin.say(id, "two");
  expect(
    texts(await world.admin.follow(id, "?after=0", { "last-event-id": first.lastEventId })),
  ).toEqual(["two", "You said: two"]);
  expect(texts(await world.admin.socket(id, "?after=0"))).toEqual([
    "one",
    "You said: one",
    "two",
    "You said: two",
  ]);
});

test("an edit resets clients, those that were away too", async () => {
  const { id } = await world.admin.chat("one");
  await world.admin.say(id, "two");
  const [, kept, edited, dropped] = await world.admin.messages(id);
  const present = await world.admin.follow(id);
  await world.admin.ok("PATCH", `/api/chats/${id}/messages/${edited.id}?wait=30`, { text: "deux" });
  await present.until("message", 2);
  for (const feed of [present, await world.admin.follow(id, `?after=${dropped.id}`)]) {
    expect(feed.of("reset")).toEqual([{ type: "reset", after: kept.id }]);
    expect(texts(feed)).toEqual(["deux", "You said: deux"]);
  }
});

test("a reply of 2,000 tokens is stored as one message", async () => {
  const lastId = async (id: string) =>
    JSON.parse((await world.chatSql(id, "select text from documents where name = 'state'"))[0].text)
      .last_id;
  world.model.next({ text: Array(2000).fill("word ") });
  const { id } = await world.admin.chat("long");
  expect(await world.chatSql(id, "select role from messages")).toHaveLength(2);
  // Every stored message and errand takes a number.
  expect(await lastId(id)).toBeLessThan(10);
});

describe("a channel", () => {
  async function receiver(answer: (delivery: any) => number) {
    const deliveries: any[] = [];
    const server = await serve((_, response, body) => {
      deliveries.push(body);
      response.writeHead(answer(body)).end();
    });
    return { ...server, deliveries };
  }

  test("gets each output in order, through failures and a restart, with the same id each time", async () => {
    let up = false;
    const { url, deliveries, close } = await receiver(() => (up ? 200 : 503));
    const { chat_id } = await world.admin.post("/relay/a", { text: "one", url });
    await world.admin.post("/relay/a", { text: "two", url });
    await world.admin.until(chat_id);
    await expect.poll(() => deliveries.length).toBeGreaterThan(1);
    await world.restart();
    up = true;

    await expect.poll(() => deliveries.at(-1).output.reply).toBe("You said: two");
    const earlier = deliveries.slice(0, -1);
    expect(new Set(earlier.map(({ id, output }) => `${id} ${output.reply}`)).size).toBe(1);
    expect(earlier.map(({ uncertain }) => uncertain).slice(0, 2)).toEqual([false, true]);
    expect(earlier[0].streamed).toBe(true);
    await close();
  });

  test("that gives up leaves the reason in the run", async () => {
    const { url, close } = await receiver(() => 410);
    const { run_id } = await world.admin.until(
      (await world.admin.post("/relay/b", { text: "one", url })).chat_id,
    );
    await expect
      .poll(async () => (await world.admin.run(run_id)).summary.failed_deliveries)
      .toEqual([{ channel: "relay", error: "The receiver is gone" }]);
    expect((await world.admin.run(run_id)).summary.explanation).toMatch(
      /The reply could not be delivered to `relay`\.$/,
    );
    await close();
  });
});
