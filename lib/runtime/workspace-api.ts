import type { CallProgress, Question, QuestionAnswer } from "../../schema/questions.ts";
import type { HostAnswer, HostRequest, Report } from "../../schema/workspace-host.ts";
import type { HostState } from "../../schema/workspaces.ts";

/** Who is opening the socket. The router has checked that the key may. */
export interface Arrival {
  agent: string;
  returning: boolean;
  /** Null for a caller that has no stored key, such as the holder of `ADMIN_TOKEN`. */
  key_id: string | null;
  expires_at: number | null;
}

/** What an online workspace gives a turn. */
export interface WorkspaceOffer extends Pick<Report, "servers" | "skills" | "starting"> {
  hash: string;
}

export interface WorkspaceRequest {
  id: string;
  request: HostRequest;
  timeout_ms: number;
}

/** How the chat hears of a request while it is open. RPC passes these as stubs. */
export interface RequestListener {
  ask?: (question: Question) => Promise<QuestionAnswer>;
  onProgress?: (progress: CallProgress) => void;
}

/** What a Workspace object answers. Only `ask` ever waits for the host. */
export interface WorkspaceApi {
  /** Opens the host's socket. The query's `arrival` is an `Arrival` as JSON. */
  fetch(url: string, init: RequestInit): Promise<Response>;
  state(): Promise<HostState>;
  offer(knownHash?: string): Promise<WorkspaceOffer | "unchanged" | "offline">;
  /** Sends the request once. It is never sent again, whatever happens to the socket. */
  ask(request: WorkspaceRequest, listener?: RequestListener): Promise<HostAnswer>;
  cancel(requestId: string): Promise<void>;
  /** Dismisses the host if its key has been revoked. */
  checkKey(): Promise<void>;
  /** Dismisses the host and forgets all that it reported. */
  remove(): Promise<void>;
}
