// A task is open to whoever may use its workspace.

import { filterAsync } from "../../../lib/async/fan-out.ts";
import { addStatus, deleteTask, listStatuses, listTasks } from "../../../lib/db/tasks.ts";
import { findWorkspace, workspacesAfter } from "../../../lib/db/workspaces.ts";
import { parseInput } from "../../../lib/http/input.ts";
import { route } from "../../../lib/http/route.ts";
import {
  mayAwaitWorkspace,
  mayUseEveryWorkspace,
  mayUseWorkspace,
  requireWorkspace,
} from "../../../lib/identity/workspaces.ts";
import { notFound } from "../../../lib/runtime/refusal.ts";
import { afterReport } from "../../../lib/tools/task-status.ts";
import {
  AddStatus,
  StatusPage,
  StatusQuery,
  TaskName,
  TaskPage,
  TaskQuery,
  TaskStatus,
} from "../../../schema/tasks.ts";

const ONE_TASK = { path: "/api/workspaces/:name/tasks/:slug", access: "workspace" } as const;

function taskIn({ name, slug }: { name: string; slug: string }): TaskName {
  return parseInput(TaskName, { workspace: name, slug });
}

export const taskRoutes = [
  route({
    method: "GET",
    path: "/api/tasks",
    access: "workspace",
    summary: "List workspaces' tasks with their latest status, the most recently reported first",
    query: TaskQuery,
    response: TaskPage,
    async handle({ env, caller, query }) {
      if (mayUseEveryWorkspace(caller)) return listTasks(env, query);
      const usable = await filterAsync(await workspacesAfter(env, ""), (row) =>
        mayUseWorkspace(env, caller, row),
      );
      return listTasks(
        env,
        query,
        usable.map(({ name }) => name),
      );
    },
  }),

  route({
    ...ONE_TASK,
    method: "POST",
    summary: "Add a status to a task; one that equals the last is dropped",
    body: AddStatus,
    response: TaskStatus,
    status: 201,
    async handle(context) {
      const { env, params, body } = context;
      const task = taskIn(params);
      await requireWorkspace(context, task.workspace, { create: true });
      // The rules apply here too, since a reporter that was restarted has forgotten its last status.
      const [last = null] = (await listStatuses(env, task, { limit: 1 })).statuses;
      const next = afterReport(last, body);
      return next ? addStatus(env, task, next) : Response.json(last);
    },
  }),

  route({
    ...ONE_TASK,
    method: "GET",
    summary: "Read a task's statuses, oldest first; `next_cursor` leads to earlier ones",
    query: StatusQuery,
    response: StatusPage,
    async handle(context) {
      const { env, caller, params, query } = context;
      const task = taskIn(params);
      // The first report makes the workspace, and whoever waits for that report may ask before it.
      if (mayAwaitWorkspace(caller, task.workspace) && !(await findWorkspace(env, task.workspace)))
        return { statuses: [], next_cursor: null };
      await requireWorkspace(context, task.workspace);
      return listStatuses(env, task, query);
    },
  }),

  route({
    ...ONE_TASK,
    method: "DELETE",
    summary: "Delete a task and its statuses",
    status: 204,
    async handle(context) {
      const task = taskIn(context.params);
      await requireWorkspace(context, task.workspace);
      if (!(await deleteTask(context.env, task))) throw notFound("task");
    },
  }),
];
