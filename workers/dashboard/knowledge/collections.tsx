import type { ReactNode } from "react";
import { Link } from "wouter";
import { navigate } from "wouter/use-browser-location";
import type { Collection, CollectionPage } from "../../../schema/knowledge.ts";
import { path } from "../api/client.ts";
import { useResource } from "../api/queries.ts";
import { useFilters } from "../ui/filters.tsx";
import { List, ListHead } from "../ui/list.tsx";
import { Badge } from "../ui/marks.tsx";
import { Empty } from "../ui/notices.tsx";
import { SettingsForm } from "../ui/settings-form.tsx";
import { type Column, Table } from "../ui/table.tsx";
import { COLLECTION_FIELDS } from "./collection-fields.ts";

const URL = "/api/knowledge";

export function collectionHref(name: string): string {
  return path`/settings/knowledge/${name}`;
}

export function TrustMark({ untrusted }: Collection): ReactNode {
  return untrusted && <Badge status="untrusted" tone="warn" />;
}

const COLUMNS: Column<Collection>[] = [
  {
    head: "Collection",
    kind: "main",
    cell: (collection) => (
      <>
        <Link className="name" href={collectionHref(collection.name)}>
          {collection.name}
        </Link>{" "}
        <TrustMark {...collection} />
        {collection.description && <p className="muted">{collection.description}</p>}
      </>
    ),
  },
  {
    head: "Documents",
    kind: "number",
    cell: ({ document_count }) => document_count?.toLocaleString() ?? "no answer",
  },
];

export function Collections(): ReactNode {
  // Counting wakes each collection's object, so the list is not polled.
  const page = useResource<CollectionPage>(URL, { query: useFilters(), refreshMs: false });
  return (
    <>
      <ListHead
        about="A collection holds documents that assistants search and cite."
        add="New collection"
      >
        {(close) => (
          <SettingsForm<Collection>
            fields={COLLECTION_FIELDS}
            url={URL}
            submit="Create"
            close={close}
            onSaved={({ name }) => navigate(collectionHref(name))}
          />
        )}
      </ListHead>
      <List from={page}>
        {({ collections }) => (
          <Table
            rows={collections}
            columns={COLUMNS}
            keyOf={({ name }) => name}
            empty={
              <Empty title="No collections yet">
                Make one here, or send a folder with{" "}
                <code>dunlin knowledge sync handbook ./docs</code>.
              </Empty>
            }
          />
        )}
      </List>
    </>
  );
}
