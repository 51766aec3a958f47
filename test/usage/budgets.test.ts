import { describe, expect, test } from "vitest";
import { useDunlin } from "../support/dunlin.ts";
import { gate } from "../support/http.ts";
import { never } from "../support/model.ts";
import { accountsOf, RECALL } from "./support.ts";

// The mock model reports 10 tokens in and 5 out for each step.
const STEP = 15;
const world = useDunlin({ ALLOWED_MODELS: "openai/*-mini, anthropic/cheap" });
const { counted, setBudget } = accountsOf(world);

/** About 1,000 tokens. */
const LONG_TEXT = "word ".repeat(700);

const asked = (count: number) => expect.poll(() => world.model.requests.length).toBe(count);

async function memberWith(owner: string, tokens: number) {
  const member = await world.admin.member(owner);
  await setBudget(owner, tokens);
  return member;
}

describe("a budget", () => {
  test("is passed by at most one step for each chat that runs at once", async () => {
    const ann = await memberWith("ann", 20 * STEP);
    world.model.rule = RECALL;
    const chats = await Promise.all(Array.from({ length: 6 }, () => ann.chat("go on for ever")));
    expect(chats.map(({ error }) => error.kind)).toEqual(Array(6).fill("budget_exceeded"));
    const steps = world.model.requests.length;
    expect(steps).toBeGreaterThanOrEqual(20);
    expect(steps).toBeLessThan(20 + 6);
    await counted("ann", { input_tokens: steps * 10, output_tokens: steps * 5 });
  });

  test("is shared by a chat and its sub-agents", async () => {
    const bea = await memberWith("bea", 12 * STEP);
    const spawn = { name: "spawn_agent", input: { task: "dig" } };
    world.model.rule = ({ lastUser }) =>
      lastUser === "dig" ? RECALL : { calls: [spawn, spawn, spawn, { name: "wait_agent" }] };
    expect((await bea.chat("delegate")).error.kind).toBe("budget_exceeded");
    expect(world.model.requests.length).toBeGreaterThanOrEqual(12);
    expect(world.model.requests.length).toBeLessThan(12 + 3);
  });

  test("stops a queued message, though D1 has not heard of the turn that spent it", async () => {
    const cy = await memberWith("cy", STEP);
    const reply = gate();
    world.model.next({ text: [reply.opened, "Done."] });
    const { id } = await cy.start("first");
    await asked(1);
    await cy.post(`/api/chats/${id}/messages`, { text: "queued" });
    await world.breakTable("usage");
    reply.open();
    await expect
      .poll(async () => (await cy.get(`/api/chats/${id}`)).error?.message)
      .toContain("budget of cy is used up: 15 of 15 tokens");
    await world.restart();
    expect((await cy.chat("after a restart")).error.kind).toBe("budget_exceeded");
    expect(world.model.requests).toHaveLength(1);
  });

  test("counts what was spent before it was set, and a deleted chat once", async () => {
    const dee = await world.admin.member("dee");
    await dee.chat("before");
    await counted("dee", { run_count: 1 });
    await setBudget("dee", 3 * STEP);
    await dee.ok("DELETE", `/api/chats/${(await dee.chat("deleted")).id}`);
    expect((await dee.chat("third")).reply).toBe("You said: third");
    expect((await dee.chat("fourth")).error.message).toContain("45 of 45");
  });

  test("with a glob gives each owner that many, unless a closer one applies", async () => {
    const [a, b, vip, own] = await Promise.all(
      ["team-a", "team-b", "team-vip-1", "team-own"].map((name) => world.admin.member(name)),
    );
    expect(await setBudget("team-*", STEP)).toEqual({ owner: "team-*", monthly_tokens: STEP });
    await setBudget("team-vip-*", 1000);
    await setBudget("team-own", 0);
    const errors: unknown[] = [];
    for (const member of [a, a, b, vip, vip, own])
      errors.push((await member.chat("hi")).error?.kind);
    const spent = "budget_exceeded";
    expect(errors).toEqual([undefined, spent, undefined, undefined, undefined, spent]);
    await counted("team-b", { monthly_tokens: STEP });
    expect((await world.admin.get("/api/budgets")).budgets).toContainEqual({
      owner: "team-*",
      monthly_tokens: STEP,
      used_tokens: STEP,
    });
  });
});

test("a budget or a price that matches nothing is kept with a warning, until it does", async () => {
  const { admin } = world;
  const price = (model: string) => admin.ok("PUT", "/api/prices", { model, input: 1, output: 1 });
  const listed = async (list: string, name: string) =>
    (await admin.get(`/api/${list}`))[list].find((row) => (row.owner ?? row.model) === name);
  expect((await setBudget("hook:*", 5)).warning).toContain("hook:* matches no");
  await setBudget("newcomer", 1000);
  expect((await listed("budgets", "newcomer")).warning).toContain("newcomer matches no");
  expect((await price("compatible/mock")).warning).toBeUndefined();
  expect((await price("openai/new-mini")).warning).toContain("No run has used openai/new-mini");

  await (await admin.member("newcomer")).chat("hi", { model: "openai/new-mini" });
  await counted("newcomer", { run_count: 1 });
  expect((await listed("budgets", "newcomer")).warning).toBeUndefined();
  await expect.poll(() => listed("prices", "openai/new-mini")).not.toHaveProperty("warning");
});

describe("tokens", () => {
  test("count while their turn waits, and once when it has ended", async () => {
    const eve = await memberWith("eve", 1000);
    const tools = [{ name: "ask", description: "Asks", input_schema: { type: "object" } }];
    const { id, pending_actions } = await eve.chat("/call ask", { tools });
    await counted("eve", { run_count: 1, input_tokens: 10, models: [{ input_tokens: 10 }] });
    const { budgets } = await world.admin.get("/api/budgets");
    expect(budgets.find(({ owner }) => owner === "eve").used_tokens).toBe(STEP);

    const results = [{ call_id: pending_actions[0].call_id, output: "yes" }];
    await eve.post(`/api/chats/${id}/tool-results?wait=60`, { results });
    await counted("eve", { run_count: 1, input_tokens: 20 });
    await setBudget("eve", 2 * STEP);
    expect((await eve.chat("more")).error.message).toContain("30 of 30");
  });

  test("of an interrupted reply are estimated, and spend the budget", async () => {
    const fay = await memberWith("fay", 1000);
    world.model.next({ text: [LONG_TEXT, never] });
    const { id, run_id } = await fay.start("write");
    await expect
      .poll(async () => (await fay.run(run_id)).timeline.at(-1)?.usage?.output_tokens)
      .toBe(1000);
    const { usage } = await fay.post(`/api/chats/${id}/interrupt`);
    expect(usage.output_tokens).toBe(1000);
    expect(usage.input_tokens).toBeGreaterThan(10);
    expect((await fay.say(id, "again")).error.kind).toBe("budget_exceeded");
    await counted("fay", { run_count: 1, ...usage });
    expect((await fay.run(run_id)).timeline.at(-1)).toMatchObject({ estimated: true, usage });
  });

  test("of a reply that broke off count, and those of a refused request do not", async () => {
    const gus = await world.admin.member("gus");
    const busy = { status: 429, error: "busy", headers: { "retry-after": "0" } };
    world.model.next(busy, { text: LONG_TEXT, cut: true });
    const { run_id, usage } = await gus.chat("write");
    const attempts = (await gus.run(run_id)).timeline.filter(({ kind }) => kind === "model");
    expect(attempts.map((span) => span.usage?.output_tokens)).toEqual([undefined, 1000, 5]);
    expect(usage).toMatchObject({ input_tokens: attempts[1].usage.input_tokens + 10 });
    await counted("gus", { ...usage, output_tokens: 1005 });
  });

  test("are estimated where the server reports none", async () => {
    const choices = [{ index: 0, delta: { content: LONG_TEXT }, finish_reason: "stop" }];
    world.model.next({ events: [{ choices }] });
    expect((await world.admin.chat("write")).usage.output_tokens).toBe(1000);
  });

  test("of replies that a crash cut count once, stored yet or not", async () => {
    const hal = await world.admin.member("hal");
    world.model.next({ text: [LONG_TEXT, never] }, { text: [never] });
    const stored = await hal.start("a long one");
    await expect
      .poll(() =>
        world.sql("select 1 from runs where id = ? and duration_ms >= 2000", stored.run_id),
      )
      .toHaveLength(1);
    const fresh = await hal.start("a new one");
    await asked(2);
    await world.restart();
    for (const { id } of [stored, fresh]) await hal.until(id);

    const [long, short] = await Promise.all(
      [stored, fresh].map(async ({ id }) => (await hal.get(`/api/chats/${id}`)).usage),
    );
    expect([long.output_tokens, short.output_tokens]).toEqual([1005, 5]);
    expect(short.input_tokens).toBeGreaterThan(100);
    expect(Math.abs(long.input_tokens - short.input_tokens)).toBeLessThan(2);
    await counted("hal", { run_count: 2, input_tokens: long.input_tokens + short.input_tokens });
  });

  test("of a reply that broke off count though a crash cuts the next", async () => {
    const ivy = await world.admin.member("ivy");
    world.model.next({ text: LONG_TEXT, cut: true }, { text: [never] });
    const { id } = await ivy.start("write");
    await asked(2);
    await world.restart();
    const { usage, run_id } = await ivy.until(id);
    const [broken] = (await ivy.run(run_id)).timeline.filter(({ kind }) => kind === "model");
    const input_tokens = 2 * broken.usage.input_tokens + 10;
    expect(usage).toMatchObject({ input_tokens, output_tokens: 1005 });
  });

  test("of a title count across a crash and a deletion, and a spent budget buys none", async () => {
    await world.restartForTest({ TITLE_MODEL: "compatible/titler" });
    const titles = () => world.model.requests.filter(({ body }) => body.model === "titler").length;
    world.model.rule = ({ body }) => (body.model === "titler" ? { text: [never] } : undefined);
    const ida = await world.admin.member("ida");
    const { id } = await ida.chat("hello");
    await expect.poll(titles).toBe(1);
    await world.restart({ TITLE_MODEL: "compatible/titler" });
    await ida.get(`/api/chats/${id}`);
    await expect.poll(titles).toBe(2);
    const lost = (await ida.get(`/api/chats/${id}`)).usage.input_tokens - 10;
    expect(lost).toBeGreaterThan(10);
    await ida.ok("DELETE", `/api/chats/${id}`);
    await counted("ida", { run_count: 2, input_tokens: 10 + 2 * lost });

    await setBudget("ida", 0);
    const refused = await ida.chat("hello");
    await expect
      .poll(() =>
        world.sql("select 1 from runs where chat_id = ? and status = 'error'", refused.id),
      )
      .toHaveLength(2);
    expect(titles()).toBe(2);
  });
});

test("ALLOWED_MODELS holds members to its globs and the default, also in chats made earlier", async () => {
  const jo = await world.admin.member("jo");
  expect(await jo.request("POST", "/api/chats", { model: "anthropic/dear" })).toMatchObject({
    status: 403,
    body: {
      error: { code: "model_not_allowed", message: expect.stringContaining("openai/*-mini") },
    },
  });
  expect((await jo.chat("hi", { model: "compatible/mock" })).error).toBeNull();
  const admins = await world.admin.chat("hi", { model: "anthropic/dear" });
  const { id, error } = await jo.chat("hi", { model: "openai/x-mini" });
  expect(error).toBeNull();
  const change = await jo.request("PATCH", `/api/chats/${id}`, { model: "anthropic/dear" });
  expect(change.status).toBe(400);

  await world.restartForTest({ ALLOWED_MODELS: "anthropic/cheap" });
  expect((await jo.say(id, "again")).error.message).toContain("no longer among ALLOWED_MODELS");
  expect((await world.admin.say(admins.id, "again")).error).toBeNull();
});
