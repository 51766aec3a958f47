import { DurableObject } from "cloudflare:workers";
import { requireSameKeys } from "../../lib/crypto/rotation.ts";
import { type Env, settingsOf } from "../../lib/runtime/env.ts";
import { type Answer, toAnswer } from "../../lib/runtime/refusal.ts";
import type { ResealResult } from "../../lib/runtime/rotation-api.ts";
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
import { ListingRefresher } from "./listing-refresher.ts";
import { Consent } from "./oauth/consent.ts";
import { TokenStore } from "./oauth/token-store.ts";
import { runTrial } from "./trial.ts";

/** One remote server under one credential: its listing, off every turn's path, and its tokens. */
export class Upstream extends DurableObject<Env> implements UpstreamApi {
  readonly #tokenStore = new TokenStore(this.env, this.ctx.storage.kv);
  readonly #consent = new Consent(this.env, this.ctx.storage.kv, this.#tokenStore);
  readonly #refresher = new ListingRefresher(this.env, this.ctx.storage, this.#tokenStore);

  listing(target: Target, identity: Identity): Promise<{ listing: Listing; cached: boolean }> {
    return this.#refresher.listing(target, identity);
  }

  listOnce(target: Target, identity: Identity, known: Protocol | null): Promise<Attempt> {
    return attemptListing({ env: this.env, target, identity, known });
  }

  refresh(target: Target): Promise<Listing> {
    return this.#refresher.refresh(target);
  }

  async demand(target: Target): Promise<void> {
    this.#refresher.demand(target);
  }

  async admitCall(tool: string, runId: string): Promise<string | null> {
    return this.#refresher.admitCall(tool, runId);
  }

  reportCall(target: Target, report: CallReport): Promise<void> {
    return this.#refresher.reportCall(target, report);
  }

  async tryTool(target: Target, trial: Trial): Promise<TriedTool> {
    const { tried, report } = await runTrial(this.env, target, trial);
    await this.reportCall(target, report);
    return tried;
  }

  async trackRecord(): Promise<TrackRecord> {
    return this.#refresher.trackRecord;
  }

  accessToken(target: Target, rejection?: Rejection): Promise<TokenAnswer> {
    return this.#tokenStore.token(target, rejection);
  }

  async inspectLink(issuedAt: number): Promise<{ spent: boolean; connected: boolean }> {
    return { spent: this.#consent.isSpent(issuedAt), connected: this.#tokenStore.isConnected };
  }

  startConnect(target: Target, start: ConnectStart): Promise<Answer<string>> {
    // The alarm that this sets clears up after a person who never comes back.
    this.#refresher.noteDemand(target);
    return toAnswer(() => this.#consent.start(target, start));
  }

  finishConnect(target: Target, given: ConnectReturn): Promise<Answer<Listing>> {
    return toAnswer(async () => {
      await this.#consent.finish(target, given);
      return this.#refresher.listAnew(target);
    });
  }

  async disconnect(target: Target, issuedAt?: number): Promise<void> {
    this.#consent.cancel(issuedAt);
    await Promise.all([this.#tokenStore.revoke(target), this.#refresher.listAnew(target)]);
  }

  reseal(keys: string): Promise<Answer<ResealResult>> {
    return toAnswer(async () => {
      await requireSameKeys(settingsOf(this.env), keys);
      await Promise.all([this.#refresher.reseal(), this.#consent.reseal()]);
      return this.#tokenStore.reseal();
    });
  }

  hasUnreadableGrant(): Promise<boolean> {
    return this.#tokenStore.isUnreadable();
  }

  override alarm(): Promise<void> {
    return this.#refresher.alarm();
  }
}
