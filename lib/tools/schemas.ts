// Rewrites a tool's JSON Schema into the subset that every model provider accepts. One schema that
// a provider refuses would fail the whole request.

import { isJsonObject, type JsonObject } from "../../schema/common.ts";
import { inCurrentDraft, requiredOf } from "./drafts.ts";

const SCHEMA_MAPS = new Set([
  "properties",
  "patternProperties",
  "dependentSchemas",
  "dependencies",
]);
const SCHEMA_HOLDERS = new Set([
  "anyOf",
  "oneOf",
  "allOf",
  "not",
  "if",
  "then",
  "else",
  "items",
  "prefixItems",
  "contains",
  "contentSchema",
  "unevaluatedItems",
  "additionalProperties",
  "unevaluatedProperties",
  "propertyNames",
]);
/** Definitions are rebuilt from the references that use them; the rest mean nothing to a model. */
const DROPPED = new Set(["$schema", "$id", "$anchor", "$comment", "$defs", "definitions"]);
/** Providers refuse these at the root. */
const NOT_AT_ROOT = new Set(["$ref", "anyOf", "oneOf", "allOf", "not", "enum", "const"]);
/** References that fan out at the root could otherwise multiply without end. */
const MAX_ROOT_BRANCHES = 256;

/**
 * How many characters a rewrite may handle: a multiple of the schema's own, within bounds. References
 * let a small schema name the same large part again and again, which would cost seconds of CPU.
 */
const WORK = { factor: 64, least: 64 * 1024, most: 4 * 1024 * 1024 };
const MAX_DEFINITION_NAME_LENGTH = 128;

export class SchemaTooComplexError extends Error {
  override name = "SchemaTooComplexError";
  override message = "inputSchema is too large once its references are followed";
}

/** Takes from a rewrite's allowance, and throws once that is used up. */
type Spend = (characters: number) => void;

function allowanceFor(schema: JsonObject): Spend {
  let left = Math.min(WORK.least + WORK.factor * JSON.stringify(schema).length, WORK.most);
  return (characters) => {
    left -= characters;
    if (left < 0) throw new SchemaTooComplexError();
  };
}

export function objectsIn(value: unknown): JsonObject[] {
  return Array.isArray(value) ? value.filter(isJsonObject) : [];
}

export function propertiesOf(schema: JsonObject): JsonObject {
  return isJsonObject(schema.properties) ? schema.properties : {};
}

/** A pointer should be percent-encoded, but generators also write a name such as `100%` as it is. */
function keyOf(token: string): string {
  const unescaped = token.replaceAll("~1", "/").replaceAll("~0", "~");
  try {
    return decodeURIComponent(unescaped);
  } catch {
    return unescaped;
  }
}

/** Follows a pointer within `root`. Any other reference, such as a URL, leads nowhere. */
export function resolve(root: JsonObject, reference: unknown): JsonObject | null {
  if (typeof reference !== "string" || !/^#(\/|$)/.test(reference)) return null;
  let node: unknown = root;
  for (const token of reference.split("/").slice(1)) {
    const key = keyOf(token);
    if (typeof node !== "object" || node === null || !Object.hasOwn(node, key)) return null;
    node = (node as JsonObject)[key];
  }
  return isJsonObject(node) ? node : null;
}

/** One object schema for all of `branches`, or for any of them. */
function merge(branches: JsonObject[], keyword: "allOf" | "anyOf", spend: Spend): JsonObject {
  const variants = new Map<string, Map<string, unknown>>();
  for (const [name, schema] of branches.flatMap((branch) => Object.entries(propertiesOf(branch)))) {
    const json = JSON.stringify(schema);
    spend(name.length + json.length);
    variants.set(name, (variants.get(name) ?? new Map()).set(json, schema));
  }
  const properties = [...variants].map(([name, distinct]) => {
    const schemas = [...distinct.values()];
    return [name, schemas.length === 1 ? schemas[0] : { [keyword]: schemas }];
  });
  const demands = new Map<string, number>();
  for (const name of branches.flatMap(requiredOf)) {
    spend(name.length + 1);
    demands.set(name, (demands.get(name) ?? 0) + 1);
  }
  const required = [...demands.keys()].filter(
    (name) => keyword === "allOf" || demands.get(name) === branches.length,
  );
  return { properties: Object.fromEntries(properties), ...(required.length > 0 && { required }) };
}

/** Folds a root's reference and combinators into one object schema. */
function flattenRoot(root: JsonObject, spend: Spend): JsonObject {
  let budget = MAX_ROOT_BRANCHES;
  const flatten = (schema: JsonObject, ancestors: JsonObject[]): JsonObject => {
    if (ancestors.includes(schema) || budget-- <= 0) return {};
    if (schema !== root) spend(JSON.stringify(schema).length);
    const inner = (branch: JsonObject): JsonObject => flatten(branch, [...ancestors, schema]);
    const own = Object.fromEntries(Object.entries(schema).filter(([key]) => !NOT_AT_ROOT.has(key)));
    const referenced = objectsIn([resolve(root, schema.$ref)]).map(inner);
    const alternatives = [schema.anyOf, schema.oneOf]
      .map((branches) => objectsIn(branches).filter((branch) => branch.type !== "null"))
      .filter((branches) => branches.length > 0)
      .map((branches) => merge(branches.map(inner), "anyOf", spend));
    const others = [...referenced, ...objectsIn(schema.allOf).map(inner), ...alternatives];
    return others.length === 0
      ? own
      : { ...referenced[0], ...own, ...merge([own, ...others], "allOf", spend) };
  };
  return { ...flatten(root, []), type: "object" };
}

/** Copies schemas with their gaps filled, and gathers every reference's target under `$defs`. */
class Rewriter {
  readonly #names = new Map<JsonObject, string>();
  readonly #taken = new Set<string>();
  readonly #spend: Spend;
  readonly #root: JsonObject;

  constructor(root: JsonObject, spend: Spend) {
    this.#root = root;
    this.#spend = spend;
  }

  /** The targets of all references so far, and of those in them. A loop, as a chain can be long. */
  definitions(): [string, JsonObject][] {
    const definitions: [string, JsonObject][] = [];
    for (const [target, name] of this.#names) {
      this.#spend(JSON.stringify(target).length);
      definitions.push([name, this.rewrite(target)]);
    }
    return definitions;
  }

  rewrite(schema: JsonObject): JsonObject {
    const copy = Object.fromEntries(
      Object.entries(inCurrentDraft(schema)).flatMap(([key, value]) => this.#keyword(key, value)),
    );
    const types = [copy.type].flat();
    if (types.includes("object") && !isJsonObject(copy.properties)) copy.properties = {};
    if (types.includes("array")) copy.items ??= {};
    return copy;
  }

  #keyword(key: string, value: unknown): [string, unknown][] {
    if (DROPPED.has(key)) return [];
    if (key === "$ref") {
      const target = resolve(this.#root, value);
      // Without its reference the schema takes any value, which is all that can be known of it.
      return target ? [[key, `#/$defs/${this.#define(target, String(value))}`]] : [];
    }
    if (SCHEMA_HOLDERS.has(key)) return [[key, this.#child(value)]];
    if (!SCHEMA_MAPS.has(key) || !isJsonObject(value)) return [[key, value]];
    return [
      [
        key,
        Object.fromEntries(
          Object.entries(value).map(([name, child]) => [name, this.#child(child)]),
        ),
      ],
    ];
  }

  #child(value: unknown): unknown {
    if (Array.isArray(value)) return value.map((item) => this.#child(item));
    return isJsonObject(value) ? this.rewrite(value) : value;
  }

  #define(target: JsonObject, reference: string): string {
    const known = this.#names.get(target);
    if (known) return known;
    const word = reference.replace(/^.*[#/]/s, "").slice(0, MAX_DEFINITION_NAME_LENGTH);
    let name = word.replace(/[^\w.-]/g, "_") || "root";
    while (this.#taken.has(name)) name += `_${this.#taken.size}`;
    this.#names.set(target, name);
    this.#taken.add(name);
    return name;
  }
}

/** Rewrites a tool's input schema into the plain object schema that every provider takes. */
export function portableSchema(schema: JsonObject): JsonObject {
  const spend = allowanceFor(schema);
  const rewriter = new Rewriter(schema, spend);
  const portable = rewriter.rewrite(flattenRoot(schema, spend));
  const definitions = rewriter.definitions();
  if (definitions.length > 0) portable.$defs = Object.fromEntries(definitions);
  return portable;
}
