// A replay beside its original. It heads the page of the replay's own run.

import type { ReactNode } from "react";
import { Link } from "wouter";
import { findingOf } from "../../../schema/replay-verdicts.ts";
import type { Difference, Replay } from "../../../schema/replays.ts";
import type { Run } from "../../../schema/runs.ts";
import { path } from "../api/client.ts";
import { LIVE_MS, useResource } from "../api/queries.ts";
import { AssistantLink } from "../assistants/links.tsx";
import { asIndentedJson } from "../chats/arguments.ts";
import { duration, json, plural, tokens } from "../format.ts";
import { useRun } from "../runs/use-run.ts";
import { Badge, Tag } from "../ui/marks.tsx";
import { Loaded, Notice } from "../ui/notices.tsx";
import { Panel } from "../ui/page.tsx";
import { CostOf } from "../usage/cost.tsx";
import { SideBySide } from "./side-by-side.tsx";
import { VerdictBadge } from "./verdict.tsx";

const CALL_TONES = { added: "good", dropped: "bad", changed: "warn" } as const;

function MadeBy({ kind, assistant, assistant_version, status }: Run): ReactNode {
  if (!assistant) return "None";
  const isDraft = kind === "replay" && !assistant_version && status !== "in_progress";
  return (
    <>
      <AssistantLink slug={assistant} version={assistant_version} /> {isDraft && <Tag>draft</Tag>}
    </>
  );
}

const FIGURES: Record<string, (run: Run) => ReactNode> = {
  Assistant: (run) => <MadeBy {...run} />,
  Model: ({ model }) => <code>{model}</code>,
  Tokens: ({ summary }) => tokens(summary),
  Cost: ({ id, summary }) => <CostOf url={path`/api/runs/${id}`} usage={summary} />,
  Time: ({ duration_ms }) => duration(duration_ms),
  "Of that, the model": ({ timeline }) =>
    duration(
      timeline.reduce((sum, span) => sum + (span.kind === "model" ? span.duration_ms : 0), 0),
    ),
};

function Figures({ run, of }: { run: Run; of: string }): ReactNode {
  const original = useRun(of);
  const missing = original.error ? "unknown" : "…";
  return (
    <table className="figures">
      <thead>
        <tr>
          <td />
          <th>
            <Link href={path`/runs/${of}`}>Original</Link>
          </th>
          <th>Replay</th>
        </tr>
      </thead>
      <tbody>
        {Object.entries(FIGURES).map(([name, show]) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            <td>{original.data ? show(original.data) : missing}</td>
            <td>{show(run)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Part({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div className="field" role="group" aria-label={title}>
      <h3>{title}</h3>
      {children}
    </div>
  );
}

function inputText(input: unknown, exact: string | undefined): string {
  return (exact && asIndentedJson(exact)) ?? json(input);
}

function Call({ call }: { call: Exclude<Difference, { kind: "output" }> }): ReactNode {
  const input = inputText(call.input, call.input_json);
  const [before, after] =
    call.kind === "changed"
      ? [inputText(call.original_input, call.original_input_json), input]
      : { added: ["", input], dropped: [input, ""] }[call.kind];
  return (
    <li className="field">
      <div className="row">
        <Badge status={call.kind} tone={CALL_TONES[call.kind]} /> <code>{call.name}</code>
      </div>
      <SideBySide className="mono" before={before ?? ""} after={after ?? ""} />
    </li>
  );
}

function Calls({ calls, differences }: Replay): ReactNode {
  const other = differences.filter((difference) => difference.kind !== "output");
  const same = calls.length - other.filter(({ kind }) => kind !== "dropped").length;
  return (
    <Part title="Tool calls">
      {other.length > 0 && (
        <ul className="stack">
          {other.map((call, index) => (
            <Call key={index} call={call} />
          ))}
        </ul>
      )}
      {same > 0 && <p className="muted">Both made {plural(same, "call")} alike.</p>}
      {same === 0 && other.length === 0 && <p className="muted">Neither made a call.</p>}
    </Part>
  );
}

/** A structured reply is shown as its value, in which the order of keys is no difference. */
function Replies({ original, reply, output, differences }: Replay): ReactNode {
  const isStructured = original.output !== undefined && output !== undefined;
  const differs = differences.some(({ kind }) => kind === "output");
  const textOf = (value: unknown): string => (value === undefined ? "" : json(value));
  return (
    <>
      {!isStructured && (
        <Part title="Reply">
          {original.reply === null && (
            <p className="muted">
              The original has no reply: it broke off, or a retry replaced it.
            </p>
          )}
          <SideBySide before={original.reply ?? ""} after={reply ?? ""} />
        </Part>
      )}
      {(isStructured || differs) && (
        <Part title="Structured output">
          <SideBySide
            className="mono"
            before={textOf(differs ? original.output : output)}
            after={textOf(output)}
          />
        </Part>
      )}
    </>
  );
}

function Outcome({ replay }: { replay: Replay }): ReactNode {
  if (replay.outcome === "running") return <p className="muted">Replaying…</p>;
  if (replay.outcome !== "completed")
    return <Notice tone="warn">The replay broke off, so there is nothing to compare.</Notice>;
  return (
    <>
      <Replies {...replay} />
      <Calls {...replay} />
    </>
  );
}

export function Comparison({ run, of }: { run: Run; of: string }): ReactNode {
  const replay = useResource<Replay>(path`/api/runs/${run.id}/replay`, {
    refreshMs: (data) => (!data || data.outcome === "running") && LIVE_MS,
  });
  const ended = replay.data?.outcome === "running" ? undefined : replay.data;
  return (
    <Panel title="Comparison" aside={ended && <VerdictBadge verdict={findingOf(ended).verdict} />}>
      <div className="stack padded comparison">
        <Figures run={run} of={of} />
        <Loaded from={replay}>{(data) => <Outcome replay={data} />}</Loaded>
      </div>
    </Panel>
  );
}
