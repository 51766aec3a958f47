// Makes and writes the entry that a hook's log has for each request.

import { waitAtMost } from "../../lib/async/deadline.ts";
import { randomHex, sha256 } from "../../lib/crypto/hash.ts";
import { askD1 } from "../../lib/db/database.ts";
import type { RequestContext } from "../../lib/http/route.ts";
import { preview } from "../../lib/text/text.ts";
import type { OpenHook } from "./config.ts";
import { type HookEvent, textAt } from "./event.ts";
import { occurrenceKey } from "./recurrence.ts";
import type { Sender } from "./senders.ts";
import { type LogEntry, settle, type Verdict } from "./store/deliveries.ts";

/** Long enough for a healthy D1, so that the log shows a delivery by the time it is answered. */
const LOG_WAIT_MS = 500;

/** A request to a hook. */
export interface Intake extends RequestContext {
  hook: OpenHook;
  sender: Sender;
}

let serial = 0;

/** Sorts by arrival, also among the requests of one millisecond. */
function deliveryId(now: number): string {
  serial = (serial + 1) % 36 ** 4;
  return `${now.toString(36).padStart(9, "0")}${serial.toString(36).padStart(4, "0")}${randomHex(4)}`;
}

export async function logEntry(
  { env, hook, sender }: Intake,
  event: HookEvent,
  text: string,
): Promise<LogEntry> {
  const received_at = Date.now();
  const kind = [textAt(event, sender.kindPath), textAt(event, "action")];
  const identity = sender.identity?.(event);
  const entry: LogEntry = {
    hook_id: hook.id,
    id: deliveryId(received_at),
    key: await sha256(identity || text),
    sender_id: preview(textAt(event, sender.idPath) ?? "", 256) || null,
    event: preview(kind.filter(Boolean).join("."), 100) || null,
    chat_id: null,
    received_at,
  };
  return !identity && sender.mayRecur ? { ...entry, key: await occurrenceKey(env, entry) } : entry;
}

/** Says whether the log is known to have it. */
export async function record(
  { env, ctx }: Intake,
  entry: LogEntry,
  verdict: Verdict,
): Promise<boolean> {
  let isWritten = false;
  // A failure is logged where it happens, and must not change the sender's answer.
  const writing = askD1(settle(env, [entry], verdict)).then(
    () => (isWritten = true),
    () => {},
  );
  ctx.waitUntil(writing);
  await waitAtMost(LOG_WAIT_MS, writing);
  return isWritten;
}
