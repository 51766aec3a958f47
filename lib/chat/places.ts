// Where a call goes and on what terms, by the configuration as it is now. It is asked before every
// call, and reads only the isolate's cached configuration.

import type { Listing, ServerOptions, Target } from "../../schema/servers.ts";
import { READ_RESOURCE } from "../../schema/tools.ts";
import type { WorkspaceOptions } from "../../schema/workspaces.ts";
import { serverCatalog, targetOf } from "../db/servers.ts";
import { isOffered } from "../identity/connections.ts";
import { isToolAllowed } from "../identity/tools.ts";
import { workspaceOfActor } from "../identity/workspaces.ts";
import type { Env } from "../runtime/env.ts";
import type { Place, ToolRequest, WorkspacePlace } from "../runtime/tool-router-api.ts";

interface CallRequest extends Pick<ToolRequest, "actor" | "personal"> {
  slug: string;
  /** Absent for a prompt, which the rules on tools do not cover. */
  tool?: string;
}

export function hangs(listing: Listing | null): boolean {
  return listing?.health.hanging_tools !== undefined;
}

export function placeOf(target: Target, options: ServerOptions, listing: Listing | null): Place {
  return {
    target,
    protocol: listing?.protocol ?? null,
    approval: options.approval,
    approvers: options.approvers,
    untrusted: options.untrusted,
    offers: listing?.health.offers?.filter(
      (offer) => offer !== "resources" || isToolAllowed(options, READ_RESOURCE),
    ),
    hangs: hangs(listing),
  };
}

/** For a call to an admin server. It throws if the configuration cannot be read. */
export async function authorizeCall(env: Env, request: CallRequest): Promise<Place | "refused"> {
  const { actor, slug, tool } = request;
  const server = (await serverCatalog(env)).find((candidate) => candidate.slug === slug);
  if (!server || (tool !== undefined && !isToolAllowed(server.options, tool))) return "refused";
  if (!(await isOffered(env, server.options, request))) return "refused";
  return placeOf(targetOf(server, actor), server.options, server.listing);
}

/** The same for a call to a workspace. */
export async function authorizeWorkspace(
  env: Env,
  actor: string,
  { id, name }: Pick<WorkspacePlace, "id" | "name">,
): Promise<WorkspaceOptions | "refused"> {
  const workspace = await workspaceOfActor(env, actor, name);
  return workspace?.id === id ? workspace.options : "refused";
}
