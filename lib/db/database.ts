import { DrizzleQueryError, fillPlaceholders, type Query } from "drizzle-orm";
import { type DrizzleD1Database, drizzle } from "drizzle-orm/d1";
import { withDeadline } from "../async/deadline.ts";
import type { Env } from "../runtime/env.ts";
import { log } from "../runtime/log.ts";
import { Refusal } from "../runtime/refusal.ts";
import { describeError, preview } from "../text/text.ts";
import { withRoom } from "./room.ts";

const REQUEST_DEADLINE_MS = 5000;

/** As much of D1's statement as drizzle uses. */
interface RoomyStatement {
  plain: D1PreparedStatement;
  bind(...values: unknown[]): RoomyStatement;
  run(): Promise<D1Result>;
  all(): Promise<D1Result>;
  raw(): Promise<unknown[][]>;
}

function roomy(env: Env, plain: D1PreparedStatement): RoomyStatement {
  return {
    plain,
    bind: (...values) => roomy(env, plain.bind(...values)),
    run: () => withRoom(env, () => plain.run()),
    all: () => withRoom(env, () => plain.all()),
    raw: () => withRoom(env, () => plain.raw()),
  };
}

/** Whatever is written through this makes room for itself in a full database. */
export function database(env: Env): DrizzleD1Database {
  const client = {
    prepare: (query: string) => roomy(env, env.DB.prepare(query)),
    batch: (all: RoomyStatement[]) =>
      runBatch(
        env,
        all.map(({ plain }) => plain),
      ),
  };
  return drizzle(client as unknown as D1Database);
}

/** One transaction, which makes room for itself in a full database. */
export function runBatch(env: Env, statements: D1PreparedStatement[]): Promise<D1Result[]> {
  return withRoom(env, () => env.DB.batch(statements));
}

/** A statement with `placeholders`, for `runBatch`. Its SQL is built once, at its first use. */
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

/** For a job's `catch`, since the outbox logs what a job throws. */
export function rethrowD1Error(error: unknown): never {
  throw new Error(describeD1Error(error));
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
