// A server's question: its card in the thread, and the modal in which one person answers it.
// Everything that the server wrote is shown as plain text.

import type { Button, KnownBlock, ModalView } from "@slack/types";
import type { ChannelContext } from "../../../lib/chat/channel.ts";
import { linkTo } from "../../../lib/http/links.ts";
import type { PendingAction } from "../../../schema/chats.ts";
import { byteLength } from "../../../schema/common.ts";
import type { QuestionAnswer } from "../../../schema/questions.ts";
import type { SlackFormOrigin, SlackQuestionId } from "../../../schema/slack-payloads.ts";
import { inputsFor, MAX_TEXT, openModal, plainText } from "../form.ts";
import { dashboardLink, linkBase, type ThreadContext } from "../thread.ts";
import type { CardContent } from "./cards.ts";
import { escapeText } from "./markdown.ts";
import { noteBlocks } from "./posts.ts";

const MAX_TITLE = 24;
/** Slack refuses a view of more than 250 kB. */
const MAX_BLOCKS_BYTES = 200_000;

export const ANSWER_VERDICTS: Record<QuestionAnswer["action"], string> = {
  accept: "Answered",
  decline: "Declined",
  cancel: "Cancelled",
};

export const QUESTION_ENDED = "That question is no longer waiting for an answer.";

function section(text: string): KnownBlock {
  return { type: "section", text: plainText(text) };
}

function idOf({ call_id, question = 1 }: PendingAction): SlackQuestionId {
  return { call_id, question };
}

/** Who asks what. It heads both the card and the modal. */
function headOf(context: ChannelContext, action: PendingAction): CardContent["question"] {
  const { server = "", name, message = "", url } = action;
  const text = `The server \`${escapeText(server)}\` asks, for \`${escapeText(name)}\`:`;
  const link = dashboardLink(context, "chats", context.chat.id);
  const blocks: KnownBlock[] = [
    { type: "section", text: { type: "mrkdwn", text, verbatim: true } },
    ...(message.trim() ? [section(message)] : []),
    ...noteBlocks(message.length > MAX_TEXT ? [`It is too long to show whole. ${link}`] : []),
    // Parsed, so that neither a user name nor look-alike letters can pass for the host.
    ...(url ? [section(`It wants you to open a page at ${new URL(url).host}`)] : []),
  ];
  return { text, blocks };
}

/** Only the modal has the whole address, which may be meant for one person. */
function pageBlocks(url: string): KnownBlock[] | null {
  const { href } = new URL(url);
  if (href.length > MAX_TEXT) return null;
  const open: Button = { type: "button", text: plainText("Open the page"), url: href };
  return [
    {
      type: "rich_text",
      elements: [{ type: "rich_text_preformatted", elements: [{ type: "text", text: href }] }],
    },
    { type: "actions", elements: [open] },
    ...noteBlocks(["Open it only if you trust that address. Press Done when you have finished."]),
  ];
}

/** Null where the question does not fit in a modal. */
function bodyOf({ schema, url }: PendingAction): KnownBlock[] | null {
  const blocks = url ? pageBlocks(url) : inputsFor(schema);
  return byteLength(JSON.stringify(blocks)) <= MAX_BLOCKS_BYTES ? blocks : null;
}

export function questionCard(context: ChannelContext, action: PendingAction): CardContent {
  const value = JSON.stringify(idOf(action));
  const button = (action_id: string, label: string, style?: Button["style"]): Button => ({
    type: "button",
    text: plainText(label),
    action_id,
    value,
    style,
  });
  const refusals = [button("decline", "Decline"), button("cancel", "Cancel")];
  const question = headOf(context, action);
  if (bodyOf(action))
    return { question, buttons: [button("open_form", "Answer", "primary"), ...refusals] };

  const link = dashboardLink(context, "chats", context.chat.id);
  const note = `This does not fit in Slack, so it must be answered in the dashboard. ${link}`;
  question.blocks.push(...noteBlocks([note]));
  return { question, buttons: refusals };
}

function modal(blocks: KnownBlock[]): ModalView {
  return { type: "modal", title: plainText("Question"), close: plainText("Close"), blocks };
}

/** Takes the place of a form that was submitted too late. */
export function endedModal(): ModalView {
  return modal([section(QUESTION_ENDED)]);
}

/** Throws a refusal that is fit to show its person. */
export async function openForm(
  { api, context, thread }: ThreadContext,
  action: PendingAction,
  trigger_id: string,
): Promise<void> {
  const { id: chat_id, owner } = context.chat;
  const origin: SlackFormOrigin = { ...thread, ...idOf(action), chat_id, owner };
  const view: ModalView = {
    ...modal([...headOf(context, action).blocks, ...(bodyOf(action) ?? [])]),
    title: plainText(`Question from ${action.server}`, MAX_TITLE),
    submit: plainText(action.url ? "Done" : "Send"),
    private_metadata: JSON.stringify(origin),
  };
  const base = linkBase(context);
  const dashboard = base ? `at ${linkTo(base, "chats", chat_id)}` : "in the dashboard";
  await openModal(
    api,
    { trigger_id, view },
    ({ message }) => `The form did not open. ${message} Press Answer again, or answer ${dashboard}`,
  );
}
