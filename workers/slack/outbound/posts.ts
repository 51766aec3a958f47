// Builds Slack messages, and posts each at most once across retries and restarts.

import type { KnownBlock, MessageMetadata } from "@slack/types";
import type { ChatStorage } from "../../../lib/chat/context.ts";
import { clip } from "../../../lib/text/text.ts";
import type { SlackMessage } from "../../../schema/slack-payloads.ts";
import type { SlackApi } from "../client.ts";
import { didNothing, nullIfRefused, refusalOf } from "../failures.ts";
import { type Place, readMessages } from "../thread.ts";
import { escapePage } from "./markdown.ts";

/** `chat.update` refuses a `text` of more than 4,000 characters, and a note holds 3,000. */
const MAX_FIELD_BYTES = 2900;
/** How far Slack's clock may be behind ours. */
const CLOCK_SKEW_MS = 10_000;
const MARK = "dunlin_message";
const BAD_BLOCKS = [
  "invalid_blocks",
  "invalid_blocks_format",
  "msg_blocks_too_long",
  "msg_too_long",
];

export interface Post {
  /** What notifications show. */
  text: string;
  blocks: KnownBlock[];
}

/** Where a message landed. */
export interface Posted {
  channel: string;
  ts: string;
}

export function noteBlocks(notes: string[]): KnownBlock[] {
  return notes.map((note) => ({
    type: "context",
    elements: [{ type: "mrkdwn", text: clip(note, MAX_FIELD_BYTES), verbatim: true }],
  }));
}

/** A page from `toPages`, and under it notes of ours in Slack's markup, and buttons. Each may be empty. */
export function pagePost(page: string, notes: string[] = [], buttons: KnownBlock[] = []): Post {
  const body: KnownBlock[] = page ? [{ type: "markdown", text: page }] : [];
  return {
    text: clip([escapePage(page), ...notes].join("\n").trim(), MAX_FIELD_BYTES),
    blocks: [...body, ...noteBlocks(notes), ...buttons],
  };
}

/** Marks a message, so that it can be found after an attempt whose outcome is unknown. */
export function markOf(id: string): MessageMetadata {
  return { event_type: MARK, event_payload: { id } };
}

export function isMarked({ metadata }: SlackMessage, id: string): boolean {
  return metadata?.event_type === MARK && metadata.event_payload?.id === id;
}

/** What has been posted since that time. Empty where Slack will not say. */
export async function postedSince(
  api: SlackApi,
  place: Place,
  time: number,
): Promise<SlackMessage[]> {
  const oldest = (time - CLOCK_SKEW_MS) / 1000;
  const messages = await readMessages(api, place, oldest.toFixed(6)).catch(nullIfRefused);
  return messages?.filter(({ ts }) => Number(ts) >= oldest) ?? [];
}

/** Links are not unfurled: Slack would fetch whatever address a model was talked into writing. */
export async function post(api: SlackApi, place: Place, id: string, body: Post): Promise<Posted> {
  const common = { ...place, metadata: markOf(id), unfurl_links: false, unfurl_media: false };
  const answer = await api
    .call("chat.postMessage", { ...common, ...body })
    .catch((error: unknown) => {
      const [first] = body.blocks;
      if (first?.type !== "markdown" || !BAD_BLOCKS.includes(refusalOf(error) ?? "")) throw error;
      // Slack turns Markdown into blocks, and may find them too many. Unrendered beats lost.
      const notes = body.blocks.flatMap((block) =>
        block.type === "context" ? block.elements : [],
      );
      const lines = [
        escapePage(first.text),
        ...notes.map((note) => ("text" in note ? note.text : "")),
      ];
      return api.call("chat.postMessage", { ...common, text: lines.join("\n") });
    });
  return { channel: answer.channel ?? place.channel, ts: answer.ts ?? "" };
}

type PostAttempt = Posted | { tried_at: number };

/**
 * Posts at most one message for each id. The try is stored before it is made, so after a restart
 * or a lost answer the message is looked for before it is sent again.
 */
export async function postOnce(
  { api, storage }: { api: SlackApi; storage: ChatStorage },
  place: Place,
  id: string,
  body: Post,
): Promise<Posted> {
  const key = `post/${id}`;
  const attempt = storage.get<PostAttempt>(key);
  if (attempt && "ts" in attempt) return attempt;
  const earlier = attempt ? await postedSince(api, place, attempt.tried_at) : [];
  const found = earlier.find((message) => isMarked(message, id));

  if (!attempt) storage.put(key, { tried_at: Date.now() });
  try {
    const posted = found ? { ...place, ts: found.ts } : await post(api, place, id, body);
    storage.put(key, posted);
    return posted;
  } catch (error) {
    if (!attempt && didNothing(error)) storage.delete(key);
    throw error;
  }
}

export function wasTried(storage: ChatStorage, id: string): boolean {
  return storage.get(`post/${id}`) !== undefined;
}

export function wasPosted(storage: ChatStorage, id: string): boolean {
  return "ts" in (storage.get<PostAttempt>(`post/${id}`) ?? {});
}

/** Drops what `postOnce` has kept of an attempt's posts, once they will not be tried again. */
export function forgetPosts(storage: ChatStorage, attemptId: string): void {
  for (const key of storage.keys(`post/${attemptId}-`)) storage.delete(key);
}
