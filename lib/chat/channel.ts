// What a channel gives Dunlin, and what it is given inside a chat.

import type { Notice } from "../../schema/alerts.ts";
import type { CHANNEL_OPTIONS, ChatOptions, Decision } from "../../schema/chat-requests.ts";
import type { ChatSetup } from "../../schema/chat-state.ts";
import type { PendingAction } from "../../schema/chats.ts";
import type { JsonObject } from "../../schema/common.ts";
import type { ChatEvent } from "../../schema/events.ts";
import type { Feedback, PutFeedback } from "../../schema/feedback.ts";
import type { TurnFiles } from "../../schema/files.ts";
import type { Caller } from "../../schema/keys.ts";
import type { Attachment } from "../../schema/messages.ts";
import type { Input } from "../../schema/questions.ts";
import type { TurnError } from "../../schema/runs.ts";
import type { Settings } from "../../schema/settings.ts";
import type { Section } from "../config/section.ts";
import type { Route } from "../http/route.ts";
import type { Acceptance, Submission } from "../runtime/chat-api.ts";
import type { Env } from "../runtime/env.ts";
import type { ChatContext, ChatStorage } from "./context.ts";
import type { InternalServer } from "./internal-server.ts";

// A channel brings routes, and a route needs the channels to make a chat. The member is added from
// here so that lib/http knows nothing of chats.
declare module "../http/route.ts" {
  interface RequestContext {
    channels: readonly Channel[];
  }
}

/** A turn that has ended, or that has stopped to wait for someone. */
export interface TurnOutput extends TurnFiles {
  outcome: "completed" | "error" | "interrupted" | "requires_action";
  run_id: string;
  actor: string;
  reply: string | null;
  /** The validated value, where a turn with an output schema has completed. */
  output?: unknown;
  error: TurnError | null;
  pending_actions: PendingAction[];
  /** The slugs of the servers that the turn had to do without. */
  unavailable_servers: string[];
  /** Those of them that somebody has to connect, if any. */
  needs_auth?: string[];
}

/** `trace` is the span that the message's turn is to be a child of. */
export type ChannelMessage = NonNullable<Submission["message"]> & Pick<Caller, "trace">;

/** The methods of a `ChannelContext` that the chat's features bring. */
export interface FeatureActions {
  /** Has the older turns summarised. Returns the id of that run. */
  compact(actor: string): string;
  /** Replaces the caller's feedback on a run's reply. Null withdraws it. */
  rate(caller: Caller, runId: string, given: PutFeedback | null): void;
  feedbackOf(actor: string, runId: string): Feedback | undefined;
}

/**
 * The methods act on the chat at once, and commit together with whatever the same synchronous
 * stretch puts in `storage`. They throw a `Refusal` where the API would answer with one.
 */
export interface ChannelContext extends ChatContext, FeatureActions {
  /** What the chat was given for this channel when it was made. */
  data: JsonObject;
  settings: Settings;
  /** Private to this channel, in this chat, and lost whenever the object sleeps or restarts. */
  memory: Map<string, unknown>;
  /** Sends a message as `actor`. A `key` that was used before sends nothing. */
  send(actor: string, message: ChannelMessage, key?: string): Acceptance;
  interrupt(): void;
  /** The bytes of one of an output's `files`. Undefined if an edit has dropped it since. */
  file(id: string): Attachment | undefined;
  decide(caller: Caller, decision: Decision): Acceptance;
  /** A server's open question, if `caller` may answer it. */
  question(caller: Caller, id: Pick<Input, "call_id" | "question">): Promise<PendingAction>;
  /** Answers a server's question. It must look up rights, so it alone commits by itself, a moment later. */
  answer(caller: Caller, input: Input): Promise<Acceptance>;
  /** Changes the chat's setup, for the turns that start from now on. */
  configure(changes: Partial<ChatSetup>): void;
}

/** One try at delivering an output or receiving an event. */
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
  /** Gives up. The error is logged, and for an output, added to its run. */
  | { outcome: "failed"; error: string };

/** A way for people or programs to reach chats, and to hear back from them. */
export interface Channel {
  name: string;
  /** Routes that start turns, by calling `submit`, or `receive` where they must answer first. */
  routes?: Route[];
  internalServers?: InternalServer[];
  /** Its sections of the config document. */
  config?: Section[];
  /** The chat option that sends a chat's output here, and the channel's data for such a chat. */
  attach?: {
    option: (typeof CHANNEL_OPTIONS)[number];
    data(
      options: ChatOptions,
      asker: { env: Env; caller: Caller; request?: Request },
    ): Promise<JsonObject>;
    /**
     * Refuses options whose output could go nowhere. It may ask the other side, so it is called only
     * for options that are saved now and used later, with nobody there to see them fail.
     */
    confirm?(options: ChatOptions, env: Env): Promise<void>;
  };
  /** Called at least once for each event given to `receive`, in order. A throw is a retry. */
  receive?(event: JsonObject, context: ChannelContext, attempt: Attempt): Promise<Delivery>;
  /** Whether an actor of this channel, such as `slack:TEAM:USER`, may still use the chat. */
  admits?(actor: string, context: ChannelContext): Promise<boolean>;
  /**
   * Called before a turn starts or goes on in a chat that has this channel, whoever asked for it,
   * to `configure` the chat by the channel's current settings. If it throws or is slow, the turn
   * goes on with the setup that the chat has.
   */
  beforeTurn?(context: ChannelContext): Promise<void>;
  /**
   * Called in a chat that has just been imported, for a channel that keeps messages in its storage.
   * What it sends now joins the transcript and is not answered, since it may have been already.
   */
  onImport?(context: ChannelContext): void;
  /**
   * Called before `onImport`, for each event that `receive` had yet to take. It may send the event's
   * message on the same terms, and says whether the event is kept.
   */
  keepUnread?(event: JsonObject, context: ChannelContext): boolean;
  /** Called at least once for each timer. A throw is retried. */
  onTimer?(context: ChannelContext, name: string): void | Promise<void>;
  /** Called at least once for each output, in order. A throw is a retry, with backoff. */
  deliver?(output: TurnOutput, context: ChannelContext, attempt: Attempt): Promise<Delivery>;
  /** Slack posts alerts. It is called at least once for each, in order, and outside any chat. */
  postAlert?(
    notice: Notice,
    to: { place: string; env: Env; storage: ChatStorage },
    attempt: Omit<Attempt, "signal">,
  ): Promise<Delivery>;
  /** Sees the chat's events as they happen. Nothing is retried, and a throw is only logged. */
  onEvent?(event: ChatEvent, context: ChannelContext): void | Promise<void>;
}
