// Checks that a JSON Schema is one that values can be held to. Validators take a malformed schema
// without a word, and then pass every value or throw in the middle of a turn.

import { isJsonObject, type JsonObject } from "./common.ts";

/** Providers take about ten levels, and a request body that holds many more cannot be read. */
const MAX_SCHEMA_DEPTH = 20;

export type Subschema = JsonObject | boolean;
type Path = (string | number)[];

export class SchemaProblem extends Error {
  override name = "SchemaProblem";
  readonly path: Path;

  constructor(path: Path, message: string) {
    super(message);
    this.path = path;
  }
}

const TYPES = ["string", "number", "integer", "boolean", "array", "object", "null"];
const HOLDS_ONE =
  /^(not|if|then|else|items|contains|propertyNames|(additional|unevaluated)(Items|Properties))$/;
const HOLDS_LIST = /^(allOf|anyOf|oneOf|prefixItems)$/;
const HOLDS_MAP =
  /^(properties|patternProperties|dependentSchemas|dependencies|\$defs|definitions)$/;
/** These apply their schemas to the same value, so a loop through them never ends. */
const IN_PLACE = /^(not|if|then|else|allOf|anyOf|oneOf|dependentSchemas|dependencies)$/;

function isNames(value: unknown): boolean {
  return Array.isArray(value) && value.every((name) => typeof name === "string");
}

function isType(value: unknown): boolean {
  const types = [value].flat();
  return types.length > 0 && types.every((type) => TYPES.includes(type as string));
}

/** The keywords that hold no schema, with what each must be. */
const VALUES: [keywords: RegExp, holds: (value: unknown) => boolean, problem: string][] = [
  [/^type$/, isType, `must be one of ${TYPES.join(", ")}, or a list of them`],
  [/^enum$/, (value) => Array.isArray(value) && value.length > 0, "must be a list of values"],
  [/^const$/, () => true, ""],
  [/^required$/, isNames, "must be a list of property names"],
  [
    /^dependentRequired$/,
    (value) => isJsonObject(value) && Object.values(value).every(isNames),
    "must give a list of property names for each property",
  ],
  [
    /^(min|max)(Length|Items|Properties|Contains)$/,
    (value) => Number.isInteger(value) && Number(value) >= 0,
    "must be a whole number, 0 or more",
  ],
  [/^(exclusiveM|m)(in|ax)imum$/, Number.isFinite, "must be a number"],
  [/^multipleOf$/, (value) => Number.isFinite(value) && Number(value) > 0, "must be above 0"],
  [/^uniqueItems$/, (value) => typeof value === "boolean", "must be true or false"],
  [
    /^(pattern|format|title|description|\$(ref|anchor|id|schema))$/,
    (value) => typeof value === "string",
    "must be of type string",
  ],
  [/^\$(dynamic|recursive)Ref$/, () => false, "is not supported. Use $ref"],
];

/**
 * Finds the likes of `(a+)+` and `(\w+\s?)*`: a repeated group that can split one run of characters
 * in any number of ways. Such a pattern can take minutes to fail on a few dozen characters.
 */
function backtracksWithoutEnd(pattern: string): boolean {
  const shape = pattern
    .replace(/\\[pPu]\{[^{}]*\}|\\.|\[(?:\\.|[^\]\\])*\]/gs, "x")
    .replaceAll("(?:", "(")
    .replace(/\{\d+,\}/g, "+");
  return Array.from(shape.matchAll(/\(([^()]*)\)[*+]/g)).some(([, group = ""]) => {
    const needed = group.replace(/[^*+?|][*?]/g, "");
    return /^[^|]\+$/.test(needed) || (needed === "" && group.includes("*"));
  });
}

function checkPattern(pattern: string, path: Path): void {
  try {
    new RegExp(pattern, "u");
  } catch (error) {
    const reason = String(error).split(": ").at(-1);
    throw new SchemaProblem(path, `is not a valid regular expression (${reason})`);
  }
  if (backtracksWithoutEnd(pattern))
    throw new SchemaProblem(
      path,
      "repeats a repetition, as (a+)+ does, which is too slow to check",
    );
}

/** The schemas under one keyword, each with its place below that keyword. */
function childrenOf(keyword: string, value: unknown, path: Path): [Path, unknown][] {
  if (HOLDS_LIST.test(keyword) || (keyword === "items" && Array.isArray(value))) {
    if (!Array.isArray(value) || value.length === 0)
      throw new SchemaProblem(path, "must be a list of schemas");
    return value.map((child, index) => [[index], child]);
  }
  if (!HOLDS_MAP.test(keyword)) return HOLDS_ONE.test(keyword) ? [[[], value]] : [];
  if (!isJsonObject(value)) throw new SchemaProblem(path, "must be an object of schemas");
  return Object.entries(value)
    .filter(([, child]) => keyword !== "dependencies" || !isNames(child))
    .map(([name, child]) => [[name], child]);
}

function isKeyword(name: string): boolean {
  const known = [HOLDS_ONE, HOLDS_LIST, HOLDS_MAP, ...VALUES.map(([keywords]) => keywords)];
  return known.some((keywords) => keywords.test(name));
}

interface Place {
  schema: Subschema;
  path: Path;
  /** The schemas that it applies to its own value, besides that of its `$ref`. */
  inPlace: Place[];
}

/** A schema whose every part has been checked. The constructor throws a `SchemaProblem`. */
export class CheckedSchema {
  readonly root: JsonObject;
  /** By JSON pointer, and by anchor. */
  readonly #places = new Map<string, Place>();
  readonly #ending = new Set<Place>();

  constructor(root: JsonObject) {
    this.root = root;
    const names = Object.keys(root);
    // Such as an example of a value, or a provider's wrapper around a schema. Anything would fit it.
    if (names.length > 0 && !names.some(isKeyword))
      throw new SchemaProblem([], "has no keyword of JSON Schema, such as type or properties");
    this.#visit(root, [], 0);
    for (const place of this.#places.values()) this.#requireEnd(place, []);
  }

  target(reference: string): Subschema | undefined {
    return this.#find(reference)?.schema;
  }

  #find(reference: string): Place | undefined {
    try {
      return this.#places.get(reference) ?? this.#places.get(decodeURIComponent(reference));
    } catch {
      return undefined;
    }
  }

  #visit(schema: unknown, path: Path, depth: number): Place {
    if (typeof schema !== "boolean" && !isJsonObject(schema))
      throw new SchemaProblem(path, 'must be a schema, such as { "type": "string" }');
    if (depth > MAX_SCHEMA_DEPTH)
      throw new SchemaProblem(path, `nests deeper than the limit of ${MAX_SCHEMA_DEPTH} schemas`);
    const place: Place = { schema, path, inPlace: [] };
    const tokens = path.map((key) => String(key).replaceAll("~", "~0").replaceAll("/", "~1"));
    this.#places.set(["#", ...tokens].join("/"), place);

    for (const [keyword, value] of Object.entries(schema)) {
      const at = [...path, keyword];
      const [, holds, problem = ""] = VALUES.find(([keywords]) => keywords.test(keyword)) ?? [];
      if (holds && !holds(value)) throw new SchemaProblem(at, problem);
      if (keyword === "$id" && depth > 0)
        throw new SchemaProblem(at, "is supported only at the root. Use $anchor");
      if (keyword === "$anchor") this.#places.set(`#${String(value)}`, place);
      if (keyword === "pattern") checkPattern(String(value), at);
      for (const [below, child] of childrenOf(keyword, value, at)) {
        if (keyword === "patternProperties") checkPattern(String(below[0]), [...at, ...below]);
        const inner = this.#visit(child, [...at, ...below], depth + 1);
        if (IN_PLACE.test(keyword)) place.inPlace.push(inner);
      }
    }
    return place;
  }

  /** Follows all that applies to one value, which must lead somewhere and never back. */
  #requireEnd(place: Place, trail: Place[]): void {
    if (this.#ending.has(place)) return;
    const { schema, path, inPlace } = place;
    if (trail.includes(place)) {
      const last = trail.findLast((each) => isJsonObject(each.schema) && each.schema.$ref) ?? place;
      throw new SchemaProblem([...last.path, "$ref"], "leads back to itself without end");
    }
    if (trail.length > MAX_SCHEMA_DEPTH * 2)
      throw new SchemaProblem(path, "is at the end of too long a chain of references");
    const reference = isJsonObject(schema) ? schema.$ref : undefined;
    const target = typeof reference === "string" ? this.#find(reference) : null;
    if (target === undefined) {
      const problem = String(reference).startsWith("#")
        ? "points to no schema"
        : "must point inside this schema, as #/$defs/name does. Nothing is fetched";
      throw new SchemaProblem([...path, "$ref"], problem);
    }
    for (const next of target ? [target, ...inPlace] : inPlace)
      this.#requireEnd(next, [...trail, place]);
    this.#ending.add(place);
  }
}
