import { announce } from "../../../lib/db/audit.ts";
import { listingFor } from "../../../lib/db/connections.ts";
import { paginate } from "../../../lib/db/database.ts";
import {
  type AdminServer,
  changeServer,
  findServers,
  type ServerConfig,
  targetOf,
} from "../../../lib/db/servers.ts";
import { IF_MATCH, requireMatch } from "../../../lib/http/if-match.ts";
import { NoBody, readBody } from "../../../lib/http/input.ts";
import { route } from "../../../lib/http/route.ts";
import { isToolAllowed } from "../../../lib/identity/tools.ts";
import { readMcpConfig } from "../../../lib/mcp-config/read.ts";
import type { Env } from "../../../lib/runtime/env.ts";
import { conflict, invalid, notFound, Refusal } from "../../../lib/runtime/refusal.ts";
import { PageQuery } from "../../../schema/common.ts";
import { ImportQuery, ImportResult } from "../../../schema/server-import.ts";
import {
  CreateServer,
  EditQuery,
  Server,
  ServerPage,
  TriedTool,
  TryTool,
  UpdateServer,
} from "../../../schema/servers.ts";
import { serversChanged } from "./changed.ts";
import { changedServerConfig, newServerConfig } from "./config.ts";
import { importServers } from "./import.ts";
import { describeServer, describeServers } from "./view.ts";

export async function requireServer(env: Env, slug: string): Promise<AdminServer> {
  const [server] = await findServers(env, { slugs: [slug] });
  if (!server) throw notFound("server");
  return server;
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
      if (!(await changeServer(context, { after: config })))
        throw conflict("slug_taken", `slug ${config.slug} is taken by another server.`);
      serversChanged(context, [{ after: config }]);
      return describeServer(context.env, { ...config, listing: null }, context.caller.actor);
    },
  }),

  route({
    method: "GET",
    path: "/api/servers",
    access: "admin",
    viewers: true,
    summary: "List MCP servers with their health and tools",
    query: PageQuery,
    response: ServerPage,
    async handle({ env, caller, query: { limit, cursor = "" } }) {
      const { page, next_cursor } = paginate(
        await findServers(env, { after: cursor, limit: limit + 1 }),
        limit,
        ({ slug }) => slug,
      );
      return { servers: await describeServers(env, page, caller.actor), next_cursor };
    },
  }),

  route({
    method: "GET",
    path: "/api/servers/:slug",
    access: "admin",
    viewers: true,
    summary: "Describe an MCP server",
    response: Server,
    handle: async ({ env, params, caller }) =>
      describeServer(env, await requireServer(env, params.slug), caller.actor),
  }),

  route({
    method: "PATCH",
    path: "/api/servers/:slug",
    access: "admin",
    summary: "Change an MCP server; a new origin clears its headers",
    headers: IF_MATCH,
    query: EditQuery,
    body: UpdateServer,
    response: Server,
    async handle(context) {
      const { env, request, params, query, body } = context;
      const { listing, ...before } = await requireServer(env, params.slug);
      requireMatch(request, "server", before.updated_at);
      const after = await changedServerConfig(env, before, body, query);
      if (!(await changeServer(context, { before, after })))
        throw conflict("changed_meanwhile", "The server was changed meanwhile. Try again.");
      const moved = after.upstream !== before.upstream;
      serversChanged(context, [{ before, after }]);
      return describeServer(
        env,
        { ...after, listing: moved ? null : listing },
        context.caller.actor,
      );
    },
  }),

  route({
    method: "DELETE",
    path: "/api/servers/:slug",
    access: "admin",
    summary: "Remove an MCP server",
    status: 204,
    async handle(context) {
      const { env, params } = context;
      const server = await requireServer(env, params.slug);
      if (!(await changeServer(context, { before: server }))) throw notFound("server");
      serversChanged(context, [{ before: server }]);
    },
  }),

  route({
    method: "POST",
    path: "/api/servers/:slug/refresh",
    access: "admin",
    summary: "List a server's tools now, and wait for the outcome",
    body: NoBody,
    response: Server,
    async handle({ env, params, caller }) {
      const server = await requireServer(env, params.slug);
      const target = targetOf(server, caller.actor);
      const listing = await env.UPSTREAM.getByName(target.upstream).refresh(target);
      return describeServer(env, { ...server, listing }, caller.actor);
    },
  }),

  route({
    method: "POST",
    path: "/api/servers/:slug/call",
    access: "admin",
    summary: "Try one of a server's tools; the call is real, and asks for no approval",
    body: TryTool,
    response: TriedTool,
    async handle({ env, params, caller, body }) {
      const server = await requireServer(env, params.slug);
      if (!server.options.enabled)
        throw conflict("server_disabled", "The server is disabled. Enable it to try its tools.");
      const target = targetOf(server, caller.actor);
      const upstream = env.UPSTREAM.getByName(target.upstream);
      const listing = await listingFor(env, server, caller.actor);
      const isWanted = ({ name }: { name: string }): boolean => name === body.tool;
      const { tools, health, protocol } = listing?.tools.some(isWanted)
        ? listing
        : await upstream.refresh(target);
      if (health.error !== undefined)
        throw conflict(
          "server_unavailable",
          `The server's tools could not be listed: ${health.error}`,
        );
      const tool = tools.find(isWanted);
      if (!tool) throw invalid("tool", "is not one of this server's tools");
      if (!isToolAllowed(server.options, tool.name))
        throw new Refusal(
          403,
          "tool_denied",
          "The server's allow or deny list rules this tool out.",
        );
      if (!tool.read_only) {
        const detail = { server: server.slug, on_behalf_of: caller.actor };
        await announce(
          { env, caller },
          { action: "tool.call", target: `${server.slug}__${tool.name}`, detail },
        );
      }
      const identity = { chat_id: "", actor: caller.actor };
      return upstream.tryTool(target, { tool, input: body.input, identity, known: protocol });
    },
  }),

  route({
    method: "POST",
    path: "/api/servers/import",
    access: "admin",
    summary: "Add the remote servers of an MCP config file, which is the request's body",
    query: ImportQuery,
    response: ImportResult,
    async handle(context) {
      const { env, caller, request, query } = context;
      const config = readMcpConfig(await readBody(request));
      if ("problem" in config) throw new Refusal(400, "invalid_config", config.problem);
      const onSaved = (server: ServerConfig): void => serversChanged(context, [{ after: server }]);
      return importServers({ env, caller, ...query, url: new URL(request.url), onSaved }, config);
    },
  }),
];
