// Who may use a workspace: its owner, admins, and the actors that the owner lists.

import { Slug } from "../../schema/common.ts";
import type { Caller } from "../../schema/keys.ts";
import { type Acting } from "../db/audit.ts";
import { ensureWorkspace, findWorkspace, type WorkspaceRow } from "../db/workspaces.ts";
import type { Env } from "../runtime/env.ts";
import { conflict, forbidden, invalid, notFound, Refusal } from "../runtime/refusal.ts";
import { formatActor } from "./actor.ts";
import { isAdmin } from "./admins.ts";
import { isListed } from "./people.ts";

async function admits(env: Env, { owner, options }: WorkspaceRow, actor: string): Promise<boolean> {
  return actor === formatActor({ kind: "key", owner }) || isListed(env, options.actors, actor);
}

export async function mayUseWorkspace(
  env: Env,
  caller: Caller,
  workspace: WorkspaceRow,
): Promise<boolean> {
  if (caller.role === "workspace")
    return caller.workspace === workspace.name && caller.owner === workspace.owner;
  return mayUseEveryWorkspace(caller) || admits(env, workspace, caller.actor);
}

export function mayUseEveryWorkspace({ role }: Caller): boolean {
  return role === "admin";
}

export function mayChangeWorkspace({ role, owner }: Caller, workspace: WorkspaceRow): boolean {
  return role === "admin" || owner === workspace.owner;
}

/** Whether the caller may learn that a workspace of that name does not exist yet. */
export function mayAwaitWorkspace(caller: Caller, name: string): boolean {
  return mayUseEveryWorkspace(caller) || caller.workspace === name;
}

/** `mayUseWorkspace` for a turn, which has an actor and no key. Null where it may not use it. */
export async function workspaceOfActor(
  env: Env,
  actor: string,
  name: string,
): Promise<WorkspaceRow | null> {
  const workspace = await findWorkspace(env, name);
  if (!workspace || (await admits(env, workspace, actor))) return workspace;
  return (await isAdmin(env, actor)) ? workspace : null;
}

export function checkKeyScope(caller: Caller, name: string): void {
  if (caller.role === "workspace" && caller.workspace !== name)
    throw forbidden(`This key is good only for the workspace ${caller.workspace}.`);
}

function checkWorkspaceName(name: string): void {
  const problem = Slug.safeParse(name).error?.issues[0]?.message;
  if (problem) throw invalid("The workspace's name", problem);
}

/**
 * The workspace that a route names. One that the caller may not use looks like one that does not
 * exist. With `create`, a name that nobody has becomes the caller's.
 */
export async function requireWorkspace(
  { env, caller }: { env: Env; caller: Caller },
  name: string,
  { create = false } = {},
): Promise<WorkspaceRow> {
  checkKeyScope(caller, name);
  if (create) checkWorkspaceName(name);
  const workspace =
    (await findWorkspace(env, name)) ??
    (create ? await ensureWorkspace({ env, caller }, { name, owner: caller.owner }) : null);
  if (workspace && (await mayUseWorkspace(env, caller, workspace))) return workspace;
  // A free name would have been taken, so saying why gives nothing away.
  const taken = `The workspace ${name} has another owner, who has not shared it with you. Choose another name.`;
  throw create ? new Refusal(404, "not_found", taken) : notFound("workspace");
}

/** For a new workspace key or an agent. Not even an admin may serve under another's name. */
export async function claimWorkspace(
  by: Acting,
  name: string,
  owner: string,
): Promise<WorkspaceRow> {
  checkWorkspaceName(name);
  const workspace = await ensureWorkspace(by, { name, owner });
  if (workspace.owner === owner) return workspace;
  throw conflict(
    "workspace_taken",
    `The workspace ${name} has another owner. Choose another name.`,
  );
}
