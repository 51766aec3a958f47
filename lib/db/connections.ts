// A personal server shows each person their own tools. This stores those listings in D1.

import { and, eq, getTableColumns, gt, isNull, ne, or, type SQL } from "drizzle-orm";
import type { Listing, Target } from "../../schema/servers.ts";
import { keys } from "../../schema/tables/d1/keys.ts";
import { connections } from "../../schema/tables/d1/servers.ts";
import { NOT_CONNECTED } from "../mcp/bearer.ts";
import { failedListing, healthSince } from "../mcp/health.ts";
import type { Env } from "../runtime/env.ts";
import { ReadCache } from "./cache.ts";
import { askD1, database } from "./database.ts";
import {
  type AdminServer,
  currentOptions,
  isPersonal,
  listingRow,
  type Published,
  serverUpstreamOf,
  toolsByHash,
  toolsUnlessKnown,
  withListing,
} from "./servers.ts";
import { isAmong } from "./sql.ts";

/** One person's listing of a personal server that they have connected. */
export interface OwnListing {
  upstream: string;
  listing: Listing | null;
}

const cache = new ReadCache<OwnListing[]>();

async function read(
  env: Env,
  where: SQL | undefined,
  last: OwnListing[] = [],
): Promise<OwnListing[]> {
  const known = toolsByHash(last);
  const rows = await database(env)
    .select({ ...getTableColumns(connections), tools: toolsUnlessKnown(connections, known) })
    .from(connections)
    .where(where);
  return rows.map((row) => withListing(row, known.get(row.tools_hash)));
}

function rowOf(actor: string, upstream: string): SQL | undefined {
  return and(eq(connections.actor, actor), eq(connections.upstream, upstream));
}

/** Up to 30 seconds old, or older while D1 is down. */
export function ownListings(env: Env, actor: string): Promise<OwnListing[]> {
  return cache.get(actor, (last) => read(env, eq(connections.actor, actor), last));
}

export function expireOwnListings(actor: string): void {
  cache.expire(actor);
}

export function pickListing(own: OwnListing[], { upstream }: AdminServer): Listing {
  return (
    own.find((row) => row.upstream === upstream)?.listing ??
    failedListing(healthSince(Date.now(), { outcome: "needs_auth", error: NOT_CONNECTED }))
  );
}

/** The servers, each personal one with the actor's own listing as D1 has it now, in one query. */
export async function asSeenBy(
  env: Env,
  actor: string,
  servers: AdminServer[],
): Promise<AdminServer[]> {
  const personal = servers.filter(({ options }) => isPersonal(options));
  if (personal.length === 0) return servers;
  const upstreams = personal.map(({ upstream }) => upstream);
  const own = await askD1(
    read(env, and(eq(connections.actor, actor), isAmong(connections.upstream, upstreams))),
  );
  return servers.map((server) =>
    isPersonal(server.options) ? { ...server, listing: pickListing(own, server) } : server,
  );
}

export async function listingFor(
  env: Env,
  server: AdminServer,
  actor: string,
): Promise<Listing | null> {
  return (await asSeenBy(env, actor, [server]))[0]?.listing ?? null;
}

/** A page of the actors who have connected a personal server. */
export async function findHolders(
  env: Env,
  upstream: string,
  page: { after: string; limit: number },
): Promise<string[]> {
  const { actor } = connections;
  const rows = await askD1(
    database(env)
      .select({ actor })
      .from(connections)
      .where(and(eq(connections.upstream, upstream), gt(actor, page.after)))
      .orderBy(actor)
      .limit(page.limit),
  );
  return rows.map((row) => row.actor);
}

/** Those of these owners who have a live key that can reach their accounts. */
export async function ownersWithKeys(env: Env, owners: string[]): Promise<string[]> {
  const live = or(isNull(keys.expires_at), gt(keys.expires_at, Date.now()));
  const rows = await askD1(
    database(env)
      .selectDistinct({ owner: keys.owner })
      .from(keys)
      .where(and(isAmong(keys.owner, owners), ne(keys.role, "workspace"), live)),
  );
  return rows.map(({ owner }) => owner);
}

/** Like `publishListing`, for one person. No listing means that they are not connected. */
export async function publishConnection(
  env: Env,
  target: Target,
  listing: Listing | null,
): Promise<Published> {
  const key = { actor: target.holder ?? "", upstream: serverUpstreamOf(target) };
  const options = await currentOptions(env, target);
  const set = options && listing && listingRow(listing);
  const db = database(env);
  await askD1<unknown>(
    set
      ? db
          .insert(connections)
          .values({ ...key, ...set })
          .onConflictDoUpdate({ target: [connections.actor, connections.upstream], set })
      : db.delete(connections).where(rowOf(key.actor, key.upstream)),
  );
  cache.expire(key.actor);
  return { options };
}
