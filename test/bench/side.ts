import type { Bundle, Runtime, Settings } from "../support/runtime.ts";

/** A chat as its own client drives it, with a WebSocket open for the reply. */
export interface Chat {
  readonly id: string;
  /** Settles with the streamed text once the turn has ended. The first call makes the chat. */
  say(text: string): Promise<string>;
  /** Loads the transcript to send with the next message, where the side's own client sends it. */
  loadTranscript?(): Promise<void>;
  close(): void;
}

/** What only Dunlin's side heeds. */
export interface Sending {
  overHttp?: boolean;
  assistant?: string;
}

export interface Deployment {
  runtime: Runtime;
  newChat(sending?: Sending): Chat;
  /** Has the deployment try a server again, where it does that apart from its chats. */
  recheck?(slug: string): void;
}

export interface Setup {
  modelUrl: string;
  servers: Record<string, string>;
  /** For Dunlin, beside the usual ones. */
  settings?: Settings;
}

/** One of the Workers that are compared. */
export interface Side {
  name: "dunlin" | "peer" | "floor";
  config: string;
  entry: string;
  /** The same Worker with its storage counted. */
  countedEntry?: string;
  deploy(bundle: Bundle, setup: Setup): Promise<Deployment>;
}
