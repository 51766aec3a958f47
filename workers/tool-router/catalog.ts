import { filterAsync } from "../../lib/async/fan-out.ts";
import {
  expireOwnListings,
  type OwnListing,
  ownListings,
  pickListing,
} from "../../lib/db/connections.ts";
import { type AdminServer, freshCatalog, isPersonal, serverCatalog } from "../../lib/db/servers.ts";
import { groupsIn } from "../../lib/identity/people.ts";
import { failedListing, healthSince } from "../../lib/mcp/health.ts";
import type { Env } from "../../lib/runtime/env.ts";

const UNREADABLE = { outcome: "error", error: "D1 could not be read" } as const;

/** Whether the last catalog had a personal server. Until one has been read, it may. */
let expectsPersonal = true;

/**
 * The wanted servers, each with the listing that `actor` gets. The catalog and the actor's own
 * listings are read side by side. Null where D1 could not be read and this isolate has no copy.
 */
export async function serversFor(
  env: Env,
  actor: string,
  isWanted: (server: AdminServer) => Promise<boolean>,
): Promise<AdminServer[] | null> {
  const readOwn = (): Promise<OwnListing[] | null> => ownListings(env, actor).catch(() => null);
  const early = expectsPersonal ? readOwn() : null;
  const catalog = await serverCatalog(env).catch(() => null);
  if (!catalog) return null;
  expectsPersonal = catalog.some(({ options }) => isPersonal(options));

  const wanted = await filterAsync(catalog, isWanted);
  if (!wanted.some(({ options }) => isPersonal(options))) return wanted;
  const own = await (early ?? readOwn());
  return wanted.map((server) => {
    if (!isPersonal(server.options)) return server;
    const listing = own
      ? pickListing(own, server)
      : failedListing(healthSince(Date.now(), UNREADABLE));
    // The person may connect at any moment, through another isolate, and ask again at once.
    if (listing.health.outcome === "needs_auth") expireOwnListings(actor);
    return { ...server, listing };
  });
}

/** Whether the isolate's catalog says all about its servers: who may use each, and its listing. */
export function isSelfContained(): boolean {
  const needsMore = ({ options, listing }: AdminServer): boolean =>
    !listing || !options.cache || isPersonal(options) || groupsIn(options.actors).length > 0;
  return freshCatalog()?.some((server) => server.options.enabled && needsMore(server)) === false;
}
