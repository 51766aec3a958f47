// A stream outlasts the check that let its request in, so it asks again before it passes anything on.

import { streamCut, type Watch } from "../../lib/chat/events.ts";
import type { RequestContext, Route } from "../../lib/http/route.ts";
import { Refusal, unauthorized } from "../../lib/runtime/refusal.ts";
import { authorize } from "./auth/identify.ts";
import { admitVisitor } from "./visitors.ts";

/** Keys are cached, so a check is cheap. This only spares one for every event of a burst. */
const RECHECK_MS = 1000;
/**
 * A stream is one invocation, which may make 1,000 queries, and past those no revocation would be
 * seen. Checks cost at most two queries in five seconds, so it ends after this many such periods.
 */
const MAX_BUSY_PERIODS = 400;
const PERIOD_MS = 5000;

/** `route` is the one that took the request, so that the same credential counts as did then. */
export function watchKey(context: RequestContext, route: Route): Watch["checkKey"] {
  let checkedAt = Date.now();
  const busyPeriods = new Set<number>();
  return async () => {
    if (Date.now() - checkedAt <= RECHECK_MS) return;
    if (busyPeriods.add(Math.floor(Date.now() / PERIOD_MS)).size > MAX_BUSY_PERIODS)
      throw streamCut();
    try {
      if (!(await admitVisitor(context, route))) await authorize(context, route);
    } catch (error) {
      // A database that cannot answer has revoked nothing.
      if (!(error instanceof Refusal && error.status === 503))
        throw unauthorized("The key or session has ended");
    }
    checkedAt = Date.now();
  };
}
