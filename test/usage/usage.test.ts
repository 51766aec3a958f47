import { describe, expect, test } from "vitest";
import { addHook } from "../hooks/support.ts";
import { useDunlin } from "../support/dunlin.ts";
import { never } from "../support/model.ts";
import { accountsOf, RECALL } from "./support.ts";

// The mock model reports 10 tokens in and 5 out for each step. On Anthropic's wire, 5 of the 10
// are read from the cache and 2 are written to it.
const world = useDunlin();
const { usageOf, counted, setBudget } = accountsOf(world);

describe("monthly totals", () => {
  test("add up an owner's runs, and outlive the runs and the chat", async () => {
    const ann = await world.admin.member("ann");
    const { id } = await ann.chat("/call notes__recall");
    await ann.say(id, "again");
    const totals = { run_count: 2, input_tokens: 30, output_tokens: 15, cost_usd: null };
    await counted("ann", totals);

    await ann.ok("DELETE", `/api/chats/${id}`);
    await expect.poll(() => world.sql("select id from runs where chat_id = ?", id)).toEqual([]);
    expect(await ann.get("/api/usage")).toMatchObject({
      month: new Date().toISOString().slice(0, 7),
      owners: [{ owner: "ann", ...totals }],
    });
    expect((await ann.get("/api/usage?month=2020-01")).owners).toEqual([]);
    expect((await ann.request("GET", "/api/usage?owner=admin")).status).toBe(403);
  });

  test("count a run once when its publication is delivered again", async () => {
    const bea = await world.admin.member("bea");
    const { id, run_id } = await bea.chat("hello");
    await counted("bea", { run_count: 1 });
    const again = JSON.stringify({ type: "publish", run: await bea.run(run_id) });
    await world.chatSql(id, `insert into outbox values (9000, 'd1', 0, 0, '${again}')`);
    await world.restart();

    await bea.say(id, "after the repeat");
    await expect.poll(() => world.chatSql(id, "select id from outbox")).toEqual([]);
    expect(await usageOf("bea")).toMatchObject({ run_count: 2, input_tokens: 20 });
  });

  test("count a chat that is deleted mid-turn while D1 is down", async () => {
    const cy = await world.admin.member("cy");
    const mend = await world.breakTable("usage");
    const { id } = await cy.chat("first");
    world.model.next(RECALL, { text: [never] });
    await cy.post(`/api/chats/${id}/messages`, { text: "second" });
    await expect.poll(() => world.model.requests.length).toBe(3);
    await cy.ok("DELETE", `/api/chats/${id}`);
    await mend();

    await counted("cy", { run_count: 2, output_tokens: 10 });
    await expect.poll(() => world.sql("select id from chats where id = ?", id)).toEqual([]);
  });

  test("come in pages that keep an owner's models together", async () => {
    for (const owner of ["a", "b", "c"])
      for (const model of ["openai/x", "openai/y"])
        await world.sql("insert into usage values ('2021-03', ?, ?, 1, 7, 1, 0, 0)", owner, model);
    const first = await world.admin.get("/api/usage?month=2021-03&limit=2");
    const rest = await world.admin.get(`/api/usage?month=2021-03&cursor=${first.next_cursor}`);
    expect(first.owners).toMatchObject([{ owner: "a" }, { owner: "b", input_tokens: 14 }]);
    expect(rest).toMatchObject({ owners: [{ owner: "c", run_count: 2 }], next_cursor: null });
    const whole = await world.admin.get("/api/usage?month=2021-03");
    expect(whole.total).toMatchObject({
      run_count: 6,
      input_tokens: 42,
      models: [{ model: "openai/x", input_tokens: 21 }, { model: "openai/y" }],
    });
    expect([first.total, rest.total]).toEqual([whole.total, whole.total]);
  });

  test("of a past month state their period, and show no budget of today", async () => {
    const present = new Date().toISOString().slice(0, 7);
    for (const month of ["2021-12", present])
      await world.sql("insert into usage values (?, 'old', 'openai/x', 1, 7, 1, 0, 0)", month);
    await world.admin.ok("PUT", "/api/budgets", { owner: "old", monthly_tokens: 5 });
    expect(await usageOf("old")).toMatchObject({ monthly_tokens: 5 });
    expect(await world.admin.get("/api/usage?month=2021-12")).toMatchObject({
      period: { from: "2021-12-01T00:00:00.000Z", until: "2022-01-01T00:00:00.000Z" },
      owners: [{ owner: "old", monthly_tokens: null }],
    });
    await world.admin.ok("DELETE", "/api/budgets?owner=old");
  });
});

test.for([
  ["prices", { model: "openai/a/b:c", input: 1, output: 2, cache_read: 3 }, { output: 9 }],
  ["budgets", { owner: "hook:a?*", monthly_tokens: 1 }, { monthly_tokens: 9 }],
] as const)(
  "one of the %s is added once, and changed only in what is sent",
  async ([list, body, change]) => {
    const url = `/api/${list}/${encodeURIComponent(Object.values(body)[0])}`;
    const status = async (...request: [string, string, object?]) =>
      (await world.admin.request(...request)).status;
    expect([await status("GET", url), await status("PATCH", url, change)]).toEqual([404, 404]);
    expect(await status("POST", `/api/${list}`, body)).toBe(201);
    expect(await status("POST", `/api/${list}`, { ...body, ...change })).toBe(409);
    expect(await world.admin.get(url)).toMatchObject(body);
    await world.admin.ok("PATCH", url, change);
    expect(await world.admin.get(url)).toMatchObject({ ...body, ...change });
    expect(await status("GET", `/api/${list}/%E0`)).toBe(400);
    await world.admin.ok(
      "DELETE",
      `/api/${list}?${new URLSearchParams(Object.entries<any>(body).slice(0, 1)).toString()}`,
    );
  },
);

test("a price gives a cost to runs, chats and owners, past ones too", async () => {
  const { admin } = world;
  const dee = await admin.member("dee");
  const model = "anthropic/priced";
  const { id, run_id } = await dee.chat("hello", { model });
  await dee.say(id, "again");
  await dee.chat("with a model that has no price");
  await counted("dee", { run_count: 3, cost_usd: null });

  const price = { model, input: 3, output: 15, cache_read: 0.3, cache_write: 3.75 };
  await admin.ok("PUT", "/api/prices", price);
  expect((await admin.get("/api/prices")).prices).toEqual([price]);
  // 3 × 3 + 5 × 0.3 + 2 × 3.75 + 5 × 15 = 93 millionths of a dollar.
  expect((await dee.get(`/api/runs/${run_id}/usage`)).cost_usd).toBe(0.000093);
  expect((await dee.get(`/api/chats/${id}/usage`)).cost_usd).toBe(0.000186);
  expect(await usageOf("dee")).toMatchObject({
    cost_usd: 0.000186,
    models: [{ model }, { model: "compatible/mock", cost_usd: null }],
  });

  await admin.ok("PUT", "/api/prices", { model, input: 3, output: 15 });
  await world.sql("delete from runs where id = ?", run_id);
  expect((await dee.get(`/api/chats/${id}/usage`)).cost_usd).toBe(0.00021);

  const stranger = await admin.member("stranger");
  for (const path of [`/api/chats/${id}/usage`, `/api/runs/${run_id}/usage`])
    expect((await stranger.request("GET", path)).status).toBe(404);
  await admin.ok("DELETE", `/api/prices?model=${model}`);
  expect((await usageOf("dee")).cost_usd).toBeNull();
});

test("a chat's cost follows the model of each step", async () => {
  const { id, run_id } = await world.admin.chat("/call notes__recall");
  await expect
    .poll(() => world.sql("select 1 from runs where id = ? and status = 'completed'", run_id))
    .toHaveLength(1);
  const { timeline } = await world.admin.run(run_id);
  timeline.find(({ kind }) => kind === "model").name = "openai/earlier";
  await world.sql(
    "update runs set detail = null, timeline = ? where id = ?",
    JSON.stringify(timeline),
    run_id,
  );
  for (const path of [`/api/chats/${id}/usage`, `/api/runs/${run_id}/usage`]) {
    expect((await world.admin.get(path)).models).toMatchObject([
      { model: "compatible/mock", input_tokens: 10 },
      { model: "openai/earlier", input_tokens: 10 },
    ]);
  }
});

describe("a budget", () => {
  /** A step does not wait long for D1, so on a busy machine it may take a turn to learn of a change. */
  const nextError = (say: () => Promise<any>) =>
    expect.poll(async () => (await say()).error?.kind ?? null);

  test("ends a runaway turn, refuses the next without asking the model, and can be raised", async () => {
    const eve = await world.admin.member("eve");
    await setBudget("eve", 100);
    world.model.rule = RECALL;
    const { id, error } = await eve.chat("go on for ever");
    expect(error).toEqual({
      kind: "budget_exceeded",
      message: expect.stringContaining("budget of eve is used up: 105 of 100 tokens"),
    });
    await counted("eve", { input_tokens: 70, monthly_tokens: 100 });
    expect((await world.admin.get("/api/budgets")).budgets).toEqual([
      { owner: "eve", monthly_tokens: 100, used_tokens: 105 },
    ]);

    world.model.reset();
    await nextError(() => eve.say(id, "more")).toBe("budget_exceeded");
    world.model.reset();
    expect((await eve.chat("in a new chat")).error.kind).toBe("budget_exceeded");
    expect(world.model.requests).toEqual([]);
    expect((await world.admin.chat("someone else")).reply).toBe("You said: someone else");

    await setBudget("eve", 1_000_000);
    await nextError(() => eve.say(id, "more")).toBe(null);
  });

  test("holds a hook to its own total, and forgets last month", async () => {
    const hook = await addHook(world);
    const owner = `hook:${hook.created.slug}`;
    await world.sql("insert into usage values ('2020-01', ?, 'openai/x', 1, 999, 0, 0, 0)", owner);
    await setBudget(owner, 15);
    const send = async () => {
      const { chat_id } = await hook.send({ text: crypto.randomUUID() });
      await expect
        .poll(() =>
          world.sql("select 1 from runs where chat_id = ? and status <> 'in_progress'", chat_id),
        )
        .toHaveLength(1);
      return world.admin.get(`/api/chats/${chat_id}`);
    };
    expect((await send()).error).toBeNull();
    await counted(owner, { run_count: 1, input_tokens: 10 });
    await nextError(send).toBe("budget_exceeded");

    await world.admin.ok("DELETE", `/api/budgets?owner=${owner}`);
    await nextError(send).toBe(null);
  });

  test("that cannot be read fails no turn, and one known to be spent still holds", async () => {
    const fay = await world.admin.member("fay");
    await setBudget("fay", 0);
    await nextError(() => fay.chat("hello")).toBe("budget_exceeded");
    await world.breakTable("budgets");
    // A change that fails still has the next step read D1.
    await world.admin.request("DELETE", "/api/budgets?owner=fay");
    expect((await fay.chat("hello")).error.kind).toBe("budget_exceeded");

    await world.restart();
    expect((await fay.chat("hello")).reply).toBe("You said: hello");
  });
});

test.each([
  ["PUT", "/api/prices", { model: "gpt", input: 1, output: 1 }, 400, "provider/model"],
  ["PUT", "/api/prices", { model: "openai/x", input: -1, output: 1 }, 400, "input"],
  ["PUT", "/api/budgets", { owner: "key:ann", monthly_tokens: 1 }, 400, "without `key:`"],
  ["PUT", "/api/budgets", { owner: "ann", monthly_tokens: 1.5 }, 400, "monthly_tokens"],
  ["GET", "/api/usage?month=2027-13", undefined, 400, "month"],
  ["DELETE", "/api/budgets?owner=nobody", undefined, 404, "budget"],
  ["DELETE", "/api/prices?model=openai/none", undefined, 404, "price"],
])("%s %s with %j is a %i that names the cause", async (method, path, body, status, cause) => {
  expect(await world.admin.request(method, path, body)).toMatchObject({
    status,
    body: { error: { message: expect.stringContaining(cause) } },
  });
});

test("prices and budgets are for admins", async () => {
  const member = await world.admin.member("gus");
  for (const path of ["/api/prices", "/api/budgets"])
    for (const method of ["GET", "PUT", "DELETE"])
      expect((await member.request(method, path)).status).toBe(403);
});
