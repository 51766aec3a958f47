import { expect, test } from "vitest";
import { ago, day } from "../../workers/dashboard/format.ts";

const NOW = Date.parse("2026-03-01T12:00:00Z");
const secondsAgo = (seconds: number) => new Date(NOW - seconds * 1000).toISOString();
const read = (time: string) => ago(time, NOW);

test("a time reads as minutes, hours, and then its date", () => {
  const old = secondsAgo(90_000);
  expect([5, 150, 7300].map(secondsAgo).map(read)).toEqual(["just now", "2 min ago", "2 h ago"]);
  expect(read(old)).toBe(day(old));
});

test("what has just happened reads so in a browser whose clock is behind", () => {
  expect([-2, -200].map(secondsAgo).map(read)).toEqual(["just now", "just now"]);
});
