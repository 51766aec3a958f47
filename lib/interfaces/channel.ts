import type { PendingAction } from "../../schema/chats.ts";
import type { JsonObject } from "../../schema/common.ts";
import type { ChatEvent } from "../../schema/events.ts";
import type { TurnError } from "../../schema/runs.ts";
import type { Settings } from "../../schema/settings.ts";
import type { Route } from "../http/route.ts";
import type { ChatContext } from "./chat-context.ts";

/** A turn that has ended, or that has stopped to wait for someone. */
export interface TurnOutput {
  outcome: "completed" | "error" | "interrupted" | "requires_action";
  run_id: string;
  actor: string;
  reply: string | null;
  error: TurnError | null;
  pending_actions: PendingAction[];
  /** The slugs of the servers that the turn had to do without. */
  unavailable_servers: string[];
}

export interface ChannelContext extends ChatContext {
  /** What the chat was given for this channel when it was made. */
  data: JsonObject;
  settings: Settings;
}

export interface Attempt {
  /** The same on every attempt at one output, for the receiver to spot repeats by. */
  id: string;
  /** How many earlier attempts are known to have failed. */
  failures: number;
  /** Whether an earlier attempt may have got through, as after a restart or a failure. */
  uncertain: boolean;
  /** Aborts when the attempt has taken too long. */
  signal: AbortSignal;
}

export type Delivery =
  | { outcome: "delivered" }
  | { outcome: "retry"; error: string; after_ms?: number }
  /** Gives up. The error is added to the run. */
  | { outcome: "failed"; error: string };

/** A way for people or programs to reach chats, and to hear back from them. */
export interface Channel {
  name: string;
  /** Routes that start turns, by calling `submit`. */
  routes?: Route[];
  /** Called at least once for each output, in order. A throw is a retry, with backoff. */
  deliver?(output: TurnOutput, context: ChannelContext, attempt: Attempt): Promise<Delivery>;
  /** Sees the chat's events as they happen. Nothing is retried, and a throw is only logged. */
  onEvent?(event: ChatEvent, context: ChannelContext): void | Promise<void>;
}
