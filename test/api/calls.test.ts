import { describe, expect, test } from "vitest";
import { USER_AGENT } from "../../lib/runtime/version.ts";
import { useDunlin } from "../support/dunlin.ts";
import { gate } from "../support/http.ts";
import { hangOn, startMcp, tool } from "../support/mcp.ts";
import { never } from "../support/model.ts";

const world = useDunlin();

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
    expect((await world.admin.chat("/call stuck__echo")).reply).toContain("suspended");
    expect(mcp.seen("tools/call")).toHaveLength(2);

    mcp.onCall = () => "awake";
    await world.admin.ok("POST", "/api/servers/stuck/refresh");
    expect((await world.admin.chat("/call stuck__echo")).reply).toBe("Results: awake");
    await expect.poll(() => world.admin.health("stuck")).not.toHaveProperty("hanging_tools");
  });

  test("to a tool that keeps timing out fails at once, and the server's other tools work", async () => {
    const mcp = await startMcp({
      tools: ["slow", "fast"],
      onCall: (name) => (name === "slow" ? never : "quick"),
    });
    await world.admin.addServer("mixed", mcp.url, { call_timeout_ms: 500 });
    for (let turns = 0; turns < 4; turns++) await world.admin.chat("/call mixed__slow");
    expect(mcp.seen("tools/call")).toHaveLength(2);
    expect((await world.admin.chat("/call mixed__fast")).reply).toBe("Results: quick");
    expect(await world.admin.health("mixed")).toMatchObject({
      outcome: "connected",
      hanging_tools: [{ name: "slow", timeouts: 2 }],
    });
  });

  test("during which the tools change gives the next turn the new list", async () => {
    const mcp = await startMcp({
      async intercept({ method, id, params }, response) {
        // The listing is still in flight when the next turn starts.
        if (method === "tools/list") await new Promise((resolve) => setTimeout(resolve, 300));
        if (params?.name !== "echo") return false;
        mcp.tools = ["grown"];
        const events = [{ method: "notifications/tools/list_changed" }, { id, result: {} }];
        return response
          .writeHead(200, { "content-type": "text/event-stream" })
          .end(
            events
              .map((event) => `data: ${JSON.stringify({ jsonrpc: "2.0", ...event })}\n\n`)
              .join(""),
          );
      },
    });
    await world.admin.addServer("growing", mcp.url);
    const { id } = await world.admin.chat("/call growing__echo");
    expect((await world.admin.say(id, "/call growing__grown")).reply).toBe("Results: grown got {}");
  });

  test.each([
    [{}, USER_AGENT],
    [{ "User-Agent": "ours/1" }, "ours/1"],
  ])("with the headers %j, like every request before it, comes from %s", async (headers, agent) => {
    const mcp = await startMcp();
    await world.admin.addServer("walled", mcp.url, { headers });
    await world.admin.chat("/call walled__echo");
    expect(new Set(mcp.requests.map((request) => request.headers["user-agent"]))).toEqual(
      new Set([agent]),
    );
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

describe("trying a tool", () => {
  const call = (tool: string) => world.admin.request("POST", "/api/servers/s/call", { tool });

  test("gives a redacted result, and adds to the track record", async () => {
    const mcp = await startMcp({
      tools: ["echo", "fail", "drop"],
      onCall: (name, _input, { headers }) => ({
        content: [{ type: "text", text: `saw ${String(headers["x-key"])}` }],
        isError: name === "fail",
      }),
    });
    await world.admin.addServer("s", mcp.url, {
      headers: { "x-key": "key-planted" },
      deny: ["drop"],
    });
    expect((await call("echo")).body).toMatchObject({ text: "saw [redacted]", is_error: false });
    expect((await call("fail")).body.is_error).toBe(true);
    expect([(await call("drop")).status, (await call("none")).status]).toEqual([403, 400]);
    expect((await world.admin.get("/api/servers")).servers[0]).toMatchObject({
      calls: { count: 2, errors: 1, error_rate: 0.5 },
      last_error: { during: "call", message: "saw [redacted]" },
    });
  });

  test("ends at the server's call timeout", async () => {
    const mcp = await startMcp({ intercept: hangOn("tools/call") });
    await world.admin.addServer("s", mcp.url, { call_timeout_ms: 100 });
    expect((await call("echo")).body.text).toMatch("timed out after 100 ms");
  });
});
