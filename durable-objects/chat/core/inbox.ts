// Where messages enter a chat. When one of these functions returns, its message is stored and an
// alarm is set, so the message will be answered whatever happens to the object.

import { waitAtMost } from "../../../lib/async/deadline.ts";
import { isVisitor } from "../../../lib/identity/actor.ts";
import type { Acceptance, MessageEdit, Submission } from "../../../lib/runtime/chat-api.ts";
import { conflict, invalid, notFound, Refusal } from "../../../lib/runtime/refusal.ts";
import type { Author } from "../../../schema/chat-state.ts";
import type { Caller } from "../../../schema/keys.ts";
import { filesOf, type StoredMessage } from "../../../schema/messages.ts";
import type { Pause } from "../../../schema/pause.ts";
import type { Store } from "../store/store.ts";
import { dismissActions } from "./actions.ts";
import type { Chat } from "./chat.ts";
import { beginTurn, endTurn, endTurnAndContinue } from "./lifecycle.ts";
import { enterIndex, updateChat } from "./manage.ts";
import { currentPause } from "./parking.ts";
import { forgetQuotes } from "./publish.ts";
import { enqueue, isQueued, type NewMessage } from "./queue.ts";
import { markUntrusted } from "./untrusted.ts";
import { pauseOf, statusOf } from "./view.ts";

/** Long enough for a healthy D1. */
const PAUSE_WAIT_MS = 250;

export function acceptance(chat: Chat, ticket: number | null): Acceptance {
  return { ticket, queued: isQueued(chat, ticket), status: statusOf(chat), pause: pauseOf(chat) };
}

/** For the answer to a message, in an isolate that may not have heard. The turn does not wait for this. */
export async function learnPause(chat: Chat): Promise<Pause | undefined> {
  if (chat.isAtWork) await waitAtMost(PAUSE_WAIT_MS, currentPause(chat), chat.clock);
  return pauseOf(chat);
}

function startNow(chat: Chat, { actor, key_hash, trace }: Author, content: NewMessage): number {
  const ticket = chat.nextId();
  beginTurn(chat, { ticket, actor, key_hash, trace, accepted_at: chat.clock.now(), content });
  return ticket;
}

function startOrQueue(
  chat: Chat,
  author: Author,
  message: NonNullable<Submission["message"]>,
): number {
  const { text, attachments, uploads, gist, output_schema, client_id } = message;
  const { busy_behavior, automatic } = message;
  const content = {
    text: text.toWellFormed(),
    attachments,
    uploads,
    gist,
    output_schema,
    client_id,
  };
  if (chat.config.draft) enterIndex(chat);
  if (busy_behavior === "interrupt") endTurn(chat, { outcome: "interrupted" });
  const { turn } = chat.state;
  if (!turn) return startNow(chat, author, content);

  const ticket = enqueue(chat, author, content);
  // A visitor was never asked, so their message is no answer to an approval.
  if (turn.actor === author.actor && !automatic && !isVisitor(author.actor))
    dismissActions(chat, turn);
  return ticket;
}

/** Stores a message and starts or queues its turn, once for each receipt. */
export function accept(chat: Chat, author: Author, { message, receipt }: Submission): Acceptance {
  const earlier = receipt && chat.ledger.receipt(receipt.key);
  if (earlier) {
    if (earlier.request_hash === receipt.request_hash) return acceptance(chat, earlier.ticket);
    throw conflict(
      "idempotency_conflict",
      "This Idempotency-Key was used before with a different body.",
    );
  }
  return chat.commit(() => {
    const ticket = message ? startOrQueue(chat, author, message) : null;
    markUntrusted(chat, message?.untrusted_sources);
    if (receipt) chat.ledger.addReceipt({ ...receipt, ticket });
    return acceptance(chat, ticket);
  });
}

/** With `runId`, a turn that has begun since that run ended is left alone. */
export function interrupt(chat: Chat, runId?: string): void {
  if (runId !== undefined && runId !== chat.state.turn?.run.id)
    throw conflict("not_running", "That run is not in progress, so nothing was stopped.");
  if (chat.state.turn) endTurnAndContinue(chat, { outcome: "interrupted" });
}

export function lastUserMessage({ transcript }: Store): StoredMessage | undefined {
  return transcript.get(transcript.idBefore(Number.MAX_SAFE_INTEGER, "user"));
}

/**
 * Asks the model again. A final reply is replaced once the model has given another. Tool calls
 * stay, and are not repeated.
 */
export async function retry(chat: Chat, asker: Caller): Promise<Acceptance> {
  const message = lastUserMessage(chat);
  const author = message?.actor ?? asker.actor;
  const actor =
    author === asker.actor ? author : await chat.parts.rights.actorOfRetry(asker, author);
  if (actor === null) {
    const reason = `${author} wrote the last message, and has no live key. Send it again as your own.`;
    throw new Refusal(403, "not_allowed", reason);
  }

  if (chat.state.turn || lastUserMessage(chat)?.id !== message?.id)
    throw conflict("chat_busy", "The chat is in a turn. Interrupt it or wait, then retry.");
  return acceptance(chat, askAgain(chat, asker, actor));
}

/** Starts a turn from the transcript as it is, with the rights of `actor`. Returns its ticket. */
export function askAgain(chat: Chat, asker: Author, actor: string): number {
  const last = chat.transcript.get(chat.state.last_message_id);
  if (!last) throw conflict("nothing_to_retry", "The chat has no message yet.");
  return chat.commit((state) => {
    const ticket = chat.nextId();
    const request = { ticket, actor, key_hash: asker.key_hash, accepted_at: chat.clock.now() };
    beginTurn(chat, { ...request, asked_by: asker.actor, trace: asker.trace, content: null });
    if (state.turn && last.role === "assistant") state.turn.replaces = last.id;
    return ticket;
  });
}

/** Replaces a user message, drops what came after it and all that quotes it, and runs from there. */
export function edit(chat: Chat, author: Author, change: MessageEdit): Acceptance {
  const { transcript, config } = chat;
  const message = transcript.get(change.messageId);
  if (!message) throw notFound("message");
  if (message.role !== "user")
    throw invalid("The message", "is not a user message, and only those can be edited");

  const { text, removeFiles = [] } = change;
  const files = filesOf(message.parts);
  const stray = removeFiles.find((id) => !files.some((file) => file.id === id));
  if (stray !== undefined)
    throw invalid("remove_files", `names ${stray}, which is no file of this message`);
  const kept = files.filter(({ id }) => !removeFiles.includes(id));
  if (kept.length === 0 && !/\S/.test(text)) throw invalid("text", "must not be blank");

  const output_schema = transcript.outputSchema(message.id);
  const client_id = change.clientId ?? message.client_id;
  const isFirst = transcript.idBefore(message.id) === 0;
  return chat.commit(() => {
    endTurn(chat, { outcome: "interrupted" });
    const held = kept.map((file) => transcript.detach(file));
    chat.dropFrom(message.id);
    forgetQuotes(chat, message.run_id);
    chat.notify({ type: "edited", first_message: isFirst ? config.first_message : null });
    if (isFirst) updateChat(chat, { first_message: null });
    return acceptance(
      chat,
      startNow(chat, author, { text: text.toWellFormed(), held, output_schema, client_id }),
    );
  });
}
