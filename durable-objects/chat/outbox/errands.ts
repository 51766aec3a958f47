import type { TurnOutput } from "../../../lib/chat/channel.ts";
import type { AgentReport } from "../../../lib/runtime/chat-api.ts";
import type { ChatSetup } from "../../../schema/chat-state.ts";
import type { Decision } from "../../../schema/chats.ts";
import type { JsonObject } from "../../../schema/common.ts";
import type { Caller } from "../../../schema/keys.ts";
import type { Run } from "../../../schema/runs.ts";

/** Code from outside the core that runs in a chat: a channel, or an internal server for an actor. */
export type Guest = { channel: string } | { server: string; actor: string };

export function scopeOf(guest: Guest): string {
  return "channel" in guest ? `channel/${guest.channel}/` : `server/${guest.server}/`;
}

/** What a chat tells a sub-agent to do. */
export type Order =
  | { do: "start"; setup: ChatSetup; task: string }
  | { do: "decide"; caller: Caller; decision: Decision }
  | { do: "interrupt" | "explore" | "delete" };

/** What the outbox holds. It is stored, so a kind that is here stays here. */
export type Errand =
  /** Writes the chat's index entry and its runs in progress as they are by then, and `run`. */
  | { type: "publish"; run?: Run }
  | { type: "unpublish" }
  | { type: "failed_delivery"; run_id: string; channel: string; error: string }
  | { type: "output"; channel: string; output: TurnOutput }
  | { type: "title"; run: Run; text: string }
  | { type: "inbound"; channel: string; event: JsonObject }
  | ({ type: "timer"; name: string } & Guest)
  | { type: "compact"; run: Run }
  | { type: "to_agent"; agent_id: string; actor: string; order: Order }
  | { type: "to_parent"; parent_id: string; report: AgentReport }
  | { type: "expire_bodies"; run_id: string }
  | { type: "expire_actions" };

export const D1 = "d1";

/** Errands with the same destination are done in order. */
export function destinationOf(errand: Errand): string {
  switch (errand.type) {
    case "publish":
    case "unpublish":
    case "failed_delivery":
      return D1;
    case "output":
    case "inbound":
      return `${errand.type}:${errand.channel}`;
    case "to_agent":
      return `agent:${errand.agent_id}`;
    case "timer":
      return `timer:${scopeOf(errand)}${errand.name}`;
    default:
      return errand.type;
  }
}
