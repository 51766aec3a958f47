import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { ChatSetup } from "../../chat-state.ts";
import type { DeliveryOutcome, HookRules, RejectionReason } from "../../hooks.ts";

export const hooks = sqliteTable("hooks", {
  /** Random, so that a hook inherits nothing from an earlier one with its slug. */
  id: text().primaryKey(),
  slug: text().notNull().unique(),
  rules: text({ mode: "json" }).$type<HookRules>().notNull(),
  /** The secret, and the chat options as they were given, which may hold secrets of their own. */
  sealed: text().notNull(),
  /** What those options came to. */
  setup: text({ mode: "json" }).$type<ChatSetup>().notNull(),
  created_at: integer().notNull(),
  updated_at: integer().notNull(),
  forged: integer().notNull().default(0),
  stale: integer().notNull().default(0),
  oversized: integer().notNull().default(0),
  rejected_at: integer(),
  rejected_for: text().$type<RejectionReason>(),
});

/** The log of deliveries. Its waiting rows are the backlog; the events themselves are in chats. */
export const hookDeliveries = sqliteTable(
  "hook_deliveries",
  {
    hook_id: text()
      .notNull()
      .references(() => hooks.id, { onDelete: "cascade" }),
    /** Sorts by time of arrival. */
    id: text().notNull(),
    /** The same for an event and its redeliveries. */
    key: text().notNull(),
    sender_id: text(),
    event: text(),
    outcome: text().$type<DeliveryOutcome>().notNull(),
    detail: text(),
    chat_id: text(),
    received_at: integer().notNull(),
    updated_at: integer().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.hook_id, table.id] }),
    index("hook_deliveries_by_outcome").on(table.hook_id, table.outcome, table.chat_id),
  ],
);

/** When each of a hook's turns started in the last minute, or may start in the future. */
export const hookSlots = sqliteTable(
  "hook_slots",
  {
    turn: text().primaryKey(),
    hook_id: text()
      .notNull()
      .references(() => hooks.id, { onDelete: "cascade" }),
    at: integer().notNull(),
  },
  (table) => [index("hook_slots_by_time").on(table.hook_id, table.at)],
);
