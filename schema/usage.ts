import * as z from "zod";
import { NextCursor, PageQuery, Slug, Time } from "./common.ts";
import { Usage } from "./runs.ts";
import { splitModel } from "./settings.ts";
import { isoTime } from "./time.ts";

/** Whoever can own a chat: a key's owner, an Access address, `hook:SLUG`, `schedule:SLUG` or `slack:TEAM`. */
const ChatOwner = z
  .string()
  .regex(
    /^((hook|schedule|slack):)?[!-9;-~]{1,320}$/,
    "must be a key's owner (without `key:`), hook:SLUG, schedule:SLUG or slack:TEAM",
  );

const Rate = z.number().min(0).max(1_000_000);

/** US dollars for a million tokens. Cached tokens with no rate of their own cost as input does. */
export const Price = z.strictObject({
  model: z
    .string()
    .max(400)
    .refine((id) => splitModel(id) !== null, "must be provider/model, as a run shows it"),
  input: Rate,
  output: Rate,
  cache_read: Rate.nullable().default(null),
  cache_write: Rate.nullable().default(null),
});
export type Price = z.infer<typeof Price>;

export const PriceChanges = z
  .strictObject({
    input: Rate,
    output: Rate,
    cache_read: Rate.nullable(),
    cache_write: Rate.nullable(),
  })
  .partial();
export type PriceChanges = z.infer<typeof PriceChanges>;

/** Set where a name matches nothing that the deployment knows. */
const Warning = z.string().optional();

export const SavedPrice = Price.extend({ warning: Warning });
export type SavedPrice = z.infer<typeof SavedPrice>;

export const PricePage = z.object({ prices: z.array(SavedPrice), next_cursor: NextCursor });
export type PricePage = z.infer<typeof PricePage>;

/**
 * Input and output tokens together, for each calendar month in UTC. A glob as `owner` gives that
 * many to each owner that it matches.
 */
export const Budget = z.strictObject({ owner: ChatOwner, monthly_tokens: z.int().min(0) });
export type Budget = z.infer<typeof Budget>;

export const SavedBudget = Budget.extend({ warning: Warning });
export type SavedBudget = z.infer<typeof SavedBudget>;

export const BudgetPage = z.object({
  /** A glob's `used_tokens` is the most that any one of its owners has used. */
  budgets: z.array(SavedBudget.extend({ used_tokens: z.number() })),
  next_cursor: NextCursor,
});
export type BudgetPage = z.infer<typeof BudgetPage>;

export const ModelUsage = Usage.extend({ model: z.string() });
export type ModelUsage = z.infer<typeof ModelUsage>;

/** Null where there is no price. */
const Cost = z.number().nullable();

/** Tokens and what they cost at today's prices. The total cost leaves out models with no price. */
export const Bill = Usage.extend({
  cost_usd: Cost,
  models: z.array(ModelUsage.extend({ cost_usd: Cost })),
});
export type Bill = z.infer<typeof Bill>;

export const OwnerUsage = Bill.extend({
  owner: z.string(),
  run_count: z.number(),
  /** Null for any month but the present one: only the budgets of today are kept. */
  monthly_tokens: z.number().nullable(),
});
export type OwnerUsage = z.infer<typeof OwnerUsage>;

export const AssistantUsage = Bill.extend({ assistant: z.string(), run_count: z.number() });
export type AssistantUsage = z.infer<typeof AssistantUsage>;

export const UsagePage = z.object({
  month: z.string(),
  /** The month's first moment, and the next month's. A run counts in the month in which it ends. */
  period: z.object({ from: Time, until: Time }),
  /** Of all the owners that were asked for, on this page or another. */
  total: Bill.extend({ run_count: z.number() }),
  owners: z.array(OwnerUsage),
  /** The part of `total` that each assistant used, those that were deleted included. */
  assistants: z.array(AssistantUsage),
  next_cursor: NextCursor,
});
export type UsagePage = z.infer<typeof UsagePage>;

export const UsageQuery = PageQuery.extend({
  month: z
    .string()
    .regex(/^\d{4}-(0[1-9]|1[0-2])$/, "must be a month such as 2027-01")
    .optional(),
  owner: ChatOwner.optional(),
  assistant: Slug.optional(),
});
export type UsageQuery = z.infer<typeof UsageQuery>;

/** Such as `2027-01`, in UTC. */
export function monthOf(time: number): string {
  return new Date(time).toISOString().slice(0, 7);
}

export function periodOf(month: string): UsagePage["period"] {
  const start = new Date(`${month}-01`);
  return { from: start.toISOString(), until: isoTime(start.setUTCMonth(start.getUTCMonth() + 1)) };
}

export type Tokens = Pick<Usage, "input_tokens" | "output_tokens">;

/** What counts against a budget. */
export function tokensOf({ input_tokens, output_tokens }: Tokens): number {
  return input_tokens + output_tokens;
}
