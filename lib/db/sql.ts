import { type Column, eq, type Placeholder, type SQL, type SQLWrapper, sql } from "drizzle-orm";

/** `inArray` for a list of any length: D1 takes only 100 bound parameters. */
export function isAmong(column: SQLWrapper, values: readonly (string | number)[]): SQL {
  return sql`${column} in (select value from json_each(${JSON.stringify(values)}))`;
}

/** Narrows a query to one owner's rows. Without an owner it leaves everyone's. */
export function ownedBy(table: { owner: Column }, owner: string | undefined): SQL | undefined {
  return owner === undefined ? undefined : eq(table.owner, owner);
}

/** For a statement that every turn runs. drizzle takes longer to build one than SQLite to run it. */
export function placeholders<Name extends string>(...names: Name[]): Record<Name, Placeholder> {
  const entries = names.map((name) => [name, sql.placeholder(name)]);
  return Object.fromEntries(entries) as Record<Name, Placeholder>;
}

/** The `set` of an upsert that gives these columns their new values. */
export function takeNew<Name extends string>(...names: Name[]): Record<Name, SQL> {
  const entries = names.map((name) => [name, sql`excluded.${sql.identifier(name)}`]);
  return Object.fromEntries(entries) as Record<Name, SQL>;
}
