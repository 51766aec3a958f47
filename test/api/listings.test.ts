import { describe, expect, test } from "vitest";
import { useDunlin } from "../support/dunlin.ts";
import { sendJson } from "../support/http.ts";
import { hangOn, startMcp, tool } from "../support/mcp.ts";

const world = useDunlin({ MCP_CONNECT_TIMEOUT_MS: "3000" });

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
    expect(world.model.offered("stale")).toEqual(["stale__old"]);
    await expect
      .poll(async () => (await world.admin.get("/api/servers/stale")).tools[0].name)
      .toBe("fresh");
    await world.admin.say(id, "again");
    expect(world.model.offered("stale")).toEqual(["stale__fresh"]);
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
      expect(world.model.offered("own")).toEqual([`own__for_${id}`]);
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
