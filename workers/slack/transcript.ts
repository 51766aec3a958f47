// Writes a thread out for the model.

import { clip } from "../../lib/text/text.ts";
import { byteLength } from "../../schema/common.ts";
import type { SlackMessage } from "../../schema/slack-payloads.ts";
import { isoTime } from "../../schema/time.ts";
import type { SlackApi } from "./client.ts";
import { mentionedIn, readMessage } from "./message-text.ts";
import { findUser, labelOf, whoAmI } from "./people.ts";

const MAX_TRANSCRIPT_BYTES = 48 * 1024;
const MAX_MESSAGE_BYTES = 12 * 1024;
/** Each is a call to Slack. Anyone past it goes by their id. */
const MAX_LOOKUPS = 25;

/** Those who wrote or were mentioned, the most recent first. */
export function participantsOf(messages: SlackMessage[]): string[] {
  const ids = messages
    .toReversed()
    .flatMap((message) => [message.user ?? "", ...mentionedIn(message)]);
  return [...new Set(ids)].filter(Boolean).slice(0, MAX_LOOKUPS);
}

export async function labelsFor(
  api: SlackApi,
  messages: SlackMessage[],
): Promise<Map<string, string>> {
  const bot = await whoAmI(api);
  const labels = new Map([[bot.user_id, "you"]]);
  for (const id of participantsOf(messages)) {
    // A name is not worth holding a message up for.
    if (!labels.has(id)) labels.set(id, labelOf(id, await findUser(api, id).catch(() => null)));
  }
  return labels;
}

export function authorOf(message: SlackMessage, labels: ReadonlyMap<string, string>): string {
  const { user, bot_id, username } = message;
  if (user) return labels.get(user) ?? user;
  return labelOf(bot_id ?? "unknown", { id: "", name: username });
}

/**
 * A line of JSON for each message, so that no text can pass for someone else's. Where there are too
 * many, the first and the newest are kept.
 */
export function writeTranscript(
  messages: SlackMessage[],
  labels: ReadonlyMap<string, string>,
): string {
  const [first = "", ...rest] = messages.map((message, index) => {
    const { text, files } = readMessage(message, labels);
    return JSON.stringify({
      number: index + 1,
      from: authorOf(message, labels),
      at: isoTime(Math.floor(Number(message.ts)) * 1000),
      text: clip(text, MAX_MESSAGE_BYTES),
      files: files.length > 0 ? files.map(({ name }) => name) : undefined,
    });
  });
  let room = MAX_TRANSCRIPT_BYTES - byteLength(first);
  const leftOut = rest.findLastIndex((line) => (room -= byteLength(line) + 1) < 0) + 1;
  const gap = leftOut > 0 ? [`[${leftOut} messages are left out here]`] : [];
  return [first, ...gap, ...rest.slice(leftOut)].join("\n");
}
