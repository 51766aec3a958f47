import type { ReactNode } from "react";
import type { BudgetPage } from "../../../schema/usage.ts";
import { api, path, withQuery } from "../api/client.ts";
import { useResource } from "../api/queries.ts";
import { count, percent } from "../format.ts";
import { ConfirmButton } from "../ui/buttons.tsx";
import { DialogButton } from "../ui/dialog.tsx";
import { useFilters } from "../ui/filters.tsx";
import { List, ListHead } from "../ui/list.tsx";
import { Empty } from "../ui/notices.tsx";
import { SettingsForm } from "../ui/settings-form.tsx";
import { type Column, Table } from "../ui/table.tsx";
import { BUDGET_FIELDS } from "./usage-fields.ts";

export function BudgetShare({ used, budget }: { used: number; budget: number }): ReactNode {
  if (used >= budget) return <span className="error">all of {count(budget)}</span>;
  return `${percent(used / budget)} of ${count(budget)}`;
}

const COLUMNS: Column<BudgetPage["budgets"][number]>[] = [
  {
    head: "Owner",
    kind: "main",
    cell: ({ owner, warning }) => (
      <>
        <strong>{owner}</strong>
        {/[*?]/.test(owner) && <span className="muted"> each; the highest use is shown</span>}
        {warning && <p className="warning">{warning}</p>}
      </>
    ),
  },
  {
    head: "Used this month",
    kind: "number",
    cell: (row) => <BudgetShare used={row.used_tokens} budget={row.monthly_tokens} />,
  },
  {
    head: "Change",
    cell: (budget) => (
      <DialogButton label="Edit" title={`Edit the budget of ${budget.owner}`}>
        {(close) => (
          <SettingsForm
            fields={BUDGET_FIELDS}
            url={path`/api/budgets/${budget.owner}`}
            stored={budget}
            close={close}
          />
        )}
      </DialogButton>
    ),
  },
  {
    head: "Remove",
    cell: ({ owner }) => (
      <ConfirmButton
        label="Remove"
        question={`Remove the budget of ${owner}?`}
        act={() => api("DELETE", withQuery("/api/budgets", { owner }))}
      />
    ),
  },
];

export function Budgets(): ReactNode {
  const page = useResource<BudgetPage>("/api/budgets", { query: useFilters() });
  return (
    <>
      <ListHead
        about="Past its budget, an owner's turns fail until the month ends in UTC."
        add="New budget"
      >
        {(close) => <SettingsForm fields={BUDGET_FIELDS} url="/api/budgets" close={close} />}
      </ListHead>
      <List from={page}>
        {({ budgets }) => (
          <Table
            rows={budgets}
            columns={COLUMNS}
            keyOf={({ owner }) => owner}
            empty={<Empty title="No budgets" />}
          />
        )}
      </List>
    </>
  );
}
