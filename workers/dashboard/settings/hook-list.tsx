import type { ReactNode } from "react";
import { Link } from "wouter";
import type { Hook, HookPage } from "../../../schema/hooks.ts";
import { path } from "../api/client.ts";
import { useResource } from "../api/queries.ts";
import { AssistantTag } from "../assistants/links.tsx";
import { useFilters } from "../ui/filters.tsx";
import { List, ListHead } from "../ui/list.tsx";
import { Empty } from "../ui/notices.tsx";
import { type Column, Table } from "../ui/table.tsx";
import { HookForm } from "./hook-form.tsx";
import { HookMark, verifyName } from "./hook-status.tsx";

const COLUMNS: Column<Hook>[] = [
  {
    head: "Hook",
    kind: "main",
    cell: ({ slug, url, assistant }) => (
      <>
        <Link className="name" href={path`/settings/hooks/${slug}`}>
          {slug}
        </Link>{" "}
        {assistant && <AssistantTag slug={assistant} />} <span className="muted">{url}</span>
      </>
    ),
  },
  { head: "Status", cell: (hook) => <HookMark hook={hook} /> },
  { head: "Signature", cell: verifyName },
  { head: "Waiting", kind: "number", cell: ({ backlog }) => backlog },
  {
    head: "Rejected",
    kind: "number",
    cell: ({ rejected }) => rejected.forged + rejected.stale + rejected.oversized,
  },
];

export function Hooks(): ReactNode {
  const page = useResource<HookPage>("/api/hooks", { query: useFilters() });
  return (
    <>
      <ListHead about="A hook turns a signed webhook into a turn." add="New hook">
        {(close) => <HookForm close={close} />}
      </ListHead>
      <List from={page}>
        {({ hooks }) => (
          <Table
            rows={hooks}
            columns={COLUMNS}
            keyOf={({ slug }) => slug}
            empty={<Empty title="No hooks yet" />}
          />
        )}
      </List>
    </>
  );
}
