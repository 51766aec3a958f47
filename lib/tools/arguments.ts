// Models often write an array, an object, a number or a boolean as a string of JSON. This reads
// such a string as the value that it spells, wherever the tool's schema takes no string.

import { isJsonObject, type JsonObject } from "../../schema/common.ts";
import { MAX_JSON_DEPTH } from "../../schema/limits.ts";
import { isInexact } from "../text/exact-json.ts";
import { nestsDeeperThan } from "../text/text.ts";
import { objectsIn, propertiesOf, resolve } from "./schemas.ts";

/** Each slot may walk the whole schema. Past this many, the remaining arguments stay as written. */
const MAX_SLOTS = 2000;

function typeOf(value: unknown): string {
  if (value === null) return "null";
  if (Number.isInteger(value)) return "integer";
  return Array.isArray(value) ? "array" : typeof value;
}

/** Undefined where `text` is no JSON, or holds a number whose digits would change. */
function parseQuoted(text: string): unknown {
  const revive = (_key: string, value: unknown, { source = "" } = {}): unknown => {
    if (isInexact(value, source)) throw new RangeError("The number would change");
    return typeof value === "string" ? value.toWellFormed() : value;
  };
  try {
    return JSON.parse(/^(True|False)$/.test(text) ? text.toLowerCase() : text, revive);
  } catch {
    return undefined;
  }
}

interface Walk {
  root: JsonObject;
  slots: number;
}

/** One position in the arguments, with all the schemas that may describe it. */
class Slot {
  readonly #walk: Walk;
  readonly #schemas: JsonObject[];
  readonly #types = new Set<unknown>();
  /** The strings that an `enum` or a `const` allows. */
  readonly #words = new Set<string>();
  readonly #children = new Map<string | number, Slot>();
  readonly #tupleLength: number;

  constructor(walk: Walk, schemas: JsonObject[]) {
    this.#walk = walk;
    walk.slots++;
    // A set's loop also visits what is added during it, and a cycle adds nothing.
    const all = new Set(schemas);
    for (const schema of all)
      for (const part of [...this.#alternatives(schema), ...objectsIn(schema.allOf)]) all.add(part);
    this.#schemas = [...all];
    this.#tupleLength = this.#schemas.reduce(
      (most, { prefixItems }) =>
        Math.max(most, Array.isArray(prefixItems) ? prefixItems.length : 0),
      0,
    );
    this.#gatherTypes(schemas);
  }

  coerce(value: unknown, depth: number): unknown {
    if (this.#schemas.length === 0) return value;
    if (typeof value === "string") return this.#coerceString(value, depth);
    if (Array.isArray(value))
      return value.map((item, index) =>
        this.#coerceChild(Math.min(index, this.#tupleLength), item, depth),
      );
    if (!isJsonObject(value) || JSON.isRawJSON(value)) return value;
    return Object.fromEntries(
      Object.entries(value).map(([key, child]) => [key, this.#coerceChild(key, child, depth)]),
    );
  }

  #alternatives({ $ref, anyOf, oneOf }: JsonObject): JsonObject[] {
    return objectsIn([resolve(this.#walk.root, $ref), anyOf, oneOf].flat());
  }

  #gatherTypes(schemas: JsonObject[]): void {
    // Whether each is one choice among others, which takes a string if it names no type.
    const pending = new Map(schemas.map((schema) => [schema, true]));
    for (const [schema, isChoice] of pending) {
      const values: unknown = "const" in schema ? [schema.const] : schema.enum;
      const [choices, parts] = [this.#alternatives(schema), objectsIn(schema.allOf)];
      if (Array.isArray(values)) {
        for (const value of values)
          if (typeof value === "string") this.#words.add(value);
          else this.#types.add(typeOf(value));
      } else if (schema.type) for (const type of [schema.type].flat()) this.#types.add(type);
      else if (schema.properties) this.#types.add("object");
      else if (schema.items) this.#types.add("array");
      else if (isChoice && choices.length + parts.length === 0) this.#types.add("string");
      else {
        for (const choice of choices) pending.set(choice, true);
        for (const part of parts) if (!pending.has(part)) pending.set(part, false);
      }
    }
  }

  #coerceString(text: string, depth: number): unknown {
    if (this.#types.has("string") || this.#words.has(text)) return text;
    const once = parseQuoted(text);
    // Some models quote a value twice.
    const value = typeof once === "string" ? parseQuoted(once) : once;
    const type = typeOf(value);
    const isWanted = this.#types.has(type) || (type === "integer" && this.#types.has("number"));
    if (!isWanted || value === undefined || nestsDeeperThan(value, MAX_JSON_DEPTH - depth))
      return text;
    return this.coerce(value, depth);
  }

  #coerceChild(key: string | number, value: unknown, depth: number): unknown {
    if (!this.#children.has(key) && this.#walk.slots < MAX_SLOTS) {
      const schemas = this.#schemas.map((schema) => childSchema(schema, key));
      this.#children.set(key, new Slot(this.#walk, objectsIn(schemas)));
    }
    const slot = this.#children.get(key);
    return slot ? slot.coerce(value, depth + 1) : value;
  }
}

function childSchema(schema: JsonObject, key: string | number): unknown {
  if (typeof key === "number")
    return (Array.isArray(schema.prefixItems) && schema.prefixItems[key]) || schema.items;
  const properties = propertiesOf(schema);
  if (Object.hasOwn(properties, key)) return properties[key];
  // A server's patterns are never run, so with any of them the key's schema is not known.
  return schema.patternProperties ? undefined : schema.additionalProperties;
}

/**
 * @example
 * const schema = { properties: { labels: { type: "array" }, title: { type: "string" } } };
 * coerceArguments({ labels: '["bug"]', title: "[1]" }, schema); // { labels: ["bug"], title: "[1]" }
 */
export function coerceArguments(input: JsonObject, schema: JsonObject): JsonObject {
  return new Slot({ root: schema, slots: 0 }, [schema]).coerce(input, 0) as JsonObject;
}
