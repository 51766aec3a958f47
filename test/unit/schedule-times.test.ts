import { expect, test } from "vitest";
import { localTime, nextTime, readTiming } from "../../lib/chat/schedule-times.ts";

const NOW = Date.parse("2027-01-08T12:00Z");
const NEW_YORK = "America/New_York";

function times(cron: string, from: string, count: number) {
  let time = Date.parse(from);
  return Array.from({ length: count }, () => {
    time = nextTime(cron, NEW_YORK, time)!;
    return new Date(time).toISOString().slice(5, 16);
  });
}

test("a time of day follows the zone's clock across daylight saving", () => {
  expect(times("0 9 * * MON-FRI", "2027-03-12T00:00Z", 2)).toEqual(["03-12T14:00", "03-15T13:00"]);
});

test("a time that the clock skips runs as the gap ends, and one that it repeats runs once", () => {
  expect(times("30 2 * * *", "2027-03-14T00:00Z", 2)).toEqual(["03-14T07:00", "03-15T06:30"]);
  expect(times("30 1 * * *", "2027-11-07T00:00Z", 2)).toEqual(["11-07T05:30", "11-08T06:30"]);
});

test("so does each of several times of day", () => {
  expect(times("30 2,14 * * *", "2027-03-14T00:00Z", 2)).toEqual(["03-14T07:00", "03-14T18:30"]);
  expect(times("30 1,13 * * *", "2027-11-07T00:00Z", 2)).toEqual(["11-07T05:30", "11-07T18:30"]);
});

test("times that meet at the end of the gap run once", () => {
  expect(times("0,30 2-3 * * *", "2027-03-14T00:00Z", 2)).toEqual(["03-14T07:00", "03-14T07:30"]);
});

test("an hourly cron stays an hour apart through both changes", () => {
  expect(times("30 * * * *", "2027-03-14T06:00Z", 2)).toEqual(["03-14T06:30", "03-14T07:30"]);
  expect(times("30 * * * *", "2027-11-07T05:00Z", 2)).toEqual(["11-07T05:30", "11-07T06:30"]);
});

test.each([
  [{ at: "2027-07-01T09:00", time_zone: "Europe/Berlin" }, "2027-07-01T07:00Z"],
  [{ at: "2027-07-01 09:00:30", time_zone: "Asia/Kolkata" }, "2027-07-01T03:30:30Z"],
  [{ at: "2027-07-01T09:00-07:00" }, "2027-07-01T16:00Z"],
  [{ in_minutes: 90 }, "2027-01-08T13:30Z"],
  [{ cron: " */15  * * * * ", time_zone: "UTC" }, "2027-01-08T12:15Z"],
])("%j is first due at %s", (when, due) => {
  expect(readTiming(when, NOW).due_at).toBe(Date.parse(due));
});

test.each([
  [{}, "exactly one"],
  [{ in_minutes: 1, at: "2027-07-01T09:00Z" }, "exactly one"],
  [{ cron: "0 9 * * *" }, "time_zone is needed"],
  [{ at: "2027-07-01T09:00" }, "time_zone is needed"],
  [{ in_minutes: 1, time_zone: "Mars/Olympus" }, "IANA"],
  [{ at: "2027-02-30T09:00Z" }, "real date"],
  [{ at: "tomorrow" }, "real date"],
  [{ at: "2026-01-01T09:00Z" }, "It is now Friday 2027-01-08 12:00 UTC"],
  [{ in_minutes: 1e9 }, "next 366 days"],
  [{ cron: "* * * * * *", time_zone: "UTC" }, "five fields"],
  [{ cron: "61 * * * *", time_zone: "UTC" }, "minute: 61"],
  [{ cron: "0 0 30 2 *", time_zone: "UTC" }, "never comes"],
  [{ cron: "*/5 * * * *", time_zone: "UTC" }, "15 minutes"],
  [{ cron: "0,50 8,9 1 6 *", time_zone: "UTC" }, "15 minutes"],
])("%j is refused: %s", (when, cause) => {
  expect(() => readTiming(when, NOW)).toThrow(cause);
});

test("a time is told by the zone's clock", () => {
  expect(localTime(NOW, "Pacific/Auckland")).toBe("Saturday 2027-01-09 01:00 Pacific/Auckland");
});
