import { waitAtMost } from "../../lib/async/deadline.ts";
import { throttled } from "../../lib/async/throttle.ts";
import { isRotating, reseal } from "../../lib/crypto/seal.ts";
import { publishConnection } from "../../lib/db/connections.ts";
import { currentOptions, publishListing } from "../../lib/db/servers.ts";
import type { TokenSource } from "../../lib/mcp/bearer.ts";
import {
  admitCall,
  type CallHealth,
  endSuspensions,
  forgetOld,
  nextChangeAt,
  noteAnswer,
  noteTimeout,
  withCallHealth,
} from "../../lib/mcp/call-health.ts";
import { isStale, REFRESH_MS } from "../../lib/mcp/health.ts";
import { type Env, settingsOf } from "../../lib/runtime/env.ts";
import { log } from "../../lib/runtime/log.ts";
import type { Attempt, CallReport, Identity } from "../../lib/runtime/upstream-api.ts";
import { describeError } from "../../lib/text/text.ts";
import { isUsable, type Listing, type Target, type TrackRecord } from "../../schema/servers.ts";
import { attemptListing } from "./attempt.ts";
import type { TokenStore } from "./oauth/token-store.ts";
import { FORGET_AFTER_MS, isPublished, nextListingDelay, retryDelay } from "./schedule.ts";
import { ListingShards } from "./shards.ts";
import { type UpstreamState, UpstreamStore } from "./store.ts";
import { noteCall, trackRecordOf } from "./track-record.ts";

const PUBLISH_RETRY_MS = 5000;
/** Keeps a server that has changed its tools, and is slow to list them, from stalling a turn. */
const RELIST_WAIT_MS = 1000;
const STATS_GAP_MS = 1000;

function callHealthOf(state: UpstreamState): CallHealth {
  state.call_health ??= { tools: [] };
  return state.call_health;
}

/** A listing as everyone else sees it, with what its calls have shown. */
function shown(state: UpstreamState, listing: Listing): Listing {
  return { ...listing, health: withCallHealth(listing.health, callHealthOf(state)) };
}

function shownHealthJson(state: UpstreamState): string {
  return JSON.stringify(state.listing && shown(state, state.listing).health);
}

function isDown({ listing }: UpstreamState): boolean {
  return listing !== null && !isUsable(listing.health.outcome);
}

/**
 * Lists a server's tools in the background and publishes them to D1, so that a turn need not wait
 * for the server. It also notes how calls went, and it owns the object's alarm.
 */
export class ListingRefresher {
  readonly #store: UpstreamStore;
  readonly #shards = new ListingShards();
  #state: UpstreamState | null;
  /** The listing in flight. Whoever needs one joins it, and so waits only for what remains. */
  #attempt: Promise<Listing> | null = null;
  /** The listing that follows a server's notice that its tools have changed. */
  #relisting: Promise<unknown> | null = null;
  /** Gives the failure that D1 got in place of the listing, where it had no room for that. */
  #publishing: Promise<Listing | void> = Promise.resolve();

  /** A busy server's latency figures are stored once a second, and not after each call. */
  readonly #saveStats = throttled(STATS_GAP_MS, () => this.#state && this.#store.save(this.#state));

  constructor(
    private readonly env: Env,
    private readonly storage: DurableObjectStorage,
    private readonly tokenStore: TokenStore,
  ) {
    this.#store = new UpstreamStore(storage.kv);
    this.#state = this.#store.load();
  }

  get trackRecord(): TrackRecord {
    return trackRecordOf(this.#state);
  }

  async listing(
    target: Target,
    identity: Identity,
  ): Promise<{ listing: Listing; cached: boolean }> {
    const state = this.noteDemand(target);
    const { listing, cached } = await this.#findListing(state, identity);
    return { listing: shown(state, listing), cached };
  }

  async #findListing(
    state: UpstreamState,
    identity: Identity,
  ): Promise<{ listing: Listing; cached: boolean }> {
    const { target } = state;
    // An error in answer was quick, and may have been meant for another chat.
    if (!target.cache && (!isDown(state) || state.refused)) {
      return { listing: await this.#listForChat(state, identity), cached: false };
    }
    if (this.#relisting) await waitAtMost(RELIST_WAIT_MS, this.#relisting);
    if (!state.listing) return { listing: await this.#list(state), cached: false };
    if (isStale(state.listing.health)) void this.#list(state);
    return { listing: state.listing, cached: true };
  }

  async refresh(target: Target): Promise<Listing> {
    const state = this.noteDemand(target);
    endSuspensions(callHealthOf(state));
    const listing = await this.#list(state);
    return (await this.#publishing) ?? shown(state, listing);
  }

  demand(target: Target): void {
    void this.#list(this.noteDemand(target));
  }

  /** A trial that it grants is kept only in memory: if that is lost, one more call tries. */
  admitCall(tool: string, runId: string): string | null {
    return this.#state && admitCall(callHealthOf(this.#state), tool, runId);
  }

  async reportCall(target: Target, report: CallReport): Promise<void> {
    const { outcome, tool } = report;
    const state = this.noteDemand(target);
    const calls = callHealthOf(state);
    const before = { calls: JSON.stringify(calls), health: shownHealthJson(state) };
    if (report.tools_changed) this.#relist(state);
    else if (outcome !== "answered" && outcome !== "timeout") void this.#list(state);
    if (outcome === "answered") noteAnswer(calls, tool);
    if (outcome === "timeout") this.#noteTimeout(state, tool);
    if (isPublished(state)) noteCall(state, report);

    if (shownHealthJson(state) !== before.health) {
      state.due_at &&= Math.min(state.due_at, nextChangeAt(calls));
      state.published = !isPublished(state);
      this.#save(state);
      this.#publish(state);
      await this.#publishing;
    } else if (JSON.stringify(calls) !== before.calls) {
      // One row, and the alarm stays as it is: a call changes nothing about when to list.
      this.#store.save(state);
    } else if (isPublished(state)) this.#saveStats();
  }

  /** A listing that is in flight was made with the tokens of before. */
  async listAnew(target: Target): Promise<Listing> {
    await this.#attempt;
    return this.refresh(target);
  }

  async alarm(): Promise<void> {
    const state = this.#state;
    if (!state) return;
    try {
      if (state.due_at === null && state.published) return await this.#retireUnlessConnected(state);
      if (state.due_at !== null && state.due_at <= Date.now()) await this.#list(state);
      else this.#publish(state);
      await this.#publishing;
      this.#setAlarm(state);
    } catch (error) {
      // Six throws in a row would end the alarm, and with it the server's way back.
      log("error", "upstream alarm failed", {
        server: state.target.slug,
        error: describeError(error),
      });
      await this.storage.setAlarm(Date.now() + REFRESH_MS);
    }
  }

  /** Its copy of the credentials is what it lists with. A newer copy may so far be only in memory. */
  async reseal(): Promise<void> {
    const state = this.#state;
    if (!state) return;
    const { target } = state;
    const sealed = (await reseal(settingsOf(this.env), [target.sealed])).fresh.get(target.sealed);
    if (sealed && state.target === target) state.target = { ...target, sealed };
    if (state === this.#state) this.#store.save(state);
  }

  noteDemand(target: Target): UpstreamState {
    const now = Date.now();
    const unlisted = {
      listing: null,
      refused: false,
      failures: 0,
      published: true,
    };
    this.#state ??= { ...unlisted, target, demanded_at: 0, due_at: null };
    const state = this.#state;
    const mayBeOld = target.sealed !== state.target.sealed || state.demanded_at === 0;
    state.target = target;
    // It may come from a cache, after the rotation has been here.
    if (mayBeOld && isRotating(settingsOf(this.env))) void this.reseal();
    if (now - state.demanded_at < REFRESH_MS) return state;

    state.demanded_at = now;
    // Until the listing that this demand leads to has set its own time, the alarm backs it.
    state.due_at ??= now + retryDelay(1);
    this.#save(state);
    return state;
  }

  #attemptListing({ target, listing }: UpstreamState, identity?: Identity): Promise<Attempt> {
    const tokens: TokenSource = (rejection) => this.tokenStore.token(target, rejection);
    const known = listing?.protocol ?? null;
    return attemptListing({ env: this.env, target, known, identity, tokens });
  }

  /** Asking again is of no use until somebody connects the server. */
  #awaitsConnect({ target }: UpstreamState): boolean {
    return target.auth !== undefined && !this.tokenStore.isConnected;
  }

  #list(state: UpstreamState): Promise<Listing> {
    this.#attempt ??= this.#attemptListing(state)
      .then((attempt) => this.#record(state, attempt))
      .finally(() => {
        this.#attempt = null;
      });
    return this.#attempt;
  }

  /** A listing that is in flight may have been answered before the change. */
  #relist(state: UpstreamState): void {
    const relisting = Promise.resolve(this.#attempt)
      .then(() => this.#list(state))
      .finally(() => {
        if (this.#relisting === relisting) this.#relisting = null;
      });
    this.#relisting = relisting;
  }

  /** The tools, and whatever the server says, are that chat's alone. Only its silence concerns the others. */
  async #listForChat(state: UpstreamState, identity: Identity): Promise<Listing> {
    const { target, listing } = state;
    const attempt = await this.#shards.run((shard) => {
      if (shard === 0) return this.#attemptListing(state, identity);
      const other = this.env.UPSTREAM.getByName(`lane:${shard}:${target.upstream}`);
      return other.listOnce(target, identity, listing?.protocol ?? null);
    });
    if (attempt.listing.health.outcome === "timeout") this.#record(state, attempt);
    return attempt.listing;
  }

  #record(state: UpstreamState, { listing, refused }: Attempt): Listing {
    const calls = callHealthOf(state);
    forgetOld(calls);
    const failures = isUsable(listing.health.outcome) ? 0 : state.failures + 1;
    Object.assign(state, { listing, refused, failures, published: !isPublished(state) });
    const { error: message, checked_at: at } = listing.health;
    if (message !== undefined) state.last_error = { at, during: "listing", message };
    const delay = nextListingDelay(state);
    state.due_at =
      delay === null || this.#awaitsConnect(state)
        ? null
        : Math.min(Date.now() + delay, nextChangeAt(calls));
    // A failure that is no longer retried says nothing about the server: it counts as never listed.
    if (delay === null && failures > 0 && !isPublished(state))
      Object.assign(state, { listing: null, failures: 0 });
    this.#save(state);
    this.#publish(state);
    return listing;
  }

  #noteTimeout(state: UpstreamState, tool: string): void {
    const calls = callHealthOf(state);
    const suspended = noteTimeout(calls, tool, state.listing?.tools.length ?? 0);
    const fields = { server: state.target.slug, tool, timeouts: calls.server?.timeouts };
    if (suspended) log("warn", `MCP ${suspended} suspended`, fields);
  }

  /** One write at a time, so that an older listing cannot land on a newer one. */
  #publish(state: UpstreamState): void {
    this.#publishing = this.#publishing.then(async () => {
      const listed = state.listing;
      if (state.published || !listed) return;
      const listing = shown(state, listed);
      try {
        const { target } = state;
        const { options, crowdedOut } = target.holder
          ? await publishConnection(this.env, target, this.#awaitsConnect(state) ? null : listing)
          : await publishListing(this.env, target, listing);
        // A disabled server keeps its tokens, so that nobody has to connect it again.
        if (!options || !(options.enabled || target.auth)) return await this.#retire(state);
        if (!options.enabled) state.due_at = null;
        state.published =
          state.listing === listed && shownHealthJson(state) === JSON.stringify(listing.health);
        this.#save(state);
        return crowdedOut;
      } catch {
        // The query has logged why. The alarm that `#save` set tries again.
      }
    });
  }

  #save(state: UpstreamState): void {
    if (state !== this.#state) return;
    this.#store.save(state);
    this.#setAlarm(state);
  }

  #setAlarm(state: UpstreamState): void {
    if (state !== this.#state) return;
    const due = state.due_at ?? state.demanded_at + FORGET_AFTER_MS;
    void this.storage.setAlarm(
      state.published ? due : Math.min(due, Date.now() + PUBLISH_RETRY_MS),
    );
  }

  /** Tokens are kept however long nobody uses them, for as long as their server is there. */
  async #retireUnlessConnected(state: UpstreamState): Promise<void> {
    const { target } = state;
    if (!this.tokenStore.isConnected) return this.#retire(state);
    if (!(await currentOptions(this.env, target))) {
      if (target.holder) await publishConnection(this.env, target, null);
      return this.#retire(state);
    }
    if (state.due_at === null) await this.storage.setAlarm(Date.now() + FORGET_AFTER_MS);
  }

  /** Forgets the server: it was deleted, disabled, given a new address, or long unwanted. */
  async #retire(state: UpstreamState): Promise<void> {
    if (state !== this.#state) return;
    this.#state = null;
    this.#store.reset();
    await Promise.all([this.tokenStore.revoke(state.target), this.storage.deleteAll()]);
  }
}
