import { readTiming } from "../../../lib/chat/schedule-times.ts";
import { type Asker, resolveSetup } from "../../../lib/chat/setup.ts";
import { Refusal } from "../../../lib/runtime/refusal.ts";
import type { AssistantSchedule } from "../../../schema/assistants.ts";

/**
 * Refuses an assistant's schedule that could never run, or whose reply could go nowhere. A channel
 * that `before` had is not asked about again: one that has gone must not block every other edit.
 */
export async function checkSchedules(
  asker: Asker,
  schedules: AssistantSchedule[],
  before: AssistantSchedule[],
): Promise<void> {
  const confirmed = new Set(before.map(({ deliver }) => deliver?.slack_channel));
  const attach = asker.channels.find((channel) => channel.attach?.option === "deliver")?.attach;
  for (const [index, { cron, time_zone, deliver, callback_url }] of schedules.entries()) {
    try {
      readTiming({ cron, time_zone }, Date.now());
      await resolveSetup(asker, { deliver, callback_url });
      if (!deliver || confirmed.has(deliver.slack_channel)) continue;
      await attach?.confirm?.({ deliver }, asker.env);
      confirmed.add(deliver.slack_channel);
    } catch (error) {
      if (!(error instanceof Error) || (error instanceof Refusal && error.status !== 400))
        throw error;
      // Each of these messages begins with the name of its field.
      throw new Refusal(400, "invalid_request", `schedules.${index}.${error.message}`);
    }
  }
}
