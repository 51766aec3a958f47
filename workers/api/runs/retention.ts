import { indexEvents } from "../../../lib/db/audit-index.ts";
import { expireEvents } from "../../../lib/db/audit-lists.ts";
import { describeD1Error } from "../../../lib/db/database.ts";
import { keepRoom } from "../../../lib/db/room.ts";
import { expireHours } from "../../../lib/db/run-hours.ts";
import { expireRuns } from "../../../lib/db/runs.ts";
import { expireSessions } from "../../../lib/db/sessions.ts";
import { databaseBytes } from "../../../lib/db/troubles.ts";
import { type Env, settingsOf } from "../../../lib/runtime/env.ts";
import { log } from "../../../lib/runtime/log.ts";
import { DAY_MS } from "../../../schema/time.ts";

/** An invocation may make 1,000 queries, and retention has had its share. */
const MAX_DETAIL_ROUNDS = 100;

/** For upkeep that a full database may refuse. The rest of the cron must go on, since it frees room. */
function putOff(work: string): (error: unknown) => void {
  return (error) => log("warn", `D1 could not ${work}`, { error: describeD1Error(error) });
}

export async function applyRetention(env: Env, now: number): Promise<void> {
  const { DEBUG_RETENTION_DAYS: days, AUDIT_RETENTION_DAYS } = settingsOf(env);
  const cutoff = now - days * DAY_MS;
  await expireSessions(env, now);
  await expireHours(env, cutoff);
  const runs_deleted = await expireRuns(env, cutoff);
  const events_deleted = await expireEvents(env, now - AUDIT_RETENTION_DAYS * DAY_MS);
  log("info", "retention applied", { days, runs_deleted, events_deleted });
  await keepRoom(env, await databaseBytes(env), MAX_DETAIL_ROUNDS).catch(putOff("drop old detail"));
  await indexEvents(env).catch(putOff("index the audit trail"));
}
