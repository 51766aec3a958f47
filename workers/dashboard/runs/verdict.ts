import { duration } from "../format.ts";
import { type Bar, endOf, hasFailed } from "./timeline.ts";

interface Cause {
  kind: Bar["kind"];
  failed: boolean;
  /** Completes "9.8 of 11.2 s …". Names stand between backticks. */
  phrase: string;
  ms: number;
}

function phraseFor(bar: Bar): string {
  const { kind, name } = bar;
  return {
    queue: "waiting in the queue",
    preparation: "preparing tools",
    connect: `waiting for \`${name}\` to connect`,
    model: hasFailed(bar)
      ? `on failed attempts to reach \`${name}\``
      : `waiting for the model \`${name}\``,
    backoff: "backing off between model attempts",
    tool: name === "wait_agent" ? "waiting for sub-agents" : `running the tool \`${name}\``,
    wait:
      name === "approval" ? "waiting for a person to approve" : "waiting for the caller's result",
    compaction: "summarising the history",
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
export function causesOf(bars: Bar[], total_ms: number): Cause[] {
  const moments = new Set([0, total_ms, ...bars.flatMap((bar) => [bar.start_ms, endOf(bar)])]);
  const causes = new Map<string, Cause>();
  // Gaps that are too short for a row can still add up.
  const gap: Bar = { kind: "gap", name: "", start_ms: 0, duration_ms: total_ms, status: "ok" };
  let start = 0;
  for (const end of [...moments].sort((a, b) => a - b).slice(1)) {
    const bar =
      culprit(bars.filter((other) => other.start_ms <= start && endOf(other) >= end)) ?? gap;
    const phrase = phraseFor(bar);
    const cause = causes.get(phrase) ?? { kind: bar.kind, failed: hasFailed(bar), phrase, ms: 0 };
    causes.set(phrase, { ...cause, ms: cause.ms + end - start });
    start = end;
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
