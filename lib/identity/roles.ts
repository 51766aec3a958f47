// What follows from a caller's role alone.

import type { Caller } from "../../schema/keys.ts";
import type { Pause } from "../../schema/pause.ts";
import type { Settings } from "../../schema/settings.ts";
import type { Route } from "../http/route.ts";
import { forbidden } from "../runtime/refusal.ts";
import { matchesAny } from "../text/glob.ts";

/** The role of someone who signed in through Cloudflare Access. */
export function accessRole({ ACCESS_ADMINS }: Settings, owner: string): "admin" | "member" {
  return matchesAny(ACCESS_ADMINS, owner) ? "admin" : "member";
}

/** Refuses a caller whose role is not enough for a route. */
export function checkRole(
  { role }: Pick<Caller, "role">,
  { access, viewers }: Pick<Route, "access" | "viewers">,
): void {
  if (role === "viewer") {
    if (viewers) return;
    const message = "A viewer's key only reads runs, usage, health and the audit trail.";
    throw forbidden(message);
  }
  if (access === "admin" && role !== "admin") throw forbidden("This needs an admin key.");
  if (access === "member" && role === "workspace") {
    const message = "A workspace key is good only for its workspace's socket and tasks.";
    throw forbidden(message);
  }
}

/** The one owner whose chats, runs, usage and grants the caller may list. Undefined means all. */
export function visibleOwner({ role, owner, actor, visitor }: Caller): string | undefined {
  // A visitor owns no records, so a route that is opened to them by mistake lists none.
  if (visitor) return actor;
  return role === "admin" || role === "viewer" ? undefined : owner;
}

export function maySeeRecordsOf(caller: Caller, owner: string): boolean {
  return (visibleOwner(caller) ?? owner) === owner;
}

/** A server's address and health are for admins and viewers. A member learns of it through their runs. */
export function mayInspectServers({ role }: Caller): boolean {
  return role === "admin" || role === "viewer";
}

/** A member learns of an assistant's pause in that assistant's chats. */
export function maySeePause({ role }: Caller, { assistant }: Pause): boolean {
  return assistant === null || role === "admin" || role === "viewer";
}

export function hasTurnLimit({ role }: Caller): boolean {
  return role !== "admin";
}
