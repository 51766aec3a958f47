import type { ReactNode } from "react";
import { Link } from "wouter";
import { isUsable } from "../../../schema/servers.ts";
import { path } from "../api/client.ts";
import { count, duration, words } from "../format.ts";
import { useClock } from "../ui/clock.ts";
import { Badge, Tag, When } from "../ui/marks.tsx";
import { Explanation } from "./explanation.tsx";
import { RatingCounts } from "./ratings.tsx";
import { type ListedRun, labelOf, readSummary } from "./read-run.ts";
import "./run-cards.css";

/** A quick run that went well needs no explaining in a list. */
const EXPLAINED_FROM_MS = 5000;

function useLength({ status, started_at, duration_ms }: ListedRun): number {
  return useClock((now) =>
    status === "in_progress" ? Math.max(duration_ms, now - Date.parse(started_at)) : duration_ms,
  );
}

function RunCard({ run, longest_ms }: { run: ListedRun; longest_ms: number }): ReactNode {
  const summary = readSummary(run);
  const down = new Set(
    summary.mcp_connect.flatMap(({ slug, outcome }) => (isUsable(outcome) ? [] : slug)),
  );
  const length_ms = useLength(run);
  const isNotable =
    length_ms >= EXPLAINED_FROM_MS ||
    run.status === "error" ||
    summary.failed_deliveries.length > 0;
  return (
    <Link className="run-card" href={path`/runs/${run.id}`}>
      <span className="run-label">
        <strong className="clip">{labelOf(summary)}</strong>
        {run.kind !== "chat_turn" && <Tag>{words(run.kind)}</Tag>}
        <RatingCounts feedback={run.feedback} />
        {down.size > 0 && <span className="warning clip">{[...down].join(", ")} down</span>}
      </span>
      <code className="run-model clip muted">{run.model}</code>
      <span className="run-status">
        <Badge status={run.status} />
      </span>
      <span className="run-duration">
        <span className="meter" aria-hidden="true">
          <span style={{ width: `${Math.min(100, (100 * length_ms) / longest_ms)}%` }} />
        </span>
        <span className="number">{duration(length_ms)}</span>
      </span>
      <span className="run-tokens number muted">
        {count(summary.input_tokens + summary.output_tokens)} tokens
      </span>
      <span className="run-time number muted">
        <When time={run.started_at} />
      </span>
      {isNotable && (
        <span className="run-cause muted">
          <Explanation run={run} />
        </span>
      )}
    </Link>
  );
}

/** Each is one line where there is room, and a card where there is not. */
export function RunCards({ runs, empty }: { runs: ListedRun[]; empty: ReactNode }): ReactNode {
  if (runs.length === 0) return empty;
  const longest_ms = Math.max(1, ...runs.map(({ duration_ms }) => duration_ms));
  return (
    <ul className="run-cards">
      {runs.map((run) => (
        <li key={run.id}>
          <RunCard run={run} longest_ms={longest_ms} />
        </li>
      ))}
    </ul>
  );
}
