// What happens when one of a chat's schedules comes due.

import type { InternalContext } from "../../../../lib/chat/internal-server.ts";
import { localTime, lookAgainAt, nextTime } from "../../../../lib/chat/schedule-times.ts";
import { mayScheduleRun, type Verdict } from "../../../../lib/identity/schedules.ts";
import { log } from "../../../../lib/runtime/log.ts";
import { Refusal } from "../../../../lib/runtime/refusal.ts";
import { isInTurn } from "../../../../schema/chats.ts";
import { HELD_BY_PAUSE } from "../../../../schema/pause.ts";
import { findSchedule, noteProblem, removeSchedule, type Schedule, saveSchedule } from "./store.ts";

const STILL_BUSY = "The chat is still in a turn, or waits for an answer.";
const SKIPPED = "The last time was skipped, as its hook was paused or its person suspended.";

export async function verdictOn(context: InternalContext, schedule: Schedule): Promise<Verdict> {
  if (context.chat.archived) return { stop: "the chat was archived" };
  return mayScheduleRun({ ...context, actor: schedule.actor }, schedule.trusted_until);
}

/** Counts from now, so that all the times missed meanwhile have come to one prompt. */
function advance(context: InternalContext, schedule: Schedule): void {
  const { id, cron, time_zone } = schedule;
  const due_at = cron === null ? null : nextTime(cron, time_zone, Date.now());
  if (due_at === null) removeSchedule(context, id);
  else saveSchedule(context, { ...schedule, due_at });
}

function send(context: InternalContext, schedule: Schedule): Schedule {
  const { id, due_at, time_zone, prompt, problem } = schedule;
  const key = `${id}/${due_at}`;
  const text = `${prompt}\n\n[Sent by schedule ${id}, due ${localTime(due_at, time_zone)}]`;
  context.enqueue(text, { key });
  const last = {
    at: Date.now(),
    due_at,
    chat_id: context.chat.id,
    run_id: context.runOf(key),
    late_because: problem === SKIPPED ? undefined : problem,
  };
  return { ...schedule, last, problem: undefined };
}

async function attempt(context: InternalContext, timer: string): Promise<void> {
  const schedule = findSchedule(context, timer);
  if (!schedule || schedule.stopped || schedule.paused) return;
  const { id, due_at } = schedule;
  if (Date.now() < due_at) return saveSchedule(context, schedule);

  const { status, pause } = context.chat;
  const busy = isInTurn(context.chat);
  // Or else a chat that waits all weekend for an approval would wake to a queue of stale prompts.
  if (busy && schedule.queued) {
    // The pause is still to blame while the chat catches up.
    const isHeld = pause || (status === "running" && schedule.problem === HELD_BY_PAUSE);
    noteProblem(context, timer, isHeld ? HELD_BY_PAUSE : STILL_BUSY);
    return context.setTimer(timer, new Date(lookAgainAt(due_at, Date.now())));
  }

  const verdict = await verdictOn(context, schedule);
  // It may have been cancelled, paused or set again meanwhile.
  const current = findSchedule(context, timer);
  if (current?.due_at !== due_at || current.paused) return;
  if (typeof verdict === "object") {
    log("warn", "schedule stopped", { chat_id: context.chat.id, id, reason: verdict.stop });
    return saveSchedule(context, { ...current, stopped: verdict.stop });
  }
  const after = verdict === "run" ? send(context, current) : { ...current, problem: SKIPPED };
  advance(context, { ...after, queued: busy });
}

/** A throw, as from a full queue or from D1, has the timer ring again for the same due time. */
export async function fire(context: InternalContext, timer: string): Promise<void> {
  try {
    await attempt(context, timer);
  } catch (error) {
    // Only a refusal's words are fit for a member to read. The outbox logs the others.
    const reason = error instanceof Refusal ? error.message : "Its rights could not be checked.";
    noteProblem(context, timer, reason);
    throw error;
  }
}
