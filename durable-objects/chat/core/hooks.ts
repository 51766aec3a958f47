// How code from outside the core takes part in a chat's life. The core calls these, and names no feature.

import type { Delivery } from "../../../lib/chat/channel.ts";
import type { Acceptance, Submission } from "../../../lib/runtime/chat-api.ts";
import type { Unfinished } from "../../../schema/backup.ts";
import type { Decision } from "../../../schema/chat-requests.ts";
import type {
  ChatConfig,
  IndexEntry,
  OpenCall,
  Suspended,
  TurnState,
} from "../../../schema/chat-state.ts";
import type { Chat, PendingAction } from "../../../schema/chats.ts";
import { ChatEvent } from "../../../schema/events.ts";
import type { Caller } from "../../../schema/keys.ts";
import type { Pause } from "../../../schema/pause.ts";
import type { Input, QuestionAnswer } from "../../../schema/questions.ts";
import type { Run } from "../../../schema/runs.ts";
import { type Tool } from "../../../schema/tools.ts";
import type { Item, OutboxJob } from "./outbox.ts";

/** All that happens in a chat. Its clients' stream gets the `ChatEvent`s, and hooks get them all. */
export type HookEvent =
  | ChatEvent
  /** `text` is what people would call the message, without what a channel wrapped it in. */
  | { type: "first_message"; text: string; actor: string }
  /** A message was replaced, and `first_message` is what the chat was known by if it was the first. */
  | { type: "edited"; first_message: string | null }
  /** What these actors have left in the chat is being erased. */
  | { type: "erasing"; actors: string[] }
  | { type: "configured"; changes: Partial<ChatConfig> }
  /** Comes while all is still there. Only the jobs that are given to `leave` outlive the chat. */
  | { type: "deleting"; by: string; leave(job: OutboxJob, destination: string): void }
  | { type: "imported"; by: string }
  | { type: "turn_started"; turn: TurnState }
  /** Work on the turn begins: at its start, after a wait, or after a restart. */
  | { type: "turn_running"; turn: TurnState }
  /** The turn was running when its object died. */
  | { type: "turn_recovered"; turn: TurnState }
  /** The turn has ended, or has stopped to wait for someone. */
  | { type: "turn_stopped"; turn: TurnState; outcome: TurnOutcome; reply_id: number | null }
  /** The turn or a job has been parked. Whoever's brake did that must see to `unpark`. */
  | { type: "parked"; pause: Pause }
  /** The turn still waits, but for other answers or other people than before. */
  | { type: "actions_changed"; turn: TurnState }
  /** A call is about to leave, for the first time. */
  | { type: "call_started"; turn: TurnState; call_id: string; tool: Tool; approved_by?: string }
  /** An approval was answered. `by` is null where nobody answered in time. */
  | {
      type: "decided";
      turn: TurnState;
      call_id: string;
      tool: string;
      decision: Decision["decision"];
      by: string | null;
    }
  /** A server's question was answered. `by` is null where nobody answered in time. */
  | {
      type: "answered";
      turn: TurnState;
      call_id: string;
      tool: string;
      action: QuestionAnswer["action"];
      by: string | null;
    }
  /** Nobody waits any more for a call that its server may still be working on. */
  | { type: "call_abandoned"; turn: TurnState; call: Suspended }
  /** `by` has taken back an "always" for `actor`'s calls of a tool. */
  | { type: "grant_revoked"; actor: string; tool: string; by: string }
  /** A title or a compaction is to be made, for `turn` or else on request. */
  | { type: "side_run_started"; run: Run; turn?: TurnState }
  /** Comes once for every run, before it is published. `turn` is the one that it records. */
  | { type: "run_ended"; run: Run; turn?: TurnState }
  /** `by` has had a run's failed deliveries sent again, or has taken them off the list. */
  | {
      type: "delivery_handled";
      how: "redeliver" | "dismiss";
      run_id: string;
      channels: string[];
      by: string;
    }
  | { type: "model_answered"; run: Run; step: number; request: unknown; reply: unknown }
  | { type: "tokens_spent"; run: Run };

const STREAMED = new Set<string>(ChatEvent.options.map(({ shape }) => shape.type.value));

export function isChatEvent(event: HookEvent): event is ChatEvent {
  return STREAMED.has(event.type);
}

export type TurnOutcome = "completed" | "error" | "interrupted" | "requires_action";

/** A call that stands in for an approval or a question in another chat, and passes its answer on. */
export interface Relay {
  action: Omit<PendingAction, "kind" | "expires_at">;
  /** Identifies the server that the other chat's call is for. */
  server?: string;
  /** Null where nobody answered in time. */
  answer(
    given:
      | ({ caller: Caller } & (
          | { decision: Decision["decision"] }
          | { input: Omit<Input, "call_id"> }
        ))
      | null,
  ): void;
}

/** Says why the chat's work must wait, if so. Neither member may throw. */
export interface Brake {
  known(): Pause | undefined;
  /** Asked before every request and call, so it should seldom do more than `known`. */
  ask(): Promise<Pause | undefined>;
}

/** A throw is retried with backoff, unless it is a `Parking`. Returning nothing counts as delivered. */
export type JobHandler = (job: never, item: Item) => Promise<Delivery | void> | void;

export interface ChatHooks {
  /** Called within the commit that made the event, so what it changes is saved with that. */
  onEvent?(event: HookEvent): void;
  /** What to do for the outbox's jobs, by their type. Each is done at least once. */
  jobs?: Record<string, JobHandler>;
  /** Takes a submission in the inbox's place. Undefined leaves it to the inbox. */
  accept?(caller: Caller, submission: Submission): Acceptance | undefined;
  /** Adds to the chat as the API shows it. Lists are not `whole`, and should cost no read. */
  describe?(view: { whole: boolean }): Partial<Chat & IndexEntry>;
  /** Adds to a run that the API reads from the chat, since D1 does not have it yet. */
  describeRun?(run: Run): Partial<Run>;
  relayOf?(call: OpenCall): Relay | undefined;
  brake?: Brake;
  /** Comes before work on a turn begins or goes on. It must not throw. */
  beforeTurn?(): Promise<void>;
  /** Comes before each request to a model. It throws a `TurnFailure` to end the run. */
  beforeSpending?(run: Run): Promise<void>;
  /** D1 now has the finished run. */
  afterPublishing?(run: Run): Promise<void>;
  /** The chat has written its entry in D1 anew. Whatever else D1 holds of it is to follow. */
  afterReindexing?(): Promise<void>;
  /** Comes before the first rows of an export are read. */
  beforeExport?(): Promise<void>;
  /** Called within an import's last commit. It counts in `unfinished` what it does not go on with. */
  settleImport?(unfinished: Unfinished): void;
  /** True keeps an idle chat from expiring. */
  hasWorkAhead?(): boolean;
}
