import { describe, expect, test } from "vitest";
import { useDunlin } from "../support/dunlin.ts";
import { freePort, gate } from "../support/http.ts";
import { hangOn, type McpOptions, startMcp } from "../support/mcp.ts";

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
