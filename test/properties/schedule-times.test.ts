import * as fc from "fast-check";
import { expect } from "vitest";
import { localTime, nextTime, readTiming } from "../../lib/chat/schedule-times.ts";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "../../schema/time.ts";
import { property } from "./check.ts";

/** Moments at which a zone's clock is changed: by an hour, by half of one, at midnight, or not. */
const CHANGES = [
  ["America/New_York", "2027-03-14T07:00Z"],
  ["America/New_York", "2027-11-07T06:00Z"],
  ["Europe/Berlin", "2027-03-28T01:00Z"],
  ["Europe/Berlin", "2027-10-31T01:00Z"],
  ["Australia/Lord_Howe", "2027-04-03T15:00Z"],
  ["Australia/Lord_Howe", "2027-10-02T15:30Z"],
  ["America/Havana", "2027-03-14T05:00Z"],
  ["America/Havana", "2027-11-07T05:00Z"],
  ["Asia/Kathmandu", "2027-12-31T18:15Z"],
];

const moment = fc
  .tuple(fc.constantFrom(...CHANGES), fc.integer({ min: -150, max: 150 }))
  .map(([[zone, change], minutes]) => ({ zone, now: Date.parse(change) + minutes * MINUTE_MS }));

const clocks = new Map(
  CHANGES.map(([timeZone]) => [
    timeZone,
    new Intl.DateTimeFormat("sv", { timeZone, dateStyle: "short", timeStyle: "short" }),
  ]),
);
const clockAt = (time: number, zone: string) => Date.parse(`${clocks.get(zone)!.format(time)}Z`);

const STEP_MS = 15 * MINUTE_MS;

/** Watches the zone's clock, from some hours before `after`, for the first time that is due after it. */
function watchFor(zone: string, after: number, isDue: (shown: number, latest: number) => boolean) {
  let time = Math.floor(after / STEP_MS) * STEP_MS - 2 * HOUR_MS;
  for (let latest = clockAt(time, zone); ; ) {
    const shown = clockAt((time += STEP_MS), zone);
    if (time > after && isDue(shown, latest)) return time;
    latest = Math.max(latest, shown);
  }
}

const [MINUTES, HOURS] = [
  [0, 15, 30, 45],
  [0, 1, 2, 3, 23],
];

const someOf = (values: number[]) => fc.subarray(values, { minLength: 1 });

property(
  "a cron's times of day are each due once, when the zone's clock first reaches or passes them",
  fc.tuple(moment, someOf(MINUTES), someOf(HOURS)),
  ([{ zone, now }, minutes, hours]) => {
    const times = hours.flatMap((hour) => minutes.map((each) => hour * HOUR_MS + each * MINUTE_MS));
    const due = watchFor(zone, now, (shown, latest) =>
      times.some(
        (time) => Math.floor((shown - time) / DAY_MS) > Math.floor((latest - time) / DAY_MS),
      ),
    );
    const next = nextTime(`${minutes.join()} ${hours.join()} * * *`, zone, now)!;
    expect(new Date(next)).toEqual(new Date(due));
  },
);

property(
  "a cron with a step is due whenever the zone's clock shows one of its times",
  fc.tuple(moment, someOf(MINUTES), fc.constantFrom(1, 2, 3)),
  ([{ zone, now }, minutes, step]) => {
    const due = watchFor(zone, now, (shown) => {
      const clock = new Date(shown);
      return minutes.includes(clock.getUTCMinutes()) && clock.getUTCHours() % step === 0;
    });
    const next = nextTime(`${minutes.join()} */${step} * * *`, zone, now)!;
    expect(new Date(next)).toEqual(new Date(due));
  },
  200,
);

property(
  "a time that is told by a zone's clock is read back as that time of day",
  moment,
  ({ zone, now: time }) => {
    const [, day, minute] = localTime(time, zone).split(" ");
    const { due_at } = readTiming({ at: `${day}T${minute}`, time_zone: zone }, time - DAY_MS);
    expect(clockAt(due_at, zone)).toBe(clockAt(time, zone));
  },
  100,
);

const field = fc.oneof(
  fc.constantFrom("*", "1", "2"),
  fc.constantFrom(
    ..."0 31 60 */20 */0 5-1 1-5 1,2 L 1W 5#2 5L ? MON jan @daily - 1.5 +1".split(" "),
  ),
);

property(
  "any cron is due at a later time, or is refused by its name",
  fc.array(field, { minLength: 5, maxLength: 5 }),
  (fields) => {
    const now = Date.parse("2027-01-08T12:00Z");
    try {
      expect(readTiming({ cron: fields.join(" "), time_zone: "UTC" }, now).due_at).toBeGreaterThan(
        now,
      );
    } catch (error: any) {
      expect(error.message).toMatch(/^cron (must|is not valid: CronPattern|names)/);
    }
  },
  200,
);
