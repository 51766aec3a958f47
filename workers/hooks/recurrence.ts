// Tells a retry from the same thing happening again, where the sender gives its events no id. A
// monitor's second "down" has the body of its first, so only what came just before can decide.

import { Recent } from "../../lib/async/recent.ts";
import type { Env } from "../../lib/runtime/env.ts";
import { MINUTE_MS } from "../../schema/time.ts";
import { type Arrival, type LogEntry, latestArrival } from "./store/deliveries.ts";

/** Longer than senders pause between retries. Without it, a nightly job would fire only once. */
const REPEAT_WINDOW_MS = 30 * MINUTE_MS;
const MAX_HOOKS_REMEMBERED = 1000;

/** Each hook's latest event in this isolate. It stands in for a log that is behind or down. */
const arrivals = new Recent<Arrival>(MAX_HOOKS_REMEMBERED);

/**
 * A repeat takes the key of the event before it. Any other is named after that event, so that
 * copies which reach two isolates at once still agree.
 */
export function keyAfter(previous: Arrival, { key, received_at }: Arrival): string {
  const isRepeat =
    previous.key.startsWith(key) && received_at - previous.received_at < REPEAT_WINDOW_MS;
  return isRepeat ? previous.key : `${key}/${previous.id}`;
}

/** The key for an entry whose own is only the hash of its body. */
export async function occurrenceKey(env: Env, entry: LogEntry): Promise<string> {
  const logged = await latestArrival(env, entry.hook_id).catch(() => null);
  const seen = arrivals.get(entry.hook_id);
  const previous = seen && (!logged || seen.id > logged.id) ? seen : logged;
  // Where nothing can say what came before, better one event too many than one lost.
  const first = logged === null ? `${entry.key}/${entry.id}` : entry.key;
  const key = previous ? keyAfter(previous, entry) : first;
  arrivals.set(entry.hook_id, { ...entry, key });
  return key;
}
