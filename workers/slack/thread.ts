// What a chat knows of its Slack thread, and how that thread is read.

import type { ChannelContext } from "../../lib/chat/channel.ts";
import type { ChatFacts } from "../../lib/chat/context.ts";
import { baseOfLinks, linkTo } from "../../lib/http/links.ts";
import { SlackMessage } from "../../schema/slack-payloads.ts";
import type { SlackApi } from "./client.ts";

export const CHANNEL_NAME = "slack";

const PAGE_SIZE = 200;
const MAX_PAGES = 10;

export type Thread = { channel: string; thread_ts: string };

/** A thread, or without `thread_ts` the channel itself. */
export type Place = { channel: string; thread_ts?: string };

/** A chat's data for this channel. A chat that began elsewhere has no thread until it has output. */
export type SlackData = Place & {
  /** Where this deployment was reached, for links while `PUBLIC_URL` is unset. */
  origin?: string;
  /** Set where the chat began elsewhere, and so keeps the options that it was made with. */
  delivered?: true;
  /** The member who sent the chat here, and must stay among the channel's `deliverers`. */
  deliverer?: string;
};

/** What work on a chat's thread needs. */
export interface ThreadContext {
  api: SlackApi;
  context: ChannelContext;
  thread: Thread;
}

export function dataOf(chat: ChatFacts): SlackData | undefined {
  return chat.channels[CHANNEL_NAME] as SlackData | undefined;
}

export function threadOf(chat: ChatFacts): Thread | null {
  const data = dataOf(chat);
  return data?.thread_ts ? { channel: data.channel, thread_ts: data.thread_ts } : null;
}

export function linkBase({ chat, settings }: ChannelContext): string | undefined {
  return baseOfLinks(settings, dataOf(chat)?.origin);
}

/** A link to the dashboard in Slack's markup, or just the id where the address is not known. */
export function dashboardLink(context: ChannelContext, view: "chats" | "runs", id: string): string {
  const base = linkBase(context);
  const noun = view === "chats" ? "chat" : "run";
  return base ? `<${linkTo(base, view, id)}|Open the ${noun}>` : `(${noun} ${id})`;
}

/** A thread's messages, oldest first. Without `thread_ts`, the channel's, newest first. */
export async function readMessages(
  api: SlackApi,
  { channel, thread_ts }: Place,
  oldest?: string,
): Promise<SlackMessage[]> {
  const messages = new Map<string, SlackMessage>();
  let cursor: string | undefined;
  for (let count = 0; count < MAX_PAGES; count++) {
    const query = { channel, oldest, cursor, limit: PAGE_SIZE, include_all_metadata: true };
    const page = thread_ts
      ? await api.call("conversations.replies", { ...query, ts: thread_ts })
      : await api.call("conversations.history", query);
    for (const item of page.messages ?? []) {
      const { data } = SlackMessage.safeParse(item);
      // A thread's first message heads every page.
      if (data) messages.set(data.ts, data);
    }
    cursor = page.response_metadata?.next_cursor;
    if (!cursor) break;
  }
  return [...messages.values()];
}

/** `processing` brings up Slack's stop button. Only an app that is an agent has sessions. */
export async function setSessionStatus(
  { api, thread }: ThreadContext,
  status: "processing" | "active" | "suspended",
): Promise<void> {
  const session = { channel_id: thread.channel, thread_ts: thread.thread_ts };
  await api.call("agents.sessions.setStatus", { ...session, status }).catch(() => {});
}
