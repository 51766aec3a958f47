import { integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";

/** Counts by name. `lib/db/tally.ts` says which names there are. */
export type Tally = Record<string, number>;

/**
 * The finished runs of each hour, counted once for their owner and once for everyone. The overview
 * adds these up, and a filtered list reads in them where to look. That is two writes for a run,
 * where an index for each filter and each of its servers would be many.
 */
export const runHours = sqliteTable(
  "run_hours",
  {
    /** Empty for everyone. */
    owner: text().notNull(),
    start: integer().notNull(),
    total: text({ mode: "json" }).$type<Tally>().notNull(),
    /** A tally for each five minutes, by its start. */
    slots: text({ mode: "json" }).$type<Record<string, Tally>>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.owner, table.start] })],
);
