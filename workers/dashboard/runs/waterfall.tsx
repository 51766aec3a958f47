import type { CSSProperties, ReactNode } from "react";
import { Link } from "wouter";
import type { Run } from "../../../schema/runs.ts";
import { HOUR_MS, MINUTE_MS } from "../../../schema/time.ts";
import { type Bar, barsOf, hasFailed } from "../../../schema/timeline.ts";
import { path } from "../api/client.ts";
import { count, duration, tokens, words } from "../format.ts";
import { Badge } from "../ui/marks.tsx";
import { Facts, Fold } from "../ui/page.tsx";
import "./timeline.css";

/** A shorter gap is rounding, or the storing of a message, and would only be noise. */
const MIN_GAP_MS = 5;
const MIN_GAP_SHARE = 0.005;

const PREPARATIONS: Record<string, string> = {
  assistant: "Read the assistant",
  budget: "Check the budget",
  memory: "Recall memories",
  skills: "List the skills",
};

/** A round distance between ticks, of which a run has at most five. */
function tickOf(total_ms: number): number {
  const unit = [HOUR_MS, MINUTE_MS].find((ms) => total_ms > 2.5 * ms) ?? 1;
  const least = Math.max(1, total_ms / unit / 5);
  const power = 10 ** Math.floor(Math.log10(least));
  return unit * power * ([1, 2, 5].find((step) => step * power >= least) ?? 10);
}

function share(ms: number, of: number): string {
  return `${Math.min(100, (100 * ms) / (of || 1))}%`;
}

function waitOf({ name, server = "a sub-agent’s server" }: Bar): string {
  const titles: Record<string, string> = {
    approval: "Wait for approval",
    pause: "Paused by an admin",
    input: `Wait for an answer to ${server}`,
    task: `Wait for a task of ${server}`,
    call: `Wait for ${server} to go on`,
  };
  return titles[name] ?? "Wait for the caller";
}

function titleOf(bar: Bar): ReactNode {
  const { kind, name } = bar;
  const fixed: Partial<Record<Bar["kind"], string>> = {
    queue: "In the queue",
    preparation: PREPARATIONS[name] ?? "Prepare tools",
    backoff: "Back off",
    compaction: "Summarise the history",
    recovery: "Restart",
    wait: waitOf(bar),
    connect: `Connect to ${name}`,
    gap: name,
  };
  return fixed[kind] ?? <code>{name}</code>;
}

function Details({ bar }: { bar: Bar }): ReactNode {
  const { usage, first_token_ms } = bar;
  return (
    <Facts
      of={{
        Kind: bar.kind === "gap" ? "between spans" : bar.kind,
        Name: bar.name,
        Step: bar.step,
        Start: `+${duration(bar.start_ms)}`,
        Duration: duration(bar.duration_ms),
        "First token": first_token_ms === undefined ? null : duration(first_token_ms),
        Tokens: usage && tokens(usage),
        "From cache": usage && count(usage.cache_read_tokens),
        Finish: bar.finish_reason && words(bar.finish_reason),
        Tools: bar.tool_count,
        "Deferred tools": bar.deferred_count,
        Run: bar.run_id && <Link href={path`/runs/${bar.run_id}`}>Open</Link>,
        History: bar.history_cut ? "cut to fit the window" : null,
        "Changed next": bar.remedy,
        Server: bar.server,
        Source: bar.source,
        Call: bar.call_id,
      }}
    />
  );
}

function Row({ bar, total_ms }: { bar: Bar; total_ms: number }): ReactNode {
  const summary = (
    <>
      <span className="span-name">
        <i className="swatch" />
        <span className="clip">{titleOf(bar)}</span>
        {bar.status !== "ok" && <Badge status={bar.status} />}
      </span>
      <span className="track" aria-hidden="true">
        <span
          className="bar"
          style={{ left: share(bar.start_ms, total_ms), width: share(bar.duration_ms, total_ms) }}
        >
          {bar.first_token_ms !== undefined && (
            <span
              className="silent"
              style={{ width: share(bar.first_token_ms, bar.duration_ms) }}
            />
          )}
        </span>
      </span>
      <span className="number">{duration(bar.duration_ms)}</span>
    </>
  );
  return (
    <li className={`span kind-${bar.kind} ${hasFailed(bar) ? "failed" : ""}`}>
      <Fold summary={summary}>
        <Details bar={bar} />
        {bar.error && <p className="error">{bar.error}</p>}
      </Fold>
    </li>
  );
}

export function Waterfall({ run }: { run: Run }): ReactNode {
  const total_ms = run.duration_ms;
  const least = Math.max(MIN_GAP_MS, total_ms * MIN_GAP_SHARE);
  const bars = barsOf(run).filter(
    ({ kind, duration_ms }) => kind !== "gap" || duration_ms >= least,
  );
  const tick = tickOf(total_ms);
  // A label at the very end would be cut off.
  const ticks = Array.from(
    { length: Math.ceil((0.95 * total_ms) / tick) },
    (_, index) => index * tick,
  );
  return (
    <div className="waterfall" style={{ "--tick": share(tick, total_ms) } as CSSProperties}>
      <div className="axis" aria-hidden="true">
        {ticks.map((ms) => (
          <span key={ms} style={{ left: share(ms, total_ms) }}>
            {ms && duration(ms).replace(/\.0| 0 \w+$/, "")}
          </span>
        ))}
      </div>
      <ol>
        {bars.map((bar, index) => (
          <Row key={index} bar={bar} total_ms={total_ms} />
        ))}
      </ol>
    </div>
  );
}
