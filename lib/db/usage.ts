// An owner's usage is their monthly totals, which a run joins as it ends, plus their runs in
// progress. A run moves from one to the other in a single transaction, so it always counts once.

import { and, eq, getTableColumns, type SQL, sql } from "drizzle-orm";
import { type Run, type Span, USAGE_FIELDS } from "../../schema/runs.ts";
import { IS_OPEN, runs } from "../../schema/tables/d1/runs.ts";
import { assistantUsage, usage } from "../../schema/tables/d1/usage.ts";
import { type ModelUsage, monthOf, type UsageQuery } from "../../schema/usage.ts";
import type { Env } from "../runtime/env.ts";
import { compareText } from "../text/text.ts";
import { usageOfRun } from "./cost.ts";
import { askD1, database, statement } from "./database.ts";
import { OTHER_MODELS, tokensOfRow } from "./run-rows.ts";
import { isAmong, ownedBy } from "./sql.ts";
import { IS_UNCOUNTED } from "./tally.ts";

const COUNTS = ["run_count", ...USAGE_FIELDS] as const;

const RUN_TOKENS = sql`${tokensOfRow("input_tokens")} + ${tokensOfRow("output_tokens")}`;

/** Whose usage is asked for. Without an owner or an assistant it is everyone's. */
export interface UsageScope {
  month: string;
  owner?: string;
  assistant?: string;
}

/** The table and condition of a scope's totals. */
function totals({ month, owner, assistant }: UsageScope): SQL {
  const table = assistant === undefined ? usage : assistantUsage;
  const ofAssistant = assistant === undefined ? undefined : eq(assistantUsage.assistant, assistant);
  return sql`${table} where ${and(eq(table.month, month), ofAssistant, ownedBy(table, owner))}`;
}

/**
 * The same for the runs in progress that count in a month. They belong to the present one. A row
 * that 0.1.0 wrote has no mark, and counts from its next write, so an upgrade moves no total.
 */
function openRuns({ month, owner, assistant }: UsageScope): SQL {
  const isPresent = sql.raw(month === monthOf(Date.now()) ? "true" : "false");
  const counts = sql`${isPresent} and ${runs.summary} ->> 'counted' and ${RUN_TOKENS} > 0`;
  const ofAssistant = assistant === undefined ? undefined : eq(runs.assistant, assistant);
  const where = and(IS_OPEN, ownedBy(runs, owner), ofAssistant, counts);
  return sql`${runs} indexed by runs_open where ${where}`;
}

function monthOfEnd(run: Run): string {
  return monthOf(Date.parse(run.started_at) + run.duration_ms);
}

function adding(table: typeof usage | typeof assistantUsage): ReturnType<typeof statement> {
  return statement((db) => {
    const columns = Object.values(getTableColumns(table));
    const row = columns.map(({ name }) => sql.placeholder(name));
    const sums = COUNTS.map((name) => [
      name,
      sql`${table[name]} + excluded.${sql.identifier(name)}`,
    ]);
    return db
      .insert(table)
      .select(sql`select ${sql.join(row, sql`, `)} where ${IS_UNCOUNTED}`)
      .onConflictDoUpdate({
        target: columns.filter(({ dataType }) => dataType === "string"),
        set: Object.fromEntries(sums) as Record<string, SQL>,
      });
  });
}

const addToOwner = adding(usage);
const addToAssistant = adding(assistantUsage);

/** Adds a finished run to its owner's totals and its assistant's, for each model that it used. */
export function countUsage(env: Env, run: Run): D1PreparedStatement[] {
  const { id: run_id, owner, assistant } = run;
  const key = { run_id, month: monthOfEnd(run), owner, assistant };
  return usageOfRun(run).flatMap((part, index) =>
    (assistant ? [addToOwner, addToAssistant] : [addToOwner]).map((add) =>
      add(env, { ...key, ...part, run_count: index === 0 ? 1 : 0 }),
    ),
  );
}

/** Has a run in progress count from its own row, until it ends and joins the totals. */
export function markCounted(run: Run): Run {
  return run.status === "in_progress"
    ? { ...run, summary: { ...run.summary, counted: true } }
    : run;
}

/** What counts in a month, as rows of `owner` and `tokens`. */
function spending(scope: UsageScope): SQL {
  return sql`
    select owner, input_tokens + output_tokens as tokens from ${totals(scope)}
    union all
    select ${runs.owner}, ${RUN_TOKENS} from ${openRuns(scope)}`;
}

export function tokensByOwner(
  env: Env,
  month: string,
): Promise<{ owner: string; tokens: number }[]> {
  const query = sql`select owner, sum(tokens) as tokens from (${spending({ month })}) group by owner`;
  return askD1(database(env).all(query));
}

/** An owner's tokens in a month, and how far some runs are among them. */
export interface Standing {
  total: number;
  runs: { id: string; tokens: number; finished: boolean }[];
}

/** Lists the owner's runs in progress, and those of `runIds` that have finished. One query sees one moment. */
export async function readStanding(
  env: Env,
  { owner, month, runIds }: { owner: string; month: string; runIds: string[] },
): Promise<Standing> {
  const query = sql`
    select '' as id, coalesce(sum(tokens), 0) as tokens, 0 as finished from (${spending({ month, owner })})
    union all
    select ${runs.id}, ${RUN_TOKENS}, 0 from ${openRuns({ month, owner })}
    union all
    select ${runs.id}, ${RUN_TOKENS}, 1 from ${runs}
    where ${isAmong(runs.id, runIds)} and not (${IS_OPEN})`;
  const rows = await askD1(
    database(env).all<{ id: string; tokens: number; finished: number }>(query),
  );
  return {
    total: rows.find(({ id }) => id === "")?.tokens ?? 0,
    runs: rows.flatMap((row) => (row.id ? { ...row, finished: row.finished === 1 } : [])),
  };
}

export type Total = ModelUsage & { owner: string; run_count: number };

/** A row of the totals, or with `spans`, one that is made from runs. */
type TotalRow = Total & { spans: string | null };

function totalsOf({ spans, ...row }: TotalRow): Total[] {
  if (spans === null) return [row];
  const parts = usageOfRun({
    model: row.model,
    summary: row,
    timeline: JSON.parse(spans) as Span[],
  });
  return parts.map((part, index) => ({
    ...part,
    owner: row.owner,
    run_count: index === 0 ? 1 : 0,
  }));
}

/** One total for each owner and model, in their order. */
function addUp(parts: Total[]): Total[] {
  return [...Map.groupBy(parts, (part) => `${part.owner} ${part.model}`).values()]
    .map((same) =>
      same.reduce((sum, part) => {
        for (const name of COUNTS) sum[name] += part[name];
        return sum;
      }),
    )
    .sort((a, b) => compareText(a.owner, b.owner) || compareText(a.model, b.model));
}

/** One total for each model, with an empty `owner`. */
export function mergeOwners(parts: Total[]): Total[] {
  return addUp(parts.map((total) => ({ ...total, owner: "" })));
}

async function readTotals(env: Env, query: SQL): Promise<Total[]> {
  return addUp((await askD1(database(env).all<TotalRow>(query))).flatMap(totalsOf));
}

/** The columns of a `TotalRow` after its owner, for a run in progress. */
const OF_OPEN_RUN = sql`model, 1, ${sql.join(USAGE_FIELDS.map(tokensOfRow), sql`, `)}, ${OTHER_MODELS}`;

const SUMS = sql.raw(COUNTS.map((name) => `sum(${name}) as ${name}`).join(", "));

/** The totals of `limit + 1` owners, with their runs in progress, sorted by owner and model. */
export function listTotals(env: Env, query: UsageQuery & UsageScope): Promise<Total[]> {
  const { cursor = "", limit } = query;
  const rows = sql`
    with page as (
      select distinct owner from (${spending(query)})
      where owner > ${cursor} order by owner limit ${limit + 1})
    select owner, model, ${sql.raw(COUNTS.join(", "))}, null as spans
    from ${totals(query)} and owner in page
    union all
    select owner, ${OF_OPEN_RUN} from ${openRuns(query)} and owner in page`;
  return readTotals(env, rows);
}

/** A scope's totals for each model. Their `owner` is empty. */
export function totalsByModel(env: Env, scope: UsageScope): Promise<Total[]> {
  const query = sql`
    select '' as owner, model, ${SUMS}, null as spans from ${totals(scope)} group by model
    union all
    select '', ${OF_OPEN_RUN} from ${openRuns(scope)}`;
  return readTotals(env, query);
}

/** A scope's totals for each assistant and model. Their `owner` is the assistant's slug. */
export function totalsByAssistant(env: Env, scope: UsageScope): Promise<Total[]> {
  const { month, owner, assistant } = scope;
  const where = and(
    eq(assistantUsage.month, month),
    assistant === undefined ? undefined : eq(assistantUsage.assistant, assistant),
    ownedBy(assistantUsage, owner),
  );
  const query = sql`
    select assistant as owner, model, ${SUMS}, null as spans
    from ${assistantUsage} where ${where} group by assistant, model
    union all
    select assistant, ${OF_OPEN_RUN} from ${openRuns(scope)} and assistant is not null`;
  return readTotals(env, query);
}

/** What each model used in those of a chat's runs that D1 still has. */
export function usageInRuns(env: Env, chatId: string): Promise<ModelUsage[]> {
  const sums = USAGE_FIELDS.map(
    (name) => sql`sum(${tokensOfRow(name)}) as ${sql.identifier(name)}`,
  );
  // Runs of one model are added up. One that used several has spans, and a row of its own.
  const query = sql`
    select '' as owner, model, ${sql.join(sums, sql`, `)}, ${OTHER_MODELS} as spans
    from ${runs} where ${runs.chat_id} = ${chatId} group by model, iif(spans = '[]', '', id)`;
  return readTotals(env, query);
}
