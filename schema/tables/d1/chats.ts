import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { ChatStatus, ChatSummary } from "../../chats.ts";

/** The index behind `GET /api/chats`. Each chat's own object holds the truth. */
export const chats = sqliteTable(
  "chats",
  {
    id: text().primaryKey(),
    owner: text().notNull(),
    status: text().$type<ChatStatus>().notNull(),
    archived: integer({ mode: "boolean" }).notNull(),
    updated_at: integer().notNull(),
    /** The outbox delivers at least once; a repeat of an older write loses to this. */
    version: integer().notNull(),
    summary: text({ mode: "json" }).$type<ChatSummary>().notNull(),
  },
  (table) => [
    index("chats_by_time").on(table.archived, table.updated_at, table.id),
    index("chats_by_owner").on(table.owner, table.archived, table.updated_at, table.id),
  ],
);
