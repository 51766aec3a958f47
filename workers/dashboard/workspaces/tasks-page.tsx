import type { ReactNode } from "react";
import { Link } from "wouter";
import {
  type StatusPage,
  type Task,
  type TaskPage,
  TaskState,
  type TaskStatus,
} from "../../../schema/tasks.ts";
import { MINUTE_MS } from "../../../schema/time.ts";
import { path, withQuery } from "../api/client.ts";
import { useResource } from "../api/queries.ts";
import { useClock } from "../ui/clock.ts";
import { SelectFilter, TextFilter, useFilters } from "../ui/filters.tsx";
import { List } from "../ui/list.tsx";
import { Badge, OutsideLink, When } from "../ui/marks.tsx";
import { Empty } from "../ui/notices.tsx";
import { Page } from "../ui/page.tsx";
import { Clipped, type Column, Table } from "../ui/table.tsx";

/** An agent that dies sends no last report, so only its silence can show it. */
const SILENT_AFTER_MS = 15 * MINUTE_MS;

function LatestState({ state, at }: TaskStatus): ReactNode {
  const isSilent = useClock((now) => state === "working" && now - Date.parse(at) > SILENT_AFTER_MS);
  if (!isSilent) return <Badge status={state} />;
  return (
    <>
      <Badge status="silent" tone="warn" />{" "}
      <span className="muted">was working, and may have stopped</span>
    </>
  );
}

function Summary({ summary, link }: TaskStatus): ReactNode {
  return (
    <p>
      {summary} {link && <OutsideLink href={link}>{URL.parse(link)?.host} ↗</OutsideLink>}
    </p>
  );
}

const REPORTED: Column<TaskStatus> = {
  head: "Reported",
  kind: "number",
  cell: ({ at }) => <When time={at} />,
};
const STATUS_COLUMNS: Column<TaskStatus>[] = [
  { head: "Summary", kind: "main", cell: (status) => <Summary {...status} /> },
  { head: "State", cell: ({ state }) => <Badge status={state} /> },
  REPORTED,
];

const TASK_COLUMNS: Column<Task>[] = [
  {
    head: "Task",
    kind: "main",
    cell: (task) => (
      <>
        <Link
          className="name"
          href={withQuery("/tasks", { workspace: task.workspace, task: task.slug })}
        >
          {task.slug}
        </Link>
        <Summary {...task} />
      </>
    ),
  },
  { head: "State", cell: (task) => <LatestState {...task} /> },
  { head: "Workspace", cell: ({ workspace }) => <Clipped text={workspace} /> },
  { head: "Owner", cell: ({ owner }) => <Clipped text={owner} /> },
  REPORTED,
];

const NONE = (
  <Empty title="No tasks">
    A coding agent reports here once <code>dunlin mcp configure</code> has given it the tool{" "}
    <code>report_task</code>.
  </Empty>
);

function TaskHistory({ workspace, slug }: { workspace: string; slug: string }): ReactNode {
  const page = useResource<StatusPage>(path`/api/workspaces/${workspace}/tasks/${slug}`, {
    query: { ...useFilters(), limit: 100 },
  });
  return (
    <Page title={`${workspace} / ${slug}`} parent={{ href: "/tasks", label: "Tasks" }}>
      <List from={page}>
        {({ statuses }) => (
          <Table
            rows={statuses.toReversed()}
            columns={STATUS_COLUMNS}
            empty={<Empty title="No statuses" />}
          />
        )}
      </List>
    </Page>
  );
}

function TaskList(): ReactNode {
  const page = useResource<TaskPage>("/api/tasks", { query: useFilters("state", "workspace") });
  return (
    <Page title="Tasks">
      <search className="filters">
        <SelectFilter name="state" label="State" options={TaskState.options} />
        <TextFilter name="workspace" label="Workspace" />
      </search>
      <List from={page}>
        {({ tasks }) => (
          <Table
            rows={tasks}
            columns={TASK_COLUMNS}
            keyOf={(task) => `${task.workspace}/${task.slug}`}
            empty={NONE}
          />
        )}
      </List>
    </Page>
  );
}

export function TasksPage(): ReactNode {
  const { workspace, task } = useFilters("workspace", "task");
  return workspace && task ? <TaskHistory workspace={workspace} slug={task} /> : <TaskList />;
}
