import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { TaskState } from "../../tasks.ts";
import { workspaces } from "./workspaces.ts";

export const tasks = sqliteTable(
  "tasks",
  {
    workspace: text()
      .notNull()
      .references(() => workspaces.name, { onDelete: "cascade" }),
    slug: text().notNull(),
    /** Its latest status. */
    status_id: integer().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.workspace, table.slug] }),
    index("tasks_by_activity").on(table.status_id),
  ],
);

export const taskStatuses = sqliteTable(
  "task_statuses",
  {
    /** Gives the order, since two statuses may share a millisecond. */
    id: integer().primaryKey(),
    workspace: text()
      .notNull()
      .references(() => workspaces.name, { onDelete: "cascade" }),
    slug: text().notNull(),
    state: text().$type<TaskState>().notNull(),
    summary: text().notNull(),
    link: text(),
    at: integer().notNull(),
  },
  (table) => [index("task_statuses_by_task").on(table.workspace, table.slug, table.id)],
);
