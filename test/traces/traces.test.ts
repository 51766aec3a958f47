import { resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { outline } from "../support/collector.ts";
import { freePort } from "../support/http.ts";
import { hangOn, READ_ONLY, startMcp, tool } from "../support/mcp.ts";
import { startCommand, startProcess } from "../support/process.ts";
import { scratchWorkspace } from "../workspace/support.ts";
import { callerSpan, named, TOKEN, unknownNames, useTracing } from "./support.ts";

const TRACED_SERVER = resolve("test/traces/traced-server.js");

const { collector, world, arrived, traceOfRun } = useTracing();

/** Waits for listings come and go with the machine's speed. */
const shape = (spans: any[]) =>
  outline(spans).filter((line) => !/preparation|connect|queue/.test(line));

test("a caller, an assistant's turn and a real MCP server make one trace", async () => {
  const { admin, model } = world;
  const port = await freePort();
  await startProcess([process.execPath, TRACED_SERVER, collector.url, String(port)]).prints(
    /listening/,
  );
  await admin.addServer("door", `http://127.0.0.1:${port}/mcp`);
  await admin.ok("PUT", "/api/assistants/porter", { model: "anthropic/mock", servers: ["door"] });
  model.next({ status: 529, error: "Overloaded with planted" });
  const { traceId, spanId, context } = callerSpan();
  const body = { assistant: "porter", text: "planted\n/call door__greet" };
  const { id, run_id } = await admin.post("/api/chats?wait=60", body, context);

  await arrived(traceId);
  await expect
    .poll(() => shape(collector.of(traceId)))
    .toEqual([
      "invoke_agent porter",
      "  chat mock",
      "  backoff retry",
      "  chat mock",
      "  execute_tool door__greet",
      "    tools/call greet",
      "  chat mock",
    ]);
  const ours = collector
    .of(traceId)
    .filter(({ resource }) => resource["service.name"] === "help-desk");
  const { summary, started_at, duration_ms } = await admin.run(run_id);
  expect(ours[0]).toMatchObject({
    parentSpanId: spanId,
    kind: 1,
    startTimeUnixNano: `${Date.parse(started_at)}000000`,
    endTimeUnixNano: `${Date.parse(started_at) + duration_ms}000000`,
    attributes: {
      "gen_ai.agent.name": "porter",
      "gen_ai.agent.version": "1",
      "gen_ai.conversation.id": id,
      "gen_ai.usage.input_tokens": summary.input_tokens,
      "dunlin.run.id": run_id,
      "dunlin.run.explanation": summary.explanation,
    },
  });
  const [refused, ...answered] = ours.filter(({ name }) => name === "chat mock");
  expect(refused).toMatchObject({
    kind: 3,
    status: { code: 2 },
    attributes: { "error.type": "529" },
  });
  expect(answered[0].attributes).toMatchObject({
    "gen_ai.provider.name": "anthropic",
    "gen_ai.request.model": "mock",
    "gen_ai.response.finish_reasons": ["tool_use"],
  });
  const output = answered.map(({ attributes }) => attributes["gen_ai.usage.output_tokens"]);
  expect(output[0] + output[1]).toBe(summary.output_tokens);
  expect(named(ours, "execute_tool door__greet").attributes).toMatchObject({
    "mcp.method.name": "tools/call",
    "mcp.protocol.version": "2026-07-28",
    "dunlin.server": "door",
  });
  expect(named(collector.of(traceId), "tools/call greet").traceState).toBe("shop=1");
  expect(unknownNames(ours)).toEqual([]);

  const request = collector.requests.find(({ text }) => text.includes(run_id))!;
  expect(request).toMatchObject({
    url: "/v1/traces",
    headers: { authorization: `Bearer ${TOKEN}`, "content-type": "application/json" },
  });
  expect(request.text).not.toMatch(/planted|Hello/);
});

test("a workspace's server and an internal server get the context of their calls' spans", async () => {
  const { admin } = world;
  const folder = scratchWorkspace();
  folder.config({ door: { command: "node", args: [TRACED_SERVER, collector.url] } });
  const args = ["agent", "--name", "laptop", "--dir", folder.dir, "--data-dir", folder.dataDir];
  await startCommand(args, { env: { DUNLIN_URL: world.url, DUNLIN_TOKEN: admin.token } }).prints(
    /door offers 1 tool/,
  );
  await expect
    .poll(async () => JSON.stringify((await admin.request("GET", "/api/workspaces/laptop")).body))
    .toContain('"tool_count":1');

  const options = { workspace: "laptop", labels: { probe: "on" } };
  const { id, run_id } = await admin.chat("/call door__greet\n/call probe__facts", options);
  const spans = await traceOfRun(run_id);
  const [{ traceId }] = spans;
  await expect
    .poll(() => named(collector.of(traceId), "tools/call greet")?.parentSpanId)
    .toBe(named(spans, "execute_tool door__greet").spanId);
  const facts = (await admin.results(id)).find(({ text }) => text.startsWith("{"));
  expect(JSON.parse(facts.text)._meta).toEqual({
    progressToken: expect.any(Number),
    traceparent: `00-${traceId}-${named(spans, "execute_tool probe__facts").spanId}-01`,
  });
});

test("sub-agents, titles and compactions are in their turn's trace", async () => {
  await world.restartForTest({ TITLE_MODEL: "openai/titler", CONTEXT_WINDOW: "8000" });
  const { admin, model } = world;
  model.rule = ({ system, lastUser, lastResults }) => {
    if (/^(Summarise|Write a title)/.test(system)) return { text: "Short" };
    if (lastUser !== "Delegate") return undefined;
    if (lastResults.length === 0)
      return { calls: [{ name: "spawn_agent", input: { task: "Help" } }] };
    return lastResults[0].startsWith("Started") ? { calls: [{ name: "wait_agent" }] } : undefined;
  };
  const first = callerSpan();
  const { id } = await admin.post("/api/chats?wait=60", { text: "Delegate" }, first.context);
  await expect
    .poll(() =>
      shape(collector.of(first.traceId))
        .filter((line) => !line.includes("chat mock"))
        .sort(),
    )
    .toEqual(
      [
        "invoke_agent",
        "  title_generation",
        "    chat titler",
        "  execute_tool spawn_agent",
        "    invoke_agent",
        "      title_generation",
        "        chat titler",
        "  execute_tool wait_agent",
      ].sort(),
    );

  let last: any;
  while (!model.requests.some(({ system }) => system.startsWith("Summarise")))
    last = await admin.say(id, "words ".repeat(700));
  const spans = await traceOfRun(last.run_id);
  expect(shape(spans).slice(0, 3)).toEqual(["invoke_agent", "  compaction", "    chat mock"]);
  expect(spans.filter(({ name }) => name.startsWith("compaction"))).toHaveLength(1);

  await admin.say(id, "more");
  await admin.post(`/api/chats/${id}/compact?wait=30`);
  const {
    runs: [requested],
  } = await admin.get(`/api/chats/${id}/runs?kind=compaction`);
  await expect
    .poll(() => shape(collector.of(requested.summary.trace.trace_id)))
    .toEqual(["compaction", "  chat mock"]);
});

test("a turn that is killed during a call is one trace, and each sending has its span", async () => {
  const { admin } = world;
  const mcp = await startMcp({ tools: [tool("read", READ_ONLY)], intercept: hangOn("tools/call") });
  await admin.addServer("crm", mcp.url);
  const { traceId, context } = callerSpan();
  await admin.post("/api/chats", { text: "/call crm__read", servers: ["crm"] }, context);
  await expect.poll(() => mcp.seen("tools/call")).toHaveLength(1);
  mcp.intercept = undefined;
  await world.restart();

  const spans = await arrived(traceId);
  expect(shape(spans)).toEqual([
    "invoke_agent",
    "  chat mock",
    "  execute_tool crm__read",
    "  recovery restart",
    "  execute_tool crm__read",
    "  chat mock",
  ]);
  const calls = spans.filter(({ name }) => name === "execute_tool crm__read");
  expect(mcp.seen("tools/call").map(({ params }) => params._meta)).toEqual(
    calls.map(({ spanId }) => ({
      progressToken: expect.any(Number),
      traceparent: `00-${traceId}-${spanId}-01`,
      tracestate: "shop=1",
    })),
  );
});

test("a turn that is paused, and restarted as it waits, is one trace", async () => {
  const { admin } = world;
  const setPause = (paused: boolean) => admin.ok("PUT", "/api/pause", { paused });
  await setPause(true);
  onTestFinished(() => setPause(false));
  const { traceId, spanId, context } = callerSpan();
  await admin.post("/api/chats", { text: "/call probe__facts", labels: { probe: "on" } }, context);
  await expect.poll(async () => (await admin.get("/api/pause")).waiting_chats).toBe(1);
  await world.restart();
  expect(collector.of(traceId)).toEqual([]);
  await setPause(false);

  const spans = await arrived(traceId);
  expect(shape(spans)).toEqual([
    "invoke_agent",
    "  wait pause",
    "  chat mock",
    "  execute_tool probe__facts",
    "  chat mock",
  ]);
  expect([spans[0].parentSpanId, spans.filter(({ status }) => status)]).toEqual([spanId, []]);
});

test("a server that hangs as it is listed, and one that dies, are named with what they did", async () => {
  const { admin } = world;
  const crm = await startMcp({
    intercept: ({ method }, response) => method === "tools/call" && response.destroy(),
  });
  await admin.addServer("crm", crm.url);
  await admin.register("jira", (await startMcp({ intercept: hangOn() })).url);
  const { run_id } = await admin.chat("/call crm__echo", { servers: ["crm", "jira"] });
  const spans = await traceOfRun(run_id);
  expect(spans[0].attributes["dunlin.unavailable_servers"]).toEqual(["jira"]);
  expect(named(spans, "connect jira")).toMatchObject({
    parentSpanId: named(spans, "preparation tools").spanId,
    attributes: { "error.type": "timeout" },
  });
  expect(named(spans, "execute_tool crm__echo").attributes["error.type"]).toBe("unreachable");
  expect(new Set(spans.map(({ spanId }) => spanId)).size).toBe(spans.length);
});
