import { duration } from "../format.ts";
import { type Bar, endOf } from "./timeline.ts";

export interface Cause {
  kind: Bar["kind"];
  /** Completes "9.8 of 11.2 s …". Names stand between backticks. */
  phrase: string;
  ms: number;
}

function phraseFor({ kind, name, status }: Bar): string {
  const failed = status === "error" || status === "timeout";
  return {
    queue: "waiting in the queue",
    preparation: "preparing tools",
    connect: `waiting for \`${name}\` to connect`,
    model: failed ? `on failed attempts to reach \`${name}\`` : `waiting for the model \`${name}\``,
    backoff: "backing off between model attempts",
    tool: `running the tool \`${name}\``,
    wait:
      name === "approval" ? "waiting for a person to approve" : "waiting for the caller's result",
    recovery: "recovering from a restart",
    gap: "in Dunlin itself, between steps",
  }[kind];
}

/** Of bars that overlap, a server explains its preparation, and else the last to end holds up the turn. */
function culprit(bars: Bar[]): Bar | undefined {
  const connects = bars.filter(({ kind }) => kind === "connect");
  return (connects.length > 0 ? connects : bars).toSorted((a, b) => endOf(b) - endOf(a))[0];
}

/** Gives each moment of a run to one cause, so that parallel calls count once. The largest is first. */
export function causesOf(bars: Bar[]): Cause[] {
  const edges = [...new Set(bars.flatMap((bar) => [bar.start_ms, endOf(bar)]))].sort(
    (a, b) => a - b,
  );
  const causes = new Map<string, Cause>();
  for (const [index, end] of edges.entries()) {
    const start = edges[index - 1] ?? end;
    const bar = culprit(bars.filter((other) => other.start_ms <= start && endOf(other) >= end));
    if (!bar || start === end) continue;
    const phrase = phraseFor(bar);
    causes.set(phrase, { kind: bar.kind, phrase, ms: (causes.get(phrase)?.ms ?? 0) + end - start });
  }
  return [...causes.values()].sort((a, b) => b.ms - a.ms);
}

/** Where the time went, such as "9.8 of 11.2 s waiting for `jira` to connect." */
export function verdict([first, second]: Cause[], total_ms: number): string {
  const whole = duration(total_ms);
  if (!first) return `${whole} in all, with nothing to wait for.`;
  const part = duration(first.ms);
  const [, number, unit] = /^([\d.]+) (ms|s)$/.exec(part) ?? [];
  const share = whole.replace(/^[\d.]+ /, "") === unit ? number : part;
  const more =
    second && first.ms < total_ms * 0.6 ? `, and ${duration(second.ms)} ${second.phrase}` : "";
  return `${share} of ${whole} ${first.phrase}${more}.`;
}
