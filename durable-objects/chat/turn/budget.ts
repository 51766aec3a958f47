import { cachedBudgets } from "../../../lib/db/budgets.ts";
import { cachedUsedTokens } from "../../../lib/db/usage.ts";
import { waitAtMost } from "../../../lib/deadline.ts";
import type { Env } from "../../../lib/env.ts";
import { Recent } from "../../../lib/recent.ts";
import type { Run } from "../../../schema/runs.ts";
import { monthOf, tokensOf } from "../../../schema/usage.ts";
import type { LiveChat } from "../live-chat.ts";
import { TurnFailure } from "./turn.ts";

/** Enough for a healthy D1. Without any wait, a quiet deployment would never know its budgets. */
const PATIENCE_MS = 250;
/** Once D1 has missed that, steps in this isolate do not wait for it for this long. */
const IMPATIENT_MS = 30_000;
const MAX_OWNERS = 5000;

/** The last that was heard of each month and owner with a budget, however late it came. */
const standings = new Recent<{ budget: number; used: number }>(MAX_OWNERS);
let impatientUntil = 0;

async function refreshStanding(env: Env, owner: string, month: string): Promise<void> {
  const key = `${month}/${owner}`;
  const budget = (await cachedBudgets(env)).get(owner);
  if (budget === undefined) standings.delete(key);
  else standings.set(key, { budget, used: await cachedUsedTokens(env, owner, month) });
}

/** Ends the run if its chat's owner has no tokens left. Where that is not known, it goes on. */
export async function requireBudget(chat: LiveChat, run: Run): Promise<void> {
  const now = Date.now();
  const month = monthOf(now);
  const patient = now >= impatientUntil;
  let heard = false;
  const refreshing = refreshStanding(chat.env, run.owner, month).then(() => (heard = true));
  await waitAtMost(patient ? PATIENCE_MS : 0, refreshing);
  if (patient && !heard) impatientUntil = now + IMPATIENT_MS;

  const standing = standings.get(`${month}/${run.owner}`);
  if (!standing) return;
  const used = standing.used + tokensOf(run.summary);
  if (used < standing.budget) return;
  throw new TurnFailure({
    kind: "budget_exceeded",
    message:
      `The monthly budget of ${run.owner} is used up: ${used.toLocaleString("en")} of ` +
      `${standing.budget.toLocaleString("en")} tokens. It starts afresh on the first of next month (UTC), ` +
      "or an admin can raise it.",
  });
}
