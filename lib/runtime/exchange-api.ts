// Some clients know of no chat: each of their requests carries the whole conversation. An exchange
// is one such request and its answer. These types cross from the router to a chat, and to the
// directory that knows which chat has which history.

import type { ToolResults } from "../../schema/chat-requests.ts";
import type { ChatSetup } from "../../schema/chat-state.ts";
import type { PendingAction } from "../../schema/chats.ts";
import type { Caller } from "../../schema/keys.ts";
import type { Content, ToolCallPart } from "../../schema/messages.ts";
import type { Pause } from "../../schema/pause.ts";
import type { TurnError, Usage } from "../../schema/runs.ts";
import type { Answer } from "./refusal.ts";

/** A message as its client remembers it. The ids of calls are the client's own. */
export type PastMessage =
  | ({ role: "user" } & Pick<Content, "text" | "uploads">)
  | { role: "assistant"; text: string; calls: ToolCallPart[] }
  | { role: "tool"; call_id: string; text: string };

/** The part of a chat's setup that each request gives anew. */
export type Terms = Pick<
  ChatSetup,
  "system_prompt" | "params" | "output_schema" | "tools" | "client"
>;

export interface ExchangeRequest {
  /** The digest of the whole request. */
  id: string;
  /** The digest of its messages, up to and including the last reply. Null where it has no reply. */
  history: string | null;
  /** The client has said that it sent this request before. */
  isRetry: boolean;
  terms: Terms;
  /** For the calls of the last reply. */
  results: ToolResults["results"];
  /** What a new chat begins with. It has those results too. */
  seed?: PastMessage[];
}

/** Where a chat has stopped, which is where the answer ends. */
export interface Stop {
  /** The id of the answer's last message. */
  through: number;
  outcome: "completed" | "error" | "interrupted" | "requires_action" | "paused";
  error: TurnError | null;
  pending_actions: PendingAction[];
  pause?: Pause;
  /** All that the chat's exchanges had used by then. */
  total: Usage;
  untrusted_sources: string[];
}

export interface OpenExchange {
  /** The answer is made of the messages after this id. */
  after: number;
  /** The part of a stop's `total` that earlier answers have reported. */
  reported: Usage;
  /** Set where the turn must end in a value. */
  isStructured: boolean;
  /** Null while the chat works on it. */
  stop: Stop | null;
}

/** An answer that the client has got whole. */
export interface GivenAnswer {
  /** The digest of the history that the client will come back with. */
  history: string;
  stop: Stop;
}

export interface ChosenChat {
  chat_id: string;
  /** Set where the chat was chosen for this request, and may not exist yet. */
  is_new: boolean;
  /** For a new chat: what the chats that wrote its earlier replies had read. */
  untrusted_sources?: string[];
}

export interface DirectoryCommands {
  /** The chat for a request. It is the same each time, until the chat is named as `not`. */
  findChat(request: {
    /** Its idempotency key, or else its id. */
    name: string;
    id: string;
    history: string | null;
    /** The digests of its replies. */
    replies: string[];
    not?: string;
    is_side?: boolean;
  }): Promise<ChosenChat>;
  /** Forgets all requests and histories. Returns the next side requests' chats by id, which no index has. */
  emptyDirectory(batch: { after: string; limit: number }): Promise<string[]>;
  /** Notes that a chat has taken a request, and perhaps answered it. True if no other has its new history. */
  noteChat(note: {
    chat_id: string;
    name: string;
    id: string;
    history: string | null;
    answer?: { history: string; reply: string; untrusted_sources: string[] };
  }): Promise<boolean>;
}

export interface ExchangeApi {
  /** Null while the chat works on that exchange. */
  stopOfExchange(caller: Caller, id: string): Promise<Answer<Stop | null>>;
  closeExchange(caller: Caller, id: string, answer: GivenAnswer): Promise<Answer<void>>;
}
