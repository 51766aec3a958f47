import type { Call } from "../../../lib/mcp/call.ts";
import type { ToolList } from "../../../lib/mcp/list.ts";
import type { ToolResult } from "../../../schema/tools.ts";

/** One life of a server: a process, or a session with an HTTP server. */
export interface Session {
  list(signal: AbortSignal): Promise<ToolList>;
  call(call: Call): Promise<ToolResult>;
}

/** What a session needs from the server that keeps it. */
export interface SessionHost {
  onEnd(reason: unknown): void;
  onToolsChanged(): void;
  /** Has `cleanUp` run and awaited when the session is over, even if it never finished opening. */
  defer(cleanUp: () => Promise<void>): void;
}
