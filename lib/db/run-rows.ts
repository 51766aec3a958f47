// A run as a row of D1, and back. A row from before 0.2 has no `detail`: its `summary` and its
// `timeline` are whole.

import { type SQL, sql } from "drizzle-orm";
import { NOTABLE_WAIT_MS, noUsage, type Run, type Span, type Usage } from "../../schema/runs.ts";
import { runs, type StoredRun } from "../../schema/tables/d1/runs.ts";
import { isoTime } from "../../schema/time.ts";
import { fitsRow } from "./row-size.ts";
import { packDetail, unpackDetail } from "./run-detail.ts";
import { serversOf, usedServersOf } from "./tally.ts";

/** A row leaves out each of these counts that is 0. */
const NO_COUNTS = {
  step_count: 0,
  ...noUsage(),
  mcp_connect_dropped: 0,
  withheld_tools_dropped: 0,
  timeline_dropped: 0,
};

/** A row that D1 refuses would be retried for good, and hold up all of the chat's later writes. */
function fitted(run: Run): Run {
  if (fitsRow(run) || run.timeline.length === 0) return run;
  const timeline = run.timeline.slice(0, Math.floor(run.timeline.length / 2));
  const timeline_dropped = run.summary.timeline_dropped + run.timeline.length - timeline.length;
  return fitted({ ...run, timeline, summary: { ...run.summary, timeline_dropped } });
}

/** The spans that queries look for, which most runs do not have: see `OTHER_MODELS` and `IS_WAITING`. */
function queriedSpans({ timeline, model }: Run): Span[] {
  const isOfOtherModel = ({ kind, name, usage }: Span): boolean =>
    kind === "model" && name !== model && usage !== undefined;
  const isOpenWait = (span: Span): boolean =>
    span === timeline.at(-1) && span.kind === "wait" && span.status === "in_progress";
  return timeline.filter((span) => isOfOtherModel(span) || isOpenWait(span));
}

export function toRow(whole: Run): Omit<StoredRun, "version" | "feedback"> {
  const run = fitted(whole);
  const { mcp_connect, withheld_tools, ...rest } = run.summary;
  const summary = Object.entries(rest).filter(([name, value]) => !(name in NO_COUNTS && !value));
  const servers = [...serversOf(whole), ...usedServersOf(whole).map((slug) => `+${slug}`)];
  return {
    ...run,
    assistant: run.assistant ?? null,
    assistant_version: run.assistant_version ?? null,
    started_at: Date.parse(run.started_at),
    input_tokens: 0,
    output_tokens: 0,
    servers: ` ${servers.join(" ")} `,
    summary: Object.fromEntries(summary),
    timeline: queriedSpans(run),
    detail: packDetail({ withheld_tools, mcp_connect, timeline: run.timeline }),
  };
}

export function fromRow(row: StoredRun): Run {
  const { id, chat_id, owner, actor, assistant, assistant_version, kind, status, model } = row;
  const { timeline, ...lists } = row.detail
    ? unpackDetail(row.detail)
    : { timeline: row.timeline, mcp_connect: [], withheld_tools: [] };
  return {
    id,
    chat_id,
    owner,
    actor,
    assistant,
    assistant_version,
    kind,
    status,
    model,
    started_at: isoTime(row.started_at),
    duration_ms: row.duration_ms,
    summary: { first_message: "", ...NO_COUNTS, ...lists, ...row.summary },
    timeline,
    feedback: row.feedback ?? undefined,
  };
}

export function tokensOfRow(name: keyof Usage): SQL<number> {
  return sql`coalesce(${runs.summary} ->> ${sql.raw(`'${name}'`)}, 0)`;
}

/** The spans in which a run used another model than the one that it ended with, as JSON. */
export const OTHER_MODELS = sql`(
  select json_group_array(json(value)) from json_each(${runs.timeline})
  where type = 'object' and value ->> 'kind' = 'model' and value ->> 'name' <> ${runs.model}
    and value ->> 'usage' is not null)`;

/** A turn that waits for someone is stored as it starts to wait, and again as it goes on. */
export const IS_WAITING = sql`(${runs.timeline} ->> '$[#-1].kind', ${runs.timeline} ->> '$[#-1].status') is ('wait', 'in_progress')`;

export function hasServer(slug: string): SQL {
  return sql`instr(${runs.servers}, ${` ${slug} `}) > 0`;
}

/** Asks of a row what `usedServersOf` tells of a run. A row from before 0.2 has no plus signs. */
export function hasUsed(slug: string): SQL {
  // Quotes inside a JSON string are escaped, so no error's text can pass for this field.
  const isInSpan = sql`instr(${runs.timeline}, ${`"server":${JSON.stringify(slug)}`}) > 0`;
  const wasAwaited = sql`exists (
    select 1 from json_each(${runs.summary}, '$.mcp_connect') as entry
    where entry.value ->> 'slug' = ${slug} and (entry.value ->> 'waited_ms' >= ${NOTABLE_WAIT_MS}
      or (not entry.value ->> 'cached' and entry.value ->> 'source' <> 'internal')))`;
  return sql`${hasServer(slug)} and (${hasServer(`+${slug}`)} or ${isInSpan} or ${wasAwaited})`;
}
