import type { ReactNode } from "react";
import { Link } from "wouter";
import type { Server, ServerPage } from "../../../schema/servers.ts";
import { path } from "../api/client.ts";
import { useResource } from "../api/queries.ts";
import { useIsAdmin } from "../api/session.ts";
import { count, duration, percent, words } from "../format.ts";
import { DialogButton } from "../ui/dialog.tsx";
import { useFilters } from "../ui/filters.tsx";
import { List } from "../ui/list.tsx";
import { Tag } from "../ui/marks.tsx";
import { Empty } from "../ui/notices.tsx";
import { Page } from "../ui/page.tsx";
import { type Column, Table } from "../ui/table.tsx";
import { HealthBadge, refreshMsFor } from "./health.tsx";
import { ImportForm } from "./import-form.tsx";
import { ServerForm } from "./server-form.tsx";

const COLUMNS: Column<Server>[] = [
  {
    head: "Server",
    kind: "main",
    cell: ({ slug, url, untrusted, health }) => (
      <>
        <Link className="name" href={path`/servers/${slug}`}>
          {slug}
        </Link>{" "}
        {untrusted && <Tag>untrusted</Tag>} <span className="muted">{url}</span>
        {health?.error && <p className="error">{health.error}</p>}
      </>
    ),
  },
  { head: "Health", cell: (server) => <HealthBadge server={server} /> },
  { head: "Availability", cell: ({ availability }) => words(availability) },
  { head: "Tools", kind: "number", cell: ({ health }) => count(health?.tool_count) },
  { head: "Call p50", kind: "number", cell: ({ calls }) => duration(calls?.p50_ms) },
  { head: "Call p95", kind: "number", cell: ({ calls }) => duration(calls?.p95_ms) },
  { head: "Errors", kind: "number", cell: ({ calls }) => percent(calls?.error_rate) },
];

export function ServersPage(): ReactNode {
  const page = useResource<ServerPage>("/api/servers", {
    query: useFilters(),
    refreshMs: (data) => refreshMsFor(data?.servers),
  });
  const isAdmin = useIsAdmin();
  const actions = (
    <>
      <DialogButton label="Import" title="Import servers">
        {(close) => <ImportForm close={close} />}
      </DialogButton>
      <DialogButton label="Add server" className="primary">
        {(close) => <ServerForm close={close} />}
      </DialogButton>
    </>
  );
  return (
    <Page title="Servers" actions={isAdmin && page.data && actions}>
      <List from={page}>
        {({ servers }) => (
          <Table
            rows={servers}
            columns={COLUMNS}
            keyOf={({ slug }) => slug}
            empty={
              <Empty title="No servers yet">
                Add an MCP server by its URL, or import a config file.
              </Empty>
            }
          />
        )}
      </List>
    </Page>
  );
}
