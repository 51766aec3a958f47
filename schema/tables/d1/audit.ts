import { integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { JsonObject } from "../../common.ts";

export const auditEvents = sqliteTable("audit_events", {
  /** Starts with the event's time, so it orders and expires events. It also refuses a repeat. */
  id: text().primaryKey(),
  at: integer().notNull(),
  actor: text().notNull(),
  action: text().notNull(),
  target: text().notNull(),
  detail: text({ mode: "json" }).$type<JsonObject>().notNull(),
});

/** The events of one period that have an actor, a target or an action. It is `WITHOUT ROWID`. */
export const auditIndex = sqliteTable(
  "audit_index",
  {
    name: text().notNull(),
    period: text().notNull(),
    /** Tells apart the rows of a period whose events were indexed at different times. */
    first_id: text().notNull(),
    /** Each without the period, with which it begins. */
    ids: text({ mode: "json" }).$type<string[]>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.name, table.period, table.first_id] })],
);

export type StoredEvent = typeof auditEvents.$inferSelect;
