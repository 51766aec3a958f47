import type { JsonObject } from "../../schema/common.ts";
import type { Listing, Protocol, Target, TrackRecord, TriedTool } from "../../schema/servers.ts";
import type { ToolDefinition } from "../../schema/tools.ts";
import type { Answer } from "./refusal.ts";
import type { ResealResult } from "./rotation-api.ts";

/** Whom a request to a server is for. */
export interface Identity {
  chat_id: string;
  actor: string;
  /** The visitor's id, where the actor is one. */
  visitor?: string;
}

export interface Attempt {
  listing: Listing;
  /** The server is up, and turned the request down. */
  refused: boolean;
}

export interface CallReport {
  /** The server's own name for it. */
  tool: string;
  outcome: "answered" | "timeout" | "unreachable" | "unknown_tool" | "needs_auth";
  duration_ms: number;
  /** Why the call failed, redacted. An answer that is an error has one too. */
  error?: string;
  /** The server said during the call that its tools have changed. */
  tools_changed?: boolean;
}

/** A call that an admin makes by hand. */
export interface Trial {
  tool: ToolDefinition;
  input: JsonObject;
  identity: Identity;
  /** What the server spoke when it listed the tool. */
  known: Protocol | null;
}

/** How a server turned a request down, where OAuth can mend it. */
export type Rejection = { token: string; isNew?: boolean } | { missing_scope: string };

export type TokenAnswer = { token: string } | { needs_auth: string } | { error: string };

export interface ConnectStart {
  /** When the connect link was made. Using it spends every link that is no newer. */
  issued_at: number;
  /** This deployment's address. */
  base: string;
  state: string;
}

/** What an authorization server sends the browser back with. */
export interface ConnectReturn {
  state: string;
  code: string;
  iss?: string;
}

/** What an Upstream object answers over RPC. Each method brings the target, so any may be first. */
export interface UpstreamApi {
  /**
   * The listing for a turn. It waits only for the very first attempt, or where the server has
   * `cache: false` and is not known to be down, or briefly where its tools have just changed.
   */
  listing(target: Target, identity: Identity): Promise<{ listing: Listing; cached: boolean }>;
  /** Lends this object's connections to another, which has too many listings. It stores nothing. */
  listOnce(target: Target, identity: Identity, known: Protocol | null): Promise<Attempt>;
  /** Lists now, and answers once the listing is published. */
  refresh(target: Target): Promise<Listing>;
  /** Says that turns want this server, and starts a listing without waiting for it. */
  demand(target: Target): Promise<void>;
  /** Why a call must not be made now, or null. Asked only of a server whose calls have timed out. */
  admitCall(tool: string, runId: string): Promise<string | null>;
  reportCall(target: Target, report: CallReport): Promise<void>;
  /** It counts as a call, in the track record and towards a suspension. */
  tryTool(target: Target, trial: Trial): Promise<TriedTool>;
  /** It stores nothing, and is no demand. */
  trackRecord(): Promise<TrackRecord>;

  /** The access token, refreshed first if it has expired or is the one that was rejected. */
  accessToken(target: Target, rejection?: Rejection): Promise<TokenAnswer>;
  /** It stores nothing. */
  inspectLink(issuedAt: number): Promise<{ spent: boolean; connected: boolean }>;
  /** Spends a link, and gives the address of the provider's consent page. */
  startConnect(target: Target, start: ConnectStart): Promise<Answer<string>>;
  /** Trades the code for tokens, and answers once the listing is published. */
  finishConnect(target: Target, given: ConnectReturn): Promise<Answer<Listing>>;
  /** Erases the tokens and asks the provider to revoke them. It spends the link, if one is given. */
  disconnect(target: Target, issuedAt?: number): Promise<void>;

  /** Seals its secrets under the current key. It refuses if `keys` is not the digest of its own. */
  reseal(keys: string): Promise<Answer<ResealResult>>;
  hasUnreadableGrant(): Promise<boolean>;
}
