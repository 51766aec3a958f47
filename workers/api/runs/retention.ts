import { expireHours } from "../../../lib/db/run-hours.ts";
import { expireRuns } from "../../../lib/db/runs.ts";
import { expireSessions } from "../../../lib/db/sessions.ts";
import { type Env, settingsOf } from "../../../lib/runtime/env.ts";
import { log } from "../../../lib/runtime/log.ts";
import { DAY_MS } from "../../../schema/time.ts";

export async function applyRetention(env: Env, now: number): Promise<void> {
  const days = settingsOf(env).DEBUG_RETENTION_DAYS;
  const cutoff = now - days * DAY_MS;
  await expireSessions(env, now);
  await expireHours(env, cutoff);
  const runs_deleted = await expireRuns(env, cutoff);
  log("info", "retention applied", { days, runs_deleted });
}
