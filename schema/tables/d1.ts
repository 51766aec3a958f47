import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { ChatStatus, ChatSummary } from "../chats.ts";
import type { Role } from "../keys.ts";
import type { RunKind, RunStatus, RunSummary, Span } from "../runs.ts";
import type { Health, Protocol, ServerOptions } from "../servers.ts";

// Times are milliseconds since 1970. Every index entry is a billed write, so there are few.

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
    input_tokens: integer().notNull(),
    output_tokens: integer().notNull(),
    version: integer().notNull(),
    /** The slugs in its summary and timeline, each between spaces. */
    servers: text().notNull(),
    summary: text({ mode: "json" }).$type<RunSummary>().notNull(),
    timeline: text({ mode: "json" }).$type<Span[]>().notNull(),
  },
  (table) => [
    index("runs_by_chat").on(table.chat_id, table.id),
    index("runs_by_owner").on(table.owner, table.id),
  ],
);

export const keys = sqliteTable("keys", {
  id: text().primaryKey(),
  token_hash: text().notNull().unique(),
  owner: text().notNull(),
  role: text().$type<Role>().notNull(),
  created_at: integer().notNull(),
  expires_at: integer(),
});

/** Admin servers, each with the listing that its Upstream object last published. */
export const servers = sqliteTable("servers", {
  slug: text().primaryKey(),
  /** Only the Upstream object of this name may publish a listing here. */
  upstream: text().notNull(),
  url: text().notNull(),
  header_names: text({ mode: "json" }).$type<string[]>().notNull(),
  sealed: text().notNull(),
  options: text({ mode: "json" }).$type<ServerOptions>().notNull(),
  created_at: integer().notNull(),
  updated_at: integer().notNull(),
  health: text({ mode: "json" }).$type<Health>(),
  protocol: text({ mode: "json" }).$type<Protocol>(),
  tools_hash: text().notNull().default(""),
  tools: text().notNull().default("[]"),
});
