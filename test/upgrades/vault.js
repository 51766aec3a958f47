// A Worker that takes Dunlin's place over the same storage, to copy it out or to put it back. It
// knows nothing of what it holds, so no code of a later release touches the data on its way.

import { DurableObject } from "cloudflare:workers";

/** Not the runtime's own tables, nor Miniflare's. */
const OUR_SCHEMA = `select type, name, sql from sqlite_master
  where sql is not null and name not glob '_cf_*' and name not glob '__miniflare*'
  and name not glob 'sqlite_*' order by name`;

const asText = new TextDecoder("utf-8", { ignoreBOM: true });

/** Bytes are kept as text wherever they are text, which a reviewer can read. */
function show(value) {
  if (!(value instanceof ArrayBuffer || value instanceof Uint8Array)) return value;
  const bytes = new Uint8Array(value);
  const text = asText.decode(bytes);
  return /[\0-\b\ufffd]/.test(text) ? { $hex: bytes.toHex() } : { $utf8: text };
}

function restore(value) {
  if (value?.$hex !== undefined) return Uint8Array.fromHex(value.$hex);
  return value?.$utf8 === undefined ? value : new TextEncoder().encode(value.$utf8);
}

/** D1 gives bytes as a list. */
function showRow(row) {
  const cells = Object.entries(row).map(([name, value]) => [
    name,
    show(Array.isArray(value) ? Uint8Array.from(value) : value),
  ]);
  return Object.fromEntries(cells);
}

/** SQLite lets nobody write the tables that FTS5 keeps for itself, whose names it quotes so. */
const isOfIndex = ({ sql }) => sql.startsWith("CREATE TABLE '");

/** An FTS5 index has no text to give, so each entry's terms are read out of it. */
async function readIndex(query, name, column) {
  await query(`create virtual table postings using fts5vocab("${name}", instance)`);
  const rows = await query(
    `select doc as rowid, group_concat(term, ' ') as ${column} from postings group by doc`,
  );
  await query("drop table postings");
  return rows;
}

async function readDatabase(query) {
  const schema = (await query(OUR_SCHEMA)).filter((entry) => !isOfIndex(entry));
  const tables = {};
  for (const { name, sql } of schema.filter(({ type }) => type === "table")) {
    const [, indexed] = /using fts5\(\s*(\w+)/.exec(sql) ?? [];
    const rows = await (indexed
      ? readIndex(query, name, indexed)
      : query(`select * from "${name}"`));
    tables[name] = { sql, rows: rows.map(showRow) };
  }
  return { tables, rest: schema.filter(({ type }) => type !== "table").map(({ sql }) => sql) };
}

/** Each statement with its values. Indexes and triggers come after the rows. */
function statementsOf({ tables, rest }) {
  const inserts = Object.entries(tables).flatMap(([name, { rows }]) =>
    rows.map((row) => {
      const columns = Object.keys(row).map((column) => `"${column}"`);
      const marks = columns.map(() => "?");
      return [
        `insert into "${name}" (${columns.join()}) values (${marks.join()})`,
        ...Object.values(row).map(restore),
      ];
    }),
  );
  return [
    ["pragma defer_foreign_keys = on"],
    ...Object.values(tables).map(({ sql }) => [sql]),
    ...inserts,
    ...rest.map((sql) => [sql]),
  ];
}

class Vault extends DurableObject {
  async read() {
    const { sql, kv } = this.ctx.storage;
    return {
      name: sql.exec("select name from __miniflare_do_name").one().name,
      alarm: await this.ctx.storage.getAlarm(),
      kv: Object.fromEntries(Array.from(kv.list(), ([key, value]) => [key, show(value)])),
      ...(await readDatabase((query) => sql.exec(query).toArray())),
    };
  }

  async write({ alarm, kv, ...database }) {
    const { storage } = this.ctx;
    for (const statement of statementsOf(database)) storage.sql.exec(...statement);
    for (const [key, value] of Object.entries(kv)) storage.kv.put(key, restore(value));
    if (alarm !== null) await storage.setAlarm(alarm);
  }

  /** An alarm that is due is kept for Dunlin. */
  alarm() {
    return this.ctx.storage.setAlarm(Date.now() + 1000);
  }
}

export class Chat extends Vault {}
export class Upstream extends Vault {}
export class Workspace extends Vault {}
export class Library extends Vault {}

async function read(env, ids) {
  const { keys } = await env.OAUTH_KV.list();
  const kv = {};
  for (const { name, metadata } of keys)
    kv[name] = { value: await env.OAUTH_KV.get(name), metadata };
  const objects = [];
  for (const [binding, id] of ids)
    objects.push({ binding, ...(await env[binding].get(env[binding].idFromString(id)).read()) });
  const d1 = await readDatabase(async (query) => (await env.DB.prepare(query).all()).results);
  return { d1, kv, objects };
}

async function write(env, { d1, kv, objects }) {
  await env.DB.batch(
    statementsOf(d1).map(([sql, ...values]) => env.DB.prepare(sql).bind(...values)),
  );
  for (const [name, { value, metadata }] of Object.entries(kv))
    await env.OAUTH_KV.put(name, value, { metadata });
  for (const { binding, name, ...stored } of objects)
    await env[binding].getByName(name).write(stored);
  return null;
}

export default {
  async fetch(request, env) {
    const work = request.method === "PUT" ? write : read;
    return Response.json(await work(env, await request.json()));
  },
};
