// What an isolate knows of the pauses, and its way to the gate.

import type { Pause } from "../../schema/pause.ts";
import { type Clock, systemClock } from "../async/clock.ts";
import { withDeadline } from "../async/deadline.ts";
import { readPauses } from "../db/pauses.ts";
import type { Env } from "../runtime/env.ts";
import { askGate } from "./services.ts";

/** Bounds how long a running turn in another isolate goes on after a pause. */
const FRESH_MS = 5000;
/** Past this the rest of the configuration is read again too, so a wait for both costs no more. */
const USABLE_MS = 30_000;
/** For D1, and then again for the gate. A turn in a new isolate may be waiting. */
const READ_MS = 500;

/** A copy of the pauses that is renewed in the background. A read that fails changes nothing in it. */
export class PauseCache {
  #pauses: Pause[] = [];
  #readAt = -Infinity;
  #askedAt = -Infinity;
  /** Rises with each piece of news, which a read that began before it must not undo. */
  #changes = 0;

  constructor(
    private readonly read: (env: Env) => Promise<Pause[]>,
    private readonly clock: Clock = systemClock,
  ) {}

  get pauses(): Pause[] {
    return this.#pauses;
  }

  get isFresh(): boolean {
    return this.clock.now() < this.#readAt + FRESH_MS;
  }

  get isUsable(): boolean {
    return this.clock.now() < this.#readAt + USABLE_MS;
  }

  /** False while somebody's read is under way, so that an isolate's chats share one. */
  get isDue(): boolean {
    return !this.isFresh && this.clock.now() >= this.#askedAt + FRESH_MS;
  }

  /** It never rejects. */
  async renew(env: Env): Promise<void> {
    const changes = this.#changes;
    const askedAt = (this.#askedAt = this.clock.now());
    const pauses = await this.read(env).catch(() => this.#pauses);
    // Nor may a slow read undo one that began after it and has ended.
    if (changes !== this.#changes || askedAt < this.#readAt) return;
    this.#pauses = pauses;
    this.#readAt = askedAt;
  }

  /** Has a change apply at once in this isolate. */
  replace(pauses: Pause[]): void {
    this.#changes++;
    this.#pauses = pauses;
    this.#readAt = this.clock.now();
  }
}

export const pauseCache = new PauseCache((env) =>
  readPauses(env, READ_MS).catch(() =>
    withDeadline({ ms: READ_MS, what: "The gate" }, () => askGate(env, "knownPauses", null)),
  ),
);

/** For a request, which can wait a moment. */
export async function currentPauses(env: Env): Promise<Pause[]> {
  if (!pauseCache.isFresh) await pauseCache.renew(env);
  return pauseCache.pauses;
}
