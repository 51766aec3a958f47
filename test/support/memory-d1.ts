// D1's interface over SQLite in memory, which unlike Miniflare's D1 can be given a size limit.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { TEST_SETTINGS } from "./settings.ts";

const MIGRATIONS = "schema/migrations/d1";

export function memoryD1(settings = {}) {
  const db = new DatabaseSync(":memory:");
  for (const name of readdirSync(MIGRATIONS).sort())
    if (name.endsWith(".sql")) db.exec(readFileSync(join(MIGRATIONS, name), "utf8"));

  const sql = async (query: string, ...values: any[]): Promise<any[]> =>
    db.prepare(query).all(...values);
  const scalar = (query: string) => Object.values(db.prepare(query).get()!)[0] as number;
  const bytes = () => (scalar("pragma page_count") - scalar("pragma freelist_count")) * 4096;

  function execute({ query, values }) {
    const before = scalar("select total_changes()");
    const results = db.prepare(query).all(...values);
    const changes = scalar("select total_changes()") - before;
    return { results, meta: { changes, size_after: bytes() } };
  }
  const prepare = (query: string, values: unknown[] = []) => ({
    query,
    values,
    bind: (...bound: unknown[]) => prepare(query, bound),
    run: async () => execute({ query, values }),
    all: async () => execute({ query, values }),
    async raw() {
      const statement = db.prepare(query);
      statement.setReturnArrays(true);
      return statement.all(...(values as any[]));
    },
  });
  async function batch(statements: any[]) {
    db.exec("begin");
    try {
      const results = statements.map(execute);
      db.exec("commit");
      return results;
    } finally {
      if (db.isTransaction) db.exec("rollback");
    }
  }

  return {
    env: { ...TEST_SETTINGS, ...settings, DB: { prepare, batch } } as any,
    sql,
    bytes,
    /** From now on the database has not one page to spare. */
    fill() {
      db.exec("create table if not exists filler (bytes blob)");
      db.exec(`pragma max_page_count = ${scalar("pragma page_count")}`);
      while (scalar("pragma freelist_count") > 0)
        db.exec("insert into filler values (zeroblob(4000))");
    },
  };
}
