import type { ChatAddress } from "../../../lib/chat/client.ts";

/** The chat that a route under `/api/chats/:id` is about. */
export function addressOf({
  env,
  caller,
  params,
}: Omit<ChatAddress, "chatId"> & { params: { id: string } }): ChatAddress {
  return { env, caller, chatId: params.id };
}
