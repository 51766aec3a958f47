// Who may connect an account at a server that wants OAuth, and which turns may use it.

import type { Caller } from "../../schema/keys.ts";
import type { ServerOptions } from "../../schema/servers.ts";
import { ownersWithKeys } from "../db/connections.ts";
import { isPersonal } from "../db/servers.ts";
import type { Env } from "../runtime/env.ts";
import type { ToolRequest } from "../runtime/tool-router-api.ts";
import { ADMIN_OWNER, formatActor, isVisitor, ownersAmong, parseActor } from "./actor.ts";
import { isAdmin } from "./admins.ts";
import { mayUseAccess } from "./chats.ts";
import { isSuspended } from "./people.ts";
import { mayUseServer } from "./servers.ts";

/** Whether a turn gets a server's tools. A personal server's results must not reach a group unasked. */
export async function isOffered(
  env: Env,
  options: ServerOptions,
  { actor, personal }: Pick<ToolRequest, "actor" | "personal">,
): Promise<boolean> {
  if (!(await mayUseServer(env, options, actor))) return false;
  if (!isPersonal(options)) return true;
  if (isVisitor(actor)) return false;
  if (personal === "all") return true;
  // A hook or a schedule is no person, and could never connect.
  const isPerson = !["hook", "schedule"].includes(parseActor(actor).kind);
  return isPerson && personal === "allowed_in_groups" && options.auth?.allow_in_groups === true;
}

export async function mayConnectOwnAccount(
  env: Env,
  options: ServerOptions,
  actor: string,
): Promise<boolean> {
  return isPersonal(options) && mayUseServer(env, options, actor);
}

export async function mayConnect(
  env: Env,
  options: ServerOptions,
  { actor, role }: Caller,
): Promise<boolean> {
  if (!options.auth) return false;
  return isPersonal(options) ? mayUseServer(env, options, actor) : role === "admin";
}

/** `mayConnect` for the actor of a link, who may have lost the right since it was made. */
export async function mayStillConnect(
  env: Env,
  options: ServerOptions,
  actor: string,
): Promise<boolean> {
  if (await isSuspended(env, actor)) return false;
  return isPersonal(options) ? mayUseServer(env, options, actor) : isAdmin(env, actor);
}

/**
 * Whether the person who is signed in may follow a link that was made for `actor`. A Slack user has
 * no known sign-in here, so a sign-in says nothing about their link.
 */
export function mayFollowLink(options: ServerOptions, actor: string, signedIn: Caller): boolean {
  if (!isPersonal(options)) return signedIn.role === "admin";
  return parseActor(actor).kind !== "key" || actor === signedIn.actor;
}

/** Those of these actors who sign in with a key, and have none left. */
export async function lockedOut(env: Env, actors: string[]): Promise<string[]> {
  const owners = ownersAmong(actors)
    // Someone who comes through Cloudflare Access needs no key.
    .filter((owner) => owner !== ADMIN_OWNER && !mayUseAccess(env, owner));
  const live = await ownersWithKeys(env, owners);
  return owners
    .filter((owner) => !live.includes(owner))
    .map((owner) => formatActor({ kind: "key", owner }));
}
