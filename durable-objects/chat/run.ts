import { makeRunId } from "../../lib/crypto/ids.ts";
import { log } from "../../lib/runtime/log.ts";
import { MAX_CONNECT_ENTRIES, MAX_SPANS, MAX_WITHHELD_ENTRIES } from "../../schema/limits.ts";
import {
  type ConnectEntry,
  noUsage,
  type Run,
  type RunStatus,
  type RunSummary,
  type Span,
} from "../../schema/runs.ts";
import { isoTime } from "../../schema/time.ts";
import type { WithheldTool } from "../../schema/tools.ts";

// A run is plain data inside the turn's state, so it is stored, and survives a crash, with it.

/** A run that has lasted this long is published while it is in progress. */
export const VISIBLE_AFTER_MS = 2000;

export interface RunStart extends Pick<Run, "chat_id" | "owner" | "actor" | "kind" | "model"> {
  serial: number;
  started_at: number;
  first_message: string;
}

export function startRun({ serial, started_at, first_message, ...facts }: RunStart): Run {
  return {
    id: makeRunId(started_at, facts.chat_id, serial),
    ...facts,
    status: "in_progress",
    started_at: isoTime(started_at),
    duration_ms: 0,
    summary: {
      first_message,
      step_count: 0,
      ...noUsage(),
      mcp_connect: [],
      mcp_connect_dropped: 0,
      withheld_tools: [],
      withheld_tools_dropped: 0,
      timeline_dropped: 0,
    },
    timeline: [],
  };
}

export function elapsed(run: Run, at = Date.now()): number {
  return Math.max(0, at - Date.parse(run.started_at));
}

export function startSpan(run: Run, fields: Pick<Span, "kind" | "name"> & Partial<Span>): Span {
  const span: Span = { start_ms: elapsed(run), duration_ms: 0, status: "in_progress", ...fields };
  if (run.timeline.length < MAX_SPANS) run.timeline.push(span);
  else run.summary.timeline_dropped++;
  return span;
}

/** Does nothing to a span that has ended, as one has when its turn was stopped. */
export function endSpan(run: Run, span: Span, fields: Partial<Span> = {}): void {
  if (span.status !== "in_progress") return;
  Object.assign(span, {
    duration_ms: Math.max(0, elapsed(run) - span.start_ms),
    status: "ok",
    ...fields,
  });
}

export function endOpenSpans(run: Run, status: Span["status"], at = Date.now()): void {
  for (const span of run.timeline) {
    endSpan(run, span, { status, duration_ms: Math.max(0, elapsed(run, at) - span.start_ms) });
  }
}

/** Past the limit the oldest healthy entry goes first: it is the failures that explain a turn. */
export function addConnect({ summary }: Run, entry: ConnectEntry): void {
  summary.mcp_connect.push(entry);
  if (summary.mcp_connect.length <= MAX_CONNECT_ENTRIES) return;
  const healthy = summary.mcp_connect.findIndex(({ outcome }) => outcome === "connected");
  summary.mcp_connect.splice(Math.max(0, healthy), 1);
  summary.mcp_connect_dropped++;
}

/** Every step reports the same tools again, and each is recorded once. */
export function addWithheld({ summary }: Run, tools: readonly WithheldTool[]): void {
  if (tools.length === 0) return;
  const keyOf = ({ source, server, name }: WithheldTool): string => `${source}/${server}/${name}`;
  const known = new Set(summary.withheld_tools.map(keyOf));
  const fresh = tools.filter((tool) => !known.has(keyOf(tool)));
  const room = MAX_WITHHELD_ENTRIES - summary.withheld_tools.length;
  summary.withheld_tools.push(...fresh.slice(0, room));
  summary.withheld_tools_dropped = Math.max(summary.withheld_tools_dropped, fresh.length - room);
}

/** A copy of a run in progress, with its durations brought up to now. */
export function snapshot(run: Run): Run {
  const duration_ms = elapsed(run);
  const timeline = run.timeline.map((span) =>
    span.status === "in_progress" ? { ...span, duration_ms: duration_ms - span.start_ms } : span,
  );
  return { ...run, duration_ms, timeline };
}

export function finishRun(run: Run, status: RunStatus, error?: RunSummary["error"]): void {
  endOpenSpans(run, status === "error" ? "error" : "interrupted");
  Object.assign(run, { status, duration_ms: elapsed(run) });
  run.summary.error = error;

  const { id, chat_id, kind, model, duration_ms } = run;
  const { step_count, input_tokens, output_tokens } = run.summary;
  const fields = {
    run_id: id,
    chat_id,
    kind,
    status,
    model,
    duration_ms,
    step_count,
    input_tokens,
    output_tokens,
  };
  log("info", "run finished", { ...fields, error: error?.kind });
}
