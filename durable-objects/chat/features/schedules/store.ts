import type { InternalContext } from "../../../../lib/chat/internal-server.ts";
import { DAY_MS } from "../../../../schema/time.ts";
import type { Timing } from "./times.ts";

const MAX_SCHEDULES = 10;
/** A prompt that sets its own successor could otherwise run every minute for good. */
const MAX_SET_PER_DAY = 50;

export interface Schedule extends Timing {
  id: number;
  prompt: string;
  actor: string;
  /** For an actor who cannot be checked again: when their word runs out. */
  trusted_until: number | null;
  /** Whether its last prompt had to join the queue, where it may still be. */
  queued?: boolean;
  /** Why it no longer runs. */
  stopped?: string;
}

interface Tally {
  last_id: number;
  day: number;
  set_that_day: number;
}

const PREFIX = "schedule/";

export function timerName(id: number): string {
  return PREFIX + id;
}

export function allSchedules({ storage }: InternalContext): Schedule[] {
  return storage
    .keys(PREFIX)
    .flatMap((key) => storage.get<Schedule>(key) ?? [])
    .sort((a, b) => a.id - b.id);
}

/** A schedule is stored under its timer's name. */
export function findSchedule({ storage }: InternalContext, timer: string): Schedule | undefined {
  return storage.get<Schedule>(timer);
}

/** Stores the schedule and sets its timer, which rings as `context.actor`. */
export function saveSchedule(context: InternalContext, schedule: Schedule): void {
  context.storage.put(timerName(schedule.id), schedule);
  context.setTimer(timerName(schedule.id), schedule.stopped ? null : new Date(schedule.due_at));
}

export function removeSchedule(context: InternalContext, id: number): void {
  context.storage.delete(timerName(id));
  context.setTimer(timerName(id), null);
}

/** Setting the same schedule again renews it, and makes no twin. */
export function addSchedule(context: InternalContext, fields: Omit<Schedule, "id">): Schedule {
  const others = allSchedules(context);
  const same = others.find(
    (other) =>
      (["prompt", "actor", "cron", "time_zone"] as const).every(
        (key) => other[key] === fields[key],
      ) &&
      (fields.cron !== null || other.due_at === fields.due_at),
  );
  const schedule = { ...fields, id: same?.id ?? takeId(context, others.length) };
  saveSchedule(context, schedule);
  return schedule;
}

function takeId({ storage }: InternalContext, held: number): number {
  if (held >= MAX_SCHEDULES)
    throw new Error(`The limit is ${MAX_SCHEDULES} schedules in a chat. Cancel one first.`);
  const day = Math.floor(Date.now() / DAY_MS);
  const tally = storage.get<Tally>("tally");
  const today = tally?.day === day ? tally.set_that_day : 0;
  if (today >= MAX_SET_PER_DAY)
    throw new Error(`The limit is ${MAX_SET_PER_DAY} new schedules a day in a chat.`);
  const last_id = (tally?.last_id ?? 0) + 1;
  storage.put("tally", { last_id, day, set_that_day: today + 1 } satisfies Tally);
  return last_id;
}
