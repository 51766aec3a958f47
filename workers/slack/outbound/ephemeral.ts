// An ephemeral message is one that only one person sees.

import type { ChannelContext } from "../../../lib/chat/channel.ts";
import { type SlackApi, slackApi } from "../client.ts";
import { nullIfRefused } from "../failures.ts";
import type { Place } from "../thread.ts";
import { escapeText } from "./markdown.ts";

/** This name and the prefix below are stored in chats, so they cannot change. */
export const EPHEMERAL_TIMER = "whisper";
const EPHEMERAL = "whisper/";

export const CHAT_DELETED = "This thread's chat was deleted. Mention me in a new thread.";

type Ephemeral = Place & { user: string; text: string };

export async function postEphemeral(api: SlackApi, { text, ...to }: Ephemeral): Promise<void> {
  await api.call("chat.postEphemeral", { ...to, text: escapeText(text) });
}

/**
 * Leaves the note to a timer. Were it part of taking an event, a Slack that is slow to take it would
 * hold up the thread's `stop`, and the retry might accept what the note says was refused.
 */
export function postEphemeralSoon(
  { storage, setTimer }: ChannelContext,
  attemptId: string,
  note: Ephemeral,
): void {
  storage.put(`${EPHEMERAL}${Date.now()}/${attemptId}`, note);
  setTimer(EPHEMERAL_TIMER, new Date());
}

export async function sendEphemerals({ env, storage }: ChannelContext): Promise<void> {
  const api = slackApi(env);
  for (const key of storage.keys(EPHEMERAL)) {
    const note = storage.get<Ephemeral>(key);
    if (note) await postEphemeral(api, note).catch(nullIfRefused);
    storage.delete(key);
  }
}
