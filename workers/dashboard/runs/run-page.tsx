import { type ReactNode, useEffect } from "react";
import { Link } from "wouter";
import type { Run } from "../../../schema/runs.ts";
import { DeliveryActions } from "../alerts/failed-deliveries.tsx";
import { path, withQuery } from "../api/client.ts";
import { refresh } from "../api/queries.ts";
import { useRole } from "../api/session.ts";
import { AssistantLink } from "../assistants/links.tsx";
import { count, duration, json, plural, words } from "../format.ts";
import { Comparison } from "../replays/comparison.tsx";
import { ReplayButton } from "../replays/replay-button.tsx";
import { Badge, Tag, When } from "../ui/marks.tsx";
import { Loaded, Notice } from "../ui/notices.tsx";
import { Facts, Page, Panel } from "../ui/page.tsx";
import { CostOf } from "../usage/cost.tsx";
import { AgentList, ParentRunLink } from "./agent-list.tsx";
import { Bodies } from "./bodies.tsx";
import { ConnectList, Unanswered } from "./connect-list.tsx";
import { Explanation } from "./explanation.tsx";
import { FeedbackPanel } from "./ratings.tsx";
import { labelOf, readSummary, readTimeline, type Summary } from "./read-run.ts";
import { useRun } from "./use-run.ts";
import { Waterfall } from "./waterfall.tsx";
import { WithheldList } from "./withheld-list.tsx";

const RUNS = { href: "/runs", label: "Runs" };

function download(run: Run): void {
  const href = URL.createObjectURL(new Blob([json(run)], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: `run-${run.id}.json` }).click();
  URL.revokeObjectURL(href);
}

function Verdict({ run }: { run: Run }): ReactNode {
  return (
    <div className="verdict">
      <p>
        <Explanation run={run} />
      </p>
      <div className="shares" aria-hidden="true">
        {run.causes?.map(({ kind, failed, phrase, duration_ms }) => (
          <span
            key={phrase}
            className={failed ? "failed" : `kind-${kind}`}
            style={{ flexGrow: duration_ms }}
            title={`${duration(duration_ms)} ${phrase.replaceAll("`", "")}`}
          />
        ))}
      </div>
    </div>
  );
}

function Failures({ summary: { error, failed_deliveries } }: { summary: Summary }): ReactNode {
  return (
    <>
      {error && (
        <Notice tone="bad">
          <strong>{error.message}</strong>
          {error.detail && <p className="plain">{error.detail}</p>}
        </Notice>
      )}
      {failed_deliveries.map((failure) => (
        <Notice key={failure.channel + failure.error} tone="warn">
          The output never reached {failure.channel}: {failure.error}
        </Notice>
      ))}
    </>
  );
}

function Dropped({ number }: { number: number }): ReactNode {
  return number > 0 && <span className="warning">{number} more dropped</span>;
}

function RunView({ run }: { run: Run }): ReactNode {
  const seesChat = useRole() !== "viewer";
  const summary = readSummary(run);
  const timeline = readTimeline(run);
  const hasDetail = !summary.detail_dropped;
  const steps = plural(summary.step_count, "step");
  const calls = plural(timeline.filter(({ kind }) => kind === "tool").length, "call");
  const cached =
    summary.cache_read_tokens > 0 ? ` (${count(summary.cache_read_tokens)} cached)` : "";
  const attempts = timeline.filter(
    ({ kind, status }) => kind === "model" && status !== "in_progress",
  );
  useEffect(() => {
    if (attempts.length > 0) refresh(path`/api/runs/${run.id}/bodies`);
  }, [run.id, attempts.length]);

  return (
    <Page
      title={labelOf(summary)}
      parent={RUNS}
      marks={
        <>
          {run.kind !== "chat_turn" && <Tag>{words(run.kind)}</Tag>}
          <Badge status={run.status} />
        </>
      }
      actions={
        <>
          {summary.replay_of && (
            <Link className="button" href={path`/runs/${summary.replay_of}`}>
              Original run
            </Link>
          )}
          {/* A replay's own chat is a hidden one. */}
          {seesChat && run.kind !== "replay" && (
            <>
              <ReplayButton run={run} />
              <ParentRunLink run={run} />
              <Link className="button" href={path`/chats/${run.chat_id}`}>
                Open chat
              </Link>
            </>
          )}
          <button type="button" onClick={() => download(run)}>
            Export JSON
          </button>
        </>
      }
    >
      <Failures summary={summary} />
      <DeliveryActions run_id={run.id} failed_deliveries={summary.failed_deliveries} />
      {seesChat && summary.replay_of && <Comparison run={run} of={summary.replay_of} />}
      <div className="panel">
        <Verdict run={run} />
        <Facts
          of={{
            Duration: duration(run.duration_ms),
            Assistant: run.assistant && (
              <AssistantLink slug={run.assistant} version={run.assistant_version} />
            ),
            Model: <code>{run.model}</code>,
            "In place of": summary.fallback_from && <code>{summary.fallback_from}</code>,
            Adapted: summary.adaptations.join(". ") || null,
            "Not run":
              summary.dropped_calls > 0
                ? `${plural(summary.dropped_calls, "call")} past the limit of a step`
                : null,
            Mode: summary.mode,
            Summarised: summary.compacted && plural(summary.compacted.messages, "message"),
            Tokens: `${count(summary.input_tokens)} in${cached}, ${count(summary.output_tokens)} out`,
            Cost: <CostOf url={path`/api/runs/${run.id}`} usage={summary} />,
            Work: hasDetail ? `${steps}, ${calls}` : steps,
            Owner: <Link href={withQuery("/runs", { owner: run.owner })}>{run.owner}</Link>,
            Actor: run.actor,
            "With the rights of": summary.rights_of,
            Trace: summary.trace && <code>{summary.trace.trace_id}</code>,
            Started: <When time={run.started_at} />,
          }}
        />
      </div>
      <FeedbackPanel feedback={run.feedback} />
      {hasDetail && (
        <Panel
          title="Timeline"
          aside={
            <span className="row">
              <Dropped number={summary.timeline_dropped} />
              <span className="legend kind-model">
                <i className="swatch silent" /> before the first token
              </span>
            </span>
          }
        >
          <Waterfall run={run} />
        </Panel>
      )}
      <AgentList agents={summary.agents} />
      {hasDetail && run.kind === "chat_turn" && (
        <Panel title="Servers" aside={<Dropped number={summary.mcp_connect_dropped} />}>
          <Unanswered timeline={timeline} />
          <ConnectList entries={summary.mcp_connect} />
        </Panel>
      )}
      {summary.withheld_tools.length > 0 && (
        <Panel
          title="Tools that the model was not offered"
          aside={<Dropped number={summary.withheld_tools_dropped} />}
        >
          <WithheldList tools={summary.withheld_tools} />
        </Panel>
      )}
      {seesChat && <Bodies run={run} />}
    </Page>
  );
}

export function RunPage({ id }: { id: string }): ReactNode {
  const run = useRun(id);
  return <Loaded from={run}>{(data) => <RunView run={data} />}</Loaded>;
}
