import { notFound, Refusal } from "../../../lib/runtime/refusal.ts";
import { preview } from "../../../lib/text/text.ts";
import { MAX_QUEUED_MESSAGES } from "../../../schema/limits.ts";
import type { Content } from "../../../schema/messages.ts";
import { isoTime } from "../../../schema/time.ts";
import type { TurnRequest } from "../lifecycle.ts";
import type { LiveChat } from "../live-chat.ts";

function setQueue(chat: LiveChat, queue: LiveChat["state"]["queue"]): void {
  chat.state.queue = queue;
  chat.stream.emit({ type: "queue", queue });
}

export function requireRoomInQueue({ state }: LiveChat): void {
  if (state.queue.length < MAX_QUEUED_MESSAGES) return;
  throw new Refusal(
    429,
    "queue_full",
    `The chat's queue is at its limit of ${MAX_QUEUED_MESSAGES} messages.`,
  );
}

export function enqueue(
  chat: LiveChat,
  { ticket, actor, accepted_at, content }: TurnRequest,
): void {
  chat.documents.put(`queue/${ticket}`, content);
  const entry = {
    id: ticket,
    text: preview(content?.gist ?? content?.text ?? ""),
    actor,
    created_at: isoTime(accepted_at),
  };
  setQueue(chat, [...chat.state.queue, entry]);
}

function take(chat: LiveChat, ticket: number): Content | null {
  const content = chat.documents.get<Content>(`queue/${ticket}`) ?? null;
  chat.documents.delete(`queue/${ticket}`);
  setQueue(
    chat,
    chat.state.queue.filter(({ id }) => id !== ticket),
  );
  return content;
}

export function dequeue(chat: LiveChat): TurnRequest | null {
  const [head] = chat.state.queue;
  if (!head) return null;
  return {
    ticket: head.id,
    actor: head.actor,
    accepted_at: Date.parse(head.created_at),
    content: take(chat, head.id),
  };
}

export function isQueued({ state }: LiveChat, ticket: number | null): boolean {
  return state.queue.some(({ id }) => id === ticket);
}

export function withdraw(chat: LiveChat, ticket: number): void {
  if (!isQueued(chat, ticket)) throw notFound("queued message");
  take(chat, ticket);
  chat.ledger.addEnding({ ticket, outcome: "withdrawn" });
  chat.post({ type: "publish" });
  chat.save();
  chat.wakeWaiters();
}
