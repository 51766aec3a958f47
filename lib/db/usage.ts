import { and, type Column, eq, gt, inArray, ne, notExists, type SQL, sql } from "drizzle-orm";
import type { BatchItem } from "drizzle-orm/batch";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import { type Run, Usage } from "../../schema/runs.ts";
import { runs } from "../../schema/tables/d1/runs.ts";
import { usage } from "../../schema/tables/d1/usage.ts";
import { type ModelUsage, monthOf, type UsageQuery } from "../../schema/usage.ts";
import { usageOfRun } from "../cost.ts";
import type { Env } from "../env.ts";
import { ReadCache } from "./cache.ts";
import { askD1, database } from "./database.ts";

const TOKENS = Usage.keyof().options;
const SUMS = Object.fromEntries(
  (["run_count", ...TOKENS] as const).map((name) => [
    name,
    sql`${usage[name]} + excluded.${sql.identifier(name)}`,
  ]),
);

const usedTokens = new ReadCache<number>();

function isFinished(run: Run): boolean {
  return run.status !== "in_progress";
}

function monthOfEnd(run: Run): string {
  return monthOf(Date.parse(run.started_at) + run.duration_ms);
}

/**
 * Adds the finished runs to their owners' totals. These must come before the runs' own upserts in
 * one batch: a run that is already stored as finished was counted then, and is not counted again.
 */
export function countUsage(db: DrizzleD1Database, published: Run[]): BatchItem<"sqlite">[] {
  return published.filter(isFinished).flatMap((run) => {
    const counted = db
      .select({ id: runs.id })
      .from(runs)
      .where(and(eq(runs.id, run.id), ne(runs.status, "in_progress")));
    return usageOfRun(run).map((part, index) => {
      const key = [monthOfEnd(run), run.owner, part.model];
      const row = [...key, index === 0 ? 1 : 0, ...TOKENS.map((name) => part[name])];
      const values = row.map((value) => sql`${value}`);
      return db
        .insert(usage)
        .select(sql`select ${sql.join(values, sql`, `)} where ${notExists(counted)}`)
        .onConflictDoUpdate({ target: [usage.month, usage.owner, usage.model], set: SUMS });
    });
  });
}

/** Called once `countUsage` has committed, so that budgets in this isolate see it at once. */
export function expireUsedTokens(published: Run[]): void {
  for (const run of published.filter(isFinished))
    usedTokens.expire(`${monthOfEnd(run)}/${run.owner}`);
}

/** A subquery for what counts against an owner's budget. */
export function selectUsedTokens(env: Env, owner: string | Column, month: string): SQL<number> {
  const query = database(env)
    .select({ tokens: sql`coalesce(sum(${usage.input_tokens} + ${usage.output_tokens}), 0)` })
    .from(usage)
    .where(and(eq(usage.month, month), eq(usage.owner, owner)));
  return sql`${query}`;
}

export function cachedUsedTokens(env: Env, owner: string, month: string): Promise<number> {
  return usedTokens.get(`${month}/${owner}`, async () => {
    const query = sql`select ${selectUsedTokens(env, owner, month)} as tokens`;
    return (await database(env).get<{ tokens: number }>(query)).tokens;
  });
}

/** The totals of `limit + 1` owners, sorted by owner and model. */
export function listTotals(
  env: Env,
  { month, owner, cursor, limit }: UsageQuery & { month: string },
): Promise<(typeof usage.$inferSelect)[]> {
  const db = database(env);
  const inMonth = eq(usage.month, month);
  const owners = db
    .selectDistinct({ owner: usage.owner })
    .from(usage)
    .where(
      and(
        inMonth,
        gt(usage.owner, cursor ?? ""),
        owner === undefined ? undefined : eq(usage.owner, owner),
      ),
    )
    .orderBy(usage.owner)
    .limit(limit + 1);
  return askD1(
    db
      .select()
      .from(usage)
      .where(and(inMonth, inArray(usage.owner, owners)))
      .orderBy(usage.owner, usage.model),
  );
}

/** What each model used in those of a chat's runs that D1 still has. */
export function usageInRuns(env: Env, chatId: string): Promise<ModelUsage[]> {
  const sums = TOKENS.map((name) => sql.raw(`sum(span.value ->> '$.usage.${name}') as ${name}`));
  const query = sql`
    select span.value ->> 'name' as model, ${sql.join(sums, sql`, `)}
    from ${runs}, json_each(${runs.timeline}) as span
    where ${runs.chat_id} = ${chatId}
      and span.value ->> 'kind' = 'model' and span.value ->> 'usage' is not null
    group by 1`;
  return askD1(database(env).all<ModelUsage>(query));
}
