// `deliver: { slack_channel }` gives a chat that began elsewhere a thread of its own.

import type { Channel, ChannelContext } from "../../../lib/chat/channel.ts";
import { mayDeliverAnywhere, mayDeliverTo } from "../../../lib/identity/slack.ts";
import { settingsOf } from "../../../lib/runtime/env.ts";
import { invalid, Refusal } from "../../../lib/runtime/refusal.ts";
import { SLACK_CHANNEL_NAME } from "../../../schema/slack.ts";
import { type SlackApi, slackApi } from "../client.ts";
import { readChannel } from "../config.ts";
import { channelIdOf, findChannel, isChannelId } from "../find-channel.ts";
import { storeInThread } from "../inbound/inbox.ts";
import { whoAmI } from "../people.ts";
import { CHANNEL_NAME, dashboardLink, type SlackData, type Thread } from "../thread.ts";
import { escapeText } from "./markdown.ts";
import { noteBlocks, postOnce, wasTried } from "./posts.ts";

const FIELD = "deliver.slack_channel";
/** A save does not wait long for Slack, and goes through without its answer. */
const CONFIRM_MS = 3000;

export const attach: NonNullable<Channel["attach"]> = {
  option: "deliver",

  async data({ deliver }, { env, caller, request }): Promise<SlackData> {
    const channel = deliver?.slack_channel.trim() ?? "";
    if (!isChannelId(channel) && !SLACK_CHANNEL_NAME.test(channel))
      throw invalid(FIELD, "must be a Slack channel's id, such as C0123ABCD, or its #name");
    if (!settingsOf(env).SLACK_BOT_TOKEN) throw invalid(FIELD, "needs the secret SLACK_BOT_TOKEN");

    const deliverer = mayDeliverAnywhere(caller) ? undefined : caller.actor;
    if (deliverer && !(await mayDeliverTo(env, await readChannel(env, channel), deliverer))) {
      const message = `${FIELD} must be the id of a channel that has ${caller.actor} among its deliverers. An admin sets those with PUT /api/slack/channels/ID.`;
      throw new Refusal(403, "not_a_deliverer", message);
    }
    return { channel, delivered: true, deliverer, origin: request && new URL(request.url).origin };
  },

  async confirm({ deliver }, env) {
    const channel = deliver?.slack_channel.trim() ?? "";
    const api = slackApi(env, AbortSignal.timeout(CONFIRM_MS));
    if ((await findChannel(api, channel).catch(() => "unknown")) === "missing")
      throw invalid(
        FIELD,
        `names ${channel}, which the bot cannot find. Check it, and invite the bot`,
      );
  },
};

/** Posts the chat's title, and has replies to that message come to this chat. */
export async function openThread(api: SlackApi, context: ChannelContext): Promise<Thread> {
  const { chat, storage, env } = context;
  const data = context.data as SlackData;
  const id = `${chat.id}-thread`;
  const late = wasTried(storage, id);
  const place = { channel: late ? await channelIdOf(api, data.channel) : data.channel };

  const text = escapeText(chat.title ?? "New chat");
  const { channel, ts } = await postOnce({ api, storage }, place, id, {
    text,
    blocks: [
      { type: "section", text: { type: "plain_text", text: chat.title ?? text, emoji: false } },
      ...noteBlocks([`Reply in the thread to go on. ${dashboardLink(context, "chats", chat.id)}`]),
    ],
  });
  const thread = { channel, thread_ts: ts };
  await storeInThread(env, thread, {
    key: id,
    event: { type: "forward_to", chat_id: chat.id, late },
    create: { team: (await whoAmI(api)).team_id },
  });
  context.configure({ channels: { ...chat.channels, [CHANNEL_NAME]: { ...data, ...thread } } });
  return thread;
}
