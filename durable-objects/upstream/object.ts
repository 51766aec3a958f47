import { DurableObject } from "cloudflare:workers";
import type { Env } from "../../lib/runtime/env.ts";
import { type Answer, toAnswer } from "../../lib/runtime/refusal.ts";
import type {
  Attempt,
  CallReport,
  ConnectReturn,
  ConnectStart,
  Identity,
  Rejection,
  TokenAnswer,
  Trial,
  UpstreamApi,
} from "../../lib/runtime/upstream-api.ts";
import type { Listing, Protocol, Target, TrackRecord, TriedTool } from "../../schema/servers.ts";
import { attemptListing } from "./attempt.ts";
import { Keeper } from "./keeper.ts";
import { Consent } from "./oauth/consent.ts";
import { Keyring } from "./oauth/keyring.ts";
import { runTrial } from "./trial.ts";

/** One remote server under one credential: its listing, off every turn's path, and its tokens. */
export class Upstream extends DurableObject<Env> implements UpstreamApi {
  readonly #keyring = new Keyring(this.env, this.ctx.storage.kv);
  readonly #consent = new Consent(this.env, this.ctx.storage.kv, this.#keyring);
  readonly #keeper = new Keeper(this.env, this.ctx.storage, this.#keyring);

  listing(target: Target, identity: Identity): Promise<{ listing: Listing; cached: boolean }> {
    return this.#keeper.listing(target, identity);
  }

  listOnce(target: Target, identity: Identity, known: Protocol | null): Promise<Attempt> {
    return attemptListing({ env: this.env, target, identity, known });
  }

  refresh(target: Target): Promise<Listing> {
    return this.#keeper.refresh(target);
  }

  async demand(target: Target): Promise<void> {
    this.#keeper.demand(target);
  }

  async admitCall(tool: string, runId: string): Promise<string | null> {
    return this.#keeper.admitCall(tool, runId);
  }

  reportCall(target: Target, report: CallReport): Promise<void> {
    return this.#keeper.reportCall(target, report);
  }

  async tryTool(target: Target, trial: Trial): Promise<TriedTool> {
    const { tried, report } = await runTrial(this.env, target, trial);
    await this.reportCall(target, report);
    return tried;
  }

  async trackRecord(): Promise<TrackRecord> {
    return this.#keeper.trackRecord;
  }

  accessToken(target: Target, rejection?: Rejection): Promise<TokenAnswer> {
    return this.#keyring.token(target, rejection);
  }

  async inspectLink(issuedAt: number): Promise<{ spent: boolean; connected: boolean }> {
    return { spent: this.#consent.isSpent(issuedAt), connected: this.#keyring.isConnected };
  }

  startConnect(target: Target, start: ConnectStart): Promise<Answer<string>> {
    // The alarm that this sets clears up after a person who never comes back.
    this.#keeper.noteDemand(target);
    return toAnswer(() => this.#consent.start(target, start));
  }

  finishConnect(target: Target, given: ConnectReturn): Promise<Answer<Listing>> {
    return toAnswer(async () => {
      await this.#consent.finish(target, given);
      return this.#keeper.listAnew(target);
    });
  }

  async disconnect(target: Target, issuedAt?: number): Promise<void> {
    this.#consent.cancel(issuedAt);
    await Promise.all([this.#keyring.revoke(target), this.#keeper.listAnew(target)]);
  }

  override alarm(): Promise<void> {
    return this.#keeper.alarm();
  }
}
