import type { ReactNode } from "react";
import type { Price, PricePage, SavedPrice } from "../../../schema/usage.ts";
import { api, path, withQuery } from "../api/client.ts";
import { useResource } from "../api/queries.ts";
import { ConfirmButton } from "../ui/buttons.tsx";
import { DialogButton } from "../ui/dialog.tsx";
import { useFilters } from "../ui/filters.tsx";
import { List, ListHead } from "../ui/list.tsx";
import { Empty } from "../ui/notices.tsx";
import { SettingsForm } from "../ui/settings-form.tsx";
import { type Column, Table } from "../ui/table.tsx";
import { PRICE_FIELDS } from "./usage-fields.ts";

const RATES = ["input", "output", "cache_read", "cache_write"] as const;

const rate = new Intl.NumberFormat("en", {
  style: "currency",
  currency: "USD",
  maximumFractionDigits: 10,
});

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
    (name): Column<Price> => ({
      head: PRICE_FIELDS[name].label,
      kind: "number",
      cell: (price) =>
        price[name] === null ? <span className="muted">as input</span> : rate.format(price[name]),
    }),
  ),
  {
    head: "Change",
    cell: (price) => (
      <DialogButton label="Edit" title={`Edit the price of ${price.model}`}>
        {(close) => (
          <SettingsForm
            fields={PRICE_FIELDS}
            url={path`/api/prices/${price.model}`}
            stored={price}
            close={close}
          />
        )}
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
        {(close) => <SettingsForm fields={PRICE_FIELDS} url="/api/prices" close={close} />}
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
