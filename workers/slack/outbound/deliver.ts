// Posts a turn's output to its thread: the reply's pages, then any files, cards and connect links.

import type { KnownBlock } from "@slack/types";
import type { Attempt, ChannelContext, Delivery, TurnOutput } from "../../../lib/chat/channel.ts";
import { preview as firstLine } from "../../../lib/text/text.ts";
import { describeUnread } from "../../../schema/files.ts";
import { MAX_ERROR_BYTES } from "../../../schema/limits.ts";
import { noteReply } from "../activity.ts";
import { SlackError, slackApi } from "../client.ts";
import { asDelivery, nullIfRefused } from "../failures.ts";
import { deliveryProblem } from "../follow-settings.ts";
import {
  dashboardLink,
  dataOf,
  setSessionStatus,
  type ThreadContext,
  threadOf,
} from "../thread.ts";
import { approvalCard } from "./approvals.ts";
import { postCard } from "./cards.ts";
import { offerConnectLinks } from "./connect.ts";
import { feedbackButtons } from "./feedback.ts";
import { escapeText, toPages } from "./markdown.ts";
import { openThread } from "./open-thread.ts";
import { forgetPosts, markOf, noteBlocks, pagePost, postOnce } from "./posts.ts";
import { chunksBetween, Preview, STREAM_TIMER, type View } from "./preview.ts";
import { previewId, recoverPreview, rewritePreview } from "./preview-message.ts";
import { questionCard } from "./questions.ts";
import { changeReply, joinSteps, oldestReply, type Reply } from "./replies.ts";
import { withTags } from "./tags.ts";
import { uploadOnce } from "./uploads.ts";

const SAID_AT_PAUSE = "said_at_pause";

const CARDS = { approval: approvalCard, input: questionCard };

interface Page {
  page: string;
  notes: string[];
  buttons?: KnownBlock[];
}

function notesOn(output: TurnOutput, context: ChannelContext): string[] {
  const { outcome, error, unavailable_servers: missing, unread_files: unread } = output;
  const link = dashboardLink(context, "runs", output.run_id);
  const reason = escapeText(firstLine(error?.message ?? "", MAX_ERROR_BYTES));
  return [
    outcome === "error" && `:warning: That failed: ${reason} ${link}`,
    outcome === "interrupted" && "Stopped.",
    outcome !== "requires_action" &&
      missing.length > 0 &&
      `Unavailable for this reply: ${escapeText(missing.join(", "))}. ${link}`,
    outcome !== "requires_action" && unread && escapeText(unread.map(describeUnread).join("\n")),
  ].filter((note) => typeof note === "string");
}

/** The messages that an output becomes, with its notes and thumbs under the last. */
function pagesOf(output: TurnOutput, context: ChannelContext, reply?: Reply): Page[] {
  // What was said between tool calls has been on show, and may well be the answer.
  const said = reply?.said ?? [];
  // One step can pause several times, as for a sub-agent's approvals, each time with the same text.
  const isRepeat =
    output.outcome === "requires_action" && output.reply === context.storage.get(SAID_AT_PAUSE);
  const final =
    output.reply === null || output.reply === said.at(-1) || isRepeat ? [] : [output.reply];
  const pages = [...toPages(joinSteps([...said, ...final]))];
  const notes = notesOn(output, context);
  const buttons = output.outcome === "completed" ? [feedbackButtons(output.run_id)] : [];
  if (pages.length > 0)
    return pages.map((page, index) =>
      index === pages.length - 1 ? { page, notes, buttons } : { page, notes: [] },
    );

  if (output.outcome === "requires_action")
    return reply?.preview ? [{ page: "", notes: ["Paused for an answer."] }] : [];
  return [{ page: "", notes: notes.length > 0 ? notes : ["Done, with nothing to add."] }];
}

/** Makes the preview the reply's first page. False if Slack refuses, as when it was deleted. */
async function finishPreview(
  on: ThreadContext,
  reply: Reply,
  { page, notes, buttons = [], streamed }: Page & { streamed: View | null },
): Promise<boolean> {
  if (!reply.preview) return false;
  const message = { channel: on.thread.channel, ts: reply.preview.ts };
  const tasks = reply.tasks.map((task) =>
    task.status === "in_progress"
      ? { ...task, status: "pending" as const, progress: undefined }
      : task,
  );
  const chunks = streamed && chunksBetween(streamed, { page, tasks });
  const blocks = [...noteBlocks(notes), ...buttons];
  const ending = chunks && {
    chunks: chunks.length > 0 ? chunks : undefined,
    blocks: blocks.length > 0 ? blocks : undefined,
    metadata: markOf(previewId(on, reply)),
  };
  if (
    ending &&
    (await on.api.call("chat.stopStream", { ...message, ...ending }).catch(nullIfRefused))
  )
    return true;

  // Unlike the end of a stream, this can be repeated, so every later attempt comes here.
  if (
    (await rewritePreview(on, reply, pagePost(page, notes, buttons)).catch(nullIfRefused)) !== null
  )
    return true;
  await on.api.call("chat.delete", message).catch(nullIfRefused);
  changeReply(on.context.storage, reply, { preview: undefined });
  return false;
}

/** The first page takes the preview's place where it can. */
async function postPages(
  on: ThreadContext,
  attempt: Attempt,
  { pages, reply, streamed }: { pages: Page[]; reply?: Reply; streamed: View | null },
): Promise<void> {
  const { api, context, thread } = on;
  const { storage } = context;
  const [first] = pages;
  if (reply && first && !reply.finished) {
    const finished = await finishPreview(on, reply, { ...first, streamed });
    if (finished) changeReply(storage, reply, { finished });
  }
  for (const [index, { page, notes, buttons }] of pages.entries()) {
    if (index === 0 && reply?.finished) continue;
    await postOnce(
      { api, storage },
      thread,
      `${attempt.id}-${index}`,
      pagePost(page, notes, buttons),
    );
  }
}

/** The reply that this output ends, once the preview has let go of it. */
async function takeReply(
  context: ChannelContext,
  { run_id }: TurnOutput,
): Promise<{ reply?: Reply; streamed: View | null }> {
  const reply = oldestReply(context.storage);
  if (reply?.run_id !== run_id) return { streamed: null };
  changeReply(context.storage, reply, { ended: true });
  const streamed = await Preview.of(context).handOver(reply.key);
  return { reply: oldestReply(context.storage), streamed };
}

/** Each step is either stored as done or safe to repeat, so an attempt can fail anywhere. */
export async function deliver(
  output: TurnOutput,
  context: ChannelContext,
  attempt: Attempt,
): Promise<Delivery> {
  const { storage } = context;
  const api = slackApi(context.env, attempt.signal);
  const { reply, streamed } = await takeReply(context, output);
  // As it was given: opening a thread turns a channel's name into its id.
  const channel = dataOf(context.chat)?.channel ?? "";
  const delivery = await asDelivery(attempt, async () => {
    const problem = await deliveryProblem(context);
    if (problem) throw new SlackError(problem, "not_a_deliverer");
    const thread = threadOf(context.chat) ?? (await openThread(api, context));
    const on = { api, context, thread };
    if (reply) await recoverPreview(on, reply);

    const pages = pagesOf(output, context, reply);
    for (const each of pages) each.page = await withTags(on, each.page, attempt.id);
    await postPages(on, attempt, { pages, reply, streamed });
    for (const file of output.files ?? []) await uploadOnce(on, attempt, file);
    for (const action of output.pending_actions) {
      if (action.kind === "tool_result") continue;
      const id = `${attempt.id}-${action.call_id}`;
      await postCard(on, { id, action }, CARDS[action.kind](context, action));
    }
    await offerConnectLinks(on, output);
    if (reply)
      await setSessionStatus(on, output.outcome === "requires_action" ? "suspended" : "active");
  });

  noteReply(context, channel, delivery);
  // An attempt that has run out of time is made again, whatever it returns.
  if (delivery.outcome !== "retry" && !attempt.signal.aborted) {
    forgetPosts(storage, attempt.id);
    const wasSaid = output.outcome === "requires_action" && delivery.outcome === "delivered";
    storage.put(SAID_AT_PAUSE, wasSaid ? output.reply : null);
    if (reply) storage.delete(reply.key);
    if (reply?.stream_until) context.setTimer(STREAM_TIMER, null);
    Preview.of(context).refresh(context);
  }
  return delivery;
}
