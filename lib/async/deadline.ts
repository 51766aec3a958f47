import { type Clock, systemClock } from "./clock.ts";

export class DeadlineError extends Error {
  override name = "DeadlineError";
}

export interface Deadline {
  ms: number;
  /** Completes the message "… timed out after N ms". */
  what: string;
  /** Ends the wait early, with this signal's reason. */
  signal?: AbortSignal;
  clock?: Clock;
}

/** Starts a timer that may call `stop`, and returns what clears it. */
export type Watch = (stop: (reason: unknown) => void) => () => void;

/**
 * Runs `work` until `watch` or `signal` stops it, whether or not `work` heeds the signal it is
 * given. No timer outlives the call, since a pending one keeps a Durable Object awake.
 */
export async function untilStopped<T>(
  { watch, signal }: { watch: Watch; signal?: AbortSignal },
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  signal?.throwIfAborted();
  const controller = new AbortController();
  const stopped = Promise.withResolvers<never>();
  const stop = (reason: unknown): void => {
    stopped.reject(reason);
    controller.abort(reason);
  };
  const passOn = (): void => stop(signal?.reason);
  const endWatch = watch(stop);
  signal?.addEventListener("abort", passOn);
  try {
    return await Promise.race([stopped.promise, work(controller.signal)]);
  } finally {
    endWatch();
    signal?.removeEventListener("abort", passOn);
  }
}

/** Runs `work`, and settles by the deadline whatever `work` does. */
export function withDeadline<T>(
  { ms, what, signal, clock = systemClock }: Deadline,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const watch: Watch = (stop) =>
    clock.after(ms, () => stop(new DeadlineError(`${what} timed out after ${ms} ms`)));
  return untilStopped({ watch, signal }, work);
}

/** Waits until `work` has settled or `ms` have passed, and ignores how it went. */
export async function waitAtMost(ms: number, work: Promise<unknown>, clock?: Clock): Promise<void> {
  await withDeadline({ ms, what: "Waiting", clock }, () => work).catch(() => {});
}

/** Rejects with the signal's reason if that comes first. */
export async function sleep(ms: number, signal?: AbortSignal, clock?: Clock): Promise<void> {
  await withDeadline({ ms, what: "Sleeping", signal, clock }, () => new Promise(() => {})).catch(
    () => {},
  );
  signal?.throwIfAborted();
}

/** The pause after the nth failure in a row: `first`, doubling up to `max`. */
export function backoff(failures: number, range: { first: number; max: number }): number {
  return Math.min(range.first * 2 ** Math.max(0, failures - 1), range.max);
}

/** Takes up to a quarter off, so that chats that failed together do not retry together. */
export function jitter(ms: number): number {
  return Math.round(ms * (1 - Math.random() / 4));
}
