import { and, eq, gte, lt, or, sql } from "drizzle-orm";
import { placeholders, takeNew } from "../../../lib/db/sql.ts";
import { cutToBytes } from "../../../lib/text/text.ts";
import { PART_BYTES } from "../../../schema/limits.ts";
import { documents } from "../../../schema/tables/chat.ts";
import { type Database, statement } from "./database.ts";

/** Sorts after every character that a name can hold. */
const LAST = "\u{10FFFF}";

/** Pads a number so that names sort as their numbers do. */
export function sortable(id: number): string {
  return String(id).padStart(12, "0");
}

const given = placeholders("name", "part", "text", "from", "to");
const isNamed = eq(documents.name, given.name);
const isInRange = and(gte(documents.name, given.from), lt(documents.name, given.to));

const readParts = statement((db) =>
  db.select({ text: documents.text }).from(documents).where(isNamed).orderBy(documents.part),
);
const writePart = statement((db) =>
  db
    .insert(documents)
    .values(given)
    .onConflictDoUpdate({ target: [documents.name, documents.part], set: takeNew("text") }),
);
const dropParts = statement((db) =>
  db.delete(documents).where(and(isNamed, gte(documents.part, given.part))),
);
const readNames = statement((db) =>
  db
    .select({ name: documents.name })
    .from(documents)
    .where(and(isInRange, eq(documents.part, 0)))
    .orderBy(documents.name),
);
const dropRange = statement((db) => db.delete(documents).where(isInRange));

/** JSON values of any size under names. Every write that could outgrow a row comes through here. */
export class Documents {
  constructor(private readonly db: Database) {}

  get<T>(name: string): T | undefined {
    const parts = readParts(this.db, { name });
    return parts.length > 0 ? (JSON.parse(parts.map(({ text }) => text).join("")) as T) : undefined;
  }

  put(name: string, value: unknown): void {
    this.#putText(name, JSON.stringify(value ?? null));
  }

  delete(name: string): void {
    dropParts(this.db, { name, part: 0 });
  }

  names(prefix: string): string[] {
    return readNames(this.db, { from: prefix, to: prefix + LAST }).map(({ name }) => name);
  }

  /** Deletes the documents under `prefix` whose remaining name sorts at or after `from`. */
  deleteRange(prefix: string, from = ""): void {
    dropRange(this.db, { from: prefix + from, to: prefix + LAST });
  }

  /** Renames a document, and those under its name and a slash, without reading them. */
  move(from: string, to: string): void {
    const isUnder = and(gte(documents.name, `${from}/`), lt(documents.name, `${from}/${LAST}`));
    this.db
      .update(documents)
      .set({ name: sql`${to} || substr(${documents.name}, length(${from}) + 1)` })
      .where(or(eq(documents.name, from), isUnder))
      .run();
  }

  /** The `body` for a row of another table: `json` itself, or null once it is stored under `name`. */
  spill(name: string, json: string): string | null {
    if (cutToBytes(json, PART_BYTES).length === json.length) return json;
    this.#putText(name, json);
    return null;
  }

  /** Reads back what `spill` was given. */
  recall<T>(name: string, body: string | null): T {
    return (body === null ? this.get(name) : JSON.parse(body)) as T;
  }

  #putText(name: string, json: string): void {
    let part = 0;
    for (let rest = json; rest.length > 0; part++) {
      const text = cutToBytes(rest, PART_BYTES);
      writePart(this.db, { name, part, text });
      rest = rest.slice(text.length);
    }
    dropParts(this.db, { name, part });
  }
}
