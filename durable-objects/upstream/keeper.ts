import { publishConnection } from "../../lib/db/connections.ts";
import { currentOptions, publishListing } from "../../lib/db/servers.ts";
import type { Env } from "../../lib/env.ts";
import type { Attempt, CallReport, Identity } from "../../lib/interfaces/upstream-api.ts";
import { log } from "../../lib/log.ts";
import type { TokenSource } from "../../lib/mcp/bearer.ts";
import { failedListing, healthSince, isStale, REFRESH_MS } from "../../lib/mcp/health.ts";
import { describeError } from "../../lib/text.ts";
import { TIMEOUTS_BEFORE_SUSPENSION } from "../../schema/limits.ts";
import { isUsable, type Listing, type Target, type TrackRecord } from "../../schema/servers.ts";
import { attemptListing } from "./attempt.ts";
import { Lanes } from "./lanes.ts";
import type { Keyring } from "./oauth/keyring.ts";
import { FORGET_AFTER_MS, isPublished, nextListingDelay, retryDelay } from "./schedule.ts";
import { type UpstreamState, UpstreamStore } from "./store.ts";
import { noteCall, trackRecordOf } from "./track-record.ts";

const PUBLISH_RETRY_MS = 5000;

function isDown({ listing }: UpstreamState): boolean {
  return listing !== null && !isUsable(listing.health.outcome);
}

/** Keeps a server's listing fresh, and D1's copy of it. It owns the object's alarm. */
export class Keeper {
  readonly #store: UpstreamStore;
  readonly #lanes = new Lanes();
  #state: UpstreamState | null;
  /** The listing in flight. Whoever needs one joins it, and so waits only for what remains. */
  #attempt: Promise<Listing> | null = null;
  /** Gives the failure that D1 got in place of the listing, where it had no room for that. */
  #publishing: Promise<Listing | void> = Promise.resolve();

  constructor(
    private readonly env: Env,
    private readonly storage: DurableObjectStorage,
    private readonly keyring: Keyring,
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
    // An error in answer was quick, and may have been meant for another chat.
    if (!target.cache && (!isDown(state) || state.refused)) {
      return { listing: await this.#listForChat(state, identity), cached: false };
    }
    if (!state.listing) return { listing: await this.#list(state), cached: false };
    if (isStale(state.listing.health)) void this.#list(state);
    return { listing: state.listing, cached: true };
  }

  async refresh(target: Target): Promise<Listing> {
    const state = this.noteDemand(target);
    state.suspended_until = 0;
    const listing = await this.#list(state);
    return (await this.#publishing) ?? listing;
  }

  demand(target: Target): void {
    void this.#list(this.noteDemand(target));
  }

  async reportCall(target: Target, report: CallReport): Promise<void> {
    const { outcome } = report;
    const state = this.noteDemand(target);
    const before = state.timeouts;
    if (outcome !== "answered" && outcome !== "timeout") void this.#list(state);
    if (outcome === "answered") state.timeouts = 0;
    if (outcome === "timeout") state.timeouts++;
    if (isPublished(state)) noteCall(state, report);

    if (outcome === "timeout" && state.timeouts >= TIMEOUTS_BEFORE_SUSPENSION) {
      this.#suspend(state);
      await this.#publishing;
    } else if (isPublished(state) || state.timeouts !== before) {
      // One row, and the alarm stays as it is: a call changes nothing about when to list.
      this.#store.save(state);
    }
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

  noteDemand(target: Target): UpstreamState {
    const now = Date.now();
    const unlisted = {
      listing: null,
      refused: false,
      failures: 0,
      timeouts: 0,
      suspended_until: 0,
      published: true,
    };
    this.#state ??= { ...unlisted, target, demanded_at: 0, due_at: null };
    const state = this.#state;
    state.target = target;
    if (now - state.demanded_at < REFRESH_MS) return state;

    state.demanded_at = now;
    // Until the listing that this demand leads to has set its own time, the alarm backs it.
    state.due_at ??= now + retryDelay(1);
    this.#save(state);
    return state;
  }

  #attemptListing({ target, listing }: UpstreamState, identity?: Identity): Promise<Attempt> {
    const tokens: TokenSource = (rejection) => this.keyring.token(target, rejection);
    const known = listing?.protocol ?? null;
    return attemptListing({ env: this.env, target, known, identity, tokens });
  }

  /** Asking again is of no use until somebody connects the server. */
  #awaitsConnect({ target }: UpstreamState): boolean {
    return target.auth !== undefined && !this.keyring.isConnected;
  }

  #list(state: UpstreamState): Promise<Listing> {
    this.#attempt ??= this.#attemptListing(state)
      .then((attempt) => this.#record(state, attempt))
      .finally(() => {
        this.#attempt = null;
      });
    return this.#attempt;
  }

  /** The tools, and whatever the server says, are that chat's alone. Only its silence concerns the others. */
  async #listForChat(state: UpstreamState, identity: Identity): Promise<Listing> {
    const { target, listing } = state;
    const attempt = await this.#lanes.run((lane) => {
      if (lane === 0) return this.#attemptListing(state, identity);
      const other = this.env.UPSTREAM.getByName(`lane:${lane}:${target.upstream}`);
      return other.listOnce(target, identity, listing?.protocol ?? null);
    });
    if (attempt.listing.health.outcome === "timeout") this.#record(state, attempt);
    return attempt.listing;
  }

  #record(state: UpstreamState, { listing, refused }: Attempt): Listing {
    if (state.listing && Date.now() < state.suspended_until) return state.listing;
    const failures = isUsable(listing.health.outcome) ? 0 : state.failures + 1;
    Object.assign(state, { listing, refused, failures, published: !isPublished(state) });
    const { error: message, checked_at: at } = listing.health;
    if (message !== undefined) state.last_error = { at, during: "listing", message };
    const delay = nextListingDelay(state);
    state.due_at = delay === null || this.#awaitsConnect(state) ? null : Date.now() + delay;
    // A failure that is no longer retried says nothing about the server: it counts as never listed.
    if (delay === null && failures > 0 && !isPublished(state))
      Object.assign(state, { listing: null, failures: 0 });
    this.#save(state);
    this.#publish(state);
    return listing;
  }

  #suspend(state: UpstreamState): void {
    const now = Date.now();
    const error = `Suspended after ${state.timeouts} calls in a row timed out`;
    log("warn", "MCP server suspended", { server: state.target.slug, timeouts: state.timeouts });
    state.listing = failedListing(healthSince(now, { outcome: "timeout", error }));
    state.suspended_until = now + retryDelay(state.timeouts - TIMEOUTS_BEFORE_SUSPENSION + 1);
    Object.assign(state, {
      refused: false,
      due_at: state.suspended_until,
      published: !isPublished(state),
    });
    this.#save(state);
    this.#publish(state);
  }

  /** One write at a time, so that an older listing cannot land on a newer one. */
  #publish(state: UpstreamState): void {
    this.#publishing = this.#publishing.then(async () => {
      const { listing } = state;
      if (state.published || !listing) return;
      try {
        const { target } = state;
        const { options, crowdedOut } = target.holder
          ? await publishConnection(this.env, target, this.#awaitsConnect(state) ? null : listing)
          : await publishListing(this.env, target, listing);
        // A disabled server keeps its tokens, so that nobody has to connect it again.
        if (!options || !(options.enabled || target.auth)) return await this.#retire(state);
        if (!options.enabled) state.due_at = null;
        state.published = state.listing === listing;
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
    if (!this.keyring.isConnected) return this.#retire(state);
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
    await Promise.all([this.keyring.revoke(state.target), this.storage.deleteAll()]);
  }
}
