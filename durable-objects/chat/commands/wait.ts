import { waitAtMost } from "../../../lib/async/deadline.ts";
import { notFound } from "../../../lib/runtime/refusal.ts";
import type { Progress } from "../../../schema/chats.ts";
import type { LiveChat } from "../live-chat.ts";
import { replyText } from "../output.ts";
import { pendingActions, statusOf } from "../view.ts";
import { isQueued } from "./queue.ts";

function progressOf(chat: LiveChat, ticket: number): Progress {
  const { turn } = chat.state;
  const blank = {
    status: statusOf(chat),
    reply: null,
    run_id: null,
    error: null,
    pending_actions: pendingActions(chat),
  };
  if (isQueued(chat, ticket)) return { ...blank, outcome: "queued" };
  if (turn?.ticket === ticket) {
    if (!turn.paused) return { ...blank, outcome: "running", run_id: turn.run.id };
    return {
      ...blank,
      outcome: "requires_action",
      run_id: turn.run.id,
      reply: replyText(chat, turn.reply_id),
    };
  }

  const ending = chat.ledger.ending(ticket);
  if (!ending) throw notFound(chat.state.deleted ? "chat" : "message");
  const { outcome, run_id, error } = ending;
  if (outcome === "withdrawn") return { ...blank, outcome };
  const status = error ? "error" : "waiting";
  return {
    status,
    outcome,
    run_id,
    error,
    reply: replyText(chat, ending.reply_id),
    pending_actions: [],
  };
}

/** Answers once the ticket's turn has ended or needs action, or else after `ms`. */
export async function waitFor(chat: LiveChat, ticket: number, ms: number): Promise<Progress> {
  const until = Date.now() + ms;
  for (;;) {
    const progress = progressOf(chat, ticket);
    if (!["queued", "running"].includes(progress.outcome) || Date.now() >= until) return progress;
    await waitAtMost(until - Date.now(), chat.nextChange());
  }
}
