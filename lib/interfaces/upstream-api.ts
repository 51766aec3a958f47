import type { Listing, Target } from "../../schema/servers.ts";

/** Whom a request to a server is for. */
export interface Identity {
  chat_id: string;
  actor: string;
}

export interface CallReport {
  outcome: "answered" | "timeout" | "unreachable" | "unknown_tool";
  duration_ms: number;
  /** Why the call failed, redacted. An answer that is an error has one too. */
  error?: string;
}

/** What an Upstream object answers over RPC. Each method brings the target, so any may be first. */
export interface UpstreamApi {
  /**
   * The listing for a turn. It waits only for the very first attempt, or where the server has
   * `cache: false` and is not known to be down.
   */
  listing(target: Target, identity: Identity): Promise<{ listing: Listing; cached: boolean }>;
  /** Lists now, and answers once the listing is published. */
  refresh(target: Target): Promise<Listing>;
  /** Says that turns want this server, and starts a listing without waiting for it. */
  demand(target: Target): Promise<void>;
  reportCall(target: Target, report: CallReport): Promise<void>;
}
