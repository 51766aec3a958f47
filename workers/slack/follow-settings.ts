// Keeps a thread's chat to what an admin has set for its channel.

import type { ChannelContext } from "../../lib/chat/channel.ts";
import type { ChatContext } from "../../lib/chat/context.ts";
import { changedFields } from "../../lib/chat/setup.ts";
import { mayDeliverTo } from "../../lib/identity/slack.ts";
import type { SlackChannelSettings } from "../../schema/slack.ts";
import { readAccess, readChannel } from "./config.ts";
import { dataOf } from "./thread.ts";

/** In a chat's storage: the channel's options when the chat last followed them. */
const APPLIED_SETTINGS = "applied_settings";
/** A channel's settings without those that say who may use it. */
export function chatOptionsOf({
  users: _users,
  deliverers: _deliverers,
  ...options
}: SlackChannelSettings): Omit<SlackChannelSettings, "users" | "deliverers"> {
  return options;
}

/** Applies only what an admin has changed since the last time, so a change to the chat itself stands. */
export async function followChannelSettings({
  env,
  chat,
  storage,
  configure,
}: ChannelContext): Promise<void> {
  const data = dataOf(chat);
  if (!data || data.delivered) return;
  const [channel, access] = await Promise.all([readChannel(env, data.channel), readAccess(env)]);
  const options = { ...chatOptionsOf(channel), assistant: channel.assistant ?? access.assistant };
  const changes = changedFields(storage.get<object>(APPLIED_SETTINGS) ?? {}, options);
  if (Object.keys(changes).length === 0) return;
  configure(changes);
  storage.put(APPLIED_SETTINGS, options);
}

/** Why a chat that a member delivered may no longer use its Slack channel, or null. */
export async function deliveryProblem({ env, chat }: ChatContext): Promise<string | null> {
  const data = dataOf(chat);
  if (
    !data?.deliverer ||
    (await mayDeliverTo(env, await readChannel(env, data.channel), data.deliverer))
  )
    return null;
  return `This chat was sent to Slack by ${data.deliverer}, who is no longer among the channel's deliverers.`;
}
