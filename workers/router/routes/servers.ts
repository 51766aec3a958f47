import { paginate } from "../../../lib/db/database.ts";
import {
  type AdminServer,
  deleteServer,
  findServers,
  insertServer,
  replaceServer,
  type ServerConfig,
  targetOf,
} from "../../../lib/db/servers.ts";
import type { Env } from "../../../lib/env.ts";
import { type RequestContext, route } from "../../../lib/http/route.ts";
import { conflict, notFound } from "../../../lib/refusal.ts";
import { PageQuery } from "../../../schema/common.ts";
import { CreateServer, Server, ServerPage, UpdateServer } from "../../../schema/servers.ts";
import { changedServerConfig, describeServer, newServerConfig } from "../server-config.ts";

async function requireServer(env: Env, slug: string): Promise<AdminServer> {
  const [server] = await findServers(env, { slug });
  if (!server) throw notFound("server");
  return server;
}

/** Should this be lost, the first turn that wants the server starts the listing. */
function listSoon({ env, ctx }: RequestContext, config: ServerConfig): void {
  if (config.options.enabled)
    ctx.waitUntil(env.UPSTREAM.getByName(config.upstream).demand(targetOf(config)));
}

export const serverRoutes = [
  route({
    method: "POST",
    path: "/api/servers",
    access: "admin",
    summary: "Add an MCP server; its tools are listed in the background",
    body: CreateServer,
    response: Server,
    status: 201,
    async handle(context) {
      const config = await newServerConfig(context.env, context.body);
      if (!(await insertServer(context.env, config)))
        throw conflict("slug_taken", `slug ${config.slug} is taken by another server.`);
      listSoon(context, config);
      return describeServer({ ...config, listing: null });
    },
  }),

  route({
    method: "GET",
    path: "/api/servers",
    access: "admin",
    summary: "List MCP servers with their health and tools",
    query: PageQuery,
    response: ServerPage,
    async handle({ env, query: { limit, cursor = "" } }) {
      const { page, next_cursor } = paginate(
        await findServers(env, { after: cursor, limit: limit + 1 }),
        limit,
        ({ slug }) => slug,
      );
      return { servers: page.map(describeServer), next_cursor };
    },
  }),

  route({
    method: "GET",
    path: "/api/servers/:slug",
    access: "admin",
    summary: "Describe an MCP server",
    response: Server,
    handle: async ({ env, params }) => describeServer(await requireServer(env, params.slug)),
  }),

  route({
    method: "PATCH",
    path: "/api/servers/:slug",
    access: "admin",
    summary: "Change an MCP server; a new origin clears its headers",
    body: UpdateServer,
    response: Server,
    async handle(context) {
      const { env, params, body } = context;
      const { listing, ...before } = await requireServer(env, params.slug);
      const after = await changedServerConfig(env, before, body);
      if (!(await replaceServer(env, before, after)))
        throw conflict("changed_meanwhile", "The server was changed meanwhile. Try again.");
      listSoon(context, after);
      return describeServer({
        ...after,
        listing: after.upstream === before.upstream ? listing : null,
      });
    },
  }),

  route({
    method: "DELETE",
    path: "/api/servers/:slug",
    access: "admin",
    summary: "Remove an MCP server",
    status: 204,
    async handle({ env, params }) {
      if (!(await deleteServer(env, params.slug))) throw notFound("server");
    },
  }),

  route({
    method: "POST",
    path: "/api/servers/:slug/refresh",
    access: "admin",
    summary: "List a server's tools now, and wait for the outcome",
    response: Server,
    async handle({ env, params }) {
      const server = await requireServer(env, params.slug);
      return describeServer({
        ...server,
        listing: await env.UPSTREAM.getByName(server.upstream).refresh(targetOf(server)),
      });
    },
  }),
];
