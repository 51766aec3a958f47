import type { ReactNode } from "react";
import { Link } from "wouter";
import { path } from "../api/client.ts";
import { count } from "../format.ts";
import { Badge } from "../ui/marks.tsx";
import { Panel } from "../ui/page.tsx";
import { type Column, Table } from "../ui/table.tsx";
import type { Summary } from "./read-run.ts";

const COLUMNS: Column<Summary["agents"][number]>[] = [
  {
    head: "Run",
    kind: "main",
    cell: ({ run_id }) => <Link href={path`/runs/${run_id}`}>{run_id}</Link>,
  },
  { head: "Outcome", cell: ({ outcome }) => <Badge status={outcome} /> },
  { head: "Chat", cell: ({ chat_id }) => <Link href={path`/chats/${chat_id}`}>Open</Link> },
  {
    head: "Tokens",
    kind: "number",
    cell: ({ usage }) => count(usage.input_tokens + usage.output_tokens),
  },
];

export function AgentList({ agents }: Pick<Summary, "agents">): ReactNode {
  if (agents.length === 0) return null;
  return (
    <Panel title="Sub-agents">
      <Table rows={agents} columns={COLUMNS} />
    </Panel>
  );
}
