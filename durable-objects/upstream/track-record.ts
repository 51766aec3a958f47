// Keeps a server's latest calls, from which the API reports its error rate and latency.

import type { CallReport } from "../../lib/runtime/upstream-api.ts";
import { preview } from "../../lib/text/text.ts";
import { MAX_ERROR_BYTES } from "../../schema/limits.ts";
import type { CallStats, TrackRecord } from "../../schema/servers.ts";
import { DAY_MS, isoTime } from "../../schema/time.ts";
import type { RecentCall, UpstreamState } from "./store.ts";

const MAX_RECENT_CALLS = 100;
const RECENT_MS = DAY_MS;

const FAILURES: Record<CallReport["outcome"], string | undefined> = {
  answered: undefined,
  timeout: "The call timed out",
  unreachable: "The server could not be reached",
  needs_auth: "The server has to be connected",
  unknown_tool: "The server does not know the tool",
};

export function noteCall(state: UpstreamState, report: CallReport): void {
  const error = report.error ?? FAILURES[report.outcome];
  const call = { at: Date.now(), duration_ms: report.duration_ms, failed: error !== undefined };
  state.calls = [...(state.calls ?? []), call].slice(-MAX_RECENT_CALLS);
  if (error === undefined) return;
  const message = preview(error, MAX_ERROR_BYTES) || "The tool answered with an error";
  state.last_error = { at: isoTime(call.at), during: "call", message };
}

function statsOf(calls: RecentCall[]): CallStats | null {
  const last = calls.at(-1);
  if (!last) return null;
  const durations = calls.map((call) => call.duration_ms).sort((a, b) => a - b);
  const percentile = (share: number): number => durations[Math.ceil(share * calls.length) - 1] ?? 0;
  const errors = calls.filter((call) => call.failed).length;
  return {
    count: calls.length,
    errors,
    error_rate: errors / calls.length,
    p50_ms: percentile(0.5),
    p95_ms: percentile(0.95),
    last_at: isoTime(last.at),
  };
}

export function trackRecordOf(state: UpstreamState | null): TrackRecord {
  const recent = state?.calls?.filter(({ at }) => Date.now() - at < RECENT_MS) ?? [];
  return { calls: statsOf(recent), last_error: state?.last_error ?? null };
}
