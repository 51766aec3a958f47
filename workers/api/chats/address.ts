import type { ChatAddress } from "../../../lib/chat/client.ts";
import { notFound } from "../../../lib/runtime/refusal.ts";

/** The chat that a route under `/api/chats/:id` is about. */
export function addressOf({
  env,
  caller,
  params,
}: Omit<ChatAddress, "chatId"> & { params: { id: string } }): ChatAddress {
  return { env, caller, chatId: params.id };
}

export function numberIn(param: string, what: string): number {
  if (!/^\d{1,15}$/.test(param)) throw notFound(what);
  return Number(param);
}
