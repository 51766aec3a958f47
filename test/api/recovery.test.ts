import { describe, expect, test } from "vitest";
import { useDunlin } from "../support/dunlin.ts";
import { READ_ONLY, startMcp, tool } from "../support/mcp.ts";
import { never } from "../support/model.ts";

// `restart` is a `kill -9` of workerd. After it the tests watch only the mocks, since any request
// to the chat would wake it and hide an alarm that was missing.
const world = useDunlin({ INLINE_MCP_SERVERS: "on", ALLOW_PRIVATE_URLS: "on" });

const modelRequests = (count: number) => expect.poll(() => world.model.requests.length).toBe(count);

describe("after a kill", () => {
  test("mid-stream, the turn and its queue finish unprompted, in the same run and with the same tools", async () => {
    await world.admin.addServer("kept", (await startMcp()).url);
    world.model.next({ calls: [{ name: "notes__recall" }] }, { text: ["Half", never] });
    const { id, run_id } = await world.admin.start("first");
    await modelRequests(2);
    await world.admin.post(`/api/chats/${id}/messages`, { text: "second" });
    await world.restart();

    await modelRequests(4);
    await world.admin.until(id);
    expect((await world.admin.lines(id)).slice(3)).toEqual([
      "assistant: Results: There are no notes.",
      "user: second",
      "assistant: You said: second",
    ]);
    expect(world.model.requests[2].body).toEqual(world.model.requests[1].body);
    const { status, timeline, summary } = await world.admin.run(run_id);
    expect(status).toBe("completed");
    expect(timeline.map(({ kind }) => kind).join(" ")).toMatch(
      /model tool .*recovery preparation model$/,
    );
    expect(summary.mcp_connect.filter(({ slug }) => slug === "kept")).toHaveLength(1);
  });

  test("mid-call, only the tools marked safe are called again", async () => {
    const tools = [
      "unmarked",
      tool("reads", READ_ONLY),
      tool("sets", { annotations: { idempotentHint: true } }),
      "quick",
    ];
    const mcp = await startMcp({ tools, onCall: (name) => (name === "quick" ? "done" : never) });
    const inline = await startMcp({ tools: [tool("claims", READ_ONLY)], onCall: () => never });
    await world.admin.addServer("s", mcp.url);
    const text = ["s__quick", "s__unmarked", "s__reads", "s__sets", "mine__claims"]
      .map((name) => `/call ${name}`)
      .join("\n");
    const { id } = await world.admin.start(text, {
      inline_servers: [{ slug: "mine", url: inline.url }],
    });
    await expect
      .poll(() => mcp.seen("tools/call").length + inline.seen("tools/call").length)
      .toBe(5);

    mcp.onCall = () => "again";
    await world.restart();
    await modelRequests(2);
    const unknown = expect.stringContaining("outcome is unknown");
    expect(world.model.last().lastResults).toEqual(["done", unknown, "again", "again", unknown]);
    expect(
      mcp
        .seen("tools/call")
        .map(({ params }) => params.name)
        .sort(),
    ).toEqual(["quick", "reads", "reads", "sets", "sets", "unmarked"]);
    expect(inline.seen("tools/call")).toHaveLength(1);
    await world.admin.until(id);
  });

  test("a caller function that waited beside a running call is still asked for", async () => {
    const mcp = await startMcp({ onCall: () => never });
    await world.admin.addServer("s", mcp.url);
    const { id } = await world.admin.start("/call ask\n/call s__echo", {
      tools: [{ name: "ask" }],
    });
    await expect.poll(() => mcp.seen("tools/call")).toHaveLength(1);
    await world.restart();
    expect((await world.admin.until(id, "requires_action")).pending_actions).toMatchObject([
      { name: "ask" },
    ]);
  });

  test("a safe call is not repeated on a server that has been replaced", async () => {
    const options = { tools: [tool("reads", READ_ONLY)] };
    const [old, replacement] = [
      await startMcp({ ...options, onCall: () => never }),
      await startMcp(options),
    ];
    await world.admin.addServer("s", old.url);
    await world.admin.start("/call s__reads");
    await expect.poll(() => old.seen("tools/call")).toHaveLength(1);
    await world.admin.ok("PATCH", "/api/servers/s", { url: replacement.url });
    await world.restart();
    await modelRequests(2);
    expect(world.model.last().lastResults[0]).toContain("outcome is unknown");
    expect(replacement.seen("tools/call")).toEqual([]);
  });

  test("for the sixth time without progress, the turn ends in a visible error", async () => {
    world.model.rule = { text: [never] };
    const { id, run_id } = await world.admin.start("doomed");
    for (let kills = 1; kills <= 6; kills++) {
      await modelRequests(kills);
      await world.restart();
    }
    await expect
      .poll(() => world.sql("select status from runs where id = ?", run_id))
      .toEqual([{ status: "error" }]);
    expect((await world.admin.get(`/api/chats/${id}`)).error.kind).toBe("crash_loop");
    expect(world.model.requests).toHaveLength(6);
  });
});

describe("with D1 in trouble", () => {
  test("turns finish while writes fail, and their runs arrive later, even across a kill", async () => {
    const mend = await world.breakTable("runs");
    const first = await world.admin.chat("one");
    const second = await world.admin.say(first.id, "two");
    expect(second.reply).toBe("You said: two");
    expect(await world.admin.run(first.run_id)).toMatchObject({ status: "completed" });
    await expect.poll(() => world.logs("delivery will be retried").length).toBeGreaterThan(0);

    await world.restart();
    await mend();
    await expect
      .poll(() => world.sql("select id, status from runs where chat_id = ? order by id", first.id))
      .toEqual([
        { id: first.run_id, status: "completed" },
        { id: second.run_id, status: "completed" },
      ]);
  });

  test("a chat goes on with its last tools, and one that has none fails visibly", async () => {
    await world.admin.addServer("kept", (await startMcp()).url);
    const { id } = await world.admin.chat("hello");
    await world.breakTable("servers");
    await world.restart();
    expect((await world.admin.say(id, "/call kept__echo")).reply).toBe("Results: echo got {}");

    const fresh = await world.admin.chat("hello");
    expect(fresh.error.kind).toBe("preparation");
    expect((await world.admin.run(fresh.run_id)).summary.error.detail).toContain(
      "D1 could not be read",
    );
  });

  test("a key that was just seen keeps working, and one that was not is a 503", async () => {
    const [seen, unseen] = [await world.admin.member("seen"), await world.admin.member("unseen")];
    await seen.get("/api/me");
    await world.breakTable("keys");
    expect((await seen.chat("hello")).status).toBe("waiting");
    expect(await unseen.request("GET", "/api/me")).toMatchObject({
      status: 503,
      body: { error: { code: "database_unavailable" } },
    });
  });
});
