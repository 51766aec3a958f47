// Buttons and forms. As with events, nothing here waits for D1 or Slack: it stores what was done,
// and the chat then finds out whether that person may do it.

import { acrossReset } from "../../../lib/async/resets.ts";
import { chatObject } from "../../../lib/chat/client.ts";
import { parseJsonBody } from "../../../lib/http/input.ts";
import { outlastClient, type RequestContext, route } from "../../../lib/http/route.ts";
import type { Env } from "../../../lib/runtime/env.ts";
import type { PendingAction } from "../../../schema/chats.ts";
import {
  type SlackButtonPress,
  type SlackFeedbackOrigin,
  type SlackFormOrigin,
  type SlackFormSubmission,
  SlackInteraction,
} from "../../../schema/slack-payloads.ts";
import { slackApi } from "../client.ts";
import { readInputs } from "../form.ts";
import { CHAT_DELETED, postEphemeral } from "../outbound/ephemeral.ts";
import { readFeedback } from "../outbound/feedback.ts";
import { endedModal } from "../outbound/questions.ts";
import { type InboxEvent, storeInThread } from "./inbox.ts";
import { readSigned } from "./signature.ts";

function eventOf({
  user: { id: user },
  trigger_id,
  actions: [button],
}: SlackButtonPress): InboxEvent {
  switch (button.action_id) {
    case "open_form":
      return { type: "open_form", user, trigger_id, ...button.value };
    case "feedback":
      return { type: "thumb", user, trigger_id, ...button.value };
    case "decline":
    case "cancel":
      return { type: "answer", user, action: button.action_id, ...button.value };
    default:
      return { type: "decision", user, decision: button.action_id, call_id: button.value };
  }
}

async function storePress(
  { env, ctx }: RequestContext,
  press: SlackButtonPress,
): Promise<Response> {
  const user = press.user.id;
  const thread = { channel: press.channel.id, thread_ts: press.message.thread_ts };
  const key = `press/${user}/${press.actions[0].action_ts}`;
  if ((await storeInThread(env, thread, { key, event: eventOf(press) })) === "deleted") {
    const notice = { ...thread, user, text: CHAT_DELETED };
    ctx.waitUntil(postEphemeral(slackApi(env), notice).catch(() => {}));
  }
  return new Response();
}

/** Undefined if the question has ended, or its chat is gone. */
async function findQuestion(
  env: Env,
  { chat_id: chatId, owner, call_id, question }: SlackFormOrigin,
): Promise<PendingAction | undefined> {
  const answer = await acrossReset(() =>
    chatObject({ env, chatId }).describe({ owner, actor: owner, role: "member" }),
  );
  const actions = "value" in answer ? answer.value.pending_actions : [];
  return actions.find((each) => each.call_id === call_id && each.question === question);
}

async function storeFeedback(
  env: Env,
  { user, view }: SlackFormSubmission,
  { run_id, ...thread }: SlackFeedbackOrigin,
): Promise<Response> {
  const read = readFeedback(view.state.values);
  if ("errors" in read) return Response.json({ response_action: "errors", ...read });
  const event: InboxEvent = { type: "feedback", user: user.id, run_id, ...read };
  if ((await storeInThread(env, thread, { key: `submit/${view.id}`, event })) === "deleted")
    return Response.json({ response_action: "errors", errors: { comment: CHAT_DELETED } });
  return new Response();
}

/** An empty answer closes the modal, so it is given only once the submission is stored. */
async function storeSubmission(env: Env, submission: SlackFormSubmission): Promise<Response> {
  const { user, view } = submission;
  const origin = view.private_metadata;
  if ("run_id" in origin) return storeFeedback(env, submission, origin);
  const asked = await findQuestion(env, origin);
  if (!asked) return Response.json({ response_action: "update", view: endedModal() });
  const { content, errors } = readInputs(asked.schema, view.state.values);
  if (Object.keys(errors).length > 0) return Response.json({ response_action: "errors", errors });

  const { channel, thread_ts, call_id, question } = origin;
  const event: InboxEvent = {
    type: "answer",
    user: user.id,
    call_id,
    question,
    action: "accept",
    content,
  };
  await storeInThread(env, { channel, thread_ts }, { key: `submit/${view.id}`, event });
  return new Response();
}

export const interactionRoute = route({
  method: "POST",
  path: "/slack/interactions",
  access: "open",
  summary: "Take a button press or a form that Slack has signed",
  async handle(context) {
    const form = new URLSearchParams(await readSigned(context));
    const { data } = SlackInteraction.safeParse(parseJsonBody(form.get("payload") ?? ""));
    if (!data) return new Response();
    return outlastClient(
      context.ctx,
      data.type === "block_actions"
        ? storePress(context, data)
        : storeSubmission(context.env, data),
    );
  },
});
