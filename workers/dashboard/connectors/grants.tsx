import type { ReactNode } from "react";
import type { Grant, GrantPage } from "../../../schema/grants.ts";
import { api, path } from "../api/client.ts";
import { useResource } from "../api/queries.ts";
import { ConfirmButton } from "../ui/buttons.tsx";
import { Empty } from "../ui/feedback.tsx";
import { useFilters } from "../ui/filters.tsx";
import { List } from "../ui/list.tsx";
import { When } from "../ui/marks.tsx";
import { Clipped, type Column, Table } from "../ui/table.tsx";

const COLUMNS: Column<Grant>[] = [
  {
    head: "App",
    kind: "main",
    cell: ({ client_name, redirect_host }) => (
      <>
        <strong>
          <bdi>{client_name}</bdi>
        </strong>{" "}
        <code className="muted">{redirect_host}</code>
      </>
    ),
  },
  { head: "Acts as", cell: ({ owner }) => <Clipped text={owner} /> },
  { head: "May", cell: ({ may_write }) => (may_write ? "read and write" : "read") },
  { head: "Allowed", cell: (grant) => <When time={grant.created_at} /> },
  {
    head: "Action",
    cell: ({ id, client_name }) => (
      <ConfirmButton
        label="Revoke"
        question={`Revoke the access of ${client_name}?`}
        act={() => api("DELETE", path`/api/grants/${id}`)}
      />
    ),
  },
];

export function Connectors(): ReactNode {
  // Not polled: each read lists a KV namespace, and Cloudflare rations those.
  const page = useResource<GrantPage>("/api/grants", {
    query: useFilters(),
    refreshMs: false,
  });
  return (
    <>
      <p className="muted">
        To connect Claude, give it <code>{location.origin}/mcp</code>. For ChatGPT, use{" "}
        <code>{location.origin}/mcp?toolset=chatgpt</code>.
      </p>
      <List from={page}>
        {({ grants }) => (
          <Table
            rows={grants}
            columns={COLUMNS}
            keyOf={({ id }) => id}
            empty={<Empty title="No app is connected" />}
          />
        )}
      </List>
    </>
  );
}
