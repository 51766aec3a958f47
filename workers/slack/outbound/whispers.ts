import type { ChannelContext } from "../../../lib/chat/channel.ts";
import { type SlackApi, slackApi } from "../client.ts";
import { nullIfRefused } from "../failures.ts";
import type { Place } from "../thread.ts";
import { escapeText } from "./markdown.ts";

// A whisper is a note that only one person sees.

export const WHISPER_TIMER = "whisper";
export const CHAT_DELETED = "This thread's chat was deleted. Mention me in a new thread.";
const WHISPER = "whisper/";

type Whisper = Place & { user: string; text: string };

export async function whisper(api: SlackApi, { text, ...to }: Whisper): Promise<void> {
  await api.call("chat.postEphemeral", { ...to, text: escapeText(text) });
}

/**
 * Leaves the note to a timer. Were it part of taking an event, a Slack that is slow to take it would
 * hold up the thread's `stop`, and the retry might accept what the note says was refused.
 */
export function whisperSoon(
  { storage, setTimer }: ChannelContext,
  attemptId: string,
  note: Whisper,
): void {
  storage.put(`${WHISPER}${Date.now()}/${attemptId}`, note);
  setTimer(WHISPER_TIMER, new Date());
}

export async function sendWhispers({ env, storage }: ChannelContext): Promise<void> {
  const api = slackApi(env);
  for (const key of storage.keys(WHISPER)) {
    const note = storage.get<Whisper>(key);
    if (note) await whisper(api, note).catch(nullIfRefused);
    storage.delete(key);
  }
}
