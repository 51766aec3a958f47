// Asks a hook whether one of its chats may start a turn now, which a pause or its
// `turns_per_minute` can forbid.

import { Recent } from "../../lib/async/recent.ts";
import type { Env } from "../../lib/runtime/env.ts";
import { isoTime } from "../../schema/time.ts";
import type { HookSnapshot } from "./inbox.ts";
import type { HookConfig } from "./store/hooks.ts";
import { reserveSlot, WINDOW_MS } from "./store/slots.ts";

/** Whether a hook lets a turn start now. */
export type TurnPermit =
  /** Without `hook` where D1 could not be asked. */
  | { outcome: "go"; hook?: HookConfig }
  | { outcome: "wait"; detail: string; until?: number }
  | { outcome: "hook_deleted" };

export type DatedSnapshot = HookSnapshot & { known_at: number };

const MAX_HOOKS_REMEMBERED = 1000;
/** When this isolate started each hook's recent turns. It stands in for the slots while D1 is down. */
const starts = new Recent<number[]>(MAX_HOOKS_REMEMBERED);

function recentStarts(hookId: string): number[] {
  return (starts.get(hookId) ?? []).filter((at) => at > Date.now() - WINDOW_MS);
}

function mayGoWithoutD1({ id, paused, turns_per_minute, known_at }: DatedSnapshot): boolean {
  // Older terms may predate a pause.
  const isCurrent = Date.now() - known_at < WINDOW_MS;
  return isCurrent && !paused && recentStarts(id).length < turns_per_minute;
}

async function askHook(env: Env, hookId: string, turn: string): Promise<TurnPermit> {
  const { hook, at } = await reserveSlot(env, hookId, turn);
  if (!hook) return { outcome: "hook_deleted" };
  if (at === undefined) return { outcome: "wait", detail: "The hook is paused." };
  if (at <= Date.now()) return { outcome: "go", hook };
  const detail = `The hook is at its turns_per_minute of ${hook.rules.turns_per_minute}. This event's turn is at ${isoTime(at)}.`;
  return { outcome: "wait", detail, until: at };
}

/** Throws where only D1 could say, and it does not answer. */
export async function requestTurn(
  env: Env,
  terms: DatedSnapshot,
  turn: string,
): Promise<TurnPermit> {
  const permit = await askHook(env, terms.id, turn).catch((error: unknown): TurnPermit => {
    if (mayGoWithoutD1(terms)) return { outcome: "go" };
    throw error;
  });
  if (permit.outcome === "go") starts.set(terms.id, [...recentStarts(terms.id), Date.now()]);
  return permit;
}
