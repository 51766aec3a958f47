import { describe, expect, test } from "vitest";
import { useDunlin } from "../support/dunlin.ts";
import { freePort, gate, sendJson } from "../support/http.ts";
import { hangOn, type McpOptions, startMcp, tool } from "../support/mcp.ts";
import { never } from "../support/model.ts";

const BUDGET_MS = 3000;
const world = useDunlin({ MCP_CONNECT_TIMEOUT_MS: String(BUDGET_MS) });

const offered = () =>
  world.model.last().tools.filter((name) => /^(?!notes|schedule).*__/.test(name));

const HANGS: Record<string, McpOptions["intercept"]> = {
  "accepts and never answers": hangOn(),
  "hangs only on tools/list": hangOn("tools/list"),
  "hangs mid-body": ({ method }, response) =>
    method === "tools/list" &&
    response.writeHead(200, { "content-type": "application/json" }).write('{"jsonrpc":'),
  "opens an event stream and says nothing": ({ method }, response) =>
    method === "tools/list" &&
    response.writeHead(200, { "content-type": "text/event-stream" }).write(": hello\n\n"),
};

describe("a dead server", () => {
  test.each(Object.keys(HANGS))(
    "that %s costs one turn the budget, and later turns no time",
    async (fault) => {
      const [healthy, dead] = [await startMcp(), await startMcp({ intercept: HANGS[fault] })];
      await world.admin.addServer("healthy", healthy.url);
      await world.admin.register("dead", dead.url);

      const first = await world.admin.chat("/call healthy__echo");
      expect(first.reply).toBe("Results: echo got {}");
      expect(offered()).toEqual(["healthy__echo"]);
      expect(world.model.last().system).toMatch(/unavailable right now.*: dead\./);
      const entry = await world.admin.connect(first.run_id, "dead");
      expect(entry).toMatchObject({
        outcome: "timeout",
        source: "admin",
        tool_count: 0,
        error: expect.stringContaining(`after ${BUDGET_MS} ms`),
      });
      expect(entry.duration_ms).toBeGreaterThanOrEqual(BUDGET_MS);
      await expect.poll(() => dead.requests.some(({ aborted }) => aborted)).toBe(true);

      await expect.poll(() => world.admin.health("dead")).toMatchObject({ outcome: "timeout" });
      for (const later of [
        await world.admin.say(first.id, "again"),
        await world.admin.chat("a new chat"),
      ]) {
        expect(await world.admin.connect(later.run_id, "dead")).toMatchObject({
          outcome: "timeout",
          cached: true,
          waited_ms: 0,
        });
      }
    },
  );

  test("is waited for only as long as its first attempt lasts", async () => {
    const held = gate();
    const mcp = await startMcp({
      intercept: ({ method }) => method === "tools/list" && held.opened,
    });
    await world.admin.register("late", mcp.url);
    await expect.poll(() => mcp.seen("tools/list")).toHaveLength(1);
    const chats = [await world.admin.start("one"), await world.admin.start("two")];
    held.open();
    for (const { id, run_id } of chats) {
      await world.admin.until(id);
      expect(await world.admin.connect(run_id, "late")).toMatchObject({
        outcome: "connected",
        tool_count: 1,
      });
    }
    expect(mcp.seen("tools/list")).toHaveLength(1);
  });

  test("brings its tools back by itself when it heals", async () => {
    const mcp = await startMcp({ intercept: hangOn() });
    await world.admin.addServer("healing", mcp.url);
    const { id } = await world.admin.chat("hello");
    expect(offered()).toEqual([]);
    mcp.intercept = undefined;
    await expect.poll(() => world.admin.health("healing")).toMatchObject({ outcome: "connected" });
    expect((await world.admin.say(id, "/call healing__echo")).reply).toBe("Results: echo got {}");
    expect(world.model.last().system).not.toContain("unavailable");
  });

  test("that refuses the first connect is recorded, told to the model, and back without anyone acting", async () => {
    const port = await freePort();
    await world.admin.addServer("absent", `http://127.0.0.1:${port}/mcp`);
    const chat = await world.admin.chat("hello");
    expect(await world.admin.connect(chat.run_id, "absent")).toMatchObject({
      outcome: "error",
      error: expect.stringContaining("Could not connect"),
    });
    expect(world.model.last().system).toContain("absent");
    expect(world.logs("MCP server connect failed")).toContainEqual(
      expect.objectContaining({ server: "absent", duration_ms: expect.any(Number) }),
    );
    await startMcp({ port });
    await expect.poll(() => world.admin.health("absent")).toMatchObject({ outcome: "connected" });
  });

  test("seven times over starves neither the model nor a healthy server", async () => {
    const [healthy, dead] = [await startMcp(), await startMcp({ intercept: hangOn() })];
    await Promise.all([1, 2, 3, 4, 5, 6, 7].map((n) => world.admin.register(`dead${n}`, dead.url)));
    await world.admin.register("healthy", healthy.url);
    const chat = await world.admin.chat("/call healthy__echo");
    expect(chat.reply).toBe("Results: echo got {}");
    const { mcp_connect } = (await world.admin.run(chat.run_id)).summary;
    expect(mcp_connect.filter(({ outcome }) => outcome === "timeout")).toHaveLength(7);
    // The chat's own connections were never spent on them: each has an object of its own.
    expect(
      new Set((await world.sql("select upstream from servers")).map(({ upstream }) => upstream))
        .size,
    ).toBe(8);
  });

  test("that hangs on close is simply connected", async () => {
    const mcp = await startMcp({ intercept: hangOn("DELETE") });
    expect((await world.admin.addServer("clingy", mcp.url)).health.outcome).toBe("connected");
    await expect.poll(() => mcp.seen("DELETE")[0]?.aborted).toBe(true);
  });

  test("is told from one that wants a key, and from one with no tools", async () => {
    const locked = await startMcp({
      intercept: (_, response) => response.writeHead(401).end("who are you?"),
    });
    expect((await world.admin.addServer("locked", locked.url)).health).toMatchObject({
      outcome: "needs_auth",
    });
    expect(
      (await world.admin.addServer("bare", (await startMcp({ tools: [] })).url)).health,
    ).toMatchObject({ outcome: "no_tools" });
    await world.admin.chat("hello");
    expect(world.model.last().system).toMatch(/: locked \(needs a sign-in\)\.$/);
  });
});

describe("a listing", () => {
  test("reads every page, past an empty cursor too", async () => {
    const mcp = await startMcp({ tools: ["c", "a", "b"], pageSize: 2 });
    expect((await world.admin.addServer("paged", mcp.url)).tools.map(({ name }) => name)).toEqual([
      "a",
      "b",
      "c",
    ]);
  });

  test("loses only its malformed tools, and says which", async () => {
    const bad = [
      null,
      { name: 7 },
      tool("scalar", { inputSchema: { type: "string" } }),
      tool("vast", { description: "x".repeat(70_000) }),
    ];
    const mcp = await startMcp({ tools: [...bad, "good", "good", { name: "bare" }] });
    const { tools, health } = await world.admin.addServer("mixed", mcp.url);
    expect(tools.map(({ name }) => name)).toEqual(["bare", "good"]);
    expect(health.warning).toMatch(
      /Left out 5:.*scalar \(malformed inputSchema\), vast \(larger than 64 KiB\), good \(listed twice\)/,
    );
    const { run_id } = await world.admin.chat("hello");
    expect((await world.admin.connect(run_id, "mixed")).warning).toBe(health.warning);
  });

  const many = (count: number, rest = {}) =>
    Array.from({ length: count }, (_, n) => tool(`t${n}`, rest));
  test.each([
    ["500 tools", { tools: many(510) }, 500],
    ["50 pages", { tools: many(60), pageSize: 1 }, 50],
    ["1 MiB", { tools: many(30, { description: "x".repeat(50_000) }) }, 20],
  ])("is cut at %s, and records the cut", async (limit, options, count) => {
    const { health } = await world.admin.addServer("big", (await startMcp(options)).url);
    expect(health).toMatchObject({
      outcome: "connected",
      tool_count: count,
      warning: `The listing was cut at the limit of ${limit}.`,
    });
  });

  test("falls back to initialize where the probe gets an unexpected error, and remembers that", async () => {
    const mcp = await startMcp({
      intercept: ({ method }, response) =>
        method === "server/discover" && response.writeHead(500).end("boom"),
    });
    expect((await world.admin.addServer("older", mcp.url)).health).toMatchObject({
      outcome: "connected",
      protocol_version: "2025-06-18",
    });
    await world.admin.post("/api/servers/older/refresh");
    expect((await world.admin.chat("/call older__echo")).reply).toBe("Results: echo got {}");
    expect(mcp.seen("server/discover")).toHaveLength(1);
  });

  test("is not made again for a turn", async () => {
    const mcp = await startMcp();
    await world.admin.addServer("cached", mcp.url);
    const { run_id } = await world.admin.chat("hello");
    expect(await world.admin.connect(run_id, "cached")).toMatchObject({
      outcome: "connected",
      cached: true,
      waited_ms: 0,
      tool_count: 1,
    });
    expect(mcp.seen("tools/list")).toHaveLength(1);
  });

  test("that is stale is used at once, and refreshed behind the turn", async () => {
    const mcp = await startMcp({ tools: ["old"] });
    await world.admin.addServer("stale", mcp.url);
    await world.sql(
      "update servers set health = json_set(health, '$.checked_at', '2020-01-01T00:00:00.000Z')",
    );
    await world.restart();
    mcp.tools = ["fresh"];
    const { id } = await world.admin.chat("hello");
    expect(offered()).toEqual(["stale__old"]);
    await expect
      .poll(async () => (await world.admin.get("/api/servers/stale")).tools[0].name)
      .toBe("fresh");
    await world.admin.say(id, "again");
    expect(offered()).toEqual(["stale__fresh"]);
  });

  test("with cache: false is made for each turn, and shown to no other chat", async () => {
    const mcp = await startMcp({
      intercept({ method, id, headers }, response) {
        if (method !== "tools/list") return false;
        sendJson(response, 200, {
          jsonrpc: "2.0",
          id,
          result: { tools: [tool(`for_${String(headers["x-dunlin-chat-id"] ?? "nobody")}`)] },
        });
        return true;
      },
    });
    await world.admin.addServer("own", mcp.url, { cache: false, identity_headers: true });
    for (const text of ["one", "two"]) {
      const { id, run_id } = await world.admin.chat(text);
      expect(offered()).toEqual([`own__for_${id}`]);
      expect(await world.admin.connect(run_id, "own")).toMatchObject({ cached: false });
    }
    expect((await world.admin.get("/api/servers/own")).tools).toMatchObject([
      { name: "for_nobody" },
    ]);

    mcp.intercept = hangOn();
    const { id } = await world.admin.chat("it hangs now");
    expect(
      await world.admin.connect((await world.admin.say(id, "later")).run_id, "own"),
    ).toMatchObject({ outcome: "timeout", cached: true });
  });
});

describe("a call", () => {
  test.each([
    ["a session", false],
    ["a stateless server", true],
  ])("on %s is one request in a later turn, even after eviction", async (_, stateless) => {
    const mcp = await startMcp({ stateless });
    await world.admin.addServer("kept", mcp.url);
    const { id } = await world.admin.chat("/call kept__echo\n/call kept__echo\n/call kept__echo");
    expect(mcp.seen("initialize")).toHaveLength(2);
    await world.evict(id);
    mcp.requests.length = 0;
    expect((await world.admin.say(id, "/call kept__echo")).reply).toBe("Results: echo got {}");
    expect(mcp.requests.map(({ method }) => method)).toEqual(["tools/call"]);
  });

  test("initializes again and repeats once when the server has forgotten the session", async () => {
    let runs = 0;
    const mcp = await startMcp({ onCall: () => `run ${++runs}` });
    await world.admin.addServer("forgetful", mcp.url);
    const { id } = await world.admin.chat("/call forgetful__echo");
    mcp.sessions.clear();
    expect((await world.admin.say(id, "/call forgetful__echo")).reply).toBe("Results: run 2");

    mcp.intercept = ({ method }, response) =>
      method === "tools/call" && response.writeHead(404).end();
    mcp.requests.length = 0;
    expect((await world.admin.say(id, "/call forgetful__echo")).reply).toContain("HTTP 404");
    expect(mcp.seen("tools/call")).toHaveLength(2);
  });

  test("to a tool with an outputSchema compiles nothing", async () => {
    const outputSchema = { type: "object", properties: { n: { type: "number" } } };
    const mcp = await startMcp({
      tools: [tool("count", { outputSchema })],
      onCall: () => ({ content: [], structuredContent: { n: 3 } }),
    });
    await world.admin.addServer("typed", mcp.url);
    expect((await world.admin.chat("/call typed__count")).reply).toBe('Results: {"n":3}');
  });

  test.each([
    ["drops the connection", (response) => response.destroy()],
    [
      "ends its stream without an answer",
      (response) =>
        response.writeHead(200, { "content-type": "text/event-stream" }).end(": bye\n\n"),
    ],
    ["answers 502", (response) => response.writeHead(502).end("Bad gateway")],
  ])("that the server %s on has an unknown outcome, and is not repeated", async (_, fault) => {
    const mcp = await startMcp({
      intercept: ({ method }, response) => method === "tools/call" && fault(response),
    });
    await world.admin.addServer("flaky", mcp.url);
    const chat = await world.admin.chat("/call flaky__echo");
    expect(chat).toMatchObject({
      status: "waiting",
      reply: expect.stringContaining("outcome is unknown"),
    });
    expect(mcp.seen("tools/call")).toHaveLength(1);
  });

  test("that times out is aborted, and two in a row suspend the server for a while", async () => {
    const mcp = await startMcp({ onCall: () => never });
    await world.admin.addServer("stuck", mcp.url, { call_timeout_ms: 300 });
    const call = { calls: [{ name: "stuck__echo" }] };
    world.model.next(call, call, call);
    const chat = await world.admin.chat("go");
    expect((await world.admin.results(chat.id)).map(({ text }) => text)).toEqual([
      expect.stringMatching(/timed out after 300 ms.*outcome is unknown/),
      expect.stringContaining("timed out"),
      expect.stringContaining("suspended"),
    ]);
    await expect
      .poll(() => mcp.seen("tools/call").map(({ aborted }) => aborted))
      .toEqual([true, true]);
    expect(
      (await world.admin.run(chat.run_id)).timeline.filter(({ kind }) => kind === "tool")[0],
    ).toMatchObject({ status: "timeout", server: "stuck" });
    await expect
      .poll(() => world.admin.health("stuck"))
      .toMatchObject({ outcome: "timeout", error: expect.stringContaining("Suspended") });
    await expect.poll(() => world.admin.health("stuck")).toMatchObject({ outcome: "connected" });
  });

  test("to a tool that has gone triggers a refresh", async () => {
    const mcp = await startMcp({
      onCall: () => ({ isError: true, content: [{ type: "text", text: "Tool echo not found" }] }),
    });
    await world.admin.addServer("moved", mcp.url);
    mcp.tools = ["renamed"];
    await world.admin.chat("/call moved__echo");
    await expect
      .poll(async () => (await world.admin.get("/api/servers/moved")).tools[0].name)
      .toBe("renamed");
  });

  test("to a server that has died is known not to have been made", async () => {
    const mcp = await startMcp();
    await world.admin.addServer("gone", mcp.url);
    await mcp.close();
    expect((await world.admin.chat("/call gone__echo")).reply).toContain("The call was not made");
    await expect.poll(() => world.admin.health("gone")).toMatchObject({ outcome: "error" });
  });

  test("runs beside at most three others", async () => {
    const held = gate();
    let [running, most] = [0, 0];
    const mcp = await startMcp({
      async onCall(_name, { n }) {
        most = Math.max(most, ++running);
        if (running === 4) held.open();
        await held.opened;
        running--;
        return `n${n}`;
      },
    });
    await world.admin.addServer("wide", mcp.url);
    const chat = await world.admin.chat(
      [1, 2, 3, 4, 5, 6, 7].map((n) => `/call wide__echo {"n":${n}}`).join("\n"),
    );
    expect(chat.reply).toBe("Results: n1 | n2 | n3 | n4 | n5 | n6 | n7");
    expect(most).toBe(4);
  });
});

test.each([
  [400, true],
  [404, true],
  [400, false],
])(
  "a call that is answered %i (stateless: %s) for no fault of its session is not repeated",
  async (status, stateless) => {
    const mcp = await startMcp({
      stateless,
      intercept: ({ method }, response) =>
        method === "tools/call" && response.writeHead(status).end("Card declined"),
    });
    await world.admin.addServer("pay", mcp.url);
    expect((await world.admin.chat("/call pay__echo")).reply).toContain("Card declined");
    expect(mcp.seen("tools/call")).toHaveLength(1);
  },
);

test("with cache: false, one member's listing error reaches no other", async () => {
  const mcp = await startMcp({
    intercept: ({ headers }, response) =>
      headers["x-dunlin-actor"] === "key:one" &&
      response.writeHead(500).end("Project Falcon is locked"),
  });
  await world.admin.addServer("own", mcp.url, { cache: false, identity_headers: true });
  const [one, two] = [await world.admin.member("one"), await world.admin.member("two")];
  expect((await one.connect((await one.chat("hello")).run_id, "own")).error).toContain("Falcon");
  expect(await two.connect((await two.chat("hello")).run_id, "own")).toMatchObject({
    outcome: "connected",
  });
});
