// Reaches the services: the objects of the Chat class that are no chat.

import { acrossReset } from "../async/resets.ts";
import { sha256 } from "../crypto/hash.ts";
import type { MonitorCommands } from "../runtime/alert-api.ts";
import type { RequestOf, ResultOf } from "../runtime/commands.ts";
import type { Env } from "../runtime/env.ts";
import type { DirectoryCommands } from "../runtime/exchange-api.ts";
import type { GateCommands } from "../runtime/pause-api.ts";
import { fromAnswer } from "../runtime/refusal.ts";
import type { RotationCommands } from "../runtime/rotation-api.ts";
import type { SchedulerCommands } from "../runtime/schedule-api.ts";
import type { ServiceCommands } from "../runtime/service-api.ts";

export const ACCOUNT_PREFIX = "budget:";
export const BACKFILL_OBJECT = "backfill:schedules";
export const DIRECTORY_PREFIX = "directory:";
export const ERASER_PREFIX = "eraser:";
export const GATE_OBJECT = "gate:pauses";
export const MONITOR_OBJECT = "monitor:alerts";
export const ROTATION_OBJECT = "rotation:keys";
export const SCHEDULER_PREFIX = "scheduler:";

/** A command's name and its request. */
type Command<Name extends keyof ServiceCommands> = [Name, RequestOf<ServiceCommands, Name>];
type Result<Name extends keyof ServiceCommands> = Promise<ResultOf<ServiceCommands, Name>>;

function ask<Name extends keyof ServiceCommands>(
  env: Env,
  object: string,
  ...command: Command<Name>
): Result<Name> {
  return fromAnswer(acrossReset(() => env.CHAT.getByName(object).command(...command)));
}

export function askGate<Name extends keyof GateCommands>(
  env: Env,
  ...command: Command<Name>
): Result<Name> {
  return ask(env, GATE_OBJECT, ...command);
}

export function askMonitor<Name extends keyof MonitorCommands>(
  env: Env,
  ...command: Command<Name>
): Result<Name> {
  return ask(env, MONITOR_OBJECT, ...command);
}

export function askRotation<Name extends keyof RotationCommands>(
  env: Env,
  ...command: Command<Name>
): Result<Name> {
  return ask(env, ROTATION_OBJECT, ...command);
}

export function askScheduler<Name extends keyof SchedulerCommands>(
  { env, slug }: { env: Env; slug: string },
  ...command: Command<Name>
): Result<Name> {
  return ask(env, SCHEDULER_PREFIX + slug, ...command);
}

/** A directory outlasts its chats, so it holds no text of theirs. */
export async function askDirectory<Name extends keyof DirectoryCommands>(
  env: Env,
  owner: string,
  ...command: Command<Name>
): Result<Name> {
  return ask(env, DIRECTORY_PREFIX + (await sha256(owner)), ...command);
}

export function askBackfill(env: Env): Promise<boolean> {
  return ask(env, BACKFILL_OBJECT, "backfillSchedules", null);
}

export function wakeEraser(env: Env, personId: string): Promise<void> {
  return ask(env, ERASER_PREFIX + personId, "erase", null);
}
