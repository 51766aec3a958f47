import { expect, test } from "vitest";
import { Deployment } from "../../cli/deployment.ts";
import { examine } from "../../cli/doctor/examine.ts";
import { sendJson } from "../support/http.ts";
import { startMcp } from "../support/mcp.ts";
import { serveForTest } from "../support/site.ts";
import { callerSpan, TOKEN, useTracing } from "./support.ts";

const { collector, world, traceOfRun } = useTracing();

test("turns end while the collector holds its answer, and their traces outlive a restart", async () => {
  collector.intercept = () => true;
  const { id, run_id } = await world.admin.chat("One");
  await expect.poll(() => collector.requests.some(({ text }) => text.includes(run_id))).toBe(true);
  const second = await world.admin.say(id, "Two");
  expect([second.outcome, collector.spans]).toEqual(["completed", []]);
  collector.intercept = undefined;
  await world.restart();
  for (const each of [run_id, second.run_id]) await traceOfRun(each);
});

async function finding() {
  const checks = await examine(new Deployment({ url: world.url, token: world.admin.token }));
  const { status, message } = checks.find(({ name }) => name === "traces")!;
  return `${status}: ${message}`;
}

test("the doctor says how the collector answers, and repeats no header", async () => {
  expect(await finding()).toMatch(/^ok: Tracing is on, and http:.*\/v1\/traces answered in/);
  expect(collector.requests.map(({ text }) => text)).toContain('{"resourceSpans":[]}');

  collector.intercept = (response) =>
    sendJson(response, 401, { message: `${TOKEN} is unknown` }) ?? true;
  expect(await finding()).toMatch(
    /^failed: .* HTTP 401: \[redacted\] is unknown\. Check OTEL_EXPORTER_OTLP_HEADERS/,
  );
  collector.intercept = (response) =>
    response.writeHead(200, { "content-type": "text/html" }).end("<p>Sign in");
  expect(await finding()).toMatch(/^failed: .* with a web page\. Check the address/);
  collector.intercept = (response) => response.destroy();
  expect(await finding()).toMatch(/^failed: .* did not answer/);

  let followed = false;
  const elsewhere = await serveForTest((_, response) => (followed = Boolean(response.end())));
  collector.intercept = (response) => response.writeHead(307, { location: elsewhere.url }).end();
  expect(await finding()).toMatch(/^failed: .* HTTP 307.* follows no redirect/);
  expect(followed).toBe(false);

  expect(JSON.stringify(await world.admin.get("/api/tracing")) + world.logText()).not.toContain(
    TOKEN,
  );
  expect((await (await world.admin.member("ada")).request("GET", "/api/tracing")).status).toBe(403);
});

test("once tracing is off, what waited is dropped and a caller's context goes nowhere", async () => {
  const { admin } = world;
  const mcp = await startMcp();
  await admin.addServer("crm", mcp.url);
  collector.intercept = (response) => response.writeHead(503).end();
  const waiting = await admin.chat("Hi");
  await world.restartForTest({ OTEL_EXPORTER_OTLP_ENDPOINT: undefined });
  await expect
    .poll(() => world.logs("trace dropped").find(({ run_id }) => run_id === waiting.run_id))
    .toMatchObject({ error: "Tracing has been turned off" });

  const body = { text: "/call crm__echo", servers: ["crm"] };
  const { run_id } = await admin.post("/api/chats?wait=60", body, callerSpan().context);
  expect(mcp.seen("tools/call")[0].params._meta).toEqual({ progressToken: expect.any(Number) });
  expect((await admin.run(run_id)).summary).not.toHaveProperty("trace");
  expect(await finding()).toMatch(/^skipped: Tracing is off/);
});
