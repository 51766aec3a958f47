import * as z from "zod";
import type { InternalContext, InternalServer } from "../../../../lib/chat/internal-server.ts";
import { mayScheduleRun, trustedUntil } from "../../../../lib/identity/schedules.ts";
import { createMcpServer, textResult } from "../../../../lib/mcp/serve.ts";
import { log } from "../../../../lib/runtime/log.ts";
import { UNSTATED_LENGTH } from "../../../../schema/common.ts";
import { MINUTE_MS } from "../../../../schema/time.ts";
import {
  addSchedule,
  allSchedules,
  findSchedule,
  removeSchedule,
  type Schedule,
  saveSchedule,
  timerName,
} from "./store.ts";
import { checkZone, localTime, MIN_GAP_MINUTES, nextTime, readTiming } from "./times.ts";

/** Keeps `list` within one tool result. */
const MAX_PROMPT_LENGTH = 2000;
/** How soon a schedule that waits for a busy chat looks again: the longer it has, the later. */
const LOOK_AGAIN = { min: 1000, max: 5 * MINUTE_MS };

const TimeZone = z.string().optional().describe("IANA name, such as Europe/Berlin");
const Now = z.object({ time_zone: TimeZone });
const Cancel = z.object({ id: z.int().describe("The schedule's number") });
const NewSchedule = z.object({
  prompt: z
    .string()
    .trim()
    .min(1)
    .max(MAX_PROMPT_LENGTH)
    .meta(UNSTATED_LENGTH)
    .describe(`What to do when the time comes, in at most ${MAX_PROMPT_LENGTH} characters`),
  cron: z
    .string()
    .optional()
    .describe(`Repeating, ${MIN_GAP_MINUTES}+ minutes apart: 0 9 * * MON-FRI`),
  at: z.string().optional().describe("Once, in local time: 2027-01-08T09:00"),
  in_minutes: z.number().optional().describe("Once, after a delay"),
  time_zone: TimeZone,
});

function describe(schedule: Schedule): string {
  const { id, cron, time_zone, due_at, prompt, actor, trusted_until, stopped } = schedule;
  const time = localTime(due_at, time_zone);
  const timing = cron === null ? `once on ${time}` : `repeats (${cron}), next on ${time}`;
  const lapse = trusted_until
    ? `; stops on ${localTime(trusted_until, time_zone)} unless set again`
    : "";
  const state = stopped ? `stopped, as ${stopped}` : timing + lapse;
  return `Schedule ${id}, set by ${actor}, ${state}: ${prompt}`;
}

/** Counts from now, so that all the times missed meanwhile have come to one prompt. */
function advance(context: InternalContext, schedule: Schedule): void {
  const { id, cron, time_zone } = schedule;
  const due_at = cron === null ? null : nextTime(cron, time_zone, Date.now());
  if (due_at === null) removeSchedule(context, id);
  else saveSchedule(context, { ...schedule, due_at });
}

/** A throw, as from a full queue or from D1, has the timer ring again with nothing changed. */
async function fire(context: InternalContext, timer: string): Promise<void> {
  const schedule = findSchedule(context, timer);
  if (!schedule || schedule.stopped) return;
  const { id, due_at, time_zone, prompt } = schedule;
  const late = Date.now() - due_at;
  if (late < 0) return saveSchedule(context, schedule);

  const { status } = context.chat;
  const busy = status === "running" || status === "requires_action";
  // Or else a chat that waits all weekend for an approval would wake to a queue of stale prompts.
  if (busy && schedule.queued) {
    const pause = Math.min(Math.max(late, LOOK_AGAIN.min), LOOK_AGAIN.max);
    return context.setTimer(timer, new Date(Date.now() + pause));
  }

  const verdict = context.chat.archived
    ? { stop: "the chat was archived" }
    : await mayScheduleRun({ ...context, actor: schedule.actor }, schedule.trusted_until);
  // It may have been cancelled or set again meanwhile.
  if (findSchedule(context, timer)?.due_at !== due_at) return;
  if (typeof verdict === "object") {
    log("warn", "schedule stopped", { chat_id: context.chat.id, id, reason: verdict.stop });
    return saveSchedule(context, { ...schedule, stopped: verdict.stop });
  }
  if (verdict === "run") {
    const text = `${prompt}\n\n[Sent by schedule ${id}, due ${localTime(due_at, time_zone)}]`;
    context.enqueue(text, { key: `${id}/${due_at}` });
  }
  advance(context, { ...schedule, queued: busy });
}

/** Lets a chat send itself prompts later, once or again and again. */
export const schedule: InternalServer = {
  slug: "schedule",
  guarded: true,
  onTimer: fire,

  serverForChat(context) {
    if (context.chat.parent_id) return null;
    const server = createMcpServer("schedule");

    // The time is a tool's result: in the system prompt it would spoil the provider's cache.
    server.registerTool(
      "now",
      {
        description: "Tells the current date and time.",
        inputSchema: Now,
        annotations: { readOnlyHint: true },
      },
      ({ time_zone = "UTC" }) => textResult(localTime(Date.now(), checkZone(time_zone))),
    );

    server.registerTool(
      "set",
      {
        description:
          "Has a prompt sent to this chat later. Give one of cron, at and in_minutes. " +
          "The first two need the user's time_zone.",
        inputSchema: NewSchedule,
      },
      async ({ prompt, ...when }) => {
        const trusted_until = await trustedUntil(context);
        const fields = { ...readTiming(when, Date.now()), prompt, actor: context.actor };
        return textResult(describe(addSchedule(context, { ...fields, trusted_until })));
      },
    );

    server.registerTool(
      "list",
      { description: "Lists this chat's schedules.", annotations: { readOnlyHint: true } },
      () => textResult(allSchedules(context).map(describe).join("\n") || "There are no schedules."),
    );

    server.registerTool(
      "cancel",
      {
        description: "Cancels a schedule.",
        inputSchema: Cancel,
        annotations: { idempotentHint: true },
      },
      ({ id }) => {
        if (!findSchedule(context, timerName(id))) return textResult(`There is no schedule ${id}.`);
        removeSchedule(context, id);
        return textResult(`Cancelled schedule ${id}.`);
      },
    );

    return server;
  },
};
