import { filterAsync } from "../../../lib/async/fan-out.ts";
import { paginate } from "../../../lib/db/database.ts";
import { findKey, ownerOfKey } from "../../../lib/db/keys.ts";
import {
  expireWorkspace,
  updateWorkspace,
  versionOf,
  type WorkspaceRow,
  workspacesAfter,
} from "../../../lib/db/workspaces.ts";
import { bearerToken } from "../../../lib/http/authorization.ts";
import { IF_MATCH, requireMatch } from "../../../lib/http/if-match.ts";
import type { CallerContext } from "../../../lib/http/route.ts";
import { route } from "../../../lib/http/route.ts";
import { removeWorkspace } from "../../../lib/identity/workspace-hosts.ts";
import {
  checkKeyScope,
  claimWorkspace,
  mayChangeWorkspace,
  mayUseWorkspace,
  requireWorkspace,
} from "../../../lib/identity/workspaces.ts";
import type { Env } from "../../../lib/runtime/env.ts";
import {
  conflict,
  forbidden,
  notFound,
  Refusal,
  unauthorized,
} from "../../../lib/runtime/refusal.ts";
import type { Arrival } from "../../../lib/runtime/workspace-api.ts";
import { PageQuery } from "../../../schema/common.ts";
import type { Caller } from "../../../schema/keys.ts";
import { isoTime } from "../../../schema/time.ts";
import { SocketQuery } from "../../../schema/workspace-host.ts";
import { UpdateWorkspace, Workspace, WorkspacePage } from "../../../schema/workspaces.ts";

async function describe(env: Env, row: WorkspaceRow): Promise<Workspace> {
  const { name, owner, options } = row;
  const state = await env.WORKSPACE.getByName(row.id).state();
  const times = { created_at: isoTime(row.created_at), updated_at: isoTime(versionOf(row)) };
  return { name, owner, ...times, ...options, ...state };
}

async function requireOwnWorkspace(
  context: { env: Env; caller: Caller },
  name: string,
): Promise<WorkspaceRow> {
  const workspace = await requireWorkspace(context, name);
  if (mayChangeWorkspace(context.caller, workspace)) return workspace;
  throw forbidden("Only the workspace's owner and admins may change it.");
}

/** A socket lasts as long as its key, so it takes a key and never a browser's session. */
async function keyOfSocket({
  request,
  env,
  caller,
}: CallerContext): Promise<Pick<Arrival, "key_id" | "expires_at">> {
  const refusal = unauthorized("An agent needs a valid key.");
  if (!bearerToken(request)) throw refusal;
  // Only `ADMIN_TOKEN` has no hash.
  if (!caller.key_hash) return { key_id: null, expires_at: null };
  const key = await findKey(env, caller.key_hash);
  if (!key || !(await ownerOfKey(env, key.id))) throw refusal;
  return { key_id: key.id, expires_at: key.expires_at ? Date.parse(key.expires_at) : null };
}

export const workspaceRoutes = [
  route({
    method: "GET",
    path: "/api/workspaces",
    access: "member",
    summary: "List the workspaces that the caller may use",
    query: PageQuery,
    response: WorkspacePage,
    async handle({ env, caller, query }) {
      const rows = await workspacesAfter(env, query.cursor ?? "");
      const usable = await filterAsync(rows, (row) => mayUseWorkspace(env, caller, row));
      const { page, next_cursor } = paginate(usable, query.limit, ({ name }) => name);
      return { workspaces: await Promise.all(page.map((row) => describe(env, row))), next_cursor };
    },
  }),

  route({
    method: "GET",
    path: "/api/workspaces/:name",
    access: "member",
    summary: "Describe a workspace with its plugins, servers and skills",
    response: Workspace,
    async handle(context) {
      const { env, params } = context;
      expireWorkspace(params.name);
      return describe(env, await requireWorkspace(context, params.name));
    },
  }),

  route({
    method: "PATCH",
    path: "/api/workspaces/:name",
    access: "member",
    summary: "Set who may use a workspace, and which calls need approval",
    headers: IF_MATCH,
    body: UpdateWorkspace,
    response: Workspace,
    async handle(context) {
      const { env, request, params, body } = context;
      expireWorkspace(params.name);
      const before = await requireOwnWorkspace(context, params.name);
      requireMatch(request, "workspace", versionOf(before));
      const ifVersion = request.headers.has("if-match") ? versionOf(before) : undefined;
      const row = await updateWorkspace(context, before, body, ifVersion);
      if (row) return describe(env, row);
      if (ifVersion === undefined) throw notFound("workspace");
      throw conflict("changed_meanwhile", "The workspace was changed meanwhile. Try again.");
    },
  }),

  route({
    method: "DELETE",
    path: "/api/workspaces/:name",
    access: "member",
    summary: "Remove a workspace, stop its agent and revoke its workspace keys",
    status: 204,
    async handle(context) {
      await removeWorkspace(context, await requireOwnWorkspace(context, context.params.name));
    },
  }),

  route({
    method: "GET",
    path: "/api/workspaces/:name/socket",
    access: "workspace",
    summary: "The WebSocket that `dunlin agent` opens",
    query: SocketQuery,
    status: 101,
    async handle(context) {
      const { request, env, caller, params, query } = context;
      checkKeyScope(caller, params.name);
      if (request.headers.get("upgrade")?.toLowerCase() !== "websocket")
        throw new Refusal(426, "upgrade_required", "This route is a WebSocket for `dunlin agent`.");
      const arrival: Arrival = { ...query, ...(await keyOfSocket(context)) };
      // An agent that was away while its workspace was removed must not bring it back.
      if (query.returning) await requireWorkspace(context, params.name);
      const { id } = await claimWorkspace(context, params.name, caller.owner);

      const search = new URLSearchParams({ arrival: JSON.stringify(arrival) });
      const response = await env.WORKSPACE.getByName(id).fetch(
        `https://workspace/?${search.toString()}`,
        { headers: { upgrade: "websocket" } },
      );
      if (response.webSocket) return response;
      throw conflict("agent_replaced", "Another agent has taken over this workspace.");
    },
  }),
];
