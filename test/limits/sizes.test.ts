// Rows of 2,000,000 bytes, RPC messages of 32 MiB, and 128 MB for an isolate.

import { createMcpHandler, McpServer } from "@modelcontextprotocol/server";
import { expect, test } from "vitest";
import { readFrame } from "../../durable-objects/workspace/frames.ts";
import { startMcp, tool } from "../support/mcp.ts";
import { serveForTest } from "../support/site.ts";
import { useStrictDunlin } from "./strict.ts";

const world = useStrictDunlin({
  // So wide that no prompt is cut to fit it.
  CONTEXT_WINDOW: "10000000",
  TOOL_SEARCH: "on",
  INLINE_MCP_SERVERS: "on",
  ALLOW_PRIVATE_URLS: "on",
  MCP_CONNECT_TIMEOUT_MS: "60000",
});

/** Just under 1 MiB. One wide character in each text has RPC carry all at two bytes a character. */
function fullListing(mark = "") {
  const description = `€${mark}${"x".repeat(60_000)}`;
  return Array.from({ length: 17 }, (_, n) => tool(`t${n}`, { description }));
}

test("a 2026 server with 3 MB of instructions is listed and called", async () => {
  const handler = createMcpHandler(
    () => {
      const info = { name: "wordy", version: "1" };
      const server = new McpServer(info, { instructions: "x".repeat(3_000_000) });
      server.registerTool("greet", {}, () => ({ content: [{ type: "text", text: "Hello" }] }));
      return server;
    },
    { legacy: "reject" },
  );
  const server = await serveForTest(async ({ method, headers }, response, body) => {
    const init = { method, headers: headers as any, body: JSON.stringify(body) };
    const answer = await handler.fetch(new Request(server.url, init));
    response.writeHead(answer.status, Object.fromEntries(answer.headers)).end(await answer.text());
  });
  await world.admin.register("wordy", server.url);
  const { health } = await world.admin.post("/api/servers/wordy/refresh");
  expect(health).toMatchObject({ outcome: "connected", protocol_version: "2026-07-28" });
  expect((await world.admin.chat("/call wordy__greet")).reply).toBe("Results: Hello");
});

test("the largest message and result are stored in rows of at most 1,000,000 bytes", async () => {
  const mcp = await startMcp({ onCall: () => "€".repeat(1_300_000) });
  await world.admin.addServer("big", mcp.url);
  const chat = await world.admin.chat(`/call big__echo\n${"\u0001".repeat(500_000)}`);
  expect(chat.outcome).toBe("completed");
  const largest = (await world.peaks())["object value bytes"];
  expect(largest).toBeGreaterThan(990_000);
  expect(largest).toBeLessThanOrEqual(1_000_000);
});

test("a turn with 10 MB of results holds only the last 8 whole, also after a restart, and loses none", async () => {
  const mcp = await startMcp({ onCall: () => "x".repeat(60_000) });
  await world.admin.addServer("long", mcp.url);
  const sizesSent = () => {
    const results = world.model.last().body.messages.filter(({ role }) => role === "tool");
    return [results.length, results[0].content.length, results.at(-1).content.length];
  };
  const { id } = await world.admin.chat("/call long__echo\n".repeat(170));
  expect(sizesSent()).toEqual([170, expect.toSatisfy((size) => size <= 1024), 60_000]);
  const before = sizesSent();
  await world.evict(id);
  await world.admin.post(`/api/chats/${id}/retry?wait=60`);
  expect(sizesSent()).toEqual(before);
  const [{ least }] = await world.chatSql(
    id,
    "select min(size) as least from messages where role = 'tool'",
  );
  expect(least).toBeGreaterThan(60_000);
});

test("an agent cannot report more tools than its workspace may have", () => {
  const health = {
    outcome: "connected",
    checked_at: new Date().toISOString(),
    duration_ms: 1,
    tool_count: 1,
  };
  const frame = (bytes: number) => {
    const tools = [
      {
        name: "t",
        description: "x".repeat(bytes),
        input_schema: {},
        read_only: false,
        idempotent: false,
      },
    ];
    const servers = ["a", "b"].map((name) => ({ name, identity: name, health, tools }));
    return JSON.stringify({
      type: "report",
      report: { resources: [], starting: [], skills: [], servers },
    });
  };
  expect(readFrame(frame(2_000_000))).toHaveProperty("type", "report");
  expect(readFrame(frame(2_100_000))).toEqual({ problem: "its tools take more than 4 MiB" });
});

test("a run that is larger than a row loses spans, and does not hold up the chat's later runs", async () => {
  const choice = { delta: { content: "Done" }, finish_reason: "x".repeat(2_100_000) };
  world.model.next({ events: [{ choices: [choice] }] });
  const { id, run_id } = await world.admin.chat("one");
  await world.admin.say(id, "two");
  const finished = "select id, summary from runs where chat_id = ? and status = 'completed'";
  await expect.poll(() => world.sql(finished, id), { timeout: 15_000 }).toHaveLength(2);
  expect((await world.admin.run(run_id)).summary.timeline_dropped).toBeGreaterThan(0);
});

const functions = fullListing().map(({ name, description }) => ({ name, description }));
const globs = Array(500).fill("\u0001".repeat(256));

test.for<[string, string, object]>([
  [
    "POST",
    "/api/hooks",
    { slug: "h", secret: "s", verify: "bearer", prompt: "p", tools: functions },
  ],
  [
    "POST",
    "/api/servers",
    { slug: "s", url: "http://127.0.0.1:1", allow: globs, deny: globs, actors: globs },
  ],
  ["PUT", "/api/slack/channels/C0123ABCD", { system_prompt: "\u0001".repeat(500_000) }],
])("%s %s refuses what would not fit a row", async ([method, path, body]) => {
  const { status, body: answer } = await world.admin.request(method, path, body);
  expect([status, answer.error?.message]).toEqual([413, expect.stringContaining("the limit of")]);
});

test("a stranger cannot have megabytes of JSON parsed", async () => {
  const body = JSON.stringify(Array(100_000).fill({}));
  expect((await fetch(`${world.url}/api/session`, { method: "POST", body })).status).toBe(413);
});

test("servers past the limit for all listings cost only themselves, and come back when there is room", async () => {
  const { url } = await startMcp({ tools: fullListing() });
  const outcomes: string[] = [];
  for (let n = 0; n < 9; n++)
    outcomes.push((await world.admin.addServer(`full${n}`, url)).health.outcome);
  expect(outcomes).toEqual([...Array(8).fill("connected"), "error"]);
  const refresh = async () => (await world.admin.post("/api/servers/full8/refresh")).health;
  expect((await refresh()).error).toContain("8 MiB");

  // Inline listings are not in D1, and with these the tools would pass what RPC carries.
  const inline_servers = Array.from({ length: 10 }, (_, n) => ({ slug: `own${n}`, url }));
  const { outcome, run_id } = await world.admin.chat("hello", { inline_servers });
  expect(outcome).toBe("completed");
  expect(await world.admin.connect(run_id, "full7")).toMatchObject({ outcome: "connected" });
  expect((await world.admin.connect(run_id, "own9")).error).toContain("10 MiB");

  await world.admin.ok("DELETE", "/api/servers/full0");
  expect((await refresh()).outcome).toBe("connected");
});
