import { type SQL, type SQLWrapper, sql } from "drizzle-orm";

/** `inArray` for a list of any length: D1 takes only 100 bound parameters. */
export function isAmong(column: SQLWrapper, values: readonly (string | number)[]): SQL {
  return sql`${column} in (select value from json_each(${JSON.stringify(values)}))`;
}
