import { and, type Column, eq, gt, inArray, type SQL, sql } from "drizzle-orm";
import { type Run, Usage } from "../../schema/runs.ts";
import { runs } from "../../schema/tables/d1/runs.ts";
import { usage } from "../../schema/tables/d1/usage.ts";
import { type ModelUsage, monthOf, type UsageQuery } from "../../schema/usage.ts";
import { usageOfRun } from "../cost.ts";
import type { Env } from "../env.ts";
import { ReadCache } from "./cache.ts";
import { askD1, database, statement } from "./database.ts";
import { IS_UNCOUNTED } from "./tally.ts";

const TOKENS = Usage.keyof().options;
const COUNTS = ["run_count", ...TOKENS] as const;

const usedTokens = new ReadCache<number>();

function monthOfEnd(run: Run): string {
  return monthOf(Date.parse(run.started_at) + run.duration_ms);
}

const addUsage = statement((db) => {
  const row = ["month", "owner", "model", ...COUNTS].map((name) => sql.placeholder(name));
  const sums = COUNTS.map((name) => [name, sql`${usage[name]} + excluded.${sql.identifier(name)}`]);
  return db
    .insert(usage)
    .select(sql`select ${sql.join(row, sql`, `)} where ${IS_UNCOUNTED}`)
    .onConflictDoUpdate({
      target: [usage.month, usage.owner, usage.model],
      set: Object.fromEntries(sums) as Record<string, SQL>,
    });
});

/** Adds a finished run to its owner's totals, for each model that it used. */
export function countUsage(env: Env, run: Run): D1PreparedStatement[] {
  const key = { run_id: run.id, month: monthOfEnd(run), owner: run.owner };
  return usageOfRun(run).map((part, index) =>
    addUsage(env, { ...key, ...part, run_count: index === 0 ? 1 : 0 }),
  );
}

/** Called once `countUsage` has committed, so that budgets in this isolate see it at once. */
export function expireUsedTokens(run: Run): void {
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
