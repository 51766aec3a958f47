import type { ReactNode } from "react";
import type { Budget, BudgetPage } from "../../../schema/usage.ts";
import { api, withQuery } from "../api/client.ts";
import { useResource } from "../api/queries.ts";
import { count, percent } from "../format.ts";
import { ActionForm, ConfirmButton } from "../ui/buttons.tsx";
import { DialogButton } from "../ui/dialog.tsx";
import { Empty } from "../ui/feedback.tsx";
import { useFilters } from "../ui/filters.tsx";
import { Field, type Values } from "../ui/form.tsx";
import { List, ListHead } from "../ui/list.tsx";
import { type Column, Table } from "../ui/table.tsx";

export function BudgetShare({ used, budget }: { used: number; budget: number }): ReactNode {
  if (used >= budget) return <span className="error">all of {count(budget)}</span>;
  return `${percent(used / budget)} of ${count(budget)}`;
}

function saveBudget(values: Values): Promise<unknown> {
  const monthly_tokens = Number(values.text("monthly_tokens"));
  return api("PUT", "/api/budgets", { owner: values.text("owner"), monthly_tokens });
}

function BudgetForm({ budget, close }: { budget?: Budget; close: () => void }): ReactNode {
  return (
    <ActionForm submit="Save" act={saveBudget} close={close}>
      <Field
        label="Owner"
        hint="A key's owner, hook:SLUG or slack:TEAM. A glob such as * is a default for each owner that it matches."
      >
        <input
          name="owner"
          required
          autoCapitalize="off"
          defaultValue={budget?.owner}
          readOnly={Boolean(budget)}
        />
      </Field>
      <Field label="Tokens a month" hint="Input and output together. 0 stops every turn.">
        <input
          name="monthly_tokens"
          type="number"
          min={0}
          required
          defaultValue={budget?.monthly_tokens}
        />
      </Field>
    </ActionForm>
  );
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
      <DialogButton label="Edit" title="Edit budget">
        {(close) => <BudgetForm budget={budget} close={close} />}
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
        {(close) => <BudgetForm close={close} />}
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
