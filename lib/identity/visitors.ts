// What a visitor's token, or a key that is limited to assistants, leaves of a member's rights.

import type { ChatConfig, ChatSetup } from "../../schema/chat-state.ts";
import type { QueueEntry } from "../../schema/chats.ts";
import type { Caller } from "../../schema/keys.ts";
import { forbidden } from "../runtime/refusal.ts";
import { clip } from "../text/text.ts";
import { isWithinKey } from "./assistants.ts";
import { maySeeRecordsOf } from "./roles.ts";

type Whose = Pick<ChatSetup, "assistant" | "visitor" | "parent_id">;

/** The options of a new chat that a visitor may give. The rest are the assistant's to settle. */
export const VISITOR_OPTIONS = ["assistant", "title"] as const;

export function checkVisitorFields(given: object, allowed: readonly string[]): void {
  const [field] =
    Object.entries(given).find(([name, value]) => value !== undefined && !allowed.includes(name)) ??
    [];
  if (field !== undefined) throw forbidden(`A visitor may not give ${clip(field, 200)}.`);
}

/** A sub-agent's chat is not theirs: its task is a tool's input, and its reply a tool's result. */
function isOwnChat({ id, assistant }: NonNullable<Caller["visitor"]>, chat: Whose): boolean {
  return chat.visitor === id && chat.assistant === assistant && chat.parent_id === null;
}

export function maySeeChat(caller: Caller, chat: Whose & Pick<ChatConfig, "owner">): boolean {
  return caller.role !== "viewer" && maySeeRunsOf(caller, chat);
}

/** A viewer sees every chat's runs, and no chat. */
export function maySeeRunsOf(caller: Caller, chat: Whose & Pick<ChatConfig, "owner">): boolean {
  if (!caller.visitor) return maySeeRecordsOf(caller, chat.owner);
  return chat.owner === caller.owner && isOwnChat(caller.visitor, chat);
}

/** Refuses a caller who is limited to assistants a chat, or an assistant, outside that limit. */
export function checkWithinKey(caller: Caller, assistant: string | null | undefined): void {
  if (isWithinKey(caller, assistant)) return;
  const message = caller.visitor
    ? `This token is good only for the assistant ${caller.visitor.assistant}.`
    : `This key is good only for chats of these assistants: ${caller.assistants?.join(", ")}.`;
  throw forbidden(message);
}

/** For a setup from anywhere, since a project's own channel may build one by hand. */
export function checkMayStart(caller: Caller, setup: Whose): void {
  checkWithinKey(caller, setup.assistant);
  if (caller.visitor && !isOwnChat(caller.visitor, setup))
    throw forbidden("A visitor cannot start this chat.");
}

export function mayWithdraw({ visitor, actor }: Caller, entry: QueueEntry | undefined): boolean {
  return !visitor || entry?.actor === actor;
}

/** Whose idempotency keys a new chat's is among. No owner's name has a slash. */
export function idempotencyScope({ owner, actor, visitor }: Caller): string {
  return visitor ? `${visitor.assistant}/${actor}` : owner;
}
