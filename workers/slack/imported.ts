// What a thread's chat needs when it has been imported. Nothing here asks Slack, or posts to it.

import type { ChannelContext } from "../../lib/chat/channel.ts";
import { formatActor, slackUserOf } from "../../lib/identity/actor.ts";
import { clip } from "../../lib/text/text.ts";
import type { JsonObject } from "../../schema/common.ts";
import { MAX_TEXT_BYTES } from "../../schema/limits.ts";
import { commandIn } from "./inbound/commands.ts";
import { type InboxEvent, storeInThread } from "./inbound/inbox.ts";
import { addressesSomeone, mentionsIn } from "./markup.ts";
import { readMessage } from "./message-text.ts";
import { forgetReplies, latestAsker } from "./outbound/replies.ts";
import { CHANNEL_NAME, dataOf, threadOf } from "./thread.ts";
import { authorOf } from "./transcript.ts";

export const CLAIM_TIMER = "claim_thread";
/** Leaves room for the lines around them, since a message that is refused would fail the import. */
const MAX_WORDS_BYTES = MAX_TEXT_BYTES - 1000;

/** Keeps the words of a message for the model. A command, or a press of a button, is not kept. */
export function keepUnread(stored: JsonObject, { storage, send }: ChannelContext): boolean {
  const event = stored as InboxEvent;
  if (event.type !== "message") return false;
  const { message, addressed } = event;
  if (!addressed && (message.bot_id || addressesSomeone(message.text))) return false;
  if (commandIn(message.text, mentionsIn(message.text)[0] ?? "")) return false;

  // Only Slack knows another sender's team, and whether they would have been let in.
  const user = message.user ?? message.bot_id ?? "";
  const asker = latestAsker(storage) ?? "";
  const isKnown = slackUserOf(asker) === user;
  const actor = isKnown ? asker : formatActor({ kind: "slack", team: "unknown", user });
  const { text, files } = readMessage(message);
  const sections = [
    `[${authorOf(message, new Map())} writes in Slack]\n${clip(text.trim(), MAX_WORDS_BYTES) || "(no text)"}`,
    files.length > 0 && "[Its files were not read]",
  ];
  const content = {
    text: sections.filter(Boolean).join("\n\n"),
    gist: text.trim() || "Slack thread",
    untrusted_sources: isKnown ? [] : [CHANNEL_NAME],
  };
  send(actor, content, message.ts);
  return true;
}

export function onImport({ chat, storage, setTimer }: ChannelContext): void {
  // Their outputs will never be delivered, and each would hold back the preview of all later ones.
  forgetReplies(storage, { keepsTasks: chat.status === "requires_action" });
  if (dataOf(chat)?.delivered) setTimer(CLAIM_TIMER, new Date());
}

/** The draft that passes a thread's events on to this chat is in no list, and so in no backup. */
export async function claimThread({ chat, env }: ChannelContext): Promise<void> {
  const thread = threadOf(chat);
  if (!thread) return;
  const event = { type: "forward_to", chat_id: chat.id } satisfies InboxEvent;
  await storeInThread(env, thread, { key: `${chat.id}-thread`, event, create: { team: "" } });
}
