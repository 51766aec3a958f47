import { integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { WorkspaceOptions } from "../../workspaces.ts";

/** Whose each workspace is, and who may use it. What its agent offers is in its object. */
export const workspaces = sqliteTable("workspaces", {
  name: text().primaryKey(),
  /** The name of its Workspace object, so that a name that is used again inherits nothing. */
  id: text().notNull(),
  owner: text().notNull(),
  options: text({ mode: "json" }).$type<WorkspaceOptions>().notNull(),
  created_at: integer().notNull(),
  /** Null until its options are first changed. */
  updated_at: integer(),
});
