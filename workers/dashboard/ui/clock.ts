// One clock for the whole page, so that a time, and any state that depends on it, moves on while
// the data stays the same.
import { useSyncExternalStore } from "react";

const TICK_MS = 1000;

const readers = new Set<() => void>();
let timer: ReturnType<typeof setInterval> | undefined;

function subscribe(reader: () => void): () => void {
  readers.add(reader);
  timer ??= setInterval(() => {
    for (const read of readers) read();
  }, TICK_MS);
  return () => {
    readers.delete(reader);
    if (readers.size > 0) return;
    clearInterval(timer);
    timer = undefined;
  };
}

/**
 * A value that depends on the time. The component renders again only when that value changes, so
 * a transcript with a thousand times in it stays cheap.
 *
 * @example const isExpired = useClock((now) => Date.parse(key.expires_at) <= now);
 */
export function useClock<Value extends string | number | boolean | null>(
  read: (now: number) => Value,
): Value {
  // React asks more than once in a render, and must get the same answer.
  return useSyncExternalStore(subscribe, () => read(Math.ceil(Date.now() / TICK_MS) * TICK_MS));
}
