import { expect, test } from "vitest";
import { explain } from "../../lib/text/run-explanation.ts";
import { barsOf } from "../../schema/timeline.ts";

function span(kind: string, name: string, start_ms: number, duration_ms: number, more = {}): any {
  return { kind, name, start_ms, duration_ms, status: "ok", ...more };
}

function runOf(duration_ms: number, timeline: any[], summary = {}, status = "completed"): any {
  return { status, model: "m", duration_ms, timeline, summary };
}

const sentence = (...args: Parameters<typeof runOf>) => explain(runOf(...args)).explanation;
const rows = (run: any) => barsOf(run).map(({ name, duration_ms }) => `${name} ${duration_ms}`);
const failed = (error: string) => ({ status: "error", error });

test("a preparation is blamed on the server that it waited longest for", () => {
  const mcp_connect = [
    { slug: "wiki", outcome: "connected", waited_ms: 300 },
    { slug: "jira", outcome: "timeout", waited_ms: 9800 },
    { slug: "cached", outcome: "timeout", duration_ms: 10_000, waited_ms: 0 },
  ];
  const timeline = [span("preparation", "tools", 0, 9850), span("model", "m", 9850, 1350)];
  const run = runOf(11_200, timeline, { mcp_connect });
  expect(rows(run)).toEqual(["tools 9850", "wiki 300", "jira 9800", "m 1350"]);
  expect(explain(run).explanation).toBe("9.8 of 11.2 s waiting in vain for `jira` to connect.");
});

test("servers that hang side by side are named together, and a quicker one is not", () => {
  const waits = [
    { server: "jira", start_ms: 0 },
    { server: "crm", start_ms: 3 },
    { server: "wiki", start_ms: 0, duration_ms: 400 },
  ];
  const timeline = [span("preparation", "tools", 0, 5000, { status: "interrupted", waits })];
  expect(sentence(5000, timeline, {}, "interrupted")).toBe(
    "5.0 of 5.0 s waiting for `crm` and `jira` to connect. It was stopped.",
  );
});

test("parallel calls count once, for the one that ended last", () => {
  const timeline = [span("tool", "quick", 0, 3000), span("tool", "slow", 0, 4000)];
  expect(sentence(4000, timeline)).toBe("4.0 of 4.0 s running the tool `slow`.");
});

test("calls that hang side by side are named together", () => {
  const timeline = [span("tool", "b", 0, 4000), span("tool", "a", 2, 3998)];
  expect(sentence(4000, timeline)).toBe("4.0 of 4.0 s running the tools `a` and `b`.");
});

test("a stream that breaks off is not called a failure to reach the model", () => {
  const cut = span("model", "m", 0, 2500, { ...failed("The stream ended"), first_token_ms: 20 });
  expect(sentence(2500, [cut])).toBe("2.5 of 2.5 s on replies of `m` that could not be used.");
});

test("time that is spread out names two causes, each in its own unit", () => {
  const timeline = [span("tool", "t", 0, 700), span("model", "m", 700, 800)];
  expect(sentence(1500, timeline)).toBe(
    "800 ms of 1.5 s waiting for the model `m`, and 700 ms running the tool `t`.",
  );
});

test("a rate limit is named with its wait, also where it is not the main cause", () => {
  const timeline = [
    span("model", "m", 0, 0, failed("HTTP 429: slow down")),
    span("backoff", "retry", 0, 1000),
    span("model", "m", 1000, 19_000),
  ];
  expect(sentence(20_000, timeline)).toBe(
    "19.0 of 20.0 s waiting for the model `m`, and 1.0 s held up by the rate limit of `m`.",
  );
});

test("a 429 for an empty account is no rate limit", () => {
  const timeline = [span("model", "m", 0, 50, failed("HTTP 429: You exceeded your quota"))];
  expect(sentence(50, timeline, { error: { kind: "model_quota" } }, "error")).toBe(
    "50 of 50 ms on requests that `m` refused. It failed because the provider's quota is used up.",
  );
});

test("a call that 0.1.0 cut short at its last write is still named beside the restart", () => {
  const timeline = [
    span("tool", "crm__export", 0, 2000, { status: "interrupted" }),
    span("recovery", "restart", 2000, 9000),
  ];
  expect(sentence(11_000, timeline)).toBe(
    "9.0 of 11.0 s recovering from a restart. A restart cut off the call to `crm__export`.",
  );
});

test("a run says what it is doing now, or was doing when it was stopped", () => {
  const at = (status: string) =>
    sentence(
      10_000,
      [span("model", "m", 0, 9000), span("tool", "t", 9000, 1000, { status })],
      {},
      status,
    );
  expect(at("in_progress")).toBe(
    "So far, 9.0 of 10.0 s waiting for the model `m`. It is now running the tool `t`.",
  );
  expect(at("interrupted")).toMatch(/\. It was stopped while running the tool `t`\.$/);
});

test("gaps have names, and what was dropped is not blamed on Dunlin", () => {
  const timeline = [span("preparation", "tools", 100, 100), span("model", "m", 300, 100)];
  const run = runOf(1000, timeline, { timeline_dropped: 3 });
  expect(rows(run)).toEqual([
    "Starting the turn 100",
    "tools 100",
    "Building the request 100",
    "m 100",
    "Spans past the limit, not recorded 600",
  ]);
  expect(explain(run).explanation).toBe("600 ms of 1.0 s on work that was not recorded.");
});

test("short gaps add up", () => {
  const timeline = Array.from({ length: 500 }, (_, index) => span("tool", "t", index * 10, 2));
  expect(sentence(5000, timeline)).toBe("4.0 of 5.0 s in Dunlin itself, between steps.");
});

test("entries that cannot be read are skipped", () => {
  const summary = { mcp_connect: [null, 5, { slug: {} }], failed_deliveries: 1, error: 3 };
  const timeline = [null, { kind: "dance" }, span("tool", "a`b", 0, 90)];
  expect(sentence(100, timeline, summary, "error")).toBe(
    "90 of 100 ms running the tool `a'b`. It failed.",
  );
  expect(sentence(0, {} as any, [])).toBe("0 ms in all, with nothing to wait for.");
});
