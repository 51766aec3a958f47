import type { ReactNode } from "react";
import { Link } from "wouter";
import {
  type UsagePage as Answer,
  type AssistantUsage,
  type Bill,
  monthOf,
  type OwnerUsage,
  tokensOf,
} from "../../../schema/usage.ts";
import { withQuery } from "../api/client.ts";
import { useResource } from "../api/queries.ts";
import { useIsAdmin } from "../api/session.ts";
import { AssistantFilter } from "../ui/assistant-filter.tsx";
import { Pager, SelectFilter, useFilters } from "../ui/filters.tsx";
import { Empty, Loaded } from "../ui/notices.tsx";
import { Facts, Page, Panel } from "../ui/page.tsx";
import { type Column, Table } from "../ui/table.tsx";
import { BudgetShare } from "./budgets.tsx";
import { Cost } from "./cost.tsx";

const PAST_MONTHS = 12;

function pastMonths(): Record<string, string> {
  const now = new Date();
  const months = Array.from({ length: PAST_MONTHS }, (_, index) =>
    monthOf(Date.UTC(now.getUTCFullYear(), now.getUTCMonth() - index - 1)),
  );
  return Object.fromEntries(months.map((month) => [month, monthName(month)]));
}

/** A month's start is midnight in UTC, which is another day in some browsers. */
function inUtc(time: number | string, options: Intl.DateTimeFormatOptions): string {
  return new Date(time).toLocaleDateString("en", { ...options, timeZone: "UTC" });
}

function monthName(month: string): string {
  return inUtc(`${month}-01`, { month: "long", year: "numeric" });
}

/** Figures are given in full, so that they can be added up. */
function figure<Row>(head: string, of: (row: Row) => number): Column<Row> {
  return { head, kind: "number", cell: (row) => of(row).toLocaleString("en") };
}

const FIGURES: Column<Bill>[] = [
  figure("Input", (row) => row.input_tokens),
  figure("Of it cached", (row) => row.cache_read_tokens),
  figure("Output", (row) => row.output_tokens),
  figure("Tokens", tokensOf),
  { head: "Cost", kind: "number", cell: (row) => <Cost bill={row} /> },
];

const BY_OWNER: Column<OwnerUsage>[] = [
  {
    head: "Owner",
    kind: "main",
    cell: ({ owner, models }) => (
      <>
        <Link className="name" href={withQuery("/runs", { owner })}>
          {owner}
        </Link>{" "}
        <code className="muted">{models.map(({ model }) => model).join(", ")}</code>
      </>
    ),
  },
  figure("Runs", (row) => row.run_count),
  ...FIGURES,
];

const BUDGET: Column<OwnerUsage> = {
  head: "Budget",
  kind: "number",
  cell: (row) =>
    row.monthly_tokens === null ? (
      <span className="muted">none</span>
    ) : (
      <BudgetShare used={tokensOf(row)} budget={row.monthly_tokens} />
    ),
};

const BY_ASSISTANT: Column<AssistantUsage>[] = [
  {
    head: "Assistant",
    kind: "main",
    cell: ({ assistant }) => (
      <Link className="name" href={withQuery("/runs", { assistant })}>
        {assistant}
      </Link>
    ),
  },
  figure("Runs", (row) => row.run_count),
  ...FIGURES,
];

const BY_MODEL: Column<Bill & { model: string }>[] = [
  {
    head: "Model",
    kind: "main",
    cell: ({ model }) => (
      <Link href={withQuery("/runs", { model })}>
        <code>{model}</code>
      </Link>
    ),
  },
  ...FIGURES,
];

function Month({ month, period, total, owners, assistants, next_cursor }: Answer): ReactNode {
  if (total.models.length === 0)
    return (
      <div className="panel">
        <Empty title={`No tokens were used in ${monthName(month)}`} />
      </div>
    );
  const isOver = Date.parse(period.until) <= Date.now();
  const day = (time: number): string => inUtc(time, { dateStyle: "long" });
  const end = isOver ? day(Date.parse(period.until) - 1) : "now";
  const hasBudgets = owners.some(({ monthly_tokens }) => monthly_tokens !== null);
  return (
    <>
      <Panel
        title="Total"
        aside={<span className="muted">{`${day(Date.parse(period.from))} to ${end}, in UTC`}</span>}
      >
        <Facts
          of={{
            Runs: total.run_count.toLocaleString("en"),
            ...Object.fromEntries(FIGURES.map(({ head, cell }) => [head, cell(total)])),
          }}
        />
      </Panel>
      <Panel title="By owner">
        <Table
          rows={owners}
          columns={hasBudgets ? [...BY_OWNER, BUDGET] : BY_OWNER}
          keyOf={({ owner }) => owner}
        />
      </Panel>
      <Pager next={next_cursor} />
      {assistants.length > 0 && (
        <Panel title="By assistant">
          <Table rows={assistants} columns={BY_ASSISTANT} keyOf={({ assistant }) => assistant} />
        </Panel>
      )}
      <Panel title="By model">
        <Table
          rows={total.models.map((part) => ({ ...part, models: [part] }))}
          columns={BY_MODEL}
          keyOf={({ model }) => model}
        />
      </Panel>
      <p className="muted">
        Tokens are input and output together. A run counts in the month in which it ends, if it used
        any. Titles and summaries are runs too. Costs are at today’s prices, and rounded.
      </p>
    </>
  );
}

export function UsagePage(): ReactNode {
  const page = useResource<Answer>("/api/usage", { query: useFilters("month", "assistant") });
  const isAdmin = useIsAdmin();
  const actions = (
    <>
      <SelectFilter name="month" label="Month" options={pastMonths()} any="this one" />
      <AssistantFilter />
      {isAdmin && (
        <Link className="button" href="/settings/prices">
          Prices
        </Link>
      )}
      {isAdmin && (
        <Link className="button" href="/settings/budgets">
          Budgets
        </Link>
      )}
    </>
  );
  return (
    <Page title="Usage" actions={actions}>
      <Loaded from={page}>{(data) => <Month {...data} />}</Loaded>
    </Page>
  );
}
