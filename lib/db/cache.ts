import { Recent } from "../recent.ts";
import { askD1 } from "./database.ts";

const FRESH_MS = 30_000;
/** With a copy to fall back on, a read gets only this long. */
const SHORT_DEADLINE_MS = 500;
/** After a failed read the copy serves this long, so that not every request pays the deadline. */
const REST_MS = 5000;
const MAX_ENTRIES = 5000;

/**
 * Keeps reads of D1 in the isolate's memory for 30 seconds, and serves the last copy while D1 is
 * slow or down. It holds values, never promises: a request must not wait on another's I/O.
 */
export class ReadCache<Value> {
  readonly #entries = new Recent<{ value: Value; fresh_until: number }>(MAX_ENTRIES);
  #changes = 0;

  /** A null result is not kept. With no copy to serve, a failed read is a 503. */
  async get<Read extends Value | null>(
    key: string,
    read: (last?: Value) => Promise<Read>,
  ): Promise<Value | Read> {
    const entry = this.#entries.get(key);
    if (entry && Date.now() < entry.fresh_until) return entry.value;

    const changes = this.#changes;
    try {
      const value = await askD1(read(entry?.value), entry && SHORT_DEADLINE_MS);
      // What was read before a change in this isolate must not pass for what is true after it.
      const fresh_until = changes === this.#changes ? Date.now() + FRESH_MS : 0;
      if (value === null) this.#entries.delete(key);
      else this.#entries.set(key, { value, fresh_until });
      return value;
    } catch (error) {
      if (!entry) throw error;
      entry.fresh_until = Date.now() + REST_MS;
      return entry.value;
    }
  }

  /** Has the next `get` read D1. The copy stays, in case that fails. */
  expire(key: string): void {
    this.#changes++;
    const entry = this.#entries.get(key);
    if (entry) entry.fresh_until = 0;
  }

  /** For a copy that must never serve again. */
  forget(key: string): void {
    this.#changes++;
    this.#entries.delete(key);
  }
}
