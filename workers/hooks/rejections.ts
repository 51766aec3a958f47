// Counts the requests that a hook has refused.

import { sleep } from "../../lib/async/deadline.ts";
import type { RequestContext } from "../../lib/http/route.ts";
import type { RejectionReason } from "../../schema/hooks.ts";
import { addRejections, type RejectionTally } from "./store/hooks.ts";

/** Anyone can send a forged request, so a flood of them must not become a flood of writes. */
const GATHER_MS = 1000;

const gathering = new Map<string, RejectionTally>();

export function countRejection(
  { env, ctx }: RequestContext,
  hookId: string,
  reason: RejectionReason,
): void {
  const known = gathering.get(hookId);
  const last = { at: Date.now(), reason };
  const counts = Object.assign(known ?? { forged: 0, stale: 0, oversized: 0 }, last);
  counts[reason === "stale" || reason === "oversized" ? reason : "forged"]++;
  if (known) return;
  gathering.set(hookId, counts);
  const write = async (): Promise<void> => {
    await sleep(GATHER_MS);
    gathering.delete(hookId);
    await addRejections(env, hookId, counts);
  };
  // A failure is logged where it happens, and costs only a count.
  ctx.waitUntil(write().catch(() => {}));
}
