// A run's time, laid out without holes. Its explanation and its waterfall are both made from this.

import { type ConnectEntry, type Run, Span } from "./runs.ts";

/** A shorter wait for a server is rounding, and would only be noise. */
const MIN_CONNECT_MS = 5;

/** A span, a server that a span waited for, or the time between spans. */
export interface Bar extends Omit<Span, "kind"> {
  kind: Span["kind"] | "connect" | "gap";
  /** Set on a gap in which there was work that left no span. */
  isUnrecorded?: boolean;
}

export function endOf(bar: Bar): number {
  return bar.start_ms + bar.duration_ms;
}

export function hasFailed({ status }: Bar): boolean {
  return status === "error" || status === "timeout";
}

/** A run outlives the version that wrote it, so entries that cannot be read are skipped. */
export function readable<Entry>(
  list: Entry[] | undefined,
  check: (entry: Entry) => boolean = () => true,
): Entry[] {
  return Array.isArray(list) ? list.filter((entry) => entry && check(entry)) : [];
}

/** A list of runs checks thousands of spans, which would take the full schema too long. */
function isSpan({ kind, name, start_ms, duration_ms }: Span): boolean {
  const isKnown = Span.shape.kind.options.includes(kind);
  return isKnown && typeof name === "string" && start_ms >= 0 && duration_ms >= 0;
}

function connectBar(
  name: string,
  start_ms: number,
  duration_ms: number,
  entry?: ConnectEntry,
): Bar {
  const { outcome, source, error } = entry ?? {};
  const status = outcome === "timeout" ? outcome : error === undefined ? "ok" : "error";
  return { kind: "connect", name, start_ms, duration_ms, status, source, error };
}

/**
 * Listings are awaited side by side, within a preparation. One that is not among any span's `waits`
 * goes under the first preparation that was long enough to hold it.
 */
function connectBars(spans: Span[], entries: ConnectEntry[]): Map<Span, Bar[]> {
  const preparations = spans.filter(({ kind, name }) => kind === "preparation" && name === "tools");
  const bars = new Map(
    preparations.map((span) => [
      span,
      (span.waits ?? []).map(({ server, start_ms, duration_ms }): Bar => {
        const entry = entries.find(({ slug }) => slug === server);
        const bar = connectBar(
          server,
          start_ms,
          duration_ms ?? Math.max(0, endOf(span) - start_ms),
          entry,
        );
        const isCutShort = duration_ms === undefined && span.status !== "ok";
        return isCutShort ? { ...bar, status: span.status } : bar;
      }),
    ]),
  );
  const placed = new Set([...bars.values()].flat().map(({ name }) => name));
  for (const entry of entries) {
    const { slug, waited_ms } = entry;
    const parent = preparations.find((span) => span.duration_ms >= waited_ms) ?? preparations[0];
    if (!parent || placed.has(slug) || waited_ms < MIN_CONNECT_MS) continue;
    const duration_ms = Math.min(waited_ms, parent.duration_ms);
    bars.get(parent)?.push(connectBar(slug, parent.start_ms, duration_ms, entry));
  }
  return bars;
}

/** What goes on just before a span of each kind, or before the end. */
function gapBefore(next: Span | undefined, run: Run): Pick<Bar, "name" | "isUnrecorded"> {
  if (next?.kind === "recovery") return { name: "Lost in the restart", isUnrecorded: true };
  if (next?.kind === "model") return { name: "Building the request" };
  if (next?.kind === "preparation" && (next.step ?? 1) === 1) return { name: "Starting the turn" };
  if (next) return { name: "Storing progress" };
  if (run.summary.timeline_dropped > 0)
    return { name: "Spans past the limit, not recorded", isUnrecorded: true };
  return run.status === "in_progress"
    ? { name: "Not recorded yet", isUnrecorded: true }
    : { name: "Storing the outcome" };
}

/** In the order of their starts, each span followed by the servers that it waited for. */
export function barsOf(run: Run): Bar[] {
  const spans = readable(run.timeline, isSpan).sort((a, b) => a.start_ms - b.start_ms);
  const entries = readable(
    run.summary.mcp_connect,
    ({ slug, waited_ms }) => typeof slug === "string" && waited_ms >= 0,
  );
  const connects = connectBars(spans, entries);
  const bars: Bar[] = [];
  let covered = 0;
  for (const span of [...spans, undefined]) {
    const duration_ms = (span?.start_ms ?? run.duration_ms) - covered;
    if (duration_ms > 0)
      bars.push({
        kind: "gap",
        ...gapBefore(span, run),
        start_ms: covered,
        duration_ms,
        status: "ok",
      });
    if (!span) break;
    bars.push(span, ...(connects.get(span) ?? []));
    covered = Math.max(covered, endOf(span));
  }
  return bars;
}
