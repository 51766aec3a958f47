// The one message that shows a reply while it is written, and then becomes its first page.

import { didNothing, nullIfRefused } from "../failures.ts";
import { whoAmI } from "../people.ts";
import type { ThreadContext } from "../thread.ts";
import { isMarked, markOf, type Post, postedSince } from "./posts.ts";
import { changeReply, type Reply } from "./replies.ts";

const NEWEST_PREVIEW = "newest_preview";

export function previewId({ context }: ThreadContext, reply: Reply): string {
  return `${context.chat.id}-${reply.key}`;
}

function keep({ context }: ThreadContext, reply: Reply, preview: Reply["preview"]): void {
  changeReply(context.storage, reply, { preview, opening_at: undefined });
  if (preview) context.storage.put(NEWEST_PREVIEW, preview.ts);
}

/** Stores the try before making it, as `postOnce` does. */
export async function openPreview(
  on: ThreadContext,
  reply: Reply,
  open: () => Promise<NonNullable<Reply["preview"]>>,
): Promise<void> {
  changeReply(on.context.storage, reply, { opening_at: Date.now() });
  try {
    keep(on, reply, await open());
  } catch (error) {
    if (didNothing(error)) keep(on, reply, undefined);
    throw error;
  }
}

/**
 * Settles whether an unanswered try made a message. A stream cannot be marked as it starts, but
 * all else that we post is, so a new message of ours without a mark is that stream.
 */
export async function recoverPreview(on: ThreadContext, reply: Reply): Promise<void> {
  if (reply.opening_at === undefined) return;
  const { api, context, thread } = on;
  const bot = await whoAmI(api);
  const after = Number(context.storage.get<string>(NEWEST_PREVIEW) ?? thread.thread_ts);
  const found = (await postedSince(api, thread, reply.opening_at)).find(
    (message) =>
      isMarked(message, previewId(on, reply)) ||
      (message.user === bot.user_id && !message.metadata && Number(message.ts) > after),
  );
  keep(on, reply, found && { ts: found.ts, streaming: !found.metadata });
}

/** Replaces all that the preview shows. Slack refuses that until its stream has been stopped. */
export async function rewritePreview(on: ThreadContext, reply: Reply, body: Post): Promise<void> {
  if (!reply.preview) return;
  const { ts, streaming } = reply.preview;
  const message = { channel: on.thread.channel, ts, metadata: markOf(previewId(on, reply)) };
  if (streaming) {
    // It is refused where the stream has expired, or was stopped already.
    await on.api.call("chat.stopStream", message).catch(nullIfRefused);
    keep(on, reply, { ts, streaming: false });
  }
  await on.api.call("chat.update", { ...message, ...body });
}
