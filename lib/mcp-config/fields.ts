import { isJsonObject, type JsonObject } from "../../schema/common.ts";

/** Why one entry cannot be used. Its message names a field, and never a value. */
export class EntryError extends Error {
  override name = "EntryError";
}

/** So that `serverUrl`, `serverURL` and `server_url` are one field. */
export function squash(name: string): string {
  return name.toLowerCase().replace(/[\s_-]/g, "");
}

function isBlank(value: unknown): boolean {
  if (typeof value === "object") return value === null || Object.keys(value).length === 0;
  return value === "" || value === false;
}

function toText(value: unknown, field: string): string {
  if (["string", "number", "boolean"].includes(typeof value)) return String(value);
  throw new EntryError(`${field} must be text.`);
}

/** An entry's fields. It notes which were read, so that the others can be reported. */
export class Fields {
  readonly #unread: Map<string, { field: string; value: unknown }>;

  constructor(entry: JsonObject) {
    this.#unread = new Map(
      Object.entries(entry).map(([field, value]) => [squash(field), { field, value }]),
    );
  }

  /** The first of the named fields that is set. */
  take(...names: string[]): { field: string; value: unknown } | undefined {
    const found = names
      .map((name) => this.#unread.get(squash(name)))
      .find((entry) => entry && entry.value !== null && entry.value !== "");
    if (found) this.#unread.delete(squash(found.field));
    return found;
  }

  peek(name: string): unknown {
    return this.#unread.get(squash(name))?.value;
  }

  text(...names: string[]): string | undefined {
    const found = this.take(...names);
    return found && toText(found.value, found.field).trim();
  }

  flag(name: string): boolean | undefined {
    const text = this.text(name)?.toLowerCase();
    if (text === undefined) return undefined;
    if (!/^(true|false|1|0)$/.test(text)) throw new EntryError(`${name} must be true or false.`);
    return text === "true" || text === "1";
  }

  list(...names: string[]): string[] | undefined {
    const found = this.take(...names);
    if (!found) return undefined;
    if (!Array.isArray(found.value)) throw new EntryError(`${found.field} must be a list.`);
    return found.value.map((item) => toText(item, `Each item of ${found.field}`));
  }

  record(...names: string[]): Record<string, string> {
    const found = this.take(...names);
    if (!found || isBlank(found.value)) return {};
    if (!isJsonObject(found.value))
      throw new EntryError(`${found.field} must be an object of names and values.`);
    return Object.fromEntries(
      Object.entries(found.value)
        .filter(([, value]) => value !== null)
        .map(([name, value]) => [name.trim(), toText(value, `Each value of ${found.field}`)]),
    );
  }

  /** The names of the fields that say something and were not read. */
  unread(): string[] {
    return [...this.#unread.values()].flatMap(({ field, value }) => (isBlank(value) ? [] : field));
  }
}
