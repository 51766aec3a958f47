/** Each may hold two of an object's six connections: its own, and the goodbye of the one before. */
const LISTINGS_PER_OBJECT = 2;

/**
 * Spreads the listings that chats make for themselves over as many objects as it takes. In one
 * object's queue they would time out, and a healthy server would count as down for everyone.
 */
export class ListingShards {
  readonly #taken = new Set<number>();

  /** `work` gets the lowest shard that has room. Shard 0 is this object. */
  async run<T>(work: (shard: number) => Promise<T>): Promise<T> {
    let place = 0;
    while (this.#taken.has(place)) place++;
    this.#taken.add(place);
    try {
      return await work(Math.floor(place / LISTINGS_PER_OBJECT));
    } finally {
      this.#taken.delete(place);
    }
  }
}
