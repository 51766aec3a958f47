// Who may use the Slack bot, and for what. The channel reads the facts and asks at each use.

import type { Caller } from "../../schema/keys.ts";
import type { SlackAccess, SlackChannelSettings } from "../../schema/slack.ts";
import type { SlackUser } from "../../schema/slack-payloads.ts";
import { type Env } from "../runtime/env.ts";
import { conflict, Refusal } from "../runtime/refusal.ts";
import { matchesAny } from "../text/glob.ts";
import { formatActor } from "./actor.ts";
import { isListed, refuseSuspended } from "./people.ts";

export interface SlackSender {
  id: string;
  is_bot: boolean;
  /** Null for someone whom Slack does not show to this app. */
  user: SlackUser | null;
}

/** The workspace that the bot is installed in. */
interface Home {
  team_id: string;
  enterprise_id?: string;
}

function isExternal(user: SlackUser | null, home: Home): boolean {
  if (!user || user.is_stranger) return true;
  const sameOrganisation =
    home.enterprise_id && user.enterprise_user?.enterprise_id === home.enterprise_id;
  return user.team_id !== home.team_id && !sameOrganisation;
}

/** The kind of people, excluded by `access`, that this user is one of. */
function excludedAs(user: SlackUser | null, home: Home, access: SlackAccess): string | null {
  if (isExternal(user, home) && !access.allow_external) return "People from other organisations";
  const isGuest = user?.is_restricted || user?.is_ultra_restricted;
  return isGuest && !access.allow_guests ? "Guests" : null;
}

function notAllowed(message: string): Refusal {
  return new Refusal(403, "not_allowed", message);
}

/** Who a sender is in one channel. Throws a refusal that is fit to show them. */
export async function admitSlackSender(
  env: Env,
  { id, is_bot, user }: SlackSender,
  { home, access, channel }: { home: Home; access: SlackAccess; channel: SlackChannelSettings },
): Promise<Pick<Caller, "actor" | "role">> {
  if (user?.deleted) throw notAllowed("That account has been deactivated.");
  if (is_bot && !access.allow_bots) throw notAllowed("Bots cannot use this bot.");
  // An integration that posts under no user is this workspace's own.
  const kind = is_bot && !user ? null : excludedAs(user, home, access);
  if (kind) throw notAllowed(`${kind} cannot use this bot, unless an admin allows it.`);

  const team = user?.team_id ?? (is_bot ? home.team_id : "unknown");
  const actor = formatActor({ kind: "slack", team, user: id });
  await refuseSuspended(env, actor, 403);
  const isAmong = async (users: string[] | null): Promise<boolean> =>
    !users || matchesAny(users, id) || isListed(env, users, actor);
  if (!(await isAmong(access.users)) || !(await isAmong(channel.users)))
    throw notAllowed("You are not among the people who may use this bot here. Ask an admin.");

  // Another organisation's admins are not ours.
  const isAdmin = access.admins
    ? await isAmong(access.admins)
    : (user?.is_admin || user?.is_owner) && !isExternal(user, home);
  return { actor, role: isAdmin ? "admin" : "member" };
}

export function mayDeliverAnywhere({ role }: Caller): boolean {
  return role === "admin";
}

export function mayDeliverTo(
  env: Env,
  { deliverers }: SlackChannelSettings,
  actor: string,
): Promise<boolean> {
  return isListed(env, deliverers, actor);
}

/** A mode holds for the turn under way too, so changing it is as good as approving its plan. */
export function checkMaySetMode(
  { role, actor }: Caller,
  chat: { beganElsewhere: boolean; isBusy: boolean; asker: string | undefined },
): void {
  if (role === "admin") return;
  if (chat.beganElsewhere)
    throw conflict(
      "mode_is_fixed",
      "Only admins can change the mode of a chat that began outside Slack.",
    );
  if (chat.isBusy && chat.asker !== actor)
    throw conflict(
      "mode_is_fixed",
      "During a turn, only the person who asked and admins can change the mode.",
    );
}
