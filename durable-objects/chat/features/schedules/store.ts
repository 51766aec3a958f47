// A chat's schedules in its own storage. Each has a timer, and a copy in D1's index.

import type { InternalContext } from "../../../../lib/chat/internal-server.ts";
import type { Timing } from "../../../../lib/chat/schedule-times.ts";
import { rethrowD1Error } from "../../../../lib/db/database.ts";
import { publishSchedules } from "../../../../lib/db/schedules.ts";
import { type Firing, scheduleId } from "../../../../schema/schedules.ts";
import type { IndexedSchedule } from "../../../../schema/tables/d1/schedules.ts";
import { DAY_MS } from "../../../../schema/time.ts";

export const SERVER_SLUG = "schedule";
/** A timer is a job in the outbox. This one writes the chat's schedules to D1, as they are by then. */
export const INDEX_TIMER = "index";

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
  paused?: boolean;
  /** Why its due time has not been met, or why the one before was skipped. */
  problem?: string;
  last?: Firing;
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
  const rings = !schedule.stopped && !schedule.paused;
  context.setTimer(timerName(schedule.id), rings ? new Date(schedule.due_at) : null);
  indexSoon(context);
}

/** Leaves the timer as it is. */
export function noteProblem(context: InternalContext, timer: string, problem: string): void {
  const schedule = findSchedule(context, timer);
  if (!schedule || schedule.problem === problem) return;
  context.storage.put(timer, { ...schedule, problem });
  indexSoon(context);
}

export function removeSchedule(context: InternalContext, id: number): void {
  context.storage.delete(timerName(id));
  context.setTimer(timerName(id), null);
  indexSoon(context);
}

export function indexSoon(context: InternalContext): void {
  context.setTimer(INDEX_TIMER, new Date());
}

export function toIndexed({ chat }: InternalContext, schedule: Schedule): IndexedSchedule {
  const { id, actor, prompt, cron, time_zone, due_at, stopped, problem } = schedule;
  return {
    id: scheduleId({ kind: "chat", chat_id: chat.id, number: id }),
    owner: chat.owner,
    assistant: chat.assistant ?? null,
    chat_id: chat.id,
    follows: null,
    facts: {
      actor,
      prompt,
      cron,
      time_zone,
      due_at: stopped ? null : due_at,
      paused: Boolean(schedule.paused),
      reason: stopped ? `It stopped, as ${stopped}.` : (problem ?? null),
      last: schedule.last ?? null,
    },
  };
}

/** It fails, and so is tried again, until D1 has the chat itself. */
export async function writeIndex(context: InternalContext): Promise<void> {
  const rows = allSchedules(context).map((schedule) => toIndexed(context, schedule));
  await publishSchedules(context.env, { chat_id: context.chat.id }, rows).catch(rethrowD1Error);
}

/** Setting the same schedule again renews it. That makes no twin, and ends no pause. */
export function addSchedule(context: InternalContext, fields: Omit<Schedule, "id">): Schedule {
  const others = allSchedules(context);
  const same = others.find(
    (other) =>
      (["prompt", "actor", "cron", "time_zone"] as const).every(
        (key) => other[key] === fields[key],
      ) &&
      (fields.cron !== null || other.due_at === fields.due_at),
  );
  const id = same?.id ?? takeId(context, others.length);
  const schedule = { ...fields, id, paused: same?.paused, last: same?.last };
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
