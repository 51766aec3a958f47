import { and, desc, eq, gt, sql } from "drizzle-orm";
import { alias } from "drizzle-orm/sqlite-core";
import { ReadCache } from "../../../lib/db/cache.ts";
import { askD1, database } from "../../../lib/db/database.ts";
import { requireFitsRow } from "../../../lib/db/row-size.ts";
import type { Env } from "../../../lib/runtime/env.ts";
import type { DeliveryOutcome, Rejection, RejectionReason } from "../../../schema/hooks.ts";
import { hookDeliveries, hooks } from "../../../schema/tables/d1/hooks.ts";
import { backlogOf } from "./deliveries.ts";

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

/** False if the slug is taken. */
export async function insertHook(env: Env, config: HookConfig): Promise<boolean> {
  requireFitsRow("The hook", config);
  const insert = database(env).insert(hooks).values(config).onConflictDoNothing();
  const { meta } = await askD1(insert).finally(() => cache.expire(config.slug));
  return meta.changes > 0;
}

/** False if the hook is no longer as `before` describes it. */
export async function replaceHook(
  env: Env,
  before: HookConfig,
  after: HookConfig,
): Promise<boolean> {
  requireFitsRow("The hook", after);
  const unchanged = and(eq(hooks.id, before.id), eq(hooks.updated_at, before.updated_at));
  const update = database(env).update(hooks).set(after).where(unchanged);
  // The old copy holds a secret that may just have been replaced.
  const { meta } = await askD1(update).finally(() => cache.forget(before.slug));
  return meta.changes > 0;
}

/** Its log and its slots go with it. */
export async function deleteHook(env: Env, config: HookConfig): Promise<void> {
  const removal = database(env).delete(hooks).where(eq(hooks.id, config.id));
  await askD1(removal).finally(() => cache.forget(config.slug));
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
