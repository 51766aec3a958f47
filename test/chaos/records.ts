// What the run's senders, people and mocks write down as it goes. Times are those of `Date.now()`.

import type { Twist } from "./faults.ts";
import type { Entry, Message, Place } from "./plan.ts";

export interface Sent extends Pick<Message, "id" | "errand" | "hasFile" | "twist"> {
  /** The last two are messages that Dunlin sends itself. */
  entry: Entry | "sub-agent" | "schedule";
  /** Where its answer must arrive. */
  places: Place[];
  /** Unset if it was never accepted, or if only the transcripts tell. */
  chat_id?: string;
}

export interface Tokens {
  input_tokens: number;
  output_tokens: number;
  cache_read_tokens: number;
}

/** A reply that the model began. It carries its number, in its text or in its calls' arguments. */
export interface Reply {
  serial: number;
  /** The messages that it is for. */
  ids: number[];
  /** What it reports, if it gets to its end. */
  usage: Tokens;
  /** How many characters it has at most. No estimate of its tokens can be higher. */
  length: number;
  /** Set where the model itself broke it off. */
  isBroken?: boolean;
  /** Its calls were sent no sooner than this. */
  at: number;
}

/** An unsafe call that took effect at a server. */
export interface Effect {
  /** The message that it is for. */
  id: number;
  /** As the model names it. */
  tool: string;
  /** The number of the reply that made it. */
  reply: number;
  at: number;
}

/** A person's answer to an approval or a question, from before it was first sent. */
interface Decision {
  id: number;
  action: "approval.decide" | "question.answer";
  /** The chat that made the call, which may be a sub-agent. */
  chat_id: string;
  call_id: string;
  allows: boolean;
  at: number;
}

/** A time in which one message's calls, or without an `id` all calls, must not be made. */
export interface Ban {
  what: Twist | "everything paused";
  id?: number;
  /** When the admin first asked for it, and when Dunlin confirmed it. */
  asked: number;
  from: number;
  /** When the admin first asked to lift it. */
  until?: number;
}

/** An admin's deed. It may have up to `most` events, and must have one. */
interface Deed {
  action: string;
  target: string;
  most: number;
}

export interface Callback {
  webhook_id: string;
  chat_id: string;
  run_id: string;
  reply: string | null;
  /** Whether the receiver answered 200. Until then Dunlin must keep trying. */
  acknowledged: boolean;
}

export function emptyRecords() {
  return {
    sent: [] as Sent[],
    replies: [] as Reply[],
    effects: [] as Effect[],
    /** The messages whose task Dunlin has polled, and so had stored. */
    polled: [] as number[],
    decisions: [] as Decision[],
    bans: [] as Ban[],
    deeds: [] as Deed[],
    callbacks: [] as Callback[],
    /** The answers that `/v1` and WebSocket clients got. */
    heard: [] as { chat_id: string; text: string }[],
    /** The queries to D1 that failed or were slow. A failed read has no `table`, as it may be of any. */
    troubles: [] as { at: number; table?: string }[],
    /** When the server was killed. */
    kills: [] as number[],
    /** Refusals and errors that the run did not provoke. */
    surprises: [] as string[],
  };
}

export type Records = ReturnType<typeof emptyRecords>;
