import type { Env } from "../lib/runtime/env.ts";
import { reviveMonitor } from "./api/alerts/store.ts";
import { expireChats } from "./api/chats/retention.ts";
import { sweepMemories } from "./api/memories/sweep.ts";
import { applyRetention } from "./api/runs/retention.ts";
import { reconcileSchedules } from "./api/schedules/reconcile.ts";

/** The hourly work of the cron trigger. */
export async function runScheduled(env: Env, now: number): Promise<void> {
  await reviveMonitor(env);
  await reconcileSchedules(env);
  await applyRetention(env, now);
  await sweepMemories(env);
  await expireChats(env, now);
}
