import { afterEach, beforeEach, expect, test, vi } from "vitest";
import {
  admitCall,
  type CallHealth,
  forgetOld,
  noteAnswer,
  noteTimeout,
  withCallHealth,
} from "../../lib/mcp/call-health.ts";

const LISTED = { outcome: "connected", checked_at: "", duration_ms: 1, tool_count: 5 } as const;
let calls: CallHealth;
const timeOut = (...tools: string[]) => tools.map((tool) => noteTimeout(calls, tool, 5));

beforeEach(() => {
  vi.useFakeTimers();
  calls = { tools: [] };
});
afterEach(() => void vi.useRealTimers());

test("one tool's timeouts never suspend the others, and their answers do not clear it", () => {
  expect(timeOut("a", "a", "a", "a")).toEqual([null, "tool", "tool", "tool"]);
  expect(admitCall(calls, "b", "run")).toBeNull();
  noteAnswer(calls, "b");
  expect(admitCall(calls, "a", "run")).toContain("the tool a is suspended");
});

test("three timeouts across tools suspend the server, unless an answer came between", () => {
  timeOut("a", "b");
  noteAnswer(calls, "e");
  expect(timeOut("c", "d", "e")).toEqual([null, null, "server"]);
  expect(admitCall(calls, "a", "run")).toContain("the server is suspended");
});

test("after a suspension one caller tries, and its outcome holds for all", () => {
  timeOut("a", "b", "c");
  vi.advanceTimersByTime(30_000);
  const admitted = (...runs: string[]) => runs.map((run) => admitCall(calls, "d", run) === null);
  expect(admitted("one", "two", "one")).toEqual([true, false, true]);
  timeOut("d");
  expect(admitted("one", "two")).toEqual([false, false]);
  vi.advanceTimersByTime(30_000);
  expect(admitted("two")).toEqual([true]);
  noteAnswer(calls, "d");
  expect(admitted("one", "three")).toEqual([true, true]);
  expect(withCallHealth(LISTED, calls)).toEqual(LISTED);
});

test("a tool that nobody calls again is forgotten", () => {
  timeOut("a", "a");
  expect(withCallHealth(LISTED, calls).warning).toBe("Calls keep timing out for: a.");
  vi.advanceTimersByTime(15 * 60_000);
  forgetOld(calls);
  expect(withCallHealth(LISTED, calls)).toEqual(LISTED);
});
