import { SLOW_CONNECT_MS } from "../../schema/limits.ts";
import type { Health, Listing, Outcome } from "../../schema/servers.ts";
import { isoTime } from "../../schema/time.ts";
import type { Source } from "../../schema/tools.ts";
import { log } from "../runtime/log.ts";

/** A healthy listing is refreshed this often while turns want it. */
export const REFRESH_MS = 60_000;

/** Older than a refresh, its budget and the router's cache together: nothing is keeping it fresh. */
export function isStale(health: Health): boolean {
  return Date.now() - Date.parse(health.checked_at) > 2 * REFRESH_MS;
}

/** The health of a listing that began at `startedAt` and has just ended. */
export function healthSince(
  startedAt: number,
  fields: Partial<Health> & { outcome: Outcome },
): Health {
  const now = Date.now();
  return {
    checked_at: isoTime(now),
    duration_ms: now - startedAt,
    tool_count: 0,
    ...fields,
  };
}

export function listedOutcome(toolCount: number): Pick<Health, "outcome" | "tool_count"> {
  return { outcome: toolCount > 0 ? "connected" : "no_tools", tool_count: toolCount };
}

export function failedListing(health: Health): Listing {
  return { health, tools: [], hash: "", protocol: null };
}

export function logConnect(server: { slug: string; source: Source }, health: Health): void {
  const { outcome, duration_ms, error } = health;
  const fields = { server: server.slug, source: server.source, outcome, duration_ms, error };
  if (duration_ms > SLOW_CONNECT_MS) log("warn", "slow MCP server connect", fields);
  if (error !== undefined) log("warn", "MCP server connect failed", fields);
}
