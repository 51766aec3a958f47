import { chatObject } from "../../../lib/chat/client.ts";
import {
  addBudget,
  budgetFor,
  cachedBudgets,
  changeBudget,
  deleteBudget,
  findBudget,
  listBudgets,
  putBudget,
} from "../../../lib/db/budgets.ts";
import { billFor, type Prices, splitByModel, usageOfRun } from "../../../lib/db/cost.ts";
import { paginate } from "../../../lib/db/database.ts";
import {
  addPrice,
  cachedPrices,
  changePrice,
  deletePrice,
  findPrice,
  listPrices,
  putPrice,
} from "../../../lib/db/prices.ts";
import {
  listTotals,
  mergeOwners,
  type Total,
  totalsByAssistant,
  totalsByModel,
  usageInRuns,
} from "../../../lib/db/usage.ts";
import { nameIn } from "../../../lib/http/input.ts";
import { route } from "../../../lib/http/route.ts";
import { maySeeRecordsOf, visibleOwner } from "../../../lib/identity/roles.ts";
import type { Env } from "../../../lib/runtime/env.ts";
import { fromAnswer, notFound, Refusal } from "../../../lib/runtime/refusal.ts";
import { PageQuery } from "../../../schema/common.ts";
import {
  Bill,
  Budget,
  BudgetPage,
  monthOf,
  Price,
  PriceChanges,
  PricePage,
  periodOf,
  SavedBudget,
  SavedPrice,
  UsagePage,
  UsageQuery,
} from "../../../schema/usage.ts";
import { addressOf } from "../chats/address.ts";
import { requireRun } from "../runs/routes.ts";

function sumOf(totals: Total[], prices: Prices): UsagePage["total"] {
  const parts = totals.map(({ owner: _owner, run_count: _runs, ...part }) => part);
  const run_count = totals.reduce((sum, total) => sum + total.run_count, 0);
  return { run_count, ...billFor(parts, prices) };
}

async function usageByOwner(env: Env, query: UsageQuery): Promise<UsagePage> {
  const present = monthOf(Date.now());
  const { month = present } = query;
  const scope = { ...query, month };
  const [totals, ofAssistants, prices, budgets] = await Promise.all([
    listTotals(env, scope),
    totalsByAssistant(env, scope),
    cachedPrices(env),
    // A budget is over all that an owner uses, so it says nothing beside one assistant's part.
    month === present && !query.assistant ? cachedBudgets(env) : [],
  ]);
  const groups = [...Map.groupBy(totals, ({ owner }) => owner)];
  const { page, next_cursor } = paginate(groups, query.limit, ([owner]) => owner);
  const owners = page.map(([owner, rows]) => ({
    owner,
    monthly_tokens: budgetFor(budgets, owner)?.monthly_tokens ?? null,
    ...sumOf(rows, prices),
  }));
  // A second read could see a turn end, and then the only page would not add up to its total.
  const isWhole = next_cursor === null && query.cursor === undefined;
  const byModel = isWhole ? mergeOwners(totals) : await totalsByModel(env, scope);
  const assistants = [...Map.groupBy(ofAssistants, ({ owner }) => owner)].map(
    ([assistant, rows]) => ({ assistant, ...sumOf(rows, prices) }),
  );
  const total = sumOf(byModel, prices);
  return { month, period: periodOf(month), total, owners, assistants, next_cursor };
}

function found<T>(what: string, value: T | undefined): T {
  if (value === undefined) throw notFound(what);
  return value;
}

function taken(what: string, name: string): Refusal {
  return new Refusal(409, "already_exists", `${name} has a ${what} already. Edit that one.`);
}

export const usageRoutes = [
  route({
    method: "GET",
    path: "/api/usage",
    access: "member",
    viewers: true,
    summary: "List a month's tokens and cost by owner and assistant; a member sees their own",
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
    viewers: true,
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
    viewers: true,
    summary: "List the models' prices",
    query: PageQuery,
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
    handle: ({ env, caller, body }) => putPrice({ env, caller }, body),
  }),

  route({
    method: "POST",
    path: "/api/prices",
    access: "admin",
    summary: "Add the price of a model that has none",
    body: Price,
    response: SavedPrice,
    status: 201,
    async handle({ env, caller, body }) {
      const added = await addPrice({ env, caller }, body);
      if (!added) throw taken("price", body.model);
      return added;
    },
  }),

  route({
    method: "GET",
    path: "/api/prices/:model",
    access: "admin",
    summary: "Read a model's price",
    response: Price,
    handle: async ({ env, params }) => found("price", await findPrice(env, nameIn(params.model))),
  }),

  route({
    method: "PATCH",
    path: "/api/prices/:model",
    access: "admin",
    summary: "Change some of a model's rates",
    body: PriceChanges,
    response: Price,
    handle: async ({ env, caller, params, body }) =>
      found("price", await changePrice({ env, caller }, nameIn(params.model), body)),
  }),

  route({
    method: "DELETE",
    path: "/api/prices",
    access: "admin",
    summary: "Remove a model's price",
    query: Price.pick({ model: true }),
    status: 204,
    async handle({ env, caller, query }) {
      if (!(await deletePrice({ env, caller }, query.model))) throw notFound("price");
    },
  }),

  route({
    method: "GET",
    path: "/api/budgets",
    access: "admin",
    viewers: true,
    summary: "List budgets, with what is used of each this month",
    query: PageQuery,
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
    handle: ({ env, caller, body }) => putBudget({ env, caller }, body),
  }),

  route({
    method: "POST",
    path: "/api/budgets",
    access: "admin",
    summary: "Add the budget of an owner or a glob that has none",
    body: Budget,
    response: SavedBudget,
    status: 201,
    async handle({ env, caller, body }) {
      const added = await addBudget({ env, caller }, body);
      if (!added) throw taken("budget", body.owner);
      return added;
    },
  }),

  route({
    method: "GET",
    path: "/api/budgets/:owner",
    access: "admin",
    summary: "Read a budget",
    response: Budget,
    handle: async ({ env, params }) => found("budget", await findBudget(env, nameIn(params.owner))),
  }),

  route({
    method: "PATCH",
    path: "/api/budgets/:owner",
    access: "admin",
    summary: "Change a budget that exists",
    body: Budget.omit({ owner: true }),
    response: Budget,
    handle: async ({ env, caller, params, body }) =>
      found(
        "budget",
        await changeBudget({ env, caller }, { owner: nameIn(params.owner), ...body }),
      ),
  }),

  route({
    method: "DELETE",
    path: "/api/budgets",
    access: "admin",
    summary: "Remove a budget",
    query: Budget.pick({ owner: true }),
    status: 204,
    async handle({ env, caller, query }) {
      if (!(await deleteBudget({ env, caller }, query.owner))) throw notFound("budget");
    },
  }),
];
