// Slack keeps no order, and a follow-up that comes before its thread has a chat is acknowledged and
// stored nowhere. A new chat therefore reads its thread once. Keys drop the messages that did arrive.

import type { ChannelContext } from "../../../lib/chat/channel.ts";
import { slackApi } from "../client.ts";
import { isNewMessage, mentionsIn } from "../markup.ts";
import { isFromBot, whoAmI } from "../people.ts";
import { readMessages, threadOf } from "../thread.ts";
import { messageEntry, storeInThread } from "./inbox.ts";

export const FOLLOW_UP_TIMER = "collect_follow_ups";
/** The `ts` of the message that brought the bot into the thread. */
const JOINED_AT = "joined_at";

export function hasJoined({ storage }: ChannelContext): boolean {
  return storage.get(JOINED_AT) !== undefined;
}

/** The reading is left to a timer, which can outlast an outage and holds up no other event. */
export function joinThread({ storage, setTimer }: ChannelContext, ts: string): void {
  storage.put(JOINED_AT, ts);
  setTimer(FOLLOW_UP_TIMER, new Date());
}

export async function collectFollowUps({ env, chat, storage }: ChannelContext): Promise<void> {
  const thread = threadOf(chat);
  const joinedAt = storage.get<string>(JOINED_AT);
  if (!thread || !joinedAt) return;
  const api = slackApi(env);
  const bot = await whoAmI(api);
  for (const message of await readMessages(api, thread, joinedAt)) {
    const isFollowUp = Number(message.ts) > Number(joinedAt) && isNewMessage(message);
    // A mention needs no chat to be there, and comes by itself.
    if (!isFollowUp || mentionsIn(message.text).includes(bot.user_id)) continue;
    if (message.user !== bot.user_id && !(await isFromBot(api, message)))
      await storeInThread(env, thread, messageEntry(message, false));
  }
}
