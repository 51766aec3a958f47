// What a person's record adds to their actors: groups, and suspension.

import { GROUP_PREFIX } from "../../schema/people.ts";
import { hasStandings, knownGroupsOf, loadStandings } from "../db/people.ts";
import type { Env } from "../runtime/env.ts";
import { Refusal } from "../runtime/refusal.ts";
import { matchesAny } from "../text/glob.ts";
import { ADMIN_OWNER, parseActor, sponsorOf } from "./actor.ts";

/** The others have no record, so D1 is never asked about them. */
function mayBePerson(actor: string): boolean {
  const parsed = parseActor(actor);
  if (parsed.kind === "key") return parsed.owner !== ADMIN_OWNER;
  return parsed.kind !== "hook" && parsed.kind !== "schedule";
}

export function groupsIn(list: readonly string[] | null): string[] {
  return list?.filter((pattern) => pattern.startsWith(GROUP_PREFIX)) ?? [];
}

/** Comes before `isKnownToBeListed`. Only a list with a group in it costs a read, which may throw. */
export async function learnGroups(env: Env, list: readonly string[] | null): Promise<void> {
  if (groupsIn(list).length > 0) await loadStandings(env);
}

/** Whether a list names a group, and who is in it could not be learned. */
export function lacksGroups(list: readonly string[] | null): boolean {
  return groupsIn(list).length > 0 && !hasStandings();
}

/** For code that cannot wait. A group that has not been learned has nobody in it. */
export function isKnownToBeListed(list: readonly string[], actor: string): boolean {
  if (matchesAny(list, actor)) return true;
  const wanted = groupsIn(list);
  return knownGroupsOf(actor).some((group) => matchesAny(wanted, GROUP_PREFIX + group));
}

/** Whether a list of globs names an actor, or one of their groups. It throws if that cannot be known. */
export async function isListed(env: Env, list: readonly string[], actor: string): Promise<boolean> {
  if (!matchesAny(list, actor)) await learnGroups(env, list);
  return isKnownToBeListed(list, actor);
}

/** A visitor is also suspended with the owner of their token's key. It throws if that cannot be known. */
export async function isSuspended(env: Env, actor: string): Promise<boolean> {
  for (const each of new Set([actor, sponsorOf(actor)]))
    if (mayBePerson(each) && (await loadStandings(env)).get(each)?.suspended) return true;
  return false;
}

/** `status` is 401 where a credential has ended with the suspension, and 403 where there was none. */
export async function refuseSuspended(env: Env, actor: string, status: 401 | 403): Promise<void> {
  if (await isSuspended(env, actor))
    throw new Refusal(status, "suspended", "This account is suspended. Ask an admin.");
}
