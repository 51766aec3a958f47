// A write that is built and not yet run. A route awaits it, and an apply puts it in a batch.

import type { SQL } from "drizzle-orm";
import type { BatchItem } from "drizzle-orm/batch";
import type { DrizzleD1Database } from "drizzle-orm/d1";

/** Awaiting it runs it, so an async function must not return one. */
export type Write<Result = unknown> = BatchItem<"sqlite"> & PromiseLike<Result>;

/** Without `before` a row is new, and without `after` it is deleted. */
export type RowChange<Row> = { before?: Row; after: Row } | { before: Row; after?: undefined };

/** For SQL that drizzle cannot build. In a batch it binds no values to such SQL, so they are written in. */
export function rawWrite(db: DrizzleD1Database, query: SQL): Write<D1Result> {
  return db.run(query.inlineParams());
}
