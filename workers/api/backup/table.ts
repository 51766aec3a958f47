// A table of D1 as a section of a backup. Rows keep the values that D1 stores, so a sealed secret is
// never opened on its way.

import { getTableName, type SQL, sql } from "drizzle-orm";
import { getTableConfig, type SQLiteTable } from "drizzle-orm/sqlite-core";
import { askD1, database, runBatch } from "../../../lib/db/database.ts";
import type { Env } from "../../../lib/runtime/env.ts";
import { invalid, Refusal } from "../../../lib/runtime/refusal.ts";
import { BATCH_LENGTH } from "../../../schema/backup.ts";
import type { JsonObject } from "../../../schema/common.ts";
import type { Settings } from "../../../schema/settings.ts";
import type { Section } from "./section.ts";

const ROWS_IN_A_PAGE = 500;
/** D1 gives a batch 30 seconds. */
const DEADLINE_MS = 35_000;

export interface TableOptions {
  /** Columns that are left to their defaults. */
  omit?: string[];
  where?: SQL;
  /** Records of what has happened. They do not make a deployment count as in use. */
  isHistory?: true;
  /** Its rows never change, so one that is there already stays in its place. */
  isFixed?: true;
  /** Brings a row's secrets under the current key. */
  reseal?(settings: Settings, row: JsonObject): Promise<JsonObject>;
  /** What else is written with a page of its rows. */
  afterPage?(env: Env, rows: JsonObject[]): D1PreparedStatement[];
}

/** A parent that was made after its own page was read is not in the backup, so its rows stay out too. */
function insertion(
  env: Env,
  table: SQLiteTable,
  row: JsonObject,
  verb: string,
): D1PreparedStatement {
  const { name, columns, foreignKeys } = getTableConfig(table);
  const names = Object.keys(row);
  const unknown = names.find((given) => !columns.some((column) => column.name === given));
  if (unknown !== undefined) {
    const message = `The backup has ${name}.${unknown}, which this version of Dunlin does not know. Upgrade Dunlin.`;
    throw new Refusal(400, "unknown_format", message);
  }
  const placeOf = (column: string): string => `?${names.indexOf(column) + 1}`;
  const hasParents = foreignKeys.map((key) => {
    const {
      columns: [own],
      foreignColumns: [other],
      foreignTable,
    } = key.reference();
    return `${placeOf(own?.name ?? "")} in (select "${other?.name}" from ${getTableName(foreignTable)})`;
  });
  const query = `insert or ${verb} into ${name} ("${names.join('", "')}")
    select ${names.map(placeOf).join()} where ${["true", ...hasParents].join(" and ")}`;
  return env.DB.prepare(query).bind(...Object.values(row));
}

export function tableSection(
  table: SQLiteTable,
  { omit = [], where = sql`true`, isHistory, isFixed, reseal, afterPage }: TableOptions = {},
): Section & Required<Pick<Section, "write">> {
  const name = getTableName(table);
  return {
    name,

    async read({ env, settings }, cursor = "0") {
      if (!/^\d{1,15}$/.test(cursor)) throw invalid("cursor", "must be the next_cursor of a page");
      const kept = getTableConfig(table).columns.filter((column) => !omit.includes(column.name));
      const columns = kept.map((column) => sql.identifier(column.name));
      const length = sql.join(
        columns.map((column) => sql`coalesce(length(${column}), 0)`),
        sql` + `,
      );
      const found = await askD1(
        database(env).all<JsonObject>(sql`
          select rowid as _place, ${sql.join(columns, sql`, `)} from ${table} where rowid in (
            select place from (
              select place, sum(size) over (order by place) - size as earlier from (
                select rowid as place, ${length} as size from ${table}
                where rowid > ${Number(cursor)} and ${where} order by rowid limit ${ROWS_IN_A_PAGE}))
            where earlier < ${BATCH_LENGTH})
          order by rowid`),
        DEADLINE_MS,
      );
      const rows = await Promise.all(
        found.map(async ({ _place, ...row }) => ({
          table: name,
          row: reseal ? await reseal(settings, row) : row,
        })),
      );
      const last = found.at(-1)?._place as number | undefined;
      return { rows, next_cursor: last === undefined ? null : String(last) };
    },

    async write({ env }, rows) {
      // A test chat may have left totals under the same key. To replace a parent would delete its rows.
      const verb = isHistory && !isFixed ? "replace" : "ignore";
      const page = rows.map(({ row }) => row);
      const statements = page.map((row) => insertion(env, table, row, verb));
      statements.push(...(afterPage?.(env, page) ?? []));
      if (statements.length > 0) await askD1(runBatch(env, statements), DEADLINE_MS);
    },
  };
}
