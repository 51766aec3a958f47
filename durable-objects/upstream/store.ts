import type { CallHealth } from "../../lib/mcp/call-health.ts";
import type { LastError, Listing, Target } from "../../schema/servers.ts";
import type { ToolDefinition } from "../../schema/tools.ts";

export interface RecentCall {
  at: number;
  duration_ms: number;
  failed: boolean;
}

/** Stored data stays readable in every later release, so a field added here must be optional. */
export interface UpstreamState {
  target: Target;
  listing: Listing | null;
  /** Whether the last listing failed because the server turned it down. */
  refused: boolean;
  /** Listings that failed in a row. */
  failures: number;
  /** The calls that timed out in a row. A listing does not reset it; only an answer does. */
  call_health?: CallHealth;
  demanded_at: number;
  /** Null once listing has stopped for want of demand. */
  due_at: number | null;
  /** Whether D1 has `listing`. */
  published: boolean;
  /** Oldest first. Kept only for an admin's server. */
  calls?: RecentCall[];
  last_error?: LastError;
}

/** Keeps the tools apart from the rest, so that a refresh that finds them unchanged writes one row. */
export class UpstreamStore {
  #storedHash = "";

  constructor(private readonly kv: SyncKvStorage) {}

  load(): UpstreamState | null {
    const state = this.kv.get<UpstreamState>("state");
    if (!state?.listing?.hash) return state ?? null;
    this.#storedHash = state.listing.hash;
    const tools = JSON.parse(
      new TextDecoder().decode(this.kv.get<Uint8Array>("tools")),
    ) as ToolDefinition[];
    return { ...state, listing: { ...state.listing, tools } };
  }

  save(state: UpstreamState): void {
    const { listing } = state;
    if (listing?.hash && listing.hash !== this.#storedHash) {
      // As UTF-8: a string may be stored at two bytes a character, which would pass the row limit.
      this.kv.put("tools", new TextEncoder().encode(JSON.stringify(listing.tools)));
      this.#storedHash = listing.hash;
    }
    this.kv.put("state", { ...state, listing: listing && { ...listing, tools: [] } });
  }

  /** To be called when the object's storage is wiped. */
  reset(): void {
    this.#storedHash = "";
  }
}
