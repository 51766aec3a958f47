// Ends a workspace host's connection when its key, its owner or its workspace goes.

import { type Acting } from "../db/audit.ts";
import { deleteKey, deleteWorkspaceKeys, ownerOfKey } from "../db/keys.ts";
import { expirePeople } from "../db/people.ts";
import { deleteWorkspace, type WorkspaceRow, workspacesOf } from "../db/workspaces.ts";
import type { Env } from "../runtime/env.ts";
import { formatActor, ownersAmong } from "./actor.ts";
import { isSuspended } from "./people.ts";

/** Whether a workspace host may stay connected with this key. Never from a cache. */
export async function whyDismissed(env: Env, keyId: string): Promise<string | null> {
  const owner = await ownerOfKey(env, keyId);
  expirePeople();
  if (owner === undefined) return "The key has been revoked.";
  return (await isSuspended(env, formatActor({ kind: "key", owner })))
    ? "The key's owner is suspended."
    : null;
}

/** Has these actors' workspaces ask `whyDismissed` now. One that misses this asks by itself later. */
export async function dismissHostsOf(env: Env, actors: string[]): Promise<void> {
  const workspaces = await workspacesOf(env, ownersAmong(actors)).catch(() => []);
  await Promise.allSettled(workspaces.map(({ id }) => env.WORKSPACE.getByName(id).checkKey()));
}

/** Deletes a key and dismisses the hosts that connected with it. False if there was no such key. */
export async function revokeKey(by: Acting, keyId: string): Promise<boolean> {
  const owner = await deleteKey(by, keyId);
  if (owner !== undefined) await dismissHostsOf(by.env, [formatActor({ kind: "key", owner })]);
  return owner !== undefined;
}

/** The row goes last, so that a removal that fails half way can be repeated. */
export async function removeWorkspace(by: Acting, workspace: WorkspaceRow): Promise<void> {
  await deleteWorkspaceKeys(by, workspace.id);
  await by.env.WORKSPACE.getByName(workspace.id).remove();
  await deleteWorkspace(by, workspace);
}
