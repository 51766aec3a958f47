import { chatObject } from "../../../lib/chat/client.ts";
import {
  budgetFor,
  cachedBudgets,
  deleteBudget,
  listBudgets,
  putBudget,
} from "../../../lib/db/budgets.ts";
import { billFor, splitByModel, usageOfRun } from "../../../lib/db/cost.ts";
import { paginate } from "../../../lib/db/database.ts";
import { cachedPrices, deletePrice, listPrices, putPrice } from "../../../lib/db/prices.ts";
import { listTotals, usageInRuns } from "../../../lib/db/usage.ts";
import { route } from "../../../lib/http/route.ts";
import { maySeeRecordsOf, visibleOwner } from "../../../lib/identity/roles.ts";
import type { Env } from "../../../lib/runtime/env.ts";
import { fromAnswer, notFound, Refusal } from "../../../lib/runtime/refusal.ts";
import {
  Bill,
  Budget,
  BudgetPage,
  monthOf,
  NamePageQuery,
  Price,
  PricePage,
  SavedBudget,
  SavedPrice,
  UsagePage,
  UsageQuery,
} from "../../../schema/usage.ts";
import { addressOf } from "../chats/address.ts";
import { requireRun } from "../runs/routes.ts";

async function usageByOwner(env: Env, query: UsageQuery): Promise<UsagePage> {
  const { month = monthOf(Date.now()) } = query;
  const [totals, prices, budgets] = await Promise.all([
    listTotals(env, { ...query, month }),
    cachedPrices(env),
    cachedBudgets(env),
  ]);
  const groups = [...Map.groupBy(totals, ({ owner }) => owner)];
  const { page, next_cursor } = paginate(groups, query.limit, ([owner]) => owner);
  const owners = page.map(([owner, rows]) => {
    const parts = rows.map(({ owner: _owner, run_count: _runs, ...part }) => part);
    return {
      owner,
      run_count: rows.reduce((sum, row) => sum + row.run_count, 0),
      monthly_tokens: budgetFor(budgets, owner)?.monthly_tokens ?? null,
      ...billFor(parts, prices),
    };
  });
  return { month, owners, next_cursor };
}

export const usageRoutes = [
  route({
    method: "GET",
    path: "/api/usage",
    access: "member",
    summary: "List a month's tokens and cost by owner; a member sees their own",
    query: UsageQuery,
    response: UsagePage,
    async handle({ env, caller, query }) {
      const owner = query.owner ?? visibleOwner(caller);
      if (owner !== undefined && !maySeeRecordsOf(caller, owner))
        throw new Refusal(403, "forbidden", "Another owner's usage needs an admin key.");
      return usageByOwner(env, { ...query, owner });
    },
  }),

  route({
    method: "GET",
    path: "/api/chats/:id/usage",
    access: "member",
    summary: "Read a chat's tokens and cost by model",
    response: Bill,
    async handle(context) {
      const { env, caller } = context;
      const chat = await fromAnswer(chatObject(addressOf(context)).describe(caller));
      const [known, prices] = await Promise.all([usageInRuns(env, chat.id), cachedPrices(env)]);
      return billFor(splitByModel(chat.usage, known, chat.model), prices);
    },
  }),

  route({
    method: "GET",
    path: "/api/runs/:id/usage",
    access: "member",
    summary: "Read a run's tokens and cost by model",
    response: Bill,
    async handle(context) {
      const run = await requireRun(context, context.params.id);
      return billFor(usageOfRun(run), await cachedPrices(context.env));
    },
  }),

  route({
    method: "GET",
    path: "/api/prices",
    access: "admin",
    summary: "List the models' prices",
    query: NamePageQuery,
    response: PricePage,
    handle: ({ env, query }) => listPrices(env, query),
  }),

  route({
    method: "PUT",
    path: "/api/prices",
    access: "admin",
    summary: "Set a model's price, in US dollars for a million tokens",
    body: Price,
    response: SavedPrice,
    handle: ({ env, body }) => putPrice(env, body),
  }),

  route({
    method: "DELETE",
    path: "/api/prices",
    access: "admin",
    summary: "Remove a model's price",
    query: Price.pick({ model: true }),
    status: 204,
    async handle({ env, query }) {
      if (!(await deletePrice(env, query.model))) throw notFound("price");
    },
  }),

  route({
    method: "GET",
    path: "/api/budgets",
    access: "admin",
    summary: "List budgets, with what is used of each this month",
    query: NamePageQuery,
    response: BudgetPage,
    handle: ({ env, query }) => listBudgets(env, query),
  }),

  route({
    method: "PUT",
    path: "/api/budgets",
    access: "admin",
    summary: "Set the monthly token budget of an owner, or of each that a glob matches",
    body: Budget,
    response: SavedBudget,
    handle: ({ env, body }) => putBudget(env, body),
  }),

  route({
    method: "DELETE",
    path: "/api/budgets",
    access: "admin",
    summary: "Remove a budget",
    query: Budget.pick({ owner: true }),
    status: 204,
    async handle({ env, query }) {
      if (!(await deleteBudget(env, query.owner))) throw notFound("budget");
    },
  }),
];
