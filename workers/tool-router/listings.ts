import { withDeadline } from "../../lib/async/deadline.ts";
import { jsonLength, Recent } from "../../lib/async/recent.ts";
import { acrossReset } from "../../lib/async/resets.ts";
import { noticeIfSlow } from "../../lib/async/slow.ts";
import { failureOutcome } from "../../lib/mcp/errors.ts";
import { failedListing, healthSince, isStale } from "../../lib/mcp/health.ts";
import { type Env, settingsOf } from "../../lib/runtime/env.ts";
import type { ServerWait } from "../../lib/runtime/tool-router-api.ts";
import type { Identity } from "../../lib/runtime/upstream-api.ts";
import { redactorFor } from "../../lib/text/redact.ts";
import { formatBytes, MAX_TURN_TOOL_BYTES } from "../../schema/limits.ts";
import { type ConnectEntry, NOTABLE_WAIT_MS } from "../../schema/runs.ts";
import type { Listing, Target } from "../../schema/servers.ts";

/** An Upstream object keeps the budget itself. This is for one that does not answer at all. */
const UPSTREAM_MARGIN_MS = 1000;
const DEMAND_INTERVAL_MS = 30_000;

/** When this isolate last told each Upstream object that its stale listing is wanted. */
const demandedAt = new Recent<number>(1000);

export interface Lookup {
  env: Env;
  ctx: ExecutionContext;
  identity: Identity;
  onWait(wait: ServerWait): Promise<void>;
}

/** Tells the chat which server it is waiting for, since its turn may be read or stopped meanwhile. */
export function waitFor<T>(lookup: Lookup, server: string, work: Promise<T>): Promise<T> {
  return noticeIfSlow(work, NOTABLE_WAIT_MS, (wait) => {
    // The chat may have died, or have had its answer.
    lookup.onWait({ server, ...wait }).catch(() => {});
  });
}

export interface Found {
  listing: Listing;
  entry: ConnectEntry;
}

function found(
  { slug, source }: Target,
  listing: Listing,
  cost: { cached: boolean; waited_ms: number },
): Found {
  const { outcome, duration_ms, tool_count, error, warning } = listing.health;
  return {
    listing,
    entry: { slug, source, outcome, duration_ms, tool_count, ...cost, error, warning },
  };
}

function refreshBehindTurn({ env, ctx }: Lookup, target: Target): void {
  if (Date.now() - (demandedAt.get(target.upstream) ?? 0) < DEMAND_INTERVAL_MS) return;
  demandedAt.set(target.upstream, Date.now());
  ctx.waitUntil(env.UPSTREAM.getByName(target.upstream).demand(target));
}

async function askUpstream({ env, identity }: Lookup, target: Target): Promise<Found> {
  const settings = settingsOf(env);
  const startedAt = Date.now();
  const deadline = {
    ms: settings.MCP_CONNECT_TIMEOUT_MS + UPSTREAM_MARGIN_MS,
    what: "Waiting for the listing",
  };
  try {
    const { listing, cached } = await withDeadline(deadline, () =>
      acrossReset(() => env.UPSTREAM.getByName(target.upstream).listing(target, identity)),
    );
    return found(target, listing, { cached, waited_ms: Date.now() - startedAt });
  } catch (error) {
    const health = healthSince(startedAt, {
      outcome: failureOutcome(error),
      error: redactorFor(settings).error(error),
    });
    return found(target, failedListing(health), { cached: false, waited_ms: health.duration_ms });
  }
}

/** A published listing is used at once, however old. Only without one is the Upstream asked. */
export async function findListing(
  lookup: Lookup,
  target: Target,
  published: Listing | null,
): Promise<Found> {
  const unconnected = target.auth !== undefined && published?.health.outcome === "needs_auth";
  if (!published || !(target.cache || unconnected))
    return waitFor(lookup, target.slug, askUpstream(lookup, target));
  if (isStale(published.health)) refreshBehindTurn(lookup, target);
  return found(target, published, { cached: true, waited_ms: 0 });
}

/** What a tool gains when it is named for a model. */
const NAMING_BYTES = 200;

const FULL = {
  outcome: "error",
  tool_count: 0,
  error: `Its tools would pass the limit of ${formatBytes(MAX_TURN_TOOL_BYTES)} for one chat's servers`,
} as const;

/** Takes the tools from each server that the ones before it leave no room for. */
export function withinRoom<Offer extends Found>(offers: Offer[]): Offer[] {
  let room = MAX_TURN_TOOL_BYTES;
  return offers.map((offer) => {
    const { tools, health } = offer.listing;
    const size = jsonLength(tools) + tools.length * NAMING_BYTES;
    if (tools.length > 0 && size > room) {
      const listing = failedListing({ ...health, ...FULL });
      return { ...offer, listing, entry: { ...offer.entry, ...FULL } };
    }
    room -= size;
    return offer;
  });
}
