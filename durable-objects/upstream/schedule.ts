// When a server is listed next: soon after a failure, and rarely once no chat asks for it.

import { backoff } from "../../lib/async/deadline.ts";
import { REFRESH_MS } from "../../lib/mcp/health.ts";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "../../schema/time.ts";
import type { UpstreamState } from "./store.ts";

const IDLE_AFTER_MS = HOUR_MS;
const IDLE_REFRESH_MS = 5 * MINUTE_MS;
/** How long a listing that nobody asks for is kept, with the credential that made it. */
export const FORGET_AFTER_MS = 7 * DAY_MS;

export function retryDelay(failures: number): number {
  return backoff(failures, { first: 2000, max: 60_000 });
}

/** The listing of an admin's server is published to D1. Any other is only asked for. */
export function isPublished({ target }: UpstreamState): boolean {
  return target.source === "admin";
}

/** How long until the next listing, or null to stop. */
export function nextListingDelay(state: UpstreamState): number | null {
  if (Date.now() - state.demanded_at > IDLE_AFTER_MS)
    return isPublished(state) && !state.target.holder ? IDLE_REFRESH_MS : null;
  return state.failures > 0 ? retryDelay(state.failures) : REFRESH_MS;
}
