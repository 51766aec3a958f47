import { expect, test } from "vitest";
import { ago, day } from "../../workers/dashboard/format.ts";

const secondsAgo = (seconds: number) => new Date(Date.now() - seconds * 1000).toISOString();

test("a time reads as minutes, hours, and then its date", () => {
  const old = secondsAgo(90_000);
  expect([5, 150, 7300].map(secondsAgo).map(ago)).toEqual(["just now", "2 min ago", "2 h ago"]);
  expect(ago(old)).toBe(day(old));
});

test("what has just happened reads so in a browser whose clock is behind", () => {
  expect([-2, -200].map(secondsAgo).map(ago)).toEqual(["just now", "just now"]);
});
