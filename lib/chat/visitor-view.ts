// Turns the team's view of a chat into a visitor's. Each result passes through its schema in
// schema/visitors.ts, which drops every field that it does not list.

import type {
  Accepted,
  ChatPage,
  ChatSummary,
  Progress,
  QueueEntry,
  TurnMark,
} from "../../schema/chats.ts";
import type { ChatEvent } from "../../schema/events.ts";
import type { Caller } from "../../schema/keys.ts";
import type { Message, MessagePage } from "../../schema/messages.ts";
import type { TurnError } from "../../schema/runs.ts";
import {
  VisitorAccepted,
  VisitorChat,
  type VisitorChatPage,
  VisitorCreatedChat,
  VisitorEvent,
  VisitorMarks,
  VisitorMessage,
  type VisitorMessagePage,
} from "../../schema/visitors.ts";

type Viewer = Pick<Caller, "actor">;

/** The failures that trying again does not mend. The team's own words name models and amounts. */
const ERRORS: Partial<Record<TurnError["kind"], string>> = {
  declined: "The assistant declined to answer this.",
  context_overflow: "This chat is too long for the assistant. Start a new one.",
  budget_exceeded: "The assistant is not available at the moment.",
};
const ANY_OTHER_ERROR: TurnError = {
  kind: "internal",
  message: "The assistant could not answer. Try again later.",
};

function errorForVisitor({ kind }: TurnError): TurnError {
  const message = ERRORS[kind];
  return message ? { kind, message } : ANY_OTHER_ERROR;
}

function ownEntries(queue: QueueEntry[], { actor }: Viewer): QueueEntry[] {
  return queue.filter((entry) => entry.actor === actor);
}

/**
 * Null for a message that has nothing for a visitor, such as a tool's result. A file that was
 * written for them is stored with a call's result, and comes to them as the assistant's.
 */
export function messageForVisitor(message: Message, { actor }: Viewer): VisitorMessage | null {
  const isOwn = message.role === "user" && message.actor === actor;
  const isSpoken = message.role === "user" || message.role === "assistant";
  const parts = message.parts.filter(
    (part) =>
      (part.type === "text" && part.text !== "" && isSpoken) ||
      (part.type === "file" && (isOwn || part.written)),
  );
  if (parts.length === 0 && !message.unread_files) return null;
  const from_team = (message.role === "user" && !isOwn) || undefined;
  const role = isSpoken ? message.role : "assistant";
  return VisitorMessage.parse({ ...message, role, parts, from_team });
}

export function messagesForVisitor(page: MessagePage, viewer: Viewer): VisitorMessagePage {
  const messages = page.messages.flatMap((message) => messageForVisitor(message, viewer) ?? []);
  return { messages, next_cursor: page.next_cursor };
}

/** A visitor may download only a file that they are shown as a part of its message. */
export function showsFile(message: Message, fileId: string, viewer: Viewer): boolean {
  const parts = messageForVisitor(message, viewer)?.parts ?? [];
  return parts.some((part) => part.type === "file" && part.id === fileId);
}

export function chatForVisitor(chat: ChatSummary, viewer: Viewer): VisitorChat {
  const error = chat.error && errorForVisitor(chat.error);
  return VisitorChat.parse({ ...chat, error, queue: ownEntries(chat.queue, viewer) });
}

export function createdChatForVisitor(
  chat: ChatSummary & Partial<Pick<Progress, "outcome" | "reply">>,
  viewer: Viewer,
): VisitorCreatedChat {
  return VisitorCreatedChat.parse({ ...chat, ...chatForVisitor(chat, viewer) });
}

export function chatsForVisitor({ chats, next_cursor }: ChatPage, viewer: Viewer): VisitorChatPage {
  return { chats: chats.map((chat) => chatForVisitor(chat, viewer)), next_cursor };
}

export function acceptedForVisitor(accepted: Accepted): VisitorAccepted {
  const error = accepted.error && errorForVisitor(accepted.error);
  return VisitorAccepted.parse({ ...accepted, error });
}

export function marksForVisitor(marks: { marks: TurnMark[] }): VisitorMarks {
  return VisitorMarks.parse(marks);
}

/** Null for an event that a visitor does not get, as is any whose type is not named here. */
export function eventForVisitor(event: ChatEvent, viewer: Viewer): VisitorEvent | null {
  switch (event.type) {
    case "delta":
    case "status":
    case "retry":
    case "reset":
      return VisitorEvent.parse(event);
    case "message": {
      const message = messageForVisitor(event.message, viewer);
      return message && { type: "message", message };
    }
    case "queue":
      return VisitorEvent.parse({ ...event, queue: ownEntries(event.queue, viewer) });
    case "error":
      return { type: "error", error: errorForVisitor(event.error) };
    default:
      return null;
  }
}
