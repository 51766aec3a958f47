import { eq, sql } from "drizzle-orm";
import { placeholders } from "../../../lib/db/sql.ts";
import { endings, receipts } from "../../../schema/tables/chat.ts";
import { type Database, statement } from "./database.ts";

export type Receipt = typeof receipts.$inferSelect;
export type StoredEnding = typeof endings.$inferSelect;

/** A sender repeats a request within days. Without a limit, a hook's chat would gather these for good. */
const MAX_RECEIPTS = 10_000;

const given = placeholders(
  "key",
  "request_hash",
  "ticket",
  "outcome",
  "run_id",
  "reply_id",
  "error",
);

const readReceipt = statement((db) =>
  db.select().from(receipts).where(eq(receipts.key, given.key)),
);
const insertReceipt = statement((db) =>
  db
    .insert(receipts)
    .values(given)
    .returning({ row: sql<number>`rowid`.as("row") }),
);
const insertEnding = statement((db) => db.insert(endings).values(given));

/** Remembers what was accepted and how it ended, so that a repeated request gets the same answer. */
export class Ledger {
  constructor(private readonly db: Database) {}

  receipt(key: string): Receipt | undefined {
    return readReceipt(this.db, { key })[0];
  }

  addReceipt(receipt: Receipt): void {
    const row = insertReceipt(this.db, receipt)[0]?.row ?? 0;
    if (row > MAX_RECEIPTS)
      this.db
        .delete(receipts)
        .where(sql`rowid <= ${row - MAX_RECEIPTS}`)
        .run();
  }

  ending(ticket: number): StoredEnding | undefined {
    return this.db.select().from(endings).where(eq(endings.ticket, ticket)).get();
  }

  /** It reads them all. */
  endingOfRun(runId: string): StoredEnding | undefined {
    return this.db.select().from(endings).where(eq(endings.run_id, runId)).get();
  }

  addEnding(ending: typeof endings.$inferInsert): void {
    insertEnding(this.db, { run_id: null, reply_id: null, error: null, ...ending });
  }

  clear(): void {
    this.db.delete(receipts).run();
    this.db.delete(endings).run();
  }
}
