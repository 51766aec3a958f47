import type { ReactNode } from "react";
import type { Price, PricePage, SavedPrice } from "../../../schema/usage.ts";
import { api, withQuery } from "../api/client.ts";
import { useResource } from "../api/queries.ts";
import { ActionForm, ConfirmButton } from "../ui/buttons.tsx";
import { DialogButton } from "../ui/dialog.tsx";
import { Empty } from "../ui/feedback.tsx";
import { useFilters } from "../ui/filters.tsx";
import { Field, type Values } from "../ui/form.tsx";
import { List, ListHead } from "../ui/list.tsx";
import { type Column, Table } from "../ui/table.tsx";

const RATES = [
  { name: "input", label: "Input", required: true },
  { name: "output", label: "Output", required: true },
  { name: "cache_read", label: "Cache read", required: false },
  { name: "cache_write", label: "Cache write", required: false },
] as const;

const rate = new Intl.NumberFormat("en", {
  style: "currency",
  currency: "USD",
  maximumFractionDigits: 10,
});

function savePrice(values: Values): Promise<unknown> {
  const rates = RATES.map(({ name }) => [
    name,
    values.text(name) ? Number(values.text(name)) : null,
  ]);
  return api("PUT", "/api/prices", { model: values.text("model"), ...Object.fromEntries(rates) });
}

function PriceForm({ price, close }: { price?: Price; close: () => void }): ReactNode {
  const fields = RATES.map(({ name, label, required }) => (
    <Field key={name} label={label} hint={required ? undefined : "Blank to cost as input does."}>
      <input
        name={name}
        type="number"
        min={0}
        step="any"
        required={required}
        defaultValue={price?.[name] ?? ""}
      />
    </Field>
  ));
  return (
    <ActionForm submit="Save" act={savePrice} close={close}>
      <Field label="Model" hint="provider/model, as a run shows it.">
        <input
          name="model"
          required
          autoCapitalize="off"
          defaultValue={price?.model}
          readOnly={Boolean(price)}
        />
      </Field>
      <p className="muted">US dollars for a million tokens:</p>
      <div className="pair">{fields.slice(0, 2)}</div>
      <div className="pair">{fields.slice(2)}</div>
    </ActionForm>
  );
}

const COLUMNS: Column<SavedPrice>[] = [
  {
    head: "Model",
    kind: "main",
    cell: ({ model, warning }) => (
      <>
        <code>{model}</code>
        {warning && <p className="warning">{warning}</p>}
      </>
    ),
  },
  ...RATES.map(
    ({ name, label }): Column<Price> => ({
      head: label,
      kind: "number",
      cell: (price) =>
        price[name] === null ? <span className="muted">as input</span> : rate.format(price[name]),
    }),
  ),
  {
    head: "Change",
    cell: (price) => (
      <DialogButton label="Edit" title="Edit price">
        {(close) => <PriceForm price={price} close={close} />}
      </DialogButton>
    ),
  },
  {
    head: "Remove",
    cell: ({ model }) => (
      <ConfirmButton
        label="Remove"
        question={`Remove the price of ${model}?`}
        act={() => api("DELETE", withQuery("/api/prices", { model }))}
      />
    ),
  },
];

export function Prices(): ReactNode {
  const page = useResource<PricePage>("/api/prices", { query: useFilters() });
  return (
    <>
      <ListHead
        about="US dollars for a million tokens. They apply to past usage too."
        add="New price"
      >
        {(close) => <PriceForm close={close} />}
      </ListHead>
      <List from={page}>
        {({ prices }) => (
          <Table
            rows={prices}
            columns={COLUMNS}
            keyOf={({ model }) => model}
            empty={
              <Empty title="No prices">Enter a model's price to see what its runs cost.</Empty>
            }
          />
        )}
      </List>
    </>
  );
}
