import { DrizzleQueryError, fillPlaceholders, type Query } from "drizzle-orm";
import { type DrizzleD1Database, drizzle } from "drizzle-orm/d1";
import { withDeadline } from "../async/deadline.ts";
import type { Env } from "../runtime/env.ts";
import { log } from "../runtime/log.ts";
import { Refusal } from "../runtime/refusal.ts";
import { describeError, preview } from "../text/text.ts";

const REQUEST_DEADLINE_MS = 5000;

export function database(env: Env): DrizzleD1Database {
  return drizzle(env.DB);
}

/** A statement with `placeholders`, for `env.DB.batch`. Its SQL is built once, at its first use. */
export function statement(
  build: (db: DrizzleD1Database) => { toSQL(): Query },
): (env: Env, values: Record<string, unknown>) => D1PreparedStatement {
  let query: Query | undefined;
  return (env, values) => {
    query ??= build(database(env)).toSQL();
    return env.DB.prepare(query.sql).bind(...fillPlaceholders(query.params, values));
  };
}

/** What D1 said. drizzle's own message lists the query's parameters, which do not belong in logs. */
export function describeD1Error(error: unknown): string {
  return preview(describeError(error instanceof DrizzleQueryError ? error.cause : error));
}

/** Runs a query that a request is waiting for. A slow or failing D1 is a 503. */
export async function askD1<T>(query: PromiseLike<T>, ms = REQUEST_DEADLINE_MS): Promise<T> {
  try {
    return await withDeadline({ ms, what: "D1" }, async () => query);
  } catch (error) {
    const reason = describeD1Error(error);
    log("warn", "D1 query failed", { error: reason });
    const advice = reason.includes("no such")
      ? "Apply its migrations: `wrangler d1 migrations apply DB --remote`."
      : "Try again shortly.";
    throw new Refusal(503, "database_unavailable", `The database could not answer. ${advice}`);
  }
}

/** Splits the `limit + 1` rows of a query into a page and the cursor of the next. */
export function paginate<Row>(
  rows: Row[],
  limit: number,
  cursorOf: (row: Row) => string,
): { page: Row[]; next_cursor: string | null } {
  const page = rows.slice(0, limit);
  const last = page.at(-1);
  return { page, next_cursor: rows.length > limit && last ? cursorOf(last) : null };
}
