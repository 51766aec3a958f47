/** Time, as something that a test can replace. */
export interface Clock {
  now(): number;
  /** Calls `ring` after `ms`, and returns what cancels that. */
  after(ms: number, ring: () => void): () => void;
}

export const systemClock: Clock = {
  now: () => Date.now(),
  after(ms, ring) {
    const timer = setTimeout(ring, ms);
    return () => clearTimeout(timer);
  },
};
