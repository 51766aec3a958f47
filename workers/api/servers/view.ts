// A personal server is described as it is for `actor`, and never as it is for anybody else.

import { withDeadline } from "../../../lib/async/deadline.ts";
import { asSeenBy, listingFor } from "../../../lib/db/connections.ts";
import { type AdminServer, targetOf } from "../../../lib/db/servers.ts";
import { isToolAllowed } from "../../../lib/identity/tools.ts";
import type { Env } from "../../../lib/runtime/env.ts";
import { DEFAULT_SERVER_OPTIONS, type Server, type TrackRecord } from "../../../schema/servers.ts";
import { isoTime } from "../../../schema/time.ts";

const TRACK_RECORD_WAIT_MS = 3000;
const NO_TRACK_RECORD: TrackRecord = { calls: null, last_error: null };

/** A server's page is wanted most when something is wrong, so it does not depend on this. */
async function trackRecordOf(env: Env, upstream: string): Promise<TrackRecord> {
  return withDeadline({ ms: TRACK_RECORD_WAIT_MS, what: "The track record" }, () =>
    env.UPSTREAM.getByName(upstream).trackRecord(),
  ).catch(() => NO_TRACK_RECORD);
}

async function describe(env: Env, server: AdminServer, actor: string): Promise<Server> {
  const { slug, url, header_names, options, listing, created_at, updated_at } = server;
  const { calls, last_error } = listing
    ? await trackRecordOf(env, targetOf(server, actor).upstream)
    : NO_TRACK_RECORD;
  return {
    slug,
    url,
    header_names,
    ...DEFAULT_SERVER_OPTIONS,
    ...options,
    health: listing?.health ?? null,
    calls,
    last_error,
    tools:
      listing?.tools.map((tool) => ({ ...tool, allowed: isToolAllowed(options, tool.name) })) ?? [],
    created_at: isoTime(created_at),
    updated_at: isoTime(updated_at),
  };
}

export async function describeServer(
  env: Env,
  server: AdminServer,
  actor: string,
): Promise<Server> {
  return describe(env, { ...server, listing: await listingFor(env, server, actor) }, actor);
}

export async function describeServers(
  env: Env,
  servers: AdminServer[],
  actor: string,
): Promise<Server[]> {
  const seen = await asSeenBy(env, actor, servers);
  return Promise.all(seen.map((server) => describe(env, server, actor)));
}
