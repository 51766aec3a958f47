import { describe, expect, test } from "vitest";
import { useDunlin } from "../support/dunlin.ts";
import { startMcp } from "../support/mcp.ts";

const world = useDunlin();

describe("an idempotency key", () => {
  test("makes one chat and one turn of simultaneous and later repeats", async () => {
    const create = (body: object) =>
      world.admin.request("POST", "/api/chats?wait=30", body, { "idempotency-key": "k1" });
    const answers = await Promise.all(
      Array.from({ length: 5 }, () => create({ text: "once", labels: { a: "1", b: "2" } })),
    );
    await world.evict(answers[0].body.id);
    answers.push(await create({ labels: { b: "2", a: "1" }, text: "once" }));
    expect(new Set(answers.map(({ body }) => `${body.id} ${body.run_id} ${body.reply}`)).size).toBe(
      1,
    );
    expect(world.model.requests).toHaveLength(1);
    expect(await create({ text: "other" })).toMatchObject({
      status: 409,
      body: { error: { code: "idempotency_conflict" } },
    });
  });

  test("gives a repeated message its first outcome, even after later turns", async () => {
    const { id } = await world.admin.start();
    const send = (text: string) =>
      world.admin.request(
        "POST",
        `/api/chats/${id}/messages?wait=30`,
        { text },
        { "idempotency-key": "m1" },
      );
    const first = await send("one");
    await world.admin.say(id, "two");
    expect((await send("one")).body).toMatchObject({
      reply: "You said: one",
      run_id: first.body.run_id,
    });
    expect((await send("else")).status).toBe(409);
    expect(world.model.requests).toHaveLength(2);
  });

  test("is each owner's own, and does not bring a deleted chat back", async () => {
    const member = await world.admin.member("keyed");
    const headers = { "idempotency-key": "shared" };
    const mine = await world.admin.post("/api/chats", {}, headers);
    expect((await member.post("/api/chats", {}, headers)).id).not.toBe(mine.id);
    await world.admin.ok("DELETE", `/api/chats/${mine.id}`);
    await world.evict(mine.id);
    expect((await world.admin.request("POST", "/api/chats", {}, headers)).status).toBe(410);
  });
});

test("a repeat succeeds even where its options would no longer do", async () => {
  await world.admin.addServer("brief", (await startMcp()).url);
  const create = (key: string) =>
    world.admin.request(
      "POST",
      "/api/chats?wait=30",
      { text: "hi", servers: ["brief"] },
      { "idempotency-key": key },
    );
  const first = await create("before");
  await world.admin.ok("DELETE", "/api/servers/brief");
  expect((await create("before")).body.run_id).toBe(first.body.run_id);
  expect((await create("after")).body.error.message).toContain("servers names brief");
});
