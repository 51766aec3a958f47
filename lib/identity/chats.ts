// Who may do what in a chat. Each question is asked at the moment of use, never copied and kept.

import { eq } from "drizzle-orm";
import type { Approver, Author, ChatSetup } from "../../schema/chat-state.ts";
import type { Caller } from "../../schema/keys.ts";
import { hooks } from "../../schema/tables/d1/hooks.ts";
import { askD1, database } from "../db/database.ts";
import { findKey, holdsKey } from "../db/keys.ts";
import { serverCatalog } from "../db/servers.ts";
import { findWorkspace } from "../db/workspaces.ts";
import type { Env } from "../runtime/env.ts";
import type { ToolRequest } from "../runtime/tool-router-api.ts";
import { matchesAny } from "../text/glob.ts";
import { parseActor } from "./actor.ts";
import { isAdmin } from "./admins.ts";

/** A server's approvers decide on its calls. Where it has none, the person who asked and admins do. */
export function mayDecide(
  approver: Approver,
  call: { approvers: string[] | null; askedBy: string | undefined },
): boolean {
  if (call.approvers) return matchesAny(call.approvers, approver.actor);
  return approver.role === "admin" || approver.actor === call.askedBy;
}

/** A function's result steers the turn, so it may not come from someone with fewer rights. */
export function mayGiveResults(caller: Caller, turn: Author): boolean {
  return caller.role === "admin" || caller.actor === turn.actor;
}

/** An admin is shown the tools of whoever spoke last. Anyone else is shown only their own. */
export function actorToPreview(caller: Caller, lastSpeaker: string | undefined): string {
  return (caller.role === "admin" && lastSpeaker) || caller.actor;
}

/** Someone who came through Cloudflare Access has no key, and Access cannot be asked about them. */
export function mayUseAccess(env: Env, owner: string): boolean {
  return Boolean(env.ACCESS_AUD) && owner.includes("@");
}

/**
 * Whose rights a retry has, or null if it may not run. No text runs with more rights than its author
 * has, so an admin's retry has the author's. A member borrows nobody's rights, and nobody an admin's.
 */
export async function actorOfRetry(
  env: Env,
  asker: Caller,
  author: string,
): Promise<string | null> {
  if (asker.role !== "admin" || (await isAdmin(env, author))) return asker.actor;
  const person = parseActor(author);
  if (person.kind !== "key" || mayUseAccess(env, person.owner)) return author;
  return (await holdsKey(env, person.owner, ["member"])) ? author : null;
}

/** Results stay in the transcript, so it matters who else reads it. */
export function personalServersOf(
  actor: string,
  { audience, owner }: Pick<ChatSetup, "audience"> & { owner: string },
): ToolRequest["personal"] {
  const person = parseActor(actor);
  // An admin can write in anybody's chat, and it is then no longer one person's.
  const isAlone =
    person.kind === "key"
      ? audience === "owner" && person.owner === owner
      : audience === "direct_message";
  return isAlone ? "all" : "allowed_in_groups";
}

/** Never from a cache, so that deleting or pausing a hook holds at once. */
export async function hookState(env: Env, slug: string): Promise<"live" | "paused" | "deleted"> {
  const query = database(env)
    .select({ rules: hooks.rules })
    .from(hooks)
    .where(eq(hooks.slug, slug));
  const [hook] = await askD1(query);
  if (!hook) return "deleted";
  return hook.rules.paused ? "paused" : "live";
}

/**
 * Why an author whose message was accepted may no longer act, or null if they may. `isAdmitted`
 * asks the channel that they came through. It throws if that cannot be known.
 */
export async function whyShutOut(
  env: Env,
  { actor, key_hash }: Author,
  isAdmitted: () => Promise<boolean>,
): Promise<string | null> {
  if (key_hash) {
    const key = await findKey(env, key_hash);
    if (!key) return "The key that sent the message has been revoked";
    if (key.expires_at && Date.parse(key.expires_at) <= Date.now())
      return "The key that sent the message has expired";
  }
  const author = parseActor(actor);
  if (author.kind === "key") return null;
  if (author.kind === "hook")
    return (await hookState(env, author.slug)) === "deleted"
      ? `The hook ${author.slug} was deleted`
      : null;
  return (await isAdmitted()) ? null : `${actor} may no longer use this chat`;
}

/**
 * The approvers that a server has now. `server` is its identity as a call stores it, which begins
 * with its source. Undefined where it has no such setting, or is gone.
 */
export async function approversNow(
  env: Env,
  server: string,
  workspace: string | null,
): Promise<string[] | null | undefined> {
  const [source, slug] = server.split(":");
  if (source === "admin")
    return (await serverCatalog(env)).find((each) => each.slug === slug)?.options.approvers;
  if (source !== "workspace" || !workspace) return undefined;
  return (await findWorkspace(env, workspace))?.options.approvers;
}
