import type { ReactNode } from "react";
import { count, duration, words } from "../format.ts";
import { Badge } from "../ui/marks.tsx";
import { Facts, Fold } from "../ui/page.tsx";
import type { Bar } from "./timeline.ts";

const TICKS = [0, 0.25, 0.5, 0.75, 1];

function titleOf({ kind, name }: Bar): ReactNode {
  const fixed: Partial<Record<Bar["kind"], string>> = {
    queue: "In the queue",
    preparation: "Prepare tools",
    backoff: "Back off",
    recovery: "Restart",
    wait: name === "approval" ? "Wait for approval" : "Wait for the caller",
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
        Tokens: usage && `${count(usage.input_tokens)} in, ${count(usage.output_tokens)} out`,
        "From cache": usage && count(usage.cache_read_tokens),
        Finish: bar.finish_reason && words(bar.finish_reason),
        Tools: bar.tool_count,
        History: bar.history_cut ? "cut to fit the window" : null,
        Server: bar.server,
        Source: bar.source,
        Call: bar.call_id,
      }}
    />
  );
}

function Row({ bar, total_ms }: { bar: Bar; total_ms: number }): ReactNode {
  const share = (ms: number, of: number): string => `${Math.min(100, (100 * ms) / (of || 1))}%`;
  const failed = bar.status === "error" || bar.status === "timeout";
  const summary = (
    <>
      <span className="span-name">
        <i className="swatch" />
        <span className="clip">{titleOf(bar)}</span>
        {bar.status !== "ok" && <Badge status={bar.status} />}
      </span>
      <span className="track" aria-hidden="true">
        <span
          className={failed ? "bar failed" : "bar"}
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
    <li className={`span kind-${bar.kind}`}>
      <Fold summary={summary}>
        <Details bar={bar} />
        {bar.error && <p className="error">{bar.error}</p>}
      </Fold>
    </li>
  );
}

export function Waterfall({ bars, total_ms }: { bars: Bar[]; total_ms: number }): ReactNode {
  return (
    <div className="waterfall">
      <div className="axis" aria-hidden="true">
        {TICKS.map((tick) => (
          <span key={tick}>{tick === 0 ? "0" : duration(tick * total_ms)}</span>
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
