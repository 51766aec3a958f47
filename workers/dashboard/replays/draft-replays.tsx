import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import type { Assistant } from "../../../schema/assistants.ts";
import type { JsonObject } from "../../../schema/common.ts";
import { Rating } from "../../../schema/feedback.ts";
import {
  changedFirst,
  countVerdicts,
  DEFAULT_REPLAYED_RUNS,
  type Finding,
} from "../../../schema/replay-verdicts.ts";
import { path } from "../api/client.ts";
import { plural } from "../format.ts";
import { RatingCounts } from "../runs/ratings.tsx";
import { ActionButton } from "../ui/buttons.tsx";
import { bodyOf, editsOf } from "../ui/edits.ts";
import { Empty, Notice } from "../ui/notices.tsx";
import { type Column, Table } from "../ui/table.tsx";
import type { Editor } from "../ui/use-editor.ts";
import { type Batch, type BatchRow, useBatch } from "./use-batch.ts";
import { VerdictBadge } from "./verdict.tsx";

const COLUMNS: Column<BatchRow & Finding>[] = [
  {
    head: "Run",
    kind: "main",
    cell: ({ id, first_message, feedback, detail }) => (
      <>
        <span className="replayed-run">
          <Link className="name clip" href={path`/runs/${id}`}>
            {first_message.trim() || "Untitled run"}
          </Link>
          <RatingCounts feedback={feedback} />
        </span>
        {detail && <p className="muted plain">{detail}</p>}
      </>
    ),
  },
  { head: "Result", cell: ({ verdict }) => <VerdictBadge verdict={verdict} /> },
  {
    head: "Comparison",
    cell: ({ replay_id }) =>
      replay_id ? <Link href={path`/runs/${replay_id}`}>Compare</Link> : "–",
  },
];

/** Its schedules have no part in a turn. It throws if a field cannot be read. */
function draftOf(assistant: Assistant, { fields, before, texts }: Editor<Assistant>): JsonObject {
  const typed = Object.entries(texts).filter(([name, text]) => text !== before[name]);
  const edits = editsOf(fields, assistant, Object.fromEntries(typed));
  return { ...assistant, ...bodyOf(fields, assistant, edits), schedules: [] };
}

function Results({ batch: { rows, stopped }, stop }: { batch: Batch; stop(): void }): ReactNode {
  if (rows.length === 0)
    return (
      <Empty title="No runs to replay">This assistant has no completed turn of that kind.</Empty>
    );
  const done = rows.flatMap((row) => (row.finding ? { ...row, ...row.finding } : []));
  if (done.length < rows.length && !stopped)
    return (
      <div className="row side-note">
        <progress className="grow" aria-label="Replays" value={done.length} max={rows.length} />
        <span role="status">{`${done.length} of ${rows.length}`}</span>
        <button type="button" onClick={stop}>
          Stop
        </button>
      </div>
    );
  return (
    <>
      <div className="stack side-note">
        {done.length < rows.length && (
          <Notice tone="warn">
            <p>{stopped}</p>
            <p>That left out {plural(rows.length - done.length, "run")}.</p>
          </Notice>
        )}
        {done.length > 0 && (
          <p role="status">
            {plural(done.length, "run")}: {countVerdicts(done)}.
          </p>
        )}
      </div>
      <Table rows={changedFirst(done)} columns={COLUMNS} keyOf={({ id }) => id} />
    </>
  );
}

export function DraftReplays(props: {
  assistant: Assistant;
  editor: Editor<Assistant>;
}): ReactNode {
  const { assistant, editor } = props;
  const { batch, start, stop } = useBatch(assistant.slug);
  const [rating, setRating] = useState<Rating>();
  const form = JSON.stringify(editor.texts);
  return (
    <div className="scrolls draft-replays" role="region" aria-label="Replays" tabIndex={0}>
      <div className="stack side-note">
        <p className="muted">
          Past turns run again under the form as it is now, saved or not. Tools give their recorded
          results, so nothing is sent or changed. The tokens count.
        </p>
        <div className="row">
          <ActionButton act={() => start({ draft: draftOf(assistant, editor), form }, rating)}>
            Try this draft on the last {DEFAULT_REPLAYED_RUNS} runs
          </ActionButton>
          <select
            aria-label="Feedback"
            value={rating ?? ""}
            onChange={({ target }) => setRating(Rating.safeParse(target.value).data)}
          >
            <option value="">Rated or not</option>
            <option value="down">With a thumbs-down</option>
            <option value="up">With a thumbs-up</option>
          </select>
        </div>
        {batch && batch.form !== form && (
          <Notice tone="warn">The form has changed since these replays began.</Notice>
        )}
      </div>
      {batch && <Results batch={batch} stop={stop} />}
    </div>
  );
}
