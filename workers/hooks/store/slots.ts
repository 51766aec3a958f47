// A hook's limit of turns per minute. Each turn reserves the time at which it may start, and its
// chat does the waiting, so nothing has to schedule across chats.

import { and, desc, eq, gt, lte, sql } from "drizzle-orm";
import { askD1, database } from "../../../lib/db/database.ts";
import type { Write } from "../../../lib/db/writes.ts";
import type { Env } from "../../../lib/runtime/env.ts";
import { hooks, hookSlots as slots } from "../../../schema/tables/d1/hooks.ts";
import { CONFIG_COLUMNS, type HookConfig } from "./hooks.ts";

export const WINDOW_MS = 60_000;

interface Reservation {
  /** Undefined if the hook was deleted. */
  hook?: HookConfig;
  /** Undefined while the hook is paused. */
  at?: number;
}

/** With a limit of n, a slot is a minute after the nth before it. Asking again gives the same one. */
export async function reserveSlot(env: Env, hookId: string, turn: string): Promise<Reservation> {
  const db = database(env);
  const now = Date.now();
  const ofHook = eq(slots.hook_id, hookId);
  const isHook = eq(hooks.id, hookId);
  const limit = db
    .select({ limit: sql`${hooks.rules} ->> 'turns_per_minute'` })
    .from(hooks)
    .where(isHook);
  const newestFirst = db.select({ at: slots.at }).from(slots).where(ofHook).orderBy(desc(slots.at));
  const nthNewest = sql`(${newestFirst.getSQL()} limit 1 offset coalesce(${limit}, 1) - 1)`;
  const slot = db
    .select({
      turn: sql`${turn}`.as("turn"),
      hook_id: hooks.id,
      at: sql`max(${now}, coalesce(${nthNewest}, 0) + ${WINDOW_MS})`.as("at"),
    })
    .from(hooks)
    .where(and(isHook, sql`not ${hooks.rules} ->> 'paused'`));

  const [, , [hook], [reserved]] = await askD1(
    db.batch([
      db.delete(slots).where(and(ofHook, lte(slots.at, now - WINDOW_MS))),
      db.insert(slots).select(slot).onConflictDoNothing(),
      db.select(CONFIG_COLUMNS).from(hooks).where(isHook),
      db.select({ at: slots.at }).from(slots).where(eq(slots.turn, turn)),
    ]),
  );
  return { hook, at: hook?.rules.paused ? undefined : reserved?.at };
}

/** Gives back the slots that are still to come, for when the terms they were given on have changed. */
export function slotRelease(env: Env, hookId: string): Write {
  const toCome = and(eq(slots.hook_id, hookId), gt(slots.at, Date.now()));
  return database(env).delete(slots).where(toCome);
}
