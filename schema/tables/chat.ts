import { integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { Progress } from "../chats.ts";
import type { Message } from "../messages.ts";
import type { TurnError } from "../runs.ts";

// The tables inside one Chat object. A null `body` was too large for a row and is in `documents`.

/** Named JSON values of any size, each in as many parts as it needs. */
export const documents = sqliteTable(
  "documents",
  { name: text().notNull(), part: integer().notNull(), text: text().notNull() },
  (table) => [primaryKey({ columns: [table.name, table.part] })],
);

export const messages = sqliteTable("messages", {
  id: integer().primaryKey(),
  role: text().$type<Message["role"]>().notNull(),
  /** In bytes. It lets a reader choose a range without loading it. */
  size: integer().notNull(),
  body: text(),
});

/** Which ticket an idempotency key was given, and for which request. */
export const receipts = sqliteTable("receipts", {
  key: text().primaryKey(),
  request_hash: text().notNull(),
  ticket: integer(),
});

/** How each accepted message's turn ended, for callers who ask later. */
export const endings = sqliteTable("endings", {
  ticket: integer().primaryKey(),
  outcome: text().$type<Progress["outcome"]>().notNull(),
  run_id: text(),
  reply_id: integer(),
  error: text({ mode: "json" }).$type<TurnError>(),
});

export const outbox = sqliteTable("outbox", {
  id: integer().primaryKey(),
  destination: text().notNull(),
  due_at: integer().notNull(),
  failures: integer().notNull(),
  body: text(),
});
