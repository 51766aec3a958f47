import { HOOK_SECRET } from "./entries.ts";
import type { Operator } from "./operator.ts";
import { DESK, type Size } from "./plan.ts";
import type { Stage } from "./stage.ts";
import type { StandIns } from "./stand-ins.ts";
import { question } from "./words.ts";

const MINUTE_MS = 60_000;
/** Above the ids of the senders' messages. */
const FIRST_SCHEDULED_ID = 900_000;
/** Senders write more than this in a minute, so the schedules do not make the run longer. */
const MESSAGES_PER_SCHEDULE = 1000;

/** An assistant's schedules, one for each of the next minutes. */
function timetable(stage: Stage, { messages }: Size, callback_url: string) {
  return Array.from({ length: Math.ceil(messages / MESSAGES_PER_SCHEDULE) }, (_, n) => {
    const id = FIRST_SCHEDULED_ID + n;
    stage.expect({ id, entry: "schedule", errand: "write", places: ["transcript", "callback"] });
    // The first must not come before the assistant is saved.
    const time = new Date(Date.now() + 10_000 + (n + 1) * MINUTE_MS);
    const cron = `${time.getUTCMinutes()} ${time.getUTCHours()} * * *`;
    return { name: `time-${n}`, cron, time_zone: "UTC", prompt: question(id), callback_url };
  });
}

export async function setUp(stage: Stage, operator: Operator, standIns: StandIns, size: Size) {
  const { servers, receiver, slack } = standIns;
  for (const { slug, url, approval } of servers) {
    await operator.change(["server.create", slug], "POST", "/api/servers", { slug, url, approval });
    await stage.admin("POST", `/api/servers/${slug}/refresh`);
  }
  const hook = {
    verify: "github",
    secret: HOOK_SECRET,
    prompt: "{{text}}",
    chat_key: "{{issue}}",
    servers: servers.map(({ slug }) => slug),
    approve_writes: false,
    turns_per_minute: 1000,
    callback_url: receiver.url,
  };
  const deliver = { slack_channel: slack.channels.alerts };
  for (const more of [{ slug: "plain" }, { slug: "to-slack", deliver }])
    await operator.change(["hook.create", more.slug], "POST", "/api/hooks", { ...hook, ...more });
  // Two people write all the Slack messages, faster than a member may.
  await stage.admin("PUT", "/api/slack/access", { admins: ["*"] });
  const schedules = timetable(stage, size, receiver.url);
  await operator.change(["assistant.create", DESK], "PUT", `/api/assistants/${DESK}`, {
    schedules,
  });
}
