import type { Assistant } from "./assistants.ts";
import type { ChatSummary, Mode, PendingAction, QueueEntry } from "./chats.ts";
import type { JsonObject } from "./common.ts";
import type { UnreadFile } from "./files.ts";
import type { Caller } from "./keys.ts";
import type { FilePart } from "./messages.ts";
import type { ModelQuirks } from "./models.ts";
import type { ModelParams } from "./output.ts";
import type { Pause } from "./pause.ts";
import type { Resumption, Suspension } from "./questions.ts";
import type { Run, TurnError, Usage } from "./runs.ts";
import type { Outcome, Target } from "./servers.ts";
import type { StoredEvent } from "./tables/d1/audit.ts";
import type { TaskStatus } from "./tasks.ts";
import type { Tool, ToolDefinition } from "./tools.ts";

// The two documents at the heart of a Chat object. Stored data stays readable in every later
// release, so a field that is added here must be optional.

/** What a chat was made with. It changes seldom, and may be large. */
export interface ChatSetup {
  title: string | null;
  labels: Record<string, string>;
  /** The slug of its assistant. */
  assistant?: string | null;
  /** The version that the chat last read, which serves a turn that waits, and while D1 is down. */
  assistant_copy?: Assistant;
  /** The id of the visitor who started it, or who started its parent. */
  visitor?: string;
  /** Null follows the assistant, or else the deployment's `MODEL`. */
  model: string | null;
  /** Holds `model` to `ALLOWED_MODELS` for as long as the chat lives. */
  member_named_model?: boolean;
  system_prompt: string | null;
  params?: ModelParams;
  output_schema?: JsonObject | null;
  /** Null means the assistant's servers, or else the `default_on` ones. */
  servers: string[] | null;
  /** Leaves out even the `force_on` servers, as for a chat whose messages a stranger can write. */
  only_named_servers: boolean;
  /** Raises a remote server's approval from `never` to `writes`. */
  approve_writes: boolean;
  /** The untrusted servers and collections that it has read, itself or through another chat. */
  untrusted_sources?: string[];
  /** Who reads the chat: its owner, the other party of a direct message, or several people. */
  audience: "owner" | "direct_message" | "group";
  workspace: string | null;
  mode: Mode;
  /** Lifts the plan mode of the chat's assistant. */
  plan_approved?: boolean;
  /** The chat whose sub-agent this is. */
  parent_id: string | null;
  /** Lets a sub-agent read its parent's files. */
  parent_has_files?: boolean;
  inline_servers: { url: string; target: Target }[];
  tools: ToolDefinition[];
  /** Set where its client sends the whole conversation with each request. */
  client?: ClientTerms;
  /** Set in the scratch chat of a replay, which no list shows. */
  replay?: ReplayOrder;
  /** The channels that get this chat's output, each with data of its own. */
  channels: Record<string, JsonObject>;
}

/** What such a client's latest request asks for. */
export interface ClientTerms {
  /** Its system messages, where an assistant has the system prompt. */
  instructions?: string;
  tool_choice?: "none" | "required";
  /** A request for a title or the like. Its chat has only the client's tools, and no list shows it. */
  is_side?: boolean;
}

export interface ReplayOrder {
  /** The id of the original run. */
  of: string;
  by: Author;
  live_reads: boolean;
}

export interface ChatConfig extends ChatSetup {
  id: string;
  owner: string;
  archived: boolean;
  first_message: string | null;
  /** The fingerprint of the title that Dunlin wrote, which tells it from one that a person chose. */
  auto_title?: string;
  created_at: number;
  /** Made for an event or a message that it has not yet accepted. Lists leave it out. */
  draft: boolean;
}

/** What changes as a chat runs. It is written whole after every change, so it stays small. */
export interface ChatState {
  /** Rises with every write, and versions what is published to D1. */
  version: number;
  /** The last number given to a message, a ticket or an outbox item. */
  last_id: number;
  last_message_id: number;
  last_run_id: string | null;
  updated_at: number;
  usage: Usage;
  error: TurnError | null;
  queue: QueueEntry[];
  turn: TurnState | null;
  /** The titles and requested compactions in progress, by id. */
  side_runs?: Record<string, Run>;
  /** Audit events that go to D1 with the chat's next publication. */
  held_events?: StoredEvent[];
  /** What is known of the model's quirks. */
  lessons?: ModelQuirks;
  /** The ids of the messages that have a summary beside them, oldest first. */
  summaries?: number[];
  /** The deferred tools that the model has found or called, latest first. */
  active_tools?: string[];
  /** Set from the chat's start until its first tool result. A chat of 0.1.0 never has it. */
  has_no_results?: true;
  /** The id of the first message that has a text file or a PDF. */
  first_readable_file?: number;
  /** Absent until the model has called `report_task`. */
  task?: TaskStatus;
  /** The last pause that the chat stopped for. It holds until the gate says otherwise. */
  last_pause?: { pause: Pause; resumed_at?: number };
  /** A deleted chat keeps only its state, so that its id cannot be used again. */
  deleted?: boolean;
}

/** What a chat publishes to the index. `first_words` are searched, and never shown. */
export type IndexEntry = ChatSummary & { first_words?: string[] };

/** Whose rights a turn runs with, and the key and the trace that they came with, if any. */
export type Author = Pick<Caller, "actor" | "key_hash" | "trace">;

/** Who gave an approval. Their right to is checked again whenever the approval is used. */
export type Approver = Pick<Caller, "actor" | "key_hash" | "role">;

export interface TurnState extends Author {
  /** Names the accepted message, retry or edit that this turn answers. */
  ticket: number;
  /** The last message before this turn. */
  after_message_id: number;
  /** The reply that a retry is to replace. It stays until the turn stores a message of its own. */
  replaces?: number;
  /** The message that this turn answers, if that has an output schema stored beside it. */
  schema_message_id?: number;
  /** The model's latest reply, which holds the arguments of `calls`. */
  reply_id: number | null;
  /** The calls of that reply that have no result yet. */
  calls: OpenCall[];
  /** True while the turn waits for the answers to its pending actions. */
  requires_action: boolean;
  /** True while all its open calls are with servers that work on, and jobs follow them. */
  asleep?: boolean;
  /** Set while the turn waits for a pause to end. */
  parked_at?: number;
  /** Restarts since a message was last stored. */
  recoveries: number;
  /** Each server's last recorded outcome, which `mcp_connect` may have dropped. */
  outcomes: Record<string, Outcome>;
  run: Run;
  /** The model that has taken over for the rest of the turn. */
  fallback?: string;
  /** The turn's latest compaction. */
  compaction?: Run;
  /** The chat ids of the turn's sub-agents, by the calls that spawned them. */
  agents?: Record<string, string>;
  /** The files that it has given the person, and those of theirs that the model went without. */
  written_files?: FilePart[];
  unread_files?: UnreadFile[];
}

/** A sub-agent's call, for whose approval or answer its parent asks. */
export interface AgentAction {
  agent_id: string;
  call_id: string;
  name: string;
  input: JsonObject;
  input_json?: string;
  /** Identifies the server that the call is for. */
  server?: string;
  asks?: Pick<PendingAction, "server" | "question" | "message" | "schema" | "url">;
}

export type OpenCall = { id: string } & CallStage;

export type CallStage =
  | { stage: "new" }
  | {
      stage: "approval";
      expires_at: number;
      server: string;
      approvers: string[] | null;
      agent?: AgentAction;
    }
  | { stage: "approved"; server: string; by?: Approver }
  | { stage: "tool_result"; expires_at: number }
  /** Its server has asked a person. */
  | { stage: "input"; expires_at: number; server: string; agent?: AgentAction }
  /** Its server works on a task, or on an answer. */
  | { stage: "working"; server: string }
  /** Stored before the call is sent. `server` identifies the server and credential it went to. */
  | { stage: "started"; server: string; repeatable: boolean };

/** All that is needed to go on with a call in the stage `input` or `working`. It is a document of its own. */
export interface Suspended {
  tool: Tool;
  /** The identity of the server that has the call. */
  server: string;
  workspace: string | null;
  /** Without it, the call is on one of the chat's lines. */
  resume?: Resumption;
  /** Those that are open. People see the first. */
  questions: Suspension["questions"];
  /** How many have been answered. */
  count: number;
  since: number;
  /** When its task's server began not to answer. */
  silent_since?: number;
  /** Stored before the call is sent again with its answers, as `started` is before the first time. */
  sent?: boolean;
}
