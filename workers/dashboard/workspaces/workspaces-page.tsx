import type { ReactNode } from "react";
import { Link } from "wouter";
import type { Resource, Workspace, WorkspacePage } from "../../../schema/workspaces.ts";
import { path } from "../api/client.ts";
import { useResource } from "../api/queries.ts";
import { plural } from "../format.ts";
import { useFilters } from "../ui/filters.tsx";
import { List } from "../ui/list.tsx";
import { Badge, When } from "../ui/marks.tsx";
import { Empty } from "../ui/notices.tsx";
import { Page } from "../ui/page.tsx";
import { Clipped, type Column, Table } from "../ui/table.tsx";

function working(head: string, kind: Resource["kind"]): Column<Workspace> {
  return {
    head,
    kind: "number",
    cell: ({ resources }) =>
      resources.filter((each) => each.kind === kind && each.status === "ok").length,
  };
}

const COLUMNS: Column<Workspace>[] = [
  {
    head: "Workspace",
    kind: "main",
    cell({ name, resources }) {
      const problems = resources.filter(({ status }) => status === "error").length;
      return (
        <span className="row">
          <Link className="name" href={path`/workspaces/${name}`}>
            {name}
          </Link>
          {problems > 0 && <span className="error">{plural(problems, "problem")}</span>}
        </span>
      );
    },
  },
  { head: "Agent", cell: ({ online }) => <Badge status={online ? "online" : "offline"} /> },
  { head: "Owner", cell: ({ owner }) => <Clipped text={owner} /> },
  working("Servers", "mcp_server"),
  working("Plugins", "plugin"),
  working("Skills", "skill"),
  {
    head: "Last seen",
    kind: "number",
    cell: ({ online, last_seen_at }) =>
      online ? "now" : last_seen_at ? <When time={last_seen_at} /> : "never",
  },
];

const NONE = (
  <Empty title="No workspaces yet">
    Run <code>dunlin agent --name NAME</code> in a directory to serve its MCP servers and plugins to
    chats.
  </Empty>
);

export function WorkspacesPage(): ReactNode {
  const page = useResource<WorkspacePage>("/api/workspaces", { query: useFilters() });
  return (
    <Page title="Workspaces">
      <List from={page}>
        {({ workspaces }) => (
          <Table rows={workspaces} columns={COLUMNS} keyOf={({ name }) => name} empty={NONE} />
        )}
      </List>
    </Page>
  );
}
