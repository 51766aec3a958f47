import type { ReactNode } from "react";
import { Link } from "wouter";
import type { Chat } from "../../../schema/chats.ts";
import type { Run, RunPage } from "../../../schema/runs.ts";
import { path } from "../api/client.ts";
import { REFRESH_MS, useResource } from "../api/queries.ts";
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

/** The parent's run is not read again once it has ended, and a sub-agent may end after it. */
function Outcome({ agent }: { agent: Agent }): ReactNode {
  const status = useRun(agent.run_id).data?.status;
  return <Badge status={status && status !== "in_progress" ? status : agent.outcome} />;
}

const COLUMNS: Column<Agent>[] = [
  { head: "Task", kind: "main", cell: (agent) => <Task agent={agent} /> },
  { head: "Outcome", cell: (agent) => <Outcome agent={agent} /> },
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

function SpawningRunLink({ run, parentId }: { run: Run; parentId: string }): ReactNode {
  // Of the parent's turns that began before this run, only queued ones come after the one sought.
  const query = { cursor: run.id, kind: "chat_turn" };
  const { data } = useResource<RunPage>(path`/api/chats/${parentId}/runs`, {
    query,
    refreshMs: run.status === "in_progress" && REFRESH_MS,
  });
  const parent = data?.runs.find((each) =>
    readSummary(each).agents.some(({ chat_id }) => chat_id === run.chat_id),
  );
  return (
    <Link className="button" href={parent ? path`/runs/${parent.id}` : path`/chats/${parentId}`}>
      {parent ? "Parent run" : "Parent chat"}
    </Link>
  );
}

/** Leads from a sub-agent's run to the run that started it. Any other run has none. */
export function ParentRunLink({ run }: { run: Run }): ReactNode {
  const chat = useResource<Chat>(path`/api/chats/${run.chat_id}`, { refreshMs: false }).data;
  return chat?.parent_id && <SpawningRunLink run={run} parentId={chat.parent_id} />;
}
