// The card that asks for one approval.

import type { Button, KnownBlock } from "@slack/types";
import type { ChannelContext } from "../../../lib/chat/channel.ts";
import { parseExactJson } from "../../../lib/text/exact-json.ts";
import { clip } from "../../../lib/text/text.ts";
import type { Decision } from "../../../schema/chat-requests.ts";
import type { PendingAction } from "../../../schema/chats.ts";
import { byteLength } from "../../../schema/common.ts";
import { revealHidden } from "../../../schema/hidden-characters.ts";
import { dashboardLink } from "../thread.ts";
import type { CardContent } from "./cards.ts";
import { escapeText, toPages } from "./markdown.ts";
import { noteBlocks, type Post, pagePost } from "./posts.ts";

const MAX_ARGUMENT_BYTES = 8000;
const MAX_VALUE_BYTES = 600;

const PLAN_QUESTION: Post = {
  text: "Approve this plan?",
  blocks: [
    {
      type: "section",
      text: { type: "plain_text", text: "Approve this plan? The tools that write will then work." },
    },
  ],
};

export const DECISIONS: Record<
  Decision["decision"],
  { label: string; verdict: string } & Pick<Button, "style">
> = {
  once: { label: "Approve", verdict: "Approved", style: "primary" },
  always: { label: "Always", verdict: "Approved for the rest of this chat" },
  deny: { label: "Deny", verdict: "Denied", style: "danger" },
};

/** Long values are cut first, so that one of them cannot push the others out of sight. */
function showArguments({ input, input_json }: PendingAction): { text: string; cut: boolean } {
  const write = (maxValueBytes: number): string =>
    revealHidden(
      JSON.stringify(
        input_json ? parseExactJson(input_json) : input,
        (_key, value: unknown) => (typeof value === "string" ? clip(value, maxValueBytes) : value),
        2,
      ),
    );
  const whole = write(Infinity);
  return byteLength(whole) <= MAX_ARGUMENT_BYTES
    ? { text: whole, cut: false }
    : { text: clip(write(MAX_VALUE_BYTES), MAX_ARGUMENT_BYTES), cut: true };
}

/** The plan in Markdown, where that is what waits for approval. */
function planOf({ name, input }: PendingAction): string | null {
  return name === "propose_plan" && typeof input.plan === "string" ? input.plan : null;
}

function questionFor(context: ChannelContext, action: PendingAction): Post {
  const text = `Approve \`${escapeText(action.name)}\`?`;
  const sources = action.untrusted_sources?.map((name) => `\`${name}\``).join(", ");
  const shown = showArguments(action);
  const link = dashboardLink(context, "chats", context.chat.id);
  const blocks: KnownBlock[] = [
    { type: "section", text: { type: "mrkdwn", text, verbatim: true } },
    ...noteBlocks(
      sources
        ? [
            `This chat has read untrusted text from ${sources}. Check that this call is what was asked for.`,
          ]
        : [],
    ),
    {
      // Nothing in rich text is read as markup, whatever the arguments hold.
      type: "rich_text",
      elements: [
        { type: "rich_text_preformatted", elements: [{ type: "text", text: shown.text }] },
      ],
    },
    ...noteBlocks(shown.cut ? [`The arguments are too long to show whole. ${link}`] : []),
  ];
  return { text, blocks };
}

export function approvalCard(context: ChannelContext, action: PendingAction): CardContent {
  const plan = planOf(action);
  // A plan goes before its card, so that all of it can be read however long it is.
  const before = [...toPages(plan ?? "")].map((page) => pagePost(page));
  const question = plan === null ? questionFor(context, action) : PLAN_QUESTION;
  // Nobody can approve plans that are yet to be written, or what untrusted text may yet lead to.
  const isGrantable = plan === null && !action.untrusted_sources;
  const offered = Object.entries(DECISIONS).filter(([name]) => isGrantable || name !== "always");
  const buttons = offered.map(
    ([action_id, { label, style }]): Button => ({
      type: "button",
      text: { type: "plain_text", text: label },
      action_id,
      value: action.call_id,
      style,
    }),
  );
  return { before, question, buttons };
}
