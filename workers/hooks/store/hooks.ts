// The hooks in D1, and each isolate's copy of them.

import { and, desc, eq, gt, sql } from "drizzle-orm";
import { alias } from "drizzle-orm/sqlite-core";
import { fanOut } from "../../../lib/async/fan-out.ts";
import { type Acting, audited, changeOf } from "../../../lib/db/audit.ts";
import { ReadCache } from "../../../lib/db/cache.ts";
import { askD1, database } from "../../../lib/db/database.ts";
import { requireFitsRow } from "../../../lib/db/row-size.ts";
import { isAmong } from "../../../lib/db/sql.ts";
import type { RowChange, Write } from "../../../lib/db/writes.ts";
import type { Env } from "../../../lib/runtime/env.ts";
import type { DeliveryOutcome, Rejection, RejectionReason } from "../../../schema/hooks.ts";
import { hookDeliveries, hooks } from "../../../schema/tables/d1/hooks.ts";
import { backlogOf, waitingChats } from "./deliveries.ts";

export type HookConfig = Omit<
  typeof hooks.$inferSelect,
  Rejection | "rejected_at" | "rejected_for"
>;

export interface HookStatus {
  config: HookConfig;
  backlog: number;
  rejected: Record<Rejection, number> & {
    last_at: number | null;
    last_reason: RejectionReason | null;
  };
  last_delivery: { at: number; outcome: DeliveryOutcome } | null;
}

const { id, slug, rules, sealed, setup, created_at, updated_at } = hooks;
export const CONFIG_COLUMNS = { id, slug, rules, sealed, setup, created_at, updated_at };

const cache = new ReadCache<HookConfig>();

/** Up to 30 seconds old, or older while D1 is down. */
export function cachedHook(env: Env, name: string): Promise<HookConfig | null> {
  return cache.get(name, async () => {
    const query = database(env).select(CONFIG_COLUMNS).from(hooks).where(eq(hooks.slug, name));
    return (await query.get()) ?? null;
  });
}

/** One hook or a page of them, as D1 has them now. */
export function findHooks(
  env: Env,
  which: { slug: string } | { after: string; limit: number },
): Promise<HookStatus[]> {
  const { forged, stale, oversized, rejected_at: last_at, rejected_for: last_reason } = hooks;
  const newest = database(env)
    .select({ id: hookDeliveries.id })
    .from(hookDeliveries)
    .where(eq(hookDeliveries.hook_id, hooks.id))
    .orderBy(desc(hookDeliveries.id))
    .limit(1);
  const last = alias(hookDeliveries, "last");
  return askD1(
    database(env)
      .select({
        config: CONFIG_COLUMNS,
        backlog: backlogOf(env, hooks.id),
        rejected: { forged, stale, oversized, last_at, last_reason },
        last_delivery: { at: last.received_at, outcome: last.outcome },
      })
      .from(hooks)
      .leftJoin(last, and(eq(last.hook_id, hooks.id), eq(last.id, newest)))
      .where("slug" in which ? eq(hooks.slug, which.slug) : gt(hooks.slug, which.after))
      .orderBy(hooks.slug)
      .limit("slug" in which ? 1 : which.limit),
  );
}

/** Every hook as D1 has it now, without its status. */
export function readHookConfigs(env: Env): Promise<HookConfig[]> {
  return askD1(database(env).select(CONFIG_COLUMNS).from(hooks).orderBy(hooks.slug));
}

/** The chats that hold these hooks' events. Few hooks have any, so only those cost a query. */
export async function waitingChatsBySlug(
  env: Env,
  among: HookConfig[],
): Promise<[slug: string, chatIds: string[]][]> {
  if (among.length === 0) return [];
  const isWanted = isAmong(
    hooks.id,
    among.map((hook) => hook.id),
  );
  const busy = await askD1(
    database(env)
      .select({ id, slug })
      .from(hooks)
      .where(and(isWanted, gt(backlogOf(env, hooks.id), 0))),
  );
  return fanOut(busy, async (hook) => [hook.slug, await waitingChats(env, hook.id)]);
}

export function checkHookSize(config: HookConfig): void {
  requireFitsRow("The hook", config);
}

/** The old copy holds a secret that may just have been replaced, so it must never serve again. */
export function forgetHook(name: string): void {
  cache.forget(name);
}

/** It changes no row if the slug is taken, or the hook has changed. A log and slots go with their hook. */
export function hookWrite(env: Env, { before, after }: RowChange<HookConfig>): Write<D1Result> {
  const db = database(env);
  if (!after) return db.delete(hooks).where(eq(hooks.id, before.id));
  if (!before) return db.insert(hooks).values(after).onConflictDoNothing();
  const unchanged = and(eq(hooks.id, before.id), eq(hooks.updated_at, before.updated_at));
  // A setup that stays is not written back, since a key rotation may have sealed it again.
  const changed = after.setup === before.setup ? undefined : after.setup;
  return db
    .update(hooks)
    .set({ ...after, setup: changed })
    .where(unchanged);
}

/** What an admin can change. */
function editable({ rules, setup, sealed }: HookConfig): object {
  return { ...setup, ...rules, credentials: sealed };
}

/** Adds, replaces or deletes a hook. False if the slug is taken, or `before` is no longer true. */
export async function changeHook(by: Acting, rows: RowChange<HookConfig>): Promise<boolean> {
  const { before, after } = rows;
  const { slug } = after ?? before;
  if (after) checkHookSize(after);
  const deed = changeOf("hook", slug, {
    before: before && editable(before),
    after: after && editable(after),
  });
  const { meta } = await audited(by, deed, hookWrite(by.env, rows)).finally(() =>
    before ? forgetHook(slug) : cache.expire(slug),
  );
  return meta.changes > 0;
}

/** Counts of rejected requests, with the time of the last and its reason. */
export type RejectionTally = Record<Rejection, number> & { at: number; reason: RejectionReason };

export async function addRejections(
  env: Env,
  hookId: string,
  counts: RejectionTally,
): Promise<void> {
  const sums = {
    forged: sql`${hooks.forged} + ${counts.forged}`,
    stale: sql`${hooks.stale} + ${counts.stale}`,
    oversized: sql`${hooks.oversized} + ${counts.oversized}`,
    rejected_at: counts.at,
    rejected_for: counts.reason,
  };
  await askD1(database(env).update(hooks).set(sums).where(eq(hooks.id, hookId)));
}
