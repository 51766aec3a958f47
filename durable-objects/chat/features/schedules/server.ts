import * as z from "zod";
import {
  type ConnectableServer,
  type InternalContext,
  type InternalServer,
  listedOnce,
} from "../../../../lib/chat/internal-server.ts";
import {
  checkZone,
  localTime,
  MIN_GAP_MINUTES,
  readTiming,
} from "../../../../lib/chat/schedule-times.ts";
import { maySetRepeating, trustedUntil } from "../../../../lib/identity/schedules.ts";
import { createMcpServer, textResult } from "../../../../lib/mcp/serve.ts";
import { UNSTATED_LENGTH } from "../../../../schema/common.ts";
import { MAX_PROMPT_LENGTH } from "../../../../schema/schedules.ts";
import { fire } from "./fire.ts";
import {
  addSchedule,
  allSchedules,
  findSchedule,
  INDEX_TIMER,
  removeSchedule,
  type Schedule,
  SERVER_SLUG,
  timerName,
  writeIndex,
} from "./store.ts";

const TimeZone = z.string().optional().describe("Like Europe/Berlin");
const Now = z.object({ time_zone: TimeZone });
const Cancel = z.object({ id: z.int().describe("The schedule's number") });
const NewSchedule = z.object({
  prompt: z
    .string()
    .trim()
    .min(1)
    .max(MAX_PROMPT_LENGTH)
    .meta(UNSTATED_LENGTH)
    .describe("What to do then"),
  cron: z
    .string()
    .optional()
    .describe(`Repeating, ${MIN_GAP_MINUTES}+ minutes apart: 0 9 * * MON-FRI`),
  at: z.string().optional().describe("Local time: 2027-01-08T09:00"),
  in_minutes: z.number().optional(),
  time_zone: TimeZone,
});

function describe(schedule: Schedule): string {
  const { id, cron, time_zone, due_at, prompt, actor, trusted_until, stopped, paused } = schedule;
  const time = localTime(due_at, time_zone);
  const timing = cron === null ? `once on ${time}` : `repeats (${cron}), next on ${time}`;
  const lapse = trusted_until
    ? `; stops on ${localTime(trusted_until, time_zone)} unless set again`
    : "";
  const plan = cron === null ? timing : `repeats (${cron})`;
  const live = paused ? `paused until a person resumes it in the dashboard, ${plan}` : timing;
  const state = stopped ? `stopped, as ${stopped}` : live + lapse;
  return `Schedule ${id}, set by ${actor}, ${state}: ${prompt}`;
}

function scheduleServer(context: InternalContext): ConnectableServer | null {
  if (context.chat.parent_id) return null;
  const server = createMcpServer("schedule");

  // The time is a tool's result: in the system prompt it would spoil the provider's cache.
  server.registerTool(
    "now",
    {
      description: "Tells the date and time.",
      inputSchema: Now,
      annotations: { readOnlyHint: true },
    },
    ({ time_zone = "UTC" }) => textResult(localTime(Date.now(), checkZone(time_zone))),
  );

  server.registerTool(
    "set",
    {
      description:
        "Sends this chat a prompt later. Give one of cron, at and in_minutes. " +
        "The first two need the user's time_zone.",
      inputSchema: NewSchedule,
    },
    async ({ prompt, ...when }) => {
      if (when.cron !== undefined && !maySetRepeating(context.actor))
        throw new Error("A schedule that repeats already started this chat. Do its work now.");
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
}

/** Lets a chat send itself prompts later, once or again and again. */
export const schedule: InternalServer = {
  slug: SERVER_SLUG,
  serverForChat: listedOnce(scheduleServer, ({ parent_id }) => (parent_id ? "sub-agent" : "chat")),
  followUps: ["list", "cancel"],
  guarded: true,
  onTimer: (context, name) => (name === INDEX_TIMER ? writeIndex(context) : fire(context, name)),
};
