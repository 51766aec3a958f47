import type { ChannelContext } from "../../../lib/chat/channel.ts";
import { Refusal } from "../../../lib/runtime/refusal.ts";
import { matchesAny } from "../../../lib/text/glob.ts";
import type { Caller } from "../../../schema/keys.ts";
import type { SlackAccess, SlackUser } from "../../../schema/slack.ts";
import { slackApi } from "../client.ts";
import { readAccess, readChannel } from "../config.ts";
import { type Bot, findUser, userIdOf, whoAmI } from "../people.ts";
import { type ThreadContext, threadOf } from "../thread.ts";

interface Sender {
  id: string;
  is_bot: boolean;
}

function isExternal(user: SlackUser | null, bot: Bot): boolean {
  if (!user || user.is_stranger) return true;
  const sameOrganisation =
    bot.enterprise_id && user.enterprise_user?.enterprise_id === bot.enterprise_id;
  return user.team_id !== bot.team_id && !sameOrganisation;
}

/** The kind of people, shut out by `access`, that this user is one of. */
function shutOutAs(user: SlackUser | null, bot: Bot, access: SlackAccess): string | null {
  if (isExternal(user, bot) && !access.allow_external) return "People from other organisations";
  const isGuest = user?.is_restricted || user?.is_ultra_restricted;
  return isGuest && !access.allow_guests ? "Guests" : null;
}

function notAllowed(message: string): Refusal {
  return new Refusal(403, "not_allowed", message);
}

/** The caller that a Slack user is in this chat. Throws a refusal that is fit to show them. */
export async function admit(
  { api, context, thread }: ThreadContext,
  sender: Sender,
): Promise<Caller> {
  const [bot, user, access, channel] = await Promise.all([
    whoAmI(api),
    findUser(api, sender.id),
    readAccess(context.env),
    readChannel(context.env, thread.channel),
  ]);
  if (user?.deleted) throw notAllowed("That account has been deactivated.");
  if (sender.is_bot && !access.allow_bots) throw notAllowed("Bots cannot use this bot.");
  // An integration that posts under no user is this workspace's own.
  const kind = sender.is_bot && !user ? null : shutOutAs(user, bot, access);
  if (kind) throw notAllowed(`${kind} cannot use this bot, unless an admin allows it.`);

  const actor = `slack:${user?.team_id ?? (sender.is_bot ? bot.team_id : "unknown")}:${sender.id}`;
  const isAmong = (users: string[]): boolean =>
    matchesAny(users, actor) || matchesAny(users, sender.id);
  if (![access.users, channel.users].every((users) => !users || isAmong(users)))
    throw notAllowed("You are not among the people who may use this bot here. Ask an admin.");

  // Another organisation's admins are not ours.
  const isAdmin = access.admins
    ? isAmong(access.admins)
    : (user?.is_admin || user?.is_owner) && !isExternal(user, bot);
  return { owner: context.chat.owner, actor, role: isAdmin ? "admin" : "member" };
}

/** Whether a message from this actor would be taken now. Throws if Slack or D1 cannot say. */
export async function isStillAdmitted(actor: string, context: ChannelContext): Promise<boolean> {
  const thread = threadOf(context.chat);
  if (!thread) return false;
  const id = userIdOf(actor);
  const api = slackApi(context.env);
  // An integration that posts under no user goes by its bot id.
  const is_bot = (await findUser(api, id))?.is_bot ?? id.startsWith("B");
  try {
    await admit({ api, context, thread }, { id, is_bot });
    return true;
  } catch (error) {
    if (error instanceof Refusal && error.status === 403) return false;
    throw error;
  }
}
