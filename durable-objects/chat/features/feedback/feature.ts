// People's ratings of a chat's replies. The chat keeps them, a document for each rated run, and D1
// gets a copy through the outbox. So a rating is taken while D1 is down, or before it has the run.

import type { FeatureActions } from "../../../../lib/chat/channel.ts";
import { messageForVisitor } from "../../../../lib/chat/visitor-view.ts";
import { rethrowD1Error } from "../../../../lib/db/database.ts";
import { writeFeedback } from "../../../../lib/db/feedback.ts";
import { requireFitsRow } from "../../../../lib/db/row-size.ts";
import { parseInput } from "../../../../lib/http/input.ts";
import type { FeedbackApi } from "../../../../lib/runtime/feedback-api.ts";
import { invalid, notFound, Refusal } from "../../../../lib/runtime/refusal.ts";
import {
  type Feedback,
  MAX_FEEDBACK_BYTES,
  PutFeedback,
  type Rated,
} from "../../../../schema/feedback.ts";
import type { Caller } from "../../../../schema/keys.ts";
import type { StoredMessage } from "../../../../schema/messages.ts";
import { isoTime } from "../../../../schema/time.ts";
import type { Rpc } from "../../core/access.ts";
import type { Chat } from "../../core/chat.ts";
import type { HookEvent } from "../../core/hooks.ts";
import { D1, indexUpdated } from "../../core/publish.ts";
import type { Feature } from "../feature.ts";

const PREFIX = "feedback/";

function feedbackOn({ documents }: Chat, runId: string): Feedback[] {
  return documents.get<Feedback[]>(PREFIX + runId) ?? [];
}

function ratedRuns({ documents }: Chat): string[] {
  return documents.names(PREFIX).map((name) => name.slice(PREFIX.length));
}

function feedbackBy(chat: Chat, actor: string): Feedback[] {
  const all = ratedRuns(chat).flatMap((runId) => feedbackOn(chat, runId));
  return all.filter((each) => each.actor === actor);
}

function store(chat: Chat, run_id: string, all: Feedback[]): void {
  chat.commit(() => {
    if (all.length > 0) chat.documents.put(PREFIX + run_id, all);
    else chat.documents.delete(PREFIX + run_id);
    chat.post({ type: "feedback", run_id }, { to: D1 });
  });
}

function findReply({ transcript }: Chat, caller: Caller, rated: Rated): StoredMessage {
  const message =
    "run_id" in rated
      ? [...transcript.ofRun(rated.run_id, "assistant")].at(-1)
      : transcript.get(rated.message_id);
  if (!message && "run_id" in rated)
    throw new Refusal(410, "reply_gone", "That reply has been replaced, and cannot be rated.");
  const shown = message && caller.visitor ? messageForVisitor(message, caller) : message;
  if (!message || !shown) throw notFound("message");
  if (shown.role !== "assistant")
    throw invalid("The message", "is not the assistant's, and only its replies can be rated");
  return message;
}

function rate(chat: Chat, caller: Caller, rated: Rated, given: PutFeedback): Feedback {
  const { id: message_id, run_id } = findReply(chat, caller, rated);
  const { actor } = caller;
  const { rating } = given;
  const comment = given.comment?.toWellFormed() || null;
  const before = feedbackOn(chat, run_id);
  const own = before.find((each) => each.actor === actor);
  if (own?.rating === rating && own.comment === comment && own.message_id === message_id)
    return own;

  const updated_at = isoTime(chat.clock.now());
  const entry = { run_id, message_id, actor, rating, comment, updated_at };
  const all = [...before.filter((each) => each !== own), entry];
  requireFitsRow("The feedback on this reply", all, MAX_FEEDBACK_BYTES);
  store(chat, run_id, all);
  return entry;
}

function remove(chat: Chat, runId: string, actors: string[]): void {
  const before = feedbackOn(chat, runId);
  const kept = before.filter(({ actor }) => !actors.includes(actor));
  if (kept.length < before.length) store(chat, runId, kept);
}

/** A rating outlasts a message that a retry or an edit drops, and can still be withdrawn by its id. */
function unrate(chat: Chat, actor: string, rated: Rated): void {
  if ("run_id" in rated) return remove(chat, rated.run_id, [actor]);
  const { message_id } = rated;
  const found =
    chat.transcript.get(message_id) ??
    feedbackBy(chat, actor).find((each) => each.message_id === message_id);
  if (found) remove(chat, found.run_id, [actor]);
}

/** A message may be edited because it held a secret, which a comment on its reply may quote. */
function forgetComments(chat: Chat, runId: string): void {
  const isStale = ({ comment, message_id }: Feedback): boolean =>
    comment !== null && message_id > chat.state.last_message_id;
  const all = feedbackOn(chat, runId);
  const kept = all.map((each) => (isStale(each) ? { ...each, comment: null } : each));
  if (all.some(isStale)) store(chat, runId, kept);
}

function onEvent(chat: Chat, event: HookEvent): void {
  if (event.type === "edited") for (const runId of ratedRuns(chat)) forgetComments(chat, runId);
  if (event.type === "erasing")
    for (const runId of ratedRuns(chat)) remove(chat, runId, event.actors);
}

function copyToD1(chat: Chat, runId: string): Promise<void> {
  return writeFeedback(chat.env, runId, feedbackOn(chat, runId)).catch(rethrowD1Error);
}

export const feedback: Feature = {
  inChat: (chat) => ({
    describeRun: ({ id }) => ({ feedback: chat.documents.get(PREFIX + id) }),
    onEvent: (event) => onEvent(chat, event),
    jobs: { feedback: ({ run_id }: { run_id: string }) => copyToD1(chat, run_id) },
    // A rating of a turn in progress may have found no row.
    async afterPublishing({ id }) {
      if (feedbackOn(chat, id).length > 0) await copyToD1(chat, id);
    },
  }),
};

export function feedbackActions(chat: Chat): Pick<FeatureActions, "rate" | "feedbackOf"> {
  return {
    rate(caller, run_id, given) {
      if (given) rate(chat, caller, { run_id }, parseInput(PutFeedback, given));
      else unrate(chat, caller.actor, { run_id });
    },
    feedbackOf: (actor, runId) => feedbackOn(chat, runId).find((each) => each.actor === actor),
  };
}

export const feedbackRpc: Rpc<keyof FeedbackApi> = {
  rate: (access, caller, message_id, given) =>
    access.change(caller, async (chat) => {
      const entry = rate(chat, caller, { message_id }, given);
      await indexUpdated(chat);
      return entry;
    }),

  unrate: (access, caller, message_id) =>
    access.change(caller, (chat) => {
      unrate(chat, caller.actor, { message_id });
      return indexUpdated(chat);
    }),

  feedback: (access, caller) => access.read(caller, (chat) => feedbackBy(chat, caller.actor)),
};
