import { and, desc, eq, lt, lte, type SQL, sql } from "drizzle-orm";
import { taskStatuses, tasks } from "../../schema/tables/d1/tasks.ts";
import { workspaces } from "../../schema/tables/d1/workspaces.ts";
import {
  MAX_TASK_HISTORY,
  type StatusPage,
  type StatusQuery,
  type TaskName,
  type TaskPage,
  type TaskQuery,
  type TaskStatus,
} from "../../schema/tasks.ts";
import { isoTime } from "../../schema/time.ts";
import type { Env } from "../runtime/env.ts";
import type { Status } from "../tools/task-status.ts";
import { askD1, database, paginate } from "./database.ts";
import { isAmong } from "./sql.ts";

function toStatus({ state, summary, link, at }: typeof taskStatuses.$inferSelect): TaskStatus {
  return { state, summary, link, at: isoTime(at) };
}

function statusesOf({ workspace, slug }: TaskName): SQL | undefined {
  return and(eq(taskStatuses.workspace, workspace), eq(taskStatuses.slug, slug));
}

/** The id of the status that lies `back` places before a task's latest. */
function idAt(task: TaskName, back: number): SQL {
  return sql`(select id from ${taskStatuses} where ${statusesOf(task)} order by id desc limit 1 offset ${back})`;
}

/** Appends a status and trims the history, in one transaction. */
export async function addStatus(env: Env, task: TaskName, status: Status): Promise<TaskStatus> {
  const db = database(env);
  const { workspace, slug } = task;
  const { state, summary, link } = status;
  const at = Date.now();
  // A retry may overtake the attempt that it repeats, and only here do the two meet.
  const isRepeat = sql`exists (select 1 from ${taskStatuses} where id = ${idAt(task, 0)} and (state, summary, link) is (${state}, ${summary}, ${link}))`;
  const latest = { status_id: idAt(task, 0) };
  await askD1(
    db.batch([
      db
        .insert(taskStatuses)
        .select(
          sql`select null, ${workspace}, ${slug}, ${state}, ${summary}, ${link}, ${at} where not ${isRepeat}`,
        ),
      db
        .insert(tasks)
        .values({ workspace, slug, ...latest })
        .onConflictDoUpdate({ target: [tasks.workspace, tasks.slug], set: latest }),
      db
        .delete(taskStatuses)
        .where(and(statusesOf(task), lte(taskStatuses.id, idAt(task, MAX_TASK_HISTORY)))),
    ]),
  );
  return { ...status, at: isoTime(at) };
}

/** The newest statuses, oldest first. The cursor leads to earlier ones. */
export async function listStatuses(
  env: Env,
  task: TaskName,
  { limit, cursor }: StatusQuery,
): Promise<StatusPage> {
  const query = database(env)
    .select()
    .from(taskStatuses)
    .where(and(statusesOf(task), cursor ? lt(taskStatuses.id, Number(cursor)) : undefined))
    .orderBy(desc(taskStatuses.id))
    .limit(limit + 1);
  const { page, next_cursor } = paginate(await askD1(query), limit, ({ id }) => String(id));
  return { statuses: page.map(toStatus).reverse(), next_cursor };
}

/** The most recently reported first. Without `within`, those of every workspace. */
export async function listTasks(
  env: Env,
  { workspace, state, cursor, limit }: TaskQuery,
  within?: string[],
): Promise<TaskPage> {
  const query = database(env)
    .select({ status: taskStatuses, owner: workspaces.owner })
    .from(tasks)
    .innerJoin(taskStatuses, eq(taskStatuses.id, tasks.status_id))
    .innerJoin(workspaces, eq(workspaces.name, tasks.workspace))
    .where(
      and(
        within && isAmong(tasks.workspace, within),
        workspace ? eq(tasks.workspace, workspace) : undefined,
        state && eq(taskStatuses.state, state),
        cursor ? lt(tasks.status_id, Number(cursor)) : undefined,
      ),
    )
    .orderBy(desc(tasks.status_id))
    .limit(limit + 1);
  const { page, next_cursor } = paginate(await askD1(query), limit, (row) => String(row.status.id));
  return {
    tasks: page.map(({ status, owner }) => ({
      workspace: status.workspace,
      slug: status.slug,
      owner,
      ...toStatus(status),
    })),
    next_cursor,
  };
}

/** False if there was no such task. */
export async function deleteTask(env: Env, task: TaskName): Promise<boolean> {
  const db = database(env);
  const [deleted] = await askD1(
    db.batch([
      db
        .delete(tasks)
        .where(and(eq(tasks.workspace, task.workspace), eq(tasks.slug, task.slug)))
        .returning(),
      db.delete(taskStatuses).where(statusesOf(task)),
    ]),
  );
  return deleted.length > 0;
}
