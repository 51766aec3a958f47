import type { ReactNode } from "react";
import { Link } from "wouter";
import { navigate } from "wouter/use-browser-location";
import {
  type Collection,
  type DocumentInfo,
  type DocumentPage,
  documentPage,
  documentRoute,
} from "../../../schema/knowledge.ts";
import { api, path } from "../api/client.ts";
import { useResource } from "../api/queries.ts";
import { useIsAdmin } from "../api/session.ts";
import { fileSize } from "../format.ts";
import { ForAdminsPage } from "../settings/for-admins.tsx";
import { ConfirmButton } from "../ui/buttons.tsx";
import { DialogButton } from "../ui/dialog.tsx";
import { TextFilter, useFilters } from "../ui/filters.tsx";
import { List } from "../ui/list.tsx";
import { When } from "../ui/marks.tsx";
import { Empty, Loaded } from "../ui/notices.tsx";
import { Page } from "../ui/page.tsx";
import { SettingsForm } from "../ui/settings-form.tsx";
import { type Column, Table } from "../ui/table.tsx";
import { COLLECTION_FIELDS } from "./collection-fields.ts";
import { TrustMark } from "./collections.tsx";
import { TrySearch } from "./try-search.tsx";
import { Upload } from "./upload.tsx";
import "./knowledge.css";

function columnsFor(collection: string): Column<DocumentInfo>[] {
  return [
    {
      head: "Document",
      kind: "main",
      cell: ({ path, title }) => (
        <>
          <Link className="name" href={documentPage(collection, path)}>
            {title}
          </Link>
          <p className="muted">{path}</p>
        </>
      ),
    },
    {
      head: "Size",
      kind: "number",
      cell: ({ size }) => fileSize(size),
    },
    { head: "Updated", kind: "number", cell: ({ updated_at }) => <When time={updated_at} /> },
    {
      head: "Actions",
      kind: "number",
      cell: ({ path }) => (
        <ConfirmButton
          label="Delete"
          question={`Delete ${path}?`}
          act={() => api("DELETE", documentRoute(collection, path))}
        />
      ),
    },
  ];
}

function Documents({ collection, url }: { collection: Collection; url: string }): ReactNode {
  const query = useFilters("prefix");
  const page = useResource<DocumentPage>(`${url}/documents`, { query });
  const count = collection.document_count;
  return (
    <>
      <div className="row">
        <h2 className="grow">Documents{count ? ` (${count.toLocaleString()})` : ""}</h2>
        <TextFilter name="prefix" label="Path starts with" />
      </div>
      <List from={page}>
        {({ documents }) => (
          <Table
            rows={documents}
            columns={columnsFor(collection.name)}
            keyOf={({ path }) => path}
            empty={<Empty title={query.prefix ? "No path starts so" : "No documents yet"} />}
          />
        )}
      </List>
    </>
  );
}

function CollectionView({ collection, url }: { collection: Collection; url: string }): ReactNode {
  const { name, description } = collection;
  const actions = (
    <>
      <DialogButton label="Edit" title={`Edit ${name}`}>
        {(close) => (
          <SettingsForm fields={COLLECTION_FIELDS} url={url} stored={collection} close={close} />
        )}
      </DialogButton>
      <ConfirmButton
        label="Delete collection"
        question={`Delete ${name} and all of its documents? This cannot be undone.`}
        act={() => api("DELETE", url).then(() => navigate("/settings/knowledge"))}
      />
    </>
  );
  return (
    <Page
      title={name}
      parent={{ href: "/settings/knowledge", label: "Knowledge" }}
      marks={<TrustMark {...collection} />}
      actions={actions}
    >
      {description && <p className="muted">{description}</p>}
      <Upload collection={name} />
      <TrySearch collection={name} />
      <Documents collection={collection} url={url} />
    </Page>
  );
}

function ForAdmin({ name }: { name: string }): ReactNode {
  const url = path`/api/knowledge/${name}`;
  const collection = useResource<Collection>(url);
  return (
    <Loaded from={collection}>{(data) => <CollectionView collection={data} url={url} />}</Loaded>
  );
}

export function CollectionPage({ name }: { name: string }): ReactNode {
  if (useIsAdmin()) return <ForAdmin name={name} />;
  return <ForAdminsPage />;
}
