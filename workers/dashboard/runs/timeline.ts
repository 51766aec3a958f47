import type { ConnectEntry, Span } from "../../../schema/runs.ts";

/** A shorter gap is rounding, or the storing of a message, and would only be noise. */
const MIN_GAP_MS = 5;
const MIN_GAP_SHARE = 0.005;

/** A row of the waterfall: a span, a server that a span waited for, or the time between spans. */
export interface Bar extends Omit<Span, "kind"> {
  kind: Span["kind"] | "connect" | "gap";
}

export function endOf(bar: Bar): number {
  return bar.start_ms + bar.duration_ms;
}

export function hasFailed({ status }: Bar): boolean {
  return status === "error" || status === "timeout";
}

/**
 * Listings are awaited side by side, and have no span of their own. Each is drawn under the first
 * preparation that was long enough to hold it.
 */
function connectBars(spans: Span[], entries: ConnectEntry[]): Map<Span | undefined, Bar[]> {
  const preparations = spans.filter(({ kind }) => kind === "preparation");
  const bars = new Map<Span | undefined, Bar[]>();
  for (const { slug, source, outcome, waited_ms, error } of entries) {
    const parent = preparations.find((span) => span.duration_ms >= waited_ms) ?? preparations[0];
    if (!parent || waited_ms < MIN_GAP_MS) continue;
    const status = outcome === "timeout" ? outcome : error === undefined ? "ok" : "error";
    const { start_ms } = parent;
    const duration_ms = Math.min(waited_ms, parent.duration_ms);
    const bar: Bar = { kind: "connect", name: slug, start_ms, duration_ms, status, source, error };
    bars.set(parent, [...(bars.get(parent) ?? []), bar]);
  }
  return bars;
}

/** What Dunlin does just before a span of each kind. */
function gapName(next: Span | undefined, dropped: number): string {
  if (!next) return dropped > 0 ? "Spans past the limit, not recorded" : "Storing the outcome";
  if (next.kind === "model") return "Building the request";
  return next.kind === "preparation" && (next.step ?? 1) === 1
    ? "Starting the turn"
    : "Storing progress";
}

/** The rows of a run's waterfall. Each gap that is wide enough to see has one too. */
export function layOut(
  timeline: Span[],
  summary: { mcp_connect: ConnectEntry[]; timeline_dropped: number },
  total_ms: number,
): Bar[] {
  const spans = timeline.toSorted((a, b) => a.start_ms - b.start_ms);
  const connects = connectBars(spans, summary.mcp_connect);
  const bars: Bar[] = [];
  let covered = 0;
  for (const span of [...spans, undefined]) {
    const duration_ms = (span?.start_ms ?? total_ms) - covered;
    if (duration_ms >= Math.max(MIN_GAP_MS, total_ms * MIN_GAP_SHARE)) {
      const name = gapName(span, summary.timeline_dropped);
      bars.push({ kind: "gap", name, start_ms: covered, duration_ms, status: "ok" });
    }
    if (!span) break;
    bars.push(span, ...(connects.get(span) ?? []));
    covered = Math.max(covered, endOf(span));
  }
  return bars;
}
