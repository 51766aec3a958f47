import { hangs, placeOf } from "../../lib/chat/places.ts";
import { sha256 } from "../../lib/crypto/hash.ts";
import { type AdminServer, targetOf } from "../../lib/db/servers.ts";
import { isOffered } from "../../lib/identity/connections.ts";
import { isWithinServers } from "../../lib/identity/servers.ts";
import { isToolAllowed } from "../../lib/identity/tools.ts";
import { type Env } from "../../lib/runtime/env.ts";
import type { Assembly, RemoteTools, ToolRequest } from "../../lib/runtime/tool-router-api.ts";
import { applyPrecedence, nameTools } from "../../lib/tools/precedence.ts";
import { DEFAULT_SERVER_OPTIONS, type ServerOptions, type Target } from "../../schema/servers.ts";
import { type Tool } from "../../schema/tools.ts";
import { isSelfContained, serversFor } from "./catalog.ts";
import { type Found, findListing, type Lookup, withinRoom } from "./listings.ts";
import { type WorkspaceTools, workspaceTools } from "./workspace.ts";

// Puts together the remote tools of one step: admin servers, inline servers and the workspace.

/** A server that a chat uses, with its listing. */
interface Used extends Found {
  target: Target;
  options: ServerOptions;
}

async function isWanted(env: Env, server: AdminServer, request: ToolRequest): Promise<boolean> {
  const { slug, options } = server;
  const { servers, only_named_servers, within } = request;
  if (within !== undefined && !isWithinServers(within, server)) return false;
  const implied =
    options.availability === "force_on" || (!servers && options.availability === "default_on");
  return (
    (servers?.includes(slug) || (implied && !only_named_servers)) &&
    // Groups that cannot be read cost a step only the servers that name them.
    isOffered(env, options, request).catch(() => false)
  );
}

/** Null where D1 could not be read and this isolate has no copy. */
async function adminServers(lookup: Lookup, request: ToolRequest): Promise<Used[] | null> {
  const wanted = await serversFor(lookup.env, request.actor, (server) =>
    isWanted(lookup.env, server, request),
  );
  const use = async (server: AdminServer): Promise<Used> => {
    const target = targetOf(server, request.actor);
    const mayBeOld = request.changed?.includes(target.upstream) && server.listing?.tools.length;
    return {
      target,
      options: server.options,
      ...(await findListing(lookup, target, mayBeOld ? null : server.listing)),
    };
  };
  return wanted && Promise.all(wanted.map(use));
}

function inlineServers(lookup: Lookup, request: ToolRequest): Promise<Used[]> {
  const use = async (target: Target): Promise<Used> => ({
    target,
    options: DEFAULT_SERVER_OPTIONS,
    ...(await findListing(lookup, target, null)),
  });
  return Promise.all(request.inline.map(use));
}

function toolsOf({ target, options, listing }: Used): Tool[] {
  const allowed = listing.tools.filter(({ name }) => isToolAllowed(options, name));
  // Anyone can run an inline server, so its word that a tool is harmless counts for nothing.
  const trusted =
    target.source === "inline"
      ? allowed.map((tool) => ({ ...tool, read_only: false, idempotent: false }))
      : allowed;
  return nameTools(target.source, target.slug, trusted);
}

function combine(used: Used[], workspace: WorkspaceTools["usable"], version: string): RemoteTools {
  const places = used.map(({ target, options, listing }) => placeOf(target, options, listing));
  const tools = [...used.flatMap(toolsOf), ...(workspace?.tools() ?? [])];
  return { version, places, workspace: workspace?.place, ...applyPrecedence(tools) };
}

/** Reads every remote source at once, and returns their tools in the order of precedence. */
export async function assembleTools(lookup: Lookup, request: ToolRequest): Promise<Assembly> {
  const [admin, inline, workspace] = await Promise.all([
    adminServers(lookup, request),
    inlineServers(lookup, request),
    request.workspace ? workspaceTools(lookup, request.workspace) : null,
  ]);
  const used = withinRoom([...(admin ?? []), ...inline]);
  const connects = [...used.map(({ entry }) => entry), ...(workspace?.connects ?? [])];
  if (!admin) return { remote: null, connects };

  const sources = used.map(({ target, options, listing }) => [
    target.upstream,
    // A key rotation changes this and nothing else.
    target.sealed,
    options,
    listing.hash,
    listing.health.offers,
    listing.protocol?.kind,
    hangs(listing),
  ]);
  const usable = workspace?.usable;
  const version = await sha256(
    JSON.stringify([sources, usable && [usable.place.id, usable.place.options, usable.hash]]),
  );
  return {
    remote: request.known_versions.includes(version) ? { version } : combine(used, usable, version),
    connects,
    is_from_catalog: !request.workspace && inline.length === 0 && isSelfContained(),
  };
}
