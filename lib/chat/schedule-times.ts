// Reads when a schedule is to run, and works out its next time by its own zone's clock.

import { Cron } from "croner";
import { DAY_MS, MINUTE_MS } from "../../schema/time.ts";
import { describeError } from "../text/text.ts";

/** Each time is a turn, and a turn costs money whether or not anyone reads it. */
export const MIN_GAP_MINUTES = 15;
const MAX_DAYS_AHEAD = 366;

const CRON = /^[^\s:]+( [^\s:]+){4}$/;
const DATE_TIME = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d)(:\d\d(?:\.\d+)?)?(Z|[+-]\d\d:\d\d)?$/;

export interface When {
  cron?: string;
  at?: string;
  in_minutes?: number;
  time_zone?: string;
}

export interface Timing {
  /** Null for a schedule that runs once. */
  cron: string | null;
  time_zone: string;
  due_at: number;
}

export function checkZone(zone: string): string {
  try {
    new Date().toLocaleString("en", { timeZone: zone });
    return zone;
  } catch {
    throw new Error("time_zone must be an IANA name, such as Europe/Berlin or UTC.");
  }
}

/** Such as "Friday 2027-01-08 09:00 Europe/Berlin". */
export function localTime(time: number, timeZone: string): string {
  const date = new Date(time);
  const weekday = date.toLocaleDateString("en", { timeZone, weekday: "long" });
  // Swedish dates are written as ISO 8601 has them.
  return `${weekday} ${date.toLocaleString("sv", { timeZone }).slice(0, 16)} ${timeZone}`;
}

/**
 * The first time after `after`, by the zone's clock. Null if there is none. When the clocks change,
 * each time of day that a cron spells out still comes once. With `*` or a step in its minutes or
 * hours, a cron is a rhythm, and runs whenever the clock shows one of its times.
 */
export function nextTime(cron: string, timezone: string, after: number): number | null {
  const times = new Cron(cron, { timezone, fixedTimeRule: "no-wildcard" });
  return times.nextRun(new Date(after))?.getTime() ?? null;
}

/** Looks at the minutes and hours alone, so that a burst on a rare day is found too. */
function isTooFrequent(cron: string): boolean {
  const daily = new Cron(`${cron.split(" ", 2).join(" ")} * * *`, { utcOffset: 0 });
  const mostPerDay = DAY_MS / MINUTE_MS / MIN_GAP_MINUTES;
  const times = daily.nextRuns(mostPerDay + 1, new Date(0)).map(Number);
  return times.some(
    (time, index) => (times[index + 1] ?? Infinity) - time < MIN_GAP_MINUTES * MINUTE_MS,
  );
}

function firstTime(cron: string, zone: string, now: number): number {
  if (!CRON.test(cron))
    throw new Error("cron must have five fields: minute, hour, day of month, month, day of week.");
  let first: number | null;
  try {
    first = nextTime(cron, zone, now);
  } catch (error) {
    throw new Error(`cron is not valid: ${describeError(error)}`, { cause: error });
  }
  if (first === null) throw new Error("cron names a day that never comes.");
  if (isTooFrequent(cron))
    throw new Error(`cron must leave at least ${MIN_GAP_MINUTES} minutes between runs.`);
  return first;
}

function needZone(zone: string | undefined): string {
  if (zone === undefined) throw new Error("time_zone is needed. Ask the user if it is not known.");
  return zone;
}

function parseTime(at: string, zone: string | undefined): number {
  const [, day, minute, second = ":00", offset] = DATE_TIME.exec(at.trim()) ?? [];
  const local = `${day}T${minute}${second}`;
  // A date such as 30 February would otherwise roll over into March.
  if (!new Date(`${local}Z`).toJSON()?.startsWith(`${day}T${minute}`))
    throw new Error("at must be a real date and time, such as 2027-01-08T09:00.");
  if (offset) return Date.parse(local + offset);
  return Number(new Cron(local, { timezone: needZone(zone) }).getOnce());
}

/** Throws an error that says what to change, and begins with the field where one is at fault. */
export function readTiming({ cron, at, in_minutes, time_zone: zone }: When, now: number): Timing {
  if ([cron, at, in_minutes].filter((given) => given !== undefined).length !== 1)
    throw new Error("Give exactly one of cron, at and in_minutes.");
  const time_zone = checkZone(zone ?? "UTC");
  if (cron !== undefined) {
    const pattern = cron.trim().replace(/\s+/g, " ");
    return { cron: pattern, time_zone, due_at: firstTime(pattern, needZone(zone), now) };
  }
  const due_at =
    at === undefined ? now + Math.ceil((in_minutes ?? 0) * MINUTE_MS) : parseTime(at, zone);
  if (!(due_at > now && due_at <= now + MAX_DAYS_AHEAD * DAY_MS)) {
    throw new Error(
      `The time must be in the next ${MAX_DAYS_AHEAD} days. It is now ${localTime(now, time_zone)}.`,
    );
  }
  return { cron: null, time_zone, due_at };
}

/** Soon enough that a short wait ends promptly, and seldom enough that a weekend's costs little. */
const LOOK_AGAIN = { min: 1000, max: 5 * MINUTE_MS };

/** When something that has waited since `since` is looked at again: the longer it has, the later. */
export function lookAgainAt(since: number, now: number): number {
  return now + Math.min(Math.max(now - since, LOOK_AGAIN.min), LOOK_AGAIN.max);
}
