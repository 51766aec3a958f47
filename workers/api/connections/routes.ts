import { filterAsync } from "../../../lib/async/fan-out.ts";
import { announce } from "../../../lib/db/audit.ts";
import { asSeenBy, findHolders } from "../../../lib/db/connections.ts";
import { paginate } from "../../../lib/db/database.ts";
import {
  type AdminServer,
  findServers,
  isPersonal,
  serverHealths,
} from "../../../lib/db/servers.ts";
import { NoBody } from "../../../lib/http/input.ts";
import { publicUrl } from "../../../lib/http/links.ts";
import { route } from "../../../lib/http/route.ts";
import { makeConnectLink } from "../../../lib/identity/connect-links.ts";
import { lockedOut, mayConnect } from "../../../lib/identity/connections.ts";
import { checkRole, mayInspectServers } from "../../../lib/identity/roles.ts";
import { NOT_CONNECTED } from "../../../lib/mcp/bearer.ts";
import type { Env } from "../../../lib/runtime/env.ts";
import { conflict, notFound } from "../../../lib/runtime/refusal.ts";
import { PageQuery } from "../../../schema/common.ts";
import {
  type Connection,
  ConnectionList,
  ConnectLink,
  DisconnectQuery,
  HolderPage,
} from "../../../schema/connections.ts";
import type { Caller } from "../../../schema/keys.ts";

import { requireServer } from "../servers/routes.ts";
import { disconnect } from "./disconnect.ts";

async function describe(env: Env, server: AdminServer, caller: Caller): Promise<Connection> {
  const health = server.listing?.health ?? null;
  return {
    slug: server.slug,
    scope: isPersonal(server.options) ? "user" : "shared",
    connected: health !== null && health.outcome !== "needs_auth",
    has_tokens: health !== null && !health.error?.includes(NOT_CONNECTED),
    may_connect: await mayConnect(env, server.options, caller),
    health,
  };
}

/** To a member, any server but a personal one looks absent. */
async function requireOAuthServer(env: Env, slug: string, caller: Caller): Promise<AdminServer> {
  const server = await requireServer(env, slug);
  if (!mayInspectServers(caller) && !isPersonal(server.options)) throw notFound("server");
  if (!server.options.auth)
    throw conflict("no_oauth", `${slug} does not use OAuth. Set its auth first.`);
  return server;
}

export const connectionRoutes = [
  route({
    method: "GET",
    path: "/api/connections",
    access: "member",
    summary: "List the OAuth servers that the caller can connect or has connected",
    response: ConnectionList,
    async handle({ env, caller }) {
      const candidates = await filterAsync(
        await serverHealths(env),
        ({ options }) => isPersonal(options) || mayConnect(env, options, caller),
      );
      const servers = await findServers(env, { slugs: candidates.map(({ slug }) => slug) });
      const seen = await Promise.all(
        (await asSeenBy(env, caller.actor, servers)).map((each) => describe(env, each, caller)),
      );
      return { connections: seen.filter((each) => each.may_connect || each.has_tokens) };
    },
  }),

  route({
    method: "POST",
    path: "/api/connections/:slug/link",
    access: "member",
    summary: "Make a link that connects an OAuth server; it works once, for ten minutes",
    body: NoBody,
    response: ConnectLink,
    async handle({ env, settings, request, params, caller }) {
      const server = await requireOAuthServer(env, params.slug, caller);
      if (!(await mayConnect(env, server.options, caller))) {
        throw mayInspectServers(caller)
          ? conflict("not_allowed", "The server is disabled, or its actors leave you out.")
          : notFound("server");
      }
      return makeConnectLink({ settings, base: publicUrl(settings, request) }, server, caller);
    },
  }),

  route({
    method: "DELETE",
    path: "/api/connections/:slug",
    access: "member",
    summary: "Disconnect an OAuth server; an admin may name another actor",
    body: NoBody,
    query: DisconnectQuery,
    status: 204,
    async handle({ env, params, caller, query: { actor = caller.actor } }) {
      if (actor !== caller.actor) checkRole(caller, { access: "admin" });
      const server = await requireOAuthServer(env, params.slug, caller);
      const detail = { on_behalf_of: actor };
      await announce({ env, caller }, { action: "connection.delete", target: server.slug, detail });
      await disconnect(env, server, actor);
    },
  }),

  route({
    method: "GET",
    path: "/api/connections/:slug/actors",
    access: "admin",
    summary: "List who has connected a personal server",
    query: PageQuery,
    response: HolderPage,
    async handle({ env, params, caller, query: { limit, cursor = "" } }) {
      const { upstream } = await requireOAuthServer(env, params.slug, caller);
      const found = await findHolders(env, upstream, { after: cursor, limit: limit + 1 });
      const { page, next_cursor } = paginate(found, limit, (actor) => actor);
      return { actors: page, without_key: await lockedOut(env, page), next_cursor };
    },
  }),
];
