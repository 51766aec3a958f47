import type { ReactNode } from "react";
import { Link } from "wouter";
import { isUsable } from "../../../schema/servers.ts";
import { path } from "../api/client.ts";
import { count, duration, words } from "../format.ts";
import { Badge, Tag, When } from "../ui/marks.tsx";
import { type ListedRun, labelOf, readSummary } from "./read-run.ts";

/** A list has a run in progress as it was last stored. */
function lengthOf({ status, started_at, duration_ms }: ListedRun): number {
  return status === "in_progress"
    ? Math.max(duration_ms, Date.now() - Date.parse(started_at))
    : duration_ms;
}

function RunCard({ run, longest_ms }: { run: ListedRun; longest_ms: number }): ReactNode {
  const summary = readSummary(run);
  const down = new Set(
    summary.mcp_connect.flatMap(({ slug, outcome }) => (isUsable(outcome) ? [] : slug)),
  );
  return (
    <Link className="run-card" href={path`/runs/${run.id}`}>
      <span className="run-label">
        <strong className="clip">{labelOf(summary)}</strong>
        {run.kind !== "chat_turn" && <Tag>{words(run.kind)}</Tag>}
        {down.size > 0 && <span className="warning clip">{[...down].join(", ")} down</span>}
      </span>
      <code className="run-model clip muted">{run.model}</code>
      <span className="run-status">
        <Badge status={run.status} />
      </span>
      <span className="run-duration">
        <span className="meter" aria-hidden="true">
          <span style={{ width: `${(100 * lengthOf(run)) / longest_ms}%` }} />
        </span>
        <span className="number">{duration(lengthOf(run))}</span>
      </span>
      <span className="run-tokens number muted">
        {count(summary.input_tokens + summary.output_tokens)} tokens
      </span>
      <span className="run-time number muted">
        <When time={run.started_at} />
      </span>
    </Link>
  );
}

/** Each is one line where there is room, and a card where there is not. */
export function RunCards({ runs, empty }: { runs: ListedRun[]; empty: ReactNode }): ReactNode {
  if (runs.length === 0) return empty;
  const longest_ms = Math.max(1, ...runs.map(lengthOf));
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
