import { eq, getTableColumns, gt, sql } from "drizzle-orm";
import type { PageQuery } from "../../schema/common.ts";
import { budgets } from "../../schema/tables/d1/usage.ts";
import { type Budget, type BudgetPage, monthOf } from "../../schema/usage.ts";
import type { Env } from "../env.ts";
import { ReadCache } from "./cache.ts";
import { askD1, database, paginate } from "./database.ts";
import { selectUsedTokens } from "./usage.ts";

const ALL = "all";
const cache = new ReadCache<ReadonlyMap<string, number>>();

/** Monthly tokens by owner. One read answers for everyone who has no budget. */
export function cachedBudgets(env: Env): Promise<ReadonlyMap<string, number>> {
  return cache.get(ALL, async () => {
    const rows = await database(env).select().from(budgets);
    return new Map(rows.map(({ owner, monthly_tokens }) => [owner, monthly_tokens]));
  });
}

export async function listBudgets(env: Env, { limit, cursor }: PageQuery): Promise<BudgetPage> {
  const used = selectUsedTokens(env, budgets.owner, monthOf(Date.now()));
  const query = database(env)
    .select({ ...getTableColumns(budgets), used_tokens: sql<number>`${used}` })
    .from(budgets)
    .where(gt(budgets.owner, cursor ?? ""))
    .orderBy(budgets.owner)
    .limit(limit + 1);
  const { page, next_cursor } = paginate(await askD1(query), limit, ({ owner }) => owner);
  return { budgets: page, next_cursor };
}

export async function putBudget(env: Env, budget: Budget): Promise<Budget> {
  const upsert = database(env)
    .insert(budgets)
    .values(budget)
    .onConflictDoUpdate({ target: budgets.owner, set: budget });
  await askD1(upsert).finally(() => cache.expire(ALL));
  return budget;
}

/** False if the owner had no budget. */
export async function deleteBudget(env: Env, owner: string): Promise<boolean> {
  const removal = database(env).delete(budgets).where(eq(budgets.owner, owner));
  const { meta } = await askD1(removal).finally(() => cache.expire(ALL));
  return meta.changes > 0;
}
