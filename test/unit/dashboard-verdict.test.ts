import { expect, test } from "vitest";
import { layOut } from "../../workers/dashboard/runs/timeline.ts";
import { causesOf, verdict } from "../../workers/dashboard/runs/verdict.ts";

function span(
  kind: string,
  name: string,
  start_ms: number,
  duration_ms: number,
  status = "ok",
): any {
  return { kind, name, start_ms, duration_ms, status };
}

function explain(total: number, timeline: any[], summary = {}) {
  const bars = layOut(timeline, { mcp_connect: [], timeline_dropped: 0, ...summary }, total);
  return {
    rows: bars.map(({ name, duration_ms }) => `${name} ${duration_ms}`),
    sentence: verdict(causesOf(bars, total), total),
  };
}

test("a preparation is blamed on the server that it waited longest for", () => {
  const mcp_connect = [
    { slug: "wiki", outcome: "connected", waited_ms: 300 },
    { slug: "jira", outcome: "timeout", waited_ms: 9800 },
    { slug: "cached", outcome: "timeout", duration_ms: 10_000, waited_ms: 0 },
  ];
  const timeline = [span("preparation", "tools", 0, 9850), span("model", "m", 9850, 1350)];
  expect(explain(11_200, timeline, { mcp_connect })).toEqual({
    rows: ["tools 9850", "wiki 300", "jira 9800", "m 1350"],
    sentence: "9.8 of 11.2 s waiting for `jira` to connect.",
  });
});

test("parallel calls count once, for the one that ended last", () => {
  const timeline = [span("tool", "quick", 0, 3000), span("tool", "slow", 0, 4000)];
  expect(explain(4000, timeline).sentence).toBe("4.0 of 4.0 s running the tool `slow`.");
});

test("time that is spread out names two causes, each in its own unit", () => {
  const timeline = [
    span("model", "m", 0, 600, "error"),
    span("backoff", "retry", 600, 500),
    span("model", "m", 1100, 400),
  ];
  expect(explain(1500, timeline).sentence).toBe(
    "600 ms of 1.5 s on failed attempts to reach `m`, and 500 ms backing off between model attempts.",
  );
});

test("gaps get rows of their own, and so does what was dropped", () => {
  const timeline = [span("preparation", "tools", 100, 100), span("model", "m", 300, 200)];
  expect(explain(1000, timeline, { timeline_dropped: 3 }).rows).toEqual([
    "Starting the turn 100",
    "tools 100",
    "Building the request 100",
    "m 200",
    "Spans past the limit, not recorded 500",
  ]);
});

test("gaps that are too short for a row still count", () => {
  const timeline = Array.from({ length: 500 }, (_, index) => span("tool", "t", index * 10, 2));
  const { rows, sentence } = explain(5000, timeline);
  expect([rows.length, sentence]).toEqual([500, "4.0 of 5.0 s in Dunlin itself, between steps."]);
});
