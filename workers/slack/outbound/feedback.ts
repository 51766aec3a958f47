// The thumbs under a reply, and the modal in which one person adds a comment or takes theirs back.

import type { FeedbackButtons, KnownBlock, ModalView, PlainTextOption } from "@slack/types";
import { MAX_COMMENT_LENGTH, PutFeedback, type Rating } from "../../../schema/feedback.ts";
import type { SlackFeedbackOrigin, SlackInputState } from "../../../schema/slack-payloads.ts";
import { openModal, plainText } from "../form.ts";
import type { ThreadContext } from "../thread.ts";

const LABELS = { up: "Good reply", down: "Bad reply", none: "Withdraw my feedback" };
const ACTION_ID = "value";

export function feedbackButtons(run_id: string): KnownBlock {
  const thumb = (rating: Rating): FeedbackButtons["positive_button"] => ({
    text: plainText(LABELS[rating]),
    value: JSON.stringify({ run_id, rating }),
  });
  return {
    type: "context_actions",
    elements: [
      {
        type: "feedback_buttons",
        action_id: "feedback",
        positive_button: thumb("up"),
        negative_button: thumb("down"),
      },
    ],
  };
}

function optionFor(value: keyof typeof LABELS): PlainTextOption {
  return { text: plainText(LABELS[value]), value };
}

function modalFor({ rating, comment }: PutFeedback, origin: SlackFeedbackOrigin): ModalView {
  return {
    type: "modal",
    title: plainText("Feedback saved"),
    submit: plainText("Send"),
    close: plainText("Close"),
    private_metadata: JSON.stringify(origin),
    blocks: [
      {
        type: "input",
        block_id: "comment",
        optional: true,
        label: plainText("Comment"),
        hint: plainText("The team that runs this assistant sees it. The thread does not."),
        element: {
          type: "plain_text_input",
          action_id: ACTION_ID,
          multiline: true,
          max_length: MAX_COMMENT_LENGTH,
          initial_value: comment ?? undefined,
        },
      },
      {
        type: "input",
        block_id: "rating",
        label: plainText("Rating"),
        element: {
          type: "radio_buttons",
          action_id: ACTION_ID,
          options: (["up", "down", "none"] as const).map(optionFor),
          initial_option: optionFor(rating),
        },
      },
    ],
  };
}

/** Throws a refusal that is fit to show its person. */
export async function askForComment(
  { api, thread }: ThreadContext,
  saved: PutFeedback & { run_id: string },
  trigger_id: string,
): Promise<void> {
  const view = modalFor(saved, { ...thread, run_id: saved.run_id });
  const advice = "Your rating is saved. To add a comment, press the button again.";
  await openModal(api, { trigger_id, view }, () => advice);
}

/** `given` is null for a withdrawal. `errors` is by block, as Slack wants it. */
export function readFeedback(
  values: Record<string, Record<string, SlackInputState>>,
): { given: PutFeedback | null } | { errors: Record<string, string> } {
  const rating = values.rating?.[ACTION_ID]?.selected_option?.value;
  if (rating === "none") return { given: null };
  const { data, error } = PutFeedback.safeParse({
    rating,
    comment: values.comment?.[ACTION_ID]?.value,
  });
  if (data) return { given: data };
  return error.issues[0]?.path[0] === "rating"
    ? { errors: { rating: "Choose one." } }
    : { errors: { comment: `This is past the limit of ${MAX_COMMENT_LENGTH} characters.` } };
}
