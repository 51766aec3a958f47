import { eq, gt } from "drizzle-orm";
import type { PageQuery } from "../../schema/common.ts";
import { prices } from "../../schema/tables/d1/usage.ts";
import type { Price, PricePage } from "../../schema/usage.ts";
import type { Prices } from "../cost.ts";
import type { Env } from "../env.ts";
import { ReadCache } from "./cache.ts";
import { askD1, database, paginate } from "./database.ts";

const ALL = "all";
const cache = new ReadCache<Prices>();

export function cachedPrices(env: Env): Promise<Prices> {
  return cache.get(ALL, async () => {
    const rows = await database(env).select().from(prices);
    return new Map(rows.map((price) => [price.model, price]));
  });
}

export async function listPrices(env: Env, { limit, cursor }: PageQuery): Promise<PricePage> {
  const query = database(env)
    .select()
    .from(prices)
    .where(gt(prices.model, cursor ?? ""))
    .orderBy(prices.model)
    .limit(limit + 1);
  const { page, next_cursor } = paginate(await askD1(query), limit, ({ model }) => model);
  return { prices: page, next_cursor };
}

export async function putPrice(env: Env, price: Price): Promise<Price> {
  const upsert = database(env)
    .insert(prices)
    .values(price)
    .onConflictDoUpdate({ target: prices.model, set: price });
  await askD1(upsert).finally(() => cache.expire(ALL));
  return price;
}

/** False if the model had no price. */
export async function deletePrice(env: Env, model: string): Promise<boolean> {
  const removal = database(env).delete(prices).where(eq(prices.model, model));
  const { meta } = await askD1(removal).finally(() => cache.expire(ALL));
  return meta.changes > 0;
}
