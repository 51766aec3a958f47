import * as z from "zod";
import type { ChatAddress } from "../../lib/chat/client.ts";
import type { PendingAction } from "../../schema/chats.ts";
import { JsonObject } from "../../schema/common.ts";

export const PersonsResponse = z.object({
  action: z.enum(["accept", "decline", "cancel"]),
  content: JsonObject.nullish(),
});
export type PersonsResponse = z.infer<typeof PersonsResponse>;

/** How one kind of pending action is put to the person at an MCP client. */
export interface Elicitation {
  /** The params of `elicitation/create`, or null if this action cannot be asked that way. */
  ask(action: PendingAction): (JsonObject & { mode: "form" | "url" }) | null;
  /** Acts on a response other than `cancel`, with the caller's rights. A bad one is a 400. */
  answer(address: ChatAddress, action: PendingAction, response: PersonsResponse): Promise<void>;
}
