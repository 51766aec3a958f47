import { sqliteTable, text } from "drizzle-orm/sqlite-core";

/** How far a job has got, for jobs that work their way through a large table. */
export const bookmarks = sqliteTable("bookmarks", {
  job: text().$type<"index_events" | "drop_detail">().primaryKey(),
  id: text().notNull(),
});
