import type { ReactNode } from "react";
import { Link } from "wouter";
import {
  type UsagePage as Answer,
  monthOf,
  type OwnerUsage,
  tokensOf,
} from "../../../schema/usage.ts";
import { useResource } from "../api/queries.ts";
import { useIsAdmin } from "../api/session.ts";
import { count } from "../format.ts";
import { Empty } from "../ui/feedback.tsx";
import { SelectFilter, useFilters } from "../ui/filters.tsx";
import { List } from "../ui/list.tsx";
import { Page } from "../ui/page.tsx";
import { type Column, Table } from "../ui/table.tsx";
import { BudgetShare } from "./budgets.tsx";
import { Cost } from "./cost.tsx";

const PAST_MONTHS = 12;

function pastMonths(): string[] {
  const now = new Date();
  return Array.from({ length: PAST_MONTHS }, (_, index) =>
    monthOf(Date.UTC(now.getUTCFullYear(), now.getUTCMonth() - index - 1)),
  );
}

const COLUMNS: Column<OwnerUsage>[] = [
  {
    head: "Owner",
    kind: "main",
    cell: ({ owner, models }) => (
      <>
        <strong>{owner}</strong>{" "}
        <code className="muted">{models.map(({ model }) => model).join(", ")}</code>
      </>
    ),
  },
  { head: "Runs", kind: "number", cell: (row) => count(row.run_count) },
  { head: "Input", kind: "number", cell: (row) => count(row.input_tokens) },
  { head: "Of it cached", kind: "number", cell: (row) => count(row.cache_read_tokens) },
  { head: "Output", kind: "number", cell: (row) => count(row.output_tokens) },
  { head: "Cost", kind: "number", cell: (row) => <Cost bill={row} /> },
  {
    head: "Budget",
    kind: "number",
    cell: (row) =>
      row.monthly_tokens === null ? (
        <span className="muted">none</span>
      ) : (
        <BudgetShare used={tokensOf(row)} budget={row.monthly_tokens} />
      ),
  },
];

export function UsagePage(): ReactNode {
  const page = useResource<Answer>("/api/usage", { query: useFilters("month") });
  const isAdmin = useIsAdmin();
  const actions = (
    <>
      <SelectFilter name="month" label="Month" options={pastMonths()} any="this one" />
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
      <List from={page}>
        {({ month, owners }) => (
          <Table
            rows={owners}
            columns={COLUMNS}
            keyOf={({ owner }) => owner}
            empty={<Empty title={`No tokens were used in ${month}`} />}
          />
        )}
      </List>
    </Page>
  );
}
