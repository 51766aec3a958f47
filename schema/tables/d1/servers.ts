import { integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { Health, Protocol, ServerOptions } from "../../servers.ts";

const listingColumns = {
  health: text({ mode: "json" }).$type<Health>(),
  protocol: text({ mode: "json" }).$type<Protocol>(),
  tools_hash: text().notNull().default(""),
  tools: text().notNull().default("[]"),
};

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
  ...listingColumns,
});

/** Who has connected a personal server, each with a listing of their own. No token is here. */
export const connections = sqliteTable(
  "connections",
  {
    actor: text().notNull(),
    /** The server's `upstream`, so that a row means nothing once the server has moved. */
    upstream: text().notNull(),
    ...listingColumns,
  },
  (table) => [primaryKey({ columns: [table.actor, table.upstream] })],
);
