import type { AnyService } from "../../../lib/runtime/service-api.ts";
import type { Chat, Host } from "../core/chat.ts";
import type { ChatHooks } from "../core/hooks.ts";
import type { BuiltinTool } from "../tools/builtin.ts";
import type { TurnHooks } from "../turn/parts.ts";

/**
 * Something that a chat can do without. It lives in one folder, imports no other feature, and is
 * named only in compose.ts. If it answers methods of `ChatApi`, it exports an `Rpc` as well.
 *
 * @example
 * export const greeter: Feature = {
 *   inChat: (chat) => ({
 *     onEvent(event) {
 *       if (event.type === "first_message") chat.post({ type: "greet", actor: event.actor });
 *     },
 *     jobs: { greet: ({ actor }: { actor: string }) => sendWelcomeMail(actor) },
 *   }),
 * };
 */
export interface Feature {
  tools?: BuiltinTool[];
  /** Called each time that a chat wakes, so it should do no more than return its hooks. */
  inChat?(chat: Chat): FeatureHooks;
  /** Set if it takes part in a replay, which needs what shapes a prompt, and must send nothing. */
  inReplay?: {
    /** Its documents that a replay begins with. */
    carries?: string[];
    /** Its hooks there, if they are not the usual ones. */
    inChat?(chat: Chat): FeatureHooks;
  };
  /** Its objects that are no chat, by how their names begin. `key` is the rest of the name. */
  services?: Record<string, (host: Host, key: string) => AnyService>;
}

export type FeatureHooks = ChatHooks & TurnHooks;
