import { SYSTEM_ACTOR } from "../../../schema/audit.ts";
import type { Chat } from "./chat.ts";
import { deleteChat } from "./manage.ts";

/** A timer, such as a hook's for the events that it holds, a reply on its way, or an event to be read. */
const OWED = /^(timer|output|inbound):/;

/** Deletes a chat in which nothing has happened since `time`, unless something still is to. */
export async function expireChat(chat: Chat, time: number): Promise<boolean> {
  const { updated_at, turn } = chat.state;
  if (updated_at >= time || turn) return false;
  if (chat.outbox.destinations().some((destination) => OWED.test(destination))) return false;
  if (chat.parts.hooks.some((hooks) => hooks.hasWorkAhead?.())) return false;
  await deleteChat(chat, SYSTEM_ACTOR);
  return true;
}
