import { and, eq, gt, sql } from "drizzle-orm";
import { keys } from "../../schema/tables/d1/keys.ts";
import { workspaces } from "../../schema/tables/d1/workspaces.ts";
import { DEFAULT_WORKSPACE_OPTIONS, type UpdateWorkspace } from "../../schema/workspaces.ts";
import { randomHex } from "../crypto/hash.ts";
import type { Env } from "../runtime/env.ts";
import { ReadCache } from "./cache.ts";
import { askD1, database } from "./database.ts";

export type WorkspaceRow = typeof workspaces.$inferSelect;

const cache = new ReadCache<WorkspaceRow>();

export function findWorkspace(env: Env, name: string): Promise<WorkspaceRow | null> {
  return cache.get(name, async () => {
    const query = database(env).select().from(workspaces).where(eq(workspaces.name, name));
    return (await query.get()) ?? null;
  });
}

/** Makes the next `findWorkspace` ask D1, for whoever must not act on an old copy. */
export function expireWorkspace(name: string): void {
  cache.expire(name);
}

/** Gives a free name to `owner`. Returns the workspace as D1 has it now, which may be another's. */
export async function ensureWorkspace(
  env: Env,
  { name, owner }: Pick<WorkspaceRow, "name" | "owner">,
): Promise<WorkspaceRow> {
  const options = DEFAULT_WORKSPACE_OPTIONS;
  const query = database(env)
    .insert(workspaces)
    .values({ name, owner, options, id: randomHex(12), created_at: Date.now() })
    // An update that changes nothing, so that the row comes back either way.
    .onConflictDoUpdate({ target: workspaces.name, set: { name } })
    .returning();
  const row = await askD1(query.get());
  cache.expire(name);
  return row;
}

/** All whose names sort after `cursor`. Globs decide who sees which, so SQL cannot. */
export function workspacesAfter(env: Env, cursor: string): Promise<WorkspaceRow[]> {
  const query = database(env).select().from(workspaces).where(gt(workspaces.name, cursor));
  return askD1(query.orderBy(workspaces.name));
}

export function versionOf({ created_at, updated_at }: WorkspaceRow): number {
  return updated_at ?? created_at;
}

/**
 * Sets only the given options, so that two changes at once both hold. Undefined if the workspace is
 * gone, or is no longer at `ifVersion`.
 */
export async function updateWorkspace(
  env: Env,
  { id, name }: WorkspaceRow,
  changes: UpdateWorkspace,
  ifVersion?: number,
): Promise<WorkspaceRow | undefined> {
  const options = Object.entries(changes).reduce(
    (json, [key, value]) => sql`json_set(${json}, ${`$.${key}`}, json(${JSON.stringify(value)}))`,
    sql`${workspaces.options}`,
  );
  const version = sql`coalesce(${workspaces.updated_at}, ${workspaces.created_at})`;
  const query = database(env)
    .update(workspaces)
    .set({ options, updated_at: sql`max(${Date.now()}, ${version} + 1)` })
    .where(
      and(eq(workspaces.id, id), ifVersion === undefined ? undefined : eq(version, ifVersion)),
    );
  const [row] = await askD1(query.returning());
  cache.expire(name);
  return row;
}

export async function deleteWorkspace(env: Env, { id, name }: WorkspaceRow): Promise<void> {
  await askD1(database(env).delete(workspaces).where(eq(workspaces.id, id)));
  cache.forget(name);
}

/** The ids of the workspaces whose agents may have connected with this key. */
export async function workspacesOfKey(env: Env, keyId: string): Promise<string[]> {
  const query = database(env)
    .select({ id: workspaces.id })
    .from(workspaces)
    .innerJoin(keys, eq(keys.owner, workspaces.owner))
    .where(eq(keys.id, keyId));
  return (await askD1(query)).map(({ id }) => id);
}
