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

function objectsIn(value: unknown): JsonObject[] {
  return Array.isArray(value) ? value.filter(isJsonObject) : [];
}

function propertiesOf(schema: JsonObject): JsonObject {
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
function resolve(root: JsonObject, reference: unknown): JsonObject | null {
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
function merge(branches: JsonObject[], keyword: "allOf" | "anyOf"): JsonObject {
  const variants = new Map<string, Map<string, unknown>>();
  for (const [name, schema] of branches.flatMap((branch) => Object.entries(propertiesOf(branch)))) {
    variants.set(name, (variants.get(name) ?? new Map()).set(JSON.stringify(schema), schema));
  }
  const properties = [...variants].map(([name, distinct]) => {
    const schemas = [...distinct.values()];
    return [name, schemas.length === 1 ? schemas[0] : { [keyword]: schemas }];
  });
  const required = [...new Set(branches.flatMap(requiredOf))].filter(
    (name) => keyword === "allOf" || branches.every((branch) => requiredOf(branch).includes(name)),
  );
  return { properties: Object.fromEntries(properties), ...(required.length > 0 && { required }) };
}

/** Folds a root's reference and combinators into one object schema. */
function flattenRoot(root: JsonObject): JsonObject {
  let budget = MAX_ROOT_BRANCHES;
  const flatten = (schema: JsonObject, ancestors: JsonObject[]): JsonObject => {
    if (ancestors.includes(schema) || budget-- <= 0) return {};
    const inner = (branch: JsonObject): JsonObject => flatten(branch, [...ancestors, schema]);
    const own = Object.fromEntries(Object.entries(schema).filter(([key]) => !NOT_AT_ROOT.has(key)));
    const referenced = objectsIn([resolve(root, schema.$ref)]).map(inner);
    const alternatives = [schema.anyOf, schema.oneOf]
      .map((branches) => objectsIn(branches).filter((branch) => branch.type !== "null"))
      .filter((branches) => branches.length > 0)
      .map((branches) => merge(branches.map(inner), "anyOf"));
    const others = [...referenced, ...objectsIn(schema.allOf).map(inner), ...alternatives];
    return others.length === 0
      ? own
      : { ...referenced[0], ...own, ...merge([own, ...others], "allOf") };
  };
  return { ...flatten(root, []), type: "object" };
}

/** Copies schemas with their gaps filled, and gathers every reference's target under `$defs`. */
class Rewriter {
  readonly definitions = new Map<string, unknown>();
  readonly #names = new Map<JsonObject, string>();
  readonly #root: JsonObject;

  constructor(root: JsonObject) {
    this.#root = root;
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
    let name = reference.replace(/^.*[#/]/, "").replace(/[^\w.-]/g, "_") || "root";
    while (this.definitions.has(name)) name += "_";
    // Named before it is rewritten, so that a recursive reference finds it.
    this.#names.set(target, name);
    this.definitions.set(name, {});
    this.definitions.set(name, this.rewrite(target));
    return name;
  }
}

/** Rewrites a tool's input schema into the plain object schema that every provider takes. */
export function portableSchema(schema: JsonObject): JsonObject {
  const rewriter = new Rewriter(schema);
  const portable = rewriter.rewrite(flattenRoot(schema));
  if (rewriter.definitions.size > 0) portable.$defs = Object.fromEntries(rewriter.definitions);
  return portable;
}
