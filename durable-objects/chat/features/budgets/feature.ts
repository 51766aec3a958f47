// A chat's side of its owner's budget. For an owner with none, it does no I/O and stores nothing.

import { type Clock, systemClock } from "../../../../lib/async/clock.ts";
import { withDeadline } from "../../../../lib/async/deadline.ts";
import { acrossReset } from "../../../../lib/async/resets.ts";
import { ACCOUNT_PREFIX } from "../../../../lib/chat/services.ts";
import { budgetFor, knownBudgets, promptBudgets } from "../../../../lib/db/budgets.ts";
import { readStanding } from "../../../../lib/db/usage.ts";
import type { Env } from "../../../../lib/runtime/env.ts";
import { log } from "../../../../lib/runtime/log.ts";
import type { AccountCommands, Charge, Service } from "../../../../lib/runtime/service-api.ts";
import { describeError } from "../../../../lib/text/text.ts";
import type { Run } from "../../../../schema/runs.ts";
import { tokensOf } from "../../../../schema/usage.ts";
import type { Rpc } from "../../core/access.ts";
import type { Host } from "../../core/chat.ts";
import { Recorder, TurnFailure } from "../../core/run.ts";
import type { Feature } from "../feature.ts";
import { Account } from "./account.ts";

/** An account that does not answer must not stall its owner's chats. */
const DEADLINE_MS = 3000;
/** A longer wait shows in the run. */
const NOTABLE_MS = 200;

function openAccount({ ctx, env }: Host, owner: string): Service<AccountCommands> {
  const account = new Account(ctx.storage.kv, (month, runIds) =>
    readStanding(env, { owner, month, runIds }),
  );
  return { charge: ({ charges, limit }) => account.charge(charges, limit) };
}

export class Budget {
  /** What the account has not confirmed. It goes with every call, so no step overtakes a charge. */
  readonly #unconfirmed = new Map<string, Charge>();

  constructor(
    private readonly env: Env,
    private readonly owner: string,
    private readonly clock: Clock = systemClock,
  ) {}

  /** Ends the run if the owner has no tokens left. Where that cannot be known, it goes on. */
  async require(run: Run): Promise<void> {
    const recorder = new Recorder(run, this.clock);
    const start_ms = recorder.elapsed();
    const limit = budgetFor(await promptBudgets(this.env), this.owner)?.monthly_tokens;
    if (limit === undefined) return;
    this.#note(run);
    const answer = await this.#send(limit);
    if (answer === null || recorder.elapsed() - start_ms >= NOTABLE_MS) {
      const status = answer === null ? "error" : "ok";
      const error = answer === null ? "The budget's account did not answer" : undefined;
      recorder.addSpan({ kind: "preparation", name: "budget", start_ms, status, error });
    }

    const used = answer ?? tokensOf(run.summary);
    if (used < limit) return;
    throw new TurnFailure({
      kind: "budget_exceeded",
      message:
        `The monthly budget of ${this.owner} is used up: ${used.toLocaleString("en")} of ` +
        `${limit.toLocaleString("en")} tokens. It starts afresh on the first of next month (UTC), ` +
        "or an admin can raise it.",
    });
  }

  /** Tells the account all that `run` has used, and whether D1 has it as finished. It never rejects. */
  async charge(run: Run, published?: true): Promise<void> {
    if (tokensOf(run.summary) === 0 || !budgetFor(knownBudgets(), this.owner)) return;
    this.#note(run, published);
    await this.#send();
  }

  #note({ id, summary }: Run, published?: true): void {
    this.#unconfirmed.set(id, { run_id: id, tokens: tokensOf(summary), published });
  }

  /** The owner's tokens this month, or null if the account did not answer. */
  async #send(limit?: number): Promise<number | null> {
    const charges = [...this.#unconfirmed.values()];
    try {
      const used = await withDeadline({ ms: DEADLINE_MS, what: "The budget's account" }, () =>
        acrossReset(() =>
          this.env.CHAT.getByName(ACCOUNT_PREFIX + this.owner).chargeAccount(charges, limit),
        ),
      );
      for (const charge of charges)
        if (this.#unconfirmed.get(charge.run_id) === charge)
          this.#unconfirmed.delete(charge.run_id);
      return used;
    } catch (error) {
      log("warn", "budget account failed", { owner: this.owner, error: describeError(error) });
      return null;
    }
  }
}

export const budgets: Feature = {
  inReplay: {},
  inChat({ env, config, clock }) {
    const budget = new Budget(env, config.owner, clock);
    return {
      beforeSpending: (run) => budget.require(run),
      afterPublishing: (run) => budget.charge(run, true),
      onEvent(event) {
        if (event.type === "tokens_spent") void budget.charge(event.run);
      },
    };
  },
  services: { [ACCOUNT_PREFIX]: openAccount },
};

export const budgetsRpc: Rpc<"chargeAccount"> = {
  chargeAccount: async ({ service }, charges, limit) => service.charge?.({ charges, limit }) ?? 0,
};
