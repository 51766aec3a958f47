// Gathers what Slack and D1 know of a sender now, for lib/identity to judge.

import type { ChannelContext } from "../../../lib/chat/channel.ts";
import { slackUserOf } from "../../../lib/identity/actor.ts";
import { admitSlackSender, type SlackSender } from "../../../lib/identity/slack.ts";
import { Refusal } from "../../../lib/runtime/refusal.ts";
import type { Caller } from "../../../schema/keys.ts";
import { slackApi } from "../client.ts";
import { readAccess, readChannel } from "../config.ts";
import { deliveryProblem } from "../follow-settings.ts";
import { findUser, whoAmI } from "../people.ts";
import { type ThreadContext, threadOf } from "../thread.ts";

/** The caller that a Slack user is in this chat. Throws a refusal that is fit to show them. */
export async function admit(
  { api, context, thread }: ThreadContext,
  sender: Omit<SlackSender, "user">,
): Promise<Caller> {
  const [bot, user, access, channel] = await Promise.all([
    whoAmI(api),
    findUser(api, sender.id),
    readAccess(context.env),
    readChannel(context.env, thread.channel),
  ]);
  // What is said in the thread would reach the chat's owner.
  const problem = await deliveryProblem(context);
  if (problem) throw new Refusal(403, "not_a_deliverer", problem);
  const admitted = await admitSlackSender(
    context.env,
    { ...sender, user },
    { home: bot, access, channel },
  );
  return { owner: context.chat.owner, ...admitted };
}

/** Whether a message from this actor would be taken now. Throws if Slack or D1 cannot say. */
export async function isStillAdmitted(actor: string, context: ChannelContext): Promise<boolean> {
  const thread = threadOf(context.chat);
  const id = slackUserOf(actor);
  if (!thread || !id) return false;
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
