// Asks Slack about a channel that someone has named, by its id or its #name.

import { SlackChannelId } from "../../schema/slack.ts";
import type { SlackApi } from "./client.ts";
import { nullIfRefused, refusalOf } from "./failures.ts";

const MAX_CHANNEL_PAGES = 20;

/** A channel that is archived, or is private and lacks the bot, is missing. `unknown` is no verdict. */
type Finding = { id: string } | "missing" | "unknown";

export function isChannelId(channel: string): boolean {
  return SlackChannelId.safeParse(channel).success;
}

async function findById(api: SlackApi, id: string): Promise<Finding> {
  try {
    const { channel } = await api.call("conversations.info", { channel: id });
    return channel?.is_archived ? "missing" : { id };
  } catch (error) {
    if (!refusalOf(error)) throw error;
    return refusalOf(error) === "channel_not_found" ? "missing" : "unknown";
  }
}

async function findByName(api: SlackApi, name: string): Promise<Finding> {
  const query = { types: "public_channel,private_channel", exclude_archived: true, limit: 1000 };
  let cursor: string | undefined;
  for (let count = 0; count < MAX_CHANNEL_PAGES; count++) {
    const page = await api.call("conversations.list", { ...query, cursor }).catch(nullIfRefused);
    if (!page?.channels) break;
    const id = page.channels.find((candidate) => candidate.name === name)?.id;
    if (id) return { id };
    cursor = page.response_metadata?.next_cursor;
    if (!cursor) return "missing";
  }
  return "unknown";
}

/** It throws while Slack is down or busy. */
export function findChannel(api: SlackApi, channel: string): Promise<Finding> {
  return isChannelId(channel) ? findById(api, channel) : findByName(api, channel.replace(/^#/, ""));
}

/** Slack posts to a name, but reads only by id. A name that cannot be found stays as it is. */
export async function channelIdOf(api: SlackApi, channel: string): Promise<string> {
  if (isChannelId(channel)) return channel;
  const found = await findChannel(api, channel);
  return typeof found === "object" ? found.id : channel;
}
