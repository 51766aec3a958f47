import { fillPlaceholders, type Query } from "drizzle-orm";
import { type DrizzleSqliteDODatabase, drizzle } from "drizzle-orm/durable-sqlite";
import { migrate } from "drizzle-orm/durable-sqlite/migrator";
import migrations from "../../../schema/migrations/chat/migrations.js";

export type Database = DrizzleSqliteDODatabase & { $client: DurableObjectStorage };

/** How many migrations the object has had. With it a waking chat skips the migrator's queries. */
const APPLIED = "migrations_applied";

/** Reads only, so that asking after an unknown chat stores nothing. */
export function hasDatabase(storage: DurableObjectStorage): boolean {
  return storage.kv.get(APPLIED) !== undefined;
}

/** Makes the tables or brings them up to date. It does no I/O, so no other event comes between. */
export async function openDatabase(storage: DurableObjectStorage): Promise<Database> {
  const db = drizzle(storage);
  const { length } = migrations.journal.entries;
  if ((storage.kv.get<number>(APPLIED) ?? 0) < length) {
    await migrate(db, migrations);
    storage.kv.put(APPLIED, length);
  }
  return db;
}

/**
 * A query with `placeholders`, for one that every turn makes. Building its SQL takes longer than
 * running it, so that is done once in an isolate. Its rows come as SQLite has them.
 */
export function statement<Built extends { toSQL(): Query }>(
  build: (db: Database) => Built,
): (db: Database, values?: Record<string, unknown>) => Awaited<Built> {
  let query: Query | undefined;
  return (db, values = {}) => {
    query ??= build(db).toSQL();
    const cursor = db.$client.sql.exec(query.sql, ...fillPlaceholders(query.params, values));
    return cursor.toArray() as Awaited<Built>;
  };
}
