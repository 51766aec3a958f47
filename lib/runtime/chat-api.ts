// What a Chat object answers over RPC. durable-objects/chat/rpc/ and the features have the code.

import type {
  BusyBehavior,
  Decision,
  ToolResults,
  UpdateChat,
} from "../../schema/chat-requests.ts";
import type { AgentAction, ChatSetup } from "../../schema/chat-state.ts";
import type {
  Chat,
  ChatGrant,
  ChatStatus,
  ChatTools,
  PendingAction,
  Progress,
  TurnMark,
} from "../../schema/chats.ts";
import type { JsonObject } from "../../schema/common.ts";
import type { FailedDelivery } from "../../schema/deliveries.ts";
import type { WrittenFile } from "../../schema/files.ts";
import type { Caller } from "../../schema/keys.ts";
import type { Attachment, Content, MessagePage } from "../../schema/messages.ts";
import type { Pause } from "../../schema/pause.ts";
import type { ChatPrompts, FetchedPrompt, PromptRequest } from "../../schema/prompts.ts";
import type { Input } from "../../schema/questions.ts";
import type { Body, Run, TurnError, Usage } from "../../schema/runs.ts";
import type { ToolResult } from "../../schema/tools.ts";
import type { BackupApi } from "./backup-api.ts";
import type { Ask } from "./commands.ts";
import type { ExchangeApi, ExchangeRequest, OpenExchange } from "./exchange-api.ts";
import type { FeedbackApi } from "./feedback-api.ts";
import type { Answer } from "./refusal.ts";
import type { ReplayApi } from "./replay-api.ts";
import type { ResealResult } from "./rotation-api.ts";
import type { ScheduleApi } from "./schedule-api.ts";
import type { Charge, ServiceCommands } from "./service-api.ts";
import type { ServerWait } from "./tool-router-api.ts";

/** The one way into a chat, whatever the entry. */
export interface Submission {
  /** Makes the chat if it does not exist yet. Without it, an unknown chat is a 404. */
  setup?: ChatSetup;
  message?: Content & {
    busy_behavior?: BusyBehavior;
    /** Set where no person wrote it just now, so that it denies no pending approval. */
    automatic?: boolean;
    /** The untrusted servers whose words it holds. */
    untrusted_sources?: string[];
  };
  /** A key that was seen before starts nothing; with another `request_hash` it is a 409. */
  receipt?: { key: string; request_hash: string };
  /** Set by `openExchange`, for a client that sends its whole conversation. */
  exchange?: ExchangeRequest;
}

/** An event that its channel must acknowledge before it can make a message of it. */
export interface Inbound {
  channel: string;
  /** An event whose key this chat has seen before is dropped. */
  key: string;
  event: JsonObject;
  /** Makes the chat if it does not exist yet. Without it, an unknown chat stores nothing. */
  setup?: ChatSetup;
}

export type Reception = "stored" | "duplicate" | "no_chat" | "deleted";

export interface Acceptance {
  /** Names the message for `wait` and `withdraw`; null if there was no message. */
  ticket: number | null;
  queued: boolean;
  status: ChatStatus;
  pause?: Pause;
  exchange?: OpenExchange;
}

/** What a sub-agent tells its parent whenever its status or its approvals change. */
export interface AgentReport {
  agent_id: string;
  /** Rises from one report to the next. */
  serial: number;
  run_id: string;
  outcome: "running" | "completed" | "error" | "interrupted" | "requires_action";
  reply: string | null;
  error: TurnError | null;
  /** All that the sub-agent has used so far. */
  usage: Usage;
  untrusted_sources?: string[];
  files?: WrittenFile[];
  /** Its questions too. `server` is an identity here, and `asks` has what people are shown. */
  approvals: (PendingAction &
    Pick<AgentAction, "server" | "asks"> & { approvers: string[] | null })[];
}

export interface Download {
  media_type: string;
  name?: string;
  size?: number;
  body: ReadableStream<Uint8Array>;
}

/** What a model asks `read_file` for, and how much of an answer it has room for. */
export interface FileRange {
  name?: string;
  start_line?: number;
  end_line?: number;
  offset?: number;
  find?: string;
  max_bytes: number;
}

/** What became of the messages that an erased person wrote in a chat that they did not own. */
export type ErasedShare = "deleted" | "kept" | "none";

export interface RedeliveryRequest {
  run_id: string;
  /** Whether the run shows a failure. Of those that 0.1.0 noted, the chat knows nothing. */
  listed: boolean;
  /** A key that was used before sends nothing. */
  key?: string;
  /** How long to wait for the first attempt. */
  wait_ms: number;
}

export interface MessageEdit {
  messageId: number;
  text: string;
  removeFiles?: string[];
  /** What the client calls the message. */
  clientId?: string;
}

export interface TurnApi {
  submit(caller: Caller, submission: Submission): Promise<Answer<Acceptance & { chat: Chat }>>;
  /** The caller only gives a new chat its owner: it is the channel that checks the event's sender. */
  receive(caller: Caller, inbound: Inbound): Promise<Answer<Reception>>;
  /** Answers once the ticket's turn has ended or needs action, or after `ms`. */
  wait(caller: Caller, ticket: number, ms: number): Promise<Answer<Progress>>;
  interrupt(caller: Caller, runId?: string): Promise<Answer<Chat>>;
  retry(caller: Caller): Promise<Answer<Acceptance>>;
  editMessage(caller: Caller, edit: MessageEdit): Promise<Answer<Acceptance>>;
  /** @deprecated Use `editMessage`. */
  edit(
    caller: Caller,
    messageId: number,
    text: string,
    removeFiles?: string[],
    clientId?: string,
  ): Promise<Answer<Acceptance>>;
  withdraw(caller: Caller, ticket: number): Promise<Answer<void>>;
  /** What the ticket's turn waits for that the caller may answer. */
  answerable(caller: Caller, ticket: number): Promise<Answer<PendingAction[]>>;
  decide(caller: Caller, decision: Decision): Promise<Answer<Acceptance>>;
  answer(caller: Caller, input: Input): Promise<Answer<Acceptance>>;
  giveResults(caller: Caller, results: ToolResults["results"]): Promise<Answer<Acceptance>>;
  /** From the tool router, about a listing that this run is waiting for. */
  noteWait(runId: string, wait: ServerWait): Promise<void>;
  /** For a sub-agent, which has no channel of its own to ask. */
  isAdmitted(actor: string): Promise<boolean>;
}

export interface ContentsApi {
  describe(caller: Caller): Promise<Answer<Chat>>;
  update(caller: Caller, changes: UpdateChat): Promise<Answer<Chat>>;
  remove(caller: Caller): Promise<Answer<void>>;
  messages(caller: Caller, page: { limit: number; before?: number }): Promise<Answer<MessagePage>>;
  file(caller: Caller, fileId: string): Promise<Answer<Attachment>>;
  /** Unlike `file`, this never holds a large file in memory. */
  download(caller: Caller, fileId: string): Promise<Answer<Download>>;
  /** For a sub-agent, which reads its parent's files. */
  readFile(range: FileRange): Promise<ToolResult>;
  /** The whole text of the tool result in that message, which may hold only its start. */
  result(caller: Caller, messageId: number): Promise<Answer<string>>;
  /** Answers with the run's failures that are left. */
  redeliver(caller: Caller, request: RedeliveryRequest): Promise<Answer<FailedDelivery[]>>;
  dismissFailures(
    caller: Caller,
    run: { run_id: string; channels: string[] },
  ): Promise<Answer<void>>;
  /** The runs that D1 does not have yet, or has an older copy of. */
  unpublishedRuns(caller: Caller): Promise<Answer<Run[]>>;
}

export interface ToolsApi {
  tools(caller: Caller): Promise<Answer<ChatTools>>;
  /** The tools of a chat with this setup. The object becomes a draft, which lists leave out. */
  toolsUnder(caller: Caller, setup: ChatSetup): Promise<Answer<ChatTools>>;
  /** With `setup`, these two answer for a chat that does not exist yet, and do not make it. */
  prompts(
    caller: Caller,
    request: { setup?: ChatSetup; server?: string },
  ): Promise<Answer<ChatPrompts>>;
  /** Null where `submit` needs no message to answer, as for a receipt that the chat has seen. */
  fetchPrompt(
    caller: Caller,
    request: Omit<Submission, "message"> & { prompt: PromptRequest },
  ): Promise<Answer<FetchedPrompt | null>>;
  grants(caller: Caller): Promise<Answer<ChatGrant[]>>;
  revokeGrant(caller: Caller, grantId: string): Promise<Answer<void>>;
}

/** The methods that features bring. */
export interface FeatureApi extends ExchangeApi, FeedbackApi, ReplayApi, ScheduleApi {
  /** Answers with the compaction's run id, once that has ended or after `ms`. */
  compact(caller: Caller, ms: number): Promise<Answer<string>>;
  hearFromAgent(report: AgentReport): Promise<void>;
  /** From a scope, about memories that the chat has recalled and that were deleted since. */
  dropMemories(ids: string[]): Promise<void>;
  /** For an erasure: withdraws what these actors have queued, and deletes their direct message. */
  eraseAuthors(actors: string[], by: string): Promise<ErasedShare>;
  /** From the gate, when the pause that the chat waits for has ended. */
  resume(): Promise<void>;
  /** Seals its secrets under the current key. It refuses if `keys` is not the digest of its own. */
  reseal(keys: string): Promise<Answer<ResealResult>>;
  /** For the object that holds an owner's budget account. Answers with the month's tokens. */
  chargeAccount(charges: Charge[], limit?: number): Promise<number>;
  marks(caller: Caller): Promise<Answer<TurnMark[]>>;
  bodies(caller: Caller, runId: string): Promise<Answer<Body[]>>;
}

/** What a Chat object answers over RPC. To anyone but its owner and admins a chat looks absent. */
export interface ChatApi extends TurnApi, ContentsApi, ToolsApi, BackupApi, FeatureApi {
  /** For an object that is a service. */
  command: Ask<ServiceCommands>;
  /** Upgrades to the event stream. The URL's query holds `caller` as JSON, and may hold `after`. */
  fetch(url: string, init: RequestInit): Promise<Response>;
}
