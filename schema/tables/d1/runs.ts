import { sql } from "drizzle-orm";
import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { Feedback } from "../../feedback.ts";
import type { RunKind, RunStatus, RunSummary, Span } from "../../runs.ts";

/** SQLite uses a partial index only for a query that has its condition word for word. */
export const IS_OPEN = sql`status = 'in_progress'`;
/** It parses nothing. Quotes inside a JSON string are escaped, so no message can pass for the field. */
export const IS_UNDELIVERED = sql`instr(summary, '"failed_deliveries":[{') > 0`;
export const IS_RATED = sql`feedback is not null`;

/** Every index entry is a billed write on each turn, so there are few. */
export const runs = sqliteTable(
  "runs",
  {
    /** Starts with the run's time, so the primary key also orders and expires runs. */
    id: text().primaryKey(),
    chat_id: text().notNull(),
    owner: text().notNull(),
    actor: text().notNull(),
    kind: text().$type<RunKind>().notNull(),
    status: text().$type<RunStatus>().notNull(),
    model: text().notNull(),
    started_at: integer().notNull(),
    duration_ms: integer().notNull(),
    /** Nothing reads these two, which are 0. They stay while 0.1.0, which names them, may be serving. */
    input_tokens: integer().notNull(),
    output_tokens: integer().notNull(),
    version: integer().notNull(),
    /** The slugs in its summary and timeline, each between spaces. Those it used come again, after a plus. */
    servers: text().notNull(),
    /** `lib/db/run-rows.ts` says how a run is split over these two and `detail`. */
    summary: text({ mode: "json" }).$type<Partial<RunSummary>>().notNull(),
    timeline: text({ mode: "json" }).$type<Span[]>().notNull(),
    assistant: text(),
    assistant_version: integer(),
    feedback: text({ mode: "json" }).$type<Feedback[]>(),
    detail: text(),
  },
  (table) => [
    index("runs_by_chat").on(table.chat_id, table.id),
    index("runs_by_owner").on(table.owner, table.id),
    index("runs_by_assistant").on(table.assistant, table.id).where(sql`assistant is not null`),
    index("runs_rated").on(table.id, table.assistant).where(IS_RATED),
    index("runs_open").on(table.id).where(IS_OPEN),
    index("runs_undelivered").on(table.id).where(IS_UNDELIVERED),
  ],
);

export type StoredRun = typeof runs.$inferSelect;
