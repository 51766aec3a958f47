import { eq } from "drizzle-orm";
import { endings, receipts } from "../../../schema/tables/chat.ts";
import type { Database } from "./database.ts";

export type Receipt = typeof receipts.$inferSelect;
export type StoredEnding = typeof endings.$inferSelect;

/** Remembers what was accepted and how it ended, so that a repeated request gets the same answer. */
export class Ledger {
  constructor(private readonly db: Database) {}

  receipt(key: string): Receipt | undefined {
    return this.db.select().from(receipts).where(eq(receipts.key, key)).get();
  }

  addReceipt(receipt: Receipt): void {
    this.db.insert(receipts).values(receipt).run();
  }

  ending(ticket: number): StoredEnding | undefined {
    return this.db.select().from(endings).where(eq(endings.ticket, ticket)).get();
  }

  addEnding(ending: typeof endings.$inferInsert): void {
    this.db.insert(endings).values(ending).run();
  }

  clear(): void {
    this.db.delete(receipts).run();
    this.db.delete(endings).run();
  }
}
