// What passes between a chat and the scratch chat in which one of its turns is replayed.

import type { ChatSetup } from "../../schema/chat-state.ts";
import type { Caller } from "../../schema/keys.ts";
import type { StoredMessage } from "../../schema/messages.ts";
import type { Conduct, Replay } from "../../schema/replays.ts";
import type { Tool, ToolResult } from "../../schema/tools.ts";
import type { Answer } from "./refusal.ts";

/** What a replay needs to know of the original turn until it ends. */
export interface Original extends Conduct {
  /** For each of `calls`, the id of the message that has its result. */
  results: (number | null)[];
  /** The remote tools that the chat last had, for servers that cannot be listed now. */
  tools: Tool[];
  /** As its run has it, without what a channel wrapped the message in. */
  first_message?: string;
}

/** A turn's input as it was then, and what the turn did. */
export interface Recording {
  setup: ChatSetup;
  /** Ends with the last message before the turn's first reply. */
  history: StoredMessage[];
  /** The id of the message beside which the summary of that moment is kept. */
  summary?: number;
  /** The documents that go with the history, such as its files. They are fetched one by one. */
  documents: string[];
  original: Original;
}

export interface ReplayApi {
  /** Notes the scratch chat, so that it can be deleted with this one. */
  recordTurn(
    caller: Caller,
    request: { run_id: string; scratch_id: string },
  ): Promise<Answer<Recording>>;
  /** These two are asked by a scratch chat of its original, and the third the other way round. */
  recordedDocument(name: string): Promise<unknown>;
  recordedResult(messageId: number): Promise<ToolResult | undefined>;
  dropReplay(): Promise<void>;
  /** Makes this object a scratch chat. `actor` is the one whose rights the original turn had. */
  startReplay(caller: Caller, recording: Recording, actor: string): Promise<Answer<void>>;
  /** Answers once the replay has ended, or else after `ms`. */
  replayResult(caller: Caller, ms: number): Promise<Answer<Replay>>;
}
