import type { ReactNode } from "react";
import type { Status } from "../../../schema/dashboard.ts";
import type { Grant, GrantPage } from "../../../schema/grants.ts";
import { api, path } from "../api/client.ts";
import { useResource } from "../api/queries.ts";
import { ConfirmButton } from "../ui/buttons.tsx";
import { useFilters } from "../ui/filters.tsx";
import { List } from "../ui/list.tsx";
import { StatusMark, When } from "../ui/marks.tsx";
import { Empty, Loaded } from "../ui/notices.tsx";
import { Clipped, type Column, Table } from "../ui/table.tsx";

function State({ state, resource, renewed_at }: Grant): ReactNode {
  if (state === "connected") return <StatusMark status="connected" at={renewed_at} />;
  if (state === "unfinished")
    return (
      <StatusMark status="unfinished" tone="warn">
        The app has not fetched its token yet.
      </StatusMark>
    );
  return (
    <StatusMark status="refused">
      Its token is for <code>{resource}</code>, which is no longer Dunlin's address. Revoke it, and
      add Dunlin to the app again.
    </StatusMark>
  );
}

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
  { head: "State", cell: (grant) => <State {...grant} /> },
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
  const status = useResource<Status>("/api/status", { refreshMs: false });
  // Not polled: each read lists a KV namespace, and Cloudflare rations those.
  const page = useResource<GrantPage>("/api/grants", {
    query: useFilters(),
    refreshMs: false,
  });
  return (
    <>
      <Loaded from={status}>
        {({ public_url }) => (
          <p className="muted">
            To connect Claude, give it <code>{new URL("/mcp", public_url).href}</code>. For ChatGPT,
            use <code>{new URL("/mcp?toolset=chatgpt", public_url).href}</code>.
            {!public_url.startsWith("https:") &&
              " Their websites cannot reach this address: deploy, or set PUBLIC_URL to a tunnel's."}
          </p>
        )}
      </Loaded>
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
