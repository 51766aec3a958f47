import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";

/** Browsers that are signed in. */
export const sessions = sqliteTable(
  "sessions",
  {
    /** The cookie's HMAC under `ADMIN_TOKEN`, so that a new token ends every session. */
    id: text().primaryKey(),
    /** The `token_hash` of the key that signed in; null for `ADMIN_TOKEN`. */
    key_hash: text(),
    expires_at: integer().notNull(),
  },
  (table) => [index("sessions_by_expiry").on(table.expires_at)],
);
