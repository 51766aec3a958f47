import type { Acceptance, Inbound, Reception, Submission } from "../../../lib/runtime/chat-api.ts";
import { conflict, invalid, notFound } from "../../../lib/runtime/refusal.ts";
import type { Content } from "../../../schema/messages.ts";
import { beginTurn, endTurn, endTurnAndContinue } from "../lifecycle.ts";
import type { LiveChat } from "../live-chat.ts";
import { statusOf } from "../view.ts";
import { denyApprovals } from "./actions.ts";
import { updateChat } from "./manage.ts";
import { enqueue, isQueued, requireRoomInQueue } from "./queue.ts";

export function acceptance(chat: LiveChat, ticket: number | null): Acceptance {
  return { ticket, queued: isQueued(chat, ticket), status: statusOf(chat) };
}

function startNow(chat: LiveChat, actor: string, content: Content | null): number {
  const ticket = chat.nextId();
  beginTurn(chat, { ticket, actor, accepted_at: Date.now(), content });
  return ticket;
}

function acceptMessage(
  chat: LiveChat,
  actor: string,
  message: NonNullable<Submission["message"]>,
): number {
  const content = {
    text: message.text.toWellFormed(),
    attachments: message.attachments,
    gist: message.gist,
  };
  if (chat.config.draft) updateChat(chat, { draft: false });
  if (message.busy_behavior === "interrupt") endTurn(chat, { outcome: "interrupted" });
  if (!chat.state.turn) return startNow(chat, actor, content);

  requireRoomInQueue(chat);
  const ticket = chat.nextId();
  enqueue(chat, { ticket, actor, accepted_at: Date.now(), content });
  chat.save();
  if (chat.state.turn.actor === actor && !message.automatic) denyApprovals(chat);
  return ticket;
}

/** Stores a message and starts or queues its turn, once for each receipt. */
export function accept(
  chat: LiveChat,
  actor: string,
  { message, receipt }: Submission,
): Acceptance {
  const earlier = receipt && chat.ledger.receipt(receipt.key);
  if (earlier) {
    if (earlier.request_hash === receipt.request_hash) return acceptance(chat, earlier.ticket);
    throw conflict(
      "idempotency_conflict",
      "This Idempotency-Key was used before with a different body.",
    );
  }
  const ticket = message ? acceptMessage(chat, actor, message) : null;
  if (receipt) chat.ledger.addReceipt({ ...receipt, ticket });
  return acceptance(chat, ticket);
}

/** Stores an event for its channel, once for each key. */
export function receive(chat: LiveChat, { channel, key, event }: Inbound): Reception {
  if (chat.state.deleted) return "deleted";
  const receipt = { key: `inbound/${channel}/${key}`, request_hash: "", ticket: null };
  if (chat.ledger.receipt(receipt.key)) return "duplicate";
  chat.ledger.addReceipt(receipt);
  chat.post({ type: "inbound", channel, event });
  chat.save();
  return "stored";
}

export function interrupt(chat: LiveChat): void {
  if (chat.state.turn) endTurnAndContinue(chat, { outcome: "interrupted" });
}

function dropFrom(chat: LiveChat, id: number): void {
  chat.transcript.dropFrom(id);
  chat.state.last_message_id = chat.transcript.idBefore(id);
  chat.stream.emit({ type: "reset", after: chat.state.last_message_id });
}

/** Asks the model again. Only a final reply is dropped: tool calls stay, and are not repeated. */
export function retry(chat: LiveChat, actor: string): Acceptance {
  if (chat.state.turn)
    throw conflict("chat_busy", "The chat is in a turn. Interrupt it or wait, then retry.");
  const last = chat.transcript.get(chat.state.last_message_id);
  if (!last) throw conflict("nothing_to_retry", "The chat has no message yet.");
  if (last.role === "assistant") dropFrom(chat, last.id);
  return acceptance(chat, startNow(chat, actor, null));
}

/** Replaces a user message, drops what came after it, and runs from there. */
export function edit(
  chat: LiveChat,
  actor: string,
  change: { messageId: number; text: string },
): Acceptance {
  const message = chat.transcript.get(change.messageId);
  if (!message) throw notFound("message");
  if (message.role !== "user")
    throw invalid("The message", "is not a user message, and only those can be edited");

  const attachments = message.parts.flatMap(
    (part) => (part.type === "file" && chat.transcript.attachment(part.id)) || [],
  );
  endTurn(chat, { outcome: "interrupted" });
  dropFrom(chat, message.id);
  return acceptance(chat, startNow(chat, actor, { text: change.text.toWellFormed(), attachments }));
}
