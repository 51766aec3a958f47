import type { ReactNode } from "react";
import { Link } from "wouter";
import { path } from "../api/client.ts";
import { count, duration } from "../format.ts";
import { Badge } from "../ui/marks.tsx";
import { Panel } from "../ui/page.tsx";
import { type Column, Table } from "../ui/table.tsx";
import { labelOf, readSummary, type Summary } from "./read-run.ts";
import { useRun } from "./use-run.ts";

type Agent = Summary["agents"][number];

/** The parent's summary has only the id. The task and the time are in the sub-agent's own run. */
function Task({ agent }: { agent: Agent }): ReactNode {
  const run = useRun(agent.run_id).data;
  return (
    <Link className="name" href={path`/runs/${agent.run_id}`}>
      {run ? labelOf(readSummary(run)) : agent.run_id}
    </Link>
  );
}

function Took({ agent }: { agent: Agent }): ReactNode {
  return duration(useRun(agent.run_id).data?.duration_ms);
}

const COLUMNS: Column<Agent>[] = [
  { head: "Task", kind: "main", cell: (agent) => <Task agent={agent} /> },
  { head: "Outcome", cell: ({ outcome }) => <Badge status={outcome} /> },
  { head: "Chat", cell: ({ chat_id }) => <Link href={path`/chats/${chat_id}`}>Open</Link> },
  { head: "Took", kind: "number", cell: (agent) => <Took agent={agent} /> },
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
