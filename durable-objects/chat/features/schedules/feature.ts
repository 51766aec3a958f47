// How the API reaches schedules: those of a chat, and the objects that keep them outside any chat.
// The model reaches a chat's schedules through server.ts.

import { waitAtMost } from "../../../../lib/async/deadline.ts";
import type { InternalContext } from "../../../../lib/chat/internal-server.ts";
import { nextTime } from "../../../../lib/chat/schedule-times.ts";
import { BACKFILL_OBJECT, SCHEDULER_PREFIX } from "../../../../lib/chat/services.ts";
import { conflict, notFound } from "../../../../lib/runtime/refusal.ts";
import type {
  BackfillCommands,
  ScheduleApi,
  ScheduleChange,
  SchedulerCommands,
} from "../../../../lib/runtime/schedule-api.ts";
import type { Service } from "../../../../lib/runtime/service-api.ts";
import type { IndexedSchedule } from "../../../../schema/tables/d1/schedules.ts";
import type { Rpc } from "../../core/access.ts";
import type { Chat, Host } from "../../core/chat.ts";
import { internalContext } from "../../core/guests.ts";
import { QUIETLY } from "../../store/store.ts";
import type { Feature } from "../feature.ts";
import { Backfill } from "./backfill.ts";
import { verdictOn } from "./fire.ts";
import { RESTORED_AT, Scheduler } from "./scheduler.ts";
import { schedulerHost } from "./scheduler-host.ts";
import {
  allSchedules,
  findSchedule,
  indexSoon,
  removeSchedule,
  type Schedule,
  SERVER_SLUG,
  saveSchedule,
  timerName,
  toIndexed,
  writeIndex,
} from "./store.ts";

/** Long enough for a healthy D1, so that a list right after a change shows it. */
const INDEX_WAIT_MS = 500;
const MAY_HAVE_RUN =
  "It came due after the chat was exported, and may have run there. Resume it to run it here.";

/** A timer that is set through it rings as `actor`. */
function contextOf(chat: Chat, actor = ""): InternalContext {
  return internalContext(chat, SERVER_SLUG, actor);
}

function existing(chat: Chat, number: number): Schedule {
  const schedule = findSchedule(contextOf(chat), timerName(number));
  if (!schedule) throw notFound("schedule");
  return schedule;
}

function indexUpdated(chat: Chat): Promise<void> {
  // Where the server has been taken out of the Worker since, none of its timers rings.
  const isBuiltIn = chat.app.internalServers.some(({ slug }) => slug === SERVER_SLUG);
  return waitAtMost(INDEX_WAIT_MS, isBuiltIn ? chat.outbox.flush() : writeIndex(contextOf(chat)));
}

/** The times that passed meanwhile are not made up for, but a one-off's prompt is sent. */
function resumed(schedule: Schedule): Schedule {
  const { cron, time_zone, paused, stopped } = schedule;
  if (!paused && !stopped) return schedule;
  const due_at = (cron && nextTime(cron, time_zone, Date.now())) || schedule.due_at;
  return { ...schedule, due_at, paused: undefined, stopped: undefined, problem: undefined };
}

async function changeSchedule(
  chat: Chat,
  number: number,
  change: ScheduleChange,
): Promise<IndexedSchedule> {
  const before = existing(chat, number);
  if (change === "resume" && before.stopped) {
    const verdict = await verdictOn(contextOf(chat, before.actor), before);
    if (typeof verdict === "object")
      throw conflict("schedule_stopped", `The schedule cannot run, as ${verdict.stop}.`);
  }
  const context = contextOf(chat, before.actor);
  const current = existing(chat, number);
  const after = change === "resume" ? resumed(current) : { ...current, paused: true };
  if (change === "delete") removeSchedule(context, number);
  else saveSchedule(context, after);
  await indexUpdated(chat);
  return toIndexed(context, after);
}

/** After an import, sets each timer for a time that is still to come. It counts those that it pauses. */
function skipMissed(chat: Chat): number {
  const now = chat.clock.now();
  let paused = 0;
  for (const schedule of allSchedules(contextOf(chat))) {
    if (schedule.paused || schedule.stopped || schedule.due_at > now) continue;
    const due_at = schedule.cron && nextTime(schedule.cron, schedule.time_zone, now);
    if (!due_at) paused++;
    const changes = due_at
      ? { due_at, problem: undefined }
      : { paused: true, problem: MAY_HAVE_RUN };
    saveSchedule(contextOf(chat, schedule.actor), { ...schedule, ...changes });
  }
  return paused;
}

function openScheduler({ ctx, env, app }: Host, slug: string): Service<SchedulerCommands> {
  const scheduler = new Scheduler(slug, ctx.storage, schedulerHost(env, app.channels, slug));
  return {
    syncSchedules: ({ origin }) => scheduler.sync(origin),
    pauseSchedule: ({ name, paused }) => scheduler.pause(name, paused),
    runSchedule: ({ name, key, origin }) => scheduler.runNow(name, key, origin),
    noteRestore: async () => ctx.storage.kv.put(RESTORED_AT, Date.now()),
    alarm: () => scheduler.sync(),
  };
}

function openBackfill({ ctx, env }: Host): Service<BackfillCommands> {
  const backfill = new Backfill(ctx.storage, env);
  return { backfillSchedules: () => backfill.ensure(), alarm: () => backfill.step() };
}

export const schedules: Feature = {
  inChat: (chat) => ({
    settleImport(unfinished) {
      unfinished.schedules = skipMissed(chat);
    },
    afterReindexing: () => writeIndex(contextOf(chat)),
    // A paused one counts.
    hasWorkAhead: () => allSchedules(contextOf(chat)).some(({ stopped }) => !stopped),
  }),
  services: { [SCHEDULER_PREFIX]: openScheduler, [BACKFILL_OBJECT]: openBackfill },
};

export const schedulesRpc: Rpc<keyof ScheduleApi> = {
  changeSchedule: (access, caller, number, change) =>
    access.change(caller, (chat) => changeSchedule(chat, number, change)),

  async indexSchedules(access) {
    const chat = await access.wake();
    if (!chat || allSchedules(contextOf(chat)).length === 0) return;
    chat.commit(() => indexSoon(contextOf(chat)), QUIETLY);
    await indexUpdated(chat);
  },
};
