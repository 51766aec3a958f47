// Looser schemas, for an endpoint that turns them into a grammar or checks them strictly. A tool's
// server still checks its arguments, and the model is told in words what the schema no longer says.

import { isJsonObject, type JsonObject } from "../../../schema/common.ts";
import type { ModelQuirks } from "../../../schema/models.ts";

type Looseness = NonNullable<ModelQuirks["schemas"]>;

const TYPES = ["string", "number", "integer", "boolean", "array", "object", "null"];
const SCHEMA_MAPS = ["properties", "$defs", "patternProperties"];
const SCHEMA_HOLDERS = ["items", "prefixItems", "anyOf", "oneOf", "allOf", "additionalProperties"];
/** All that a bare schema keeps. */
const STRUCTURE = ["type", "description", "properties", "required", "items", "enum", "anyOf"];
/** The keywords that are worth a few words in the description once they are gone. */
const CONSTRAINT = /^(pattern|format|const|default|multipleOf|(exclusiveM|m)(in|ax)\w*)$/;

/** A grammar repeats a rule for each character or item, and nested bounds multiply. */
const MAX_PLAIN_BOUND = 1000;
/** Grammars take only patterns that are anchored, with no escape class and no look-around. */
const PLAIN_PATTERN = /^\^(?!.*(\\[A-Za-z]|\(\?|\{\d{3})).*\$$/s;

function isKept(key: string, value: unknown, looseness: Looseness): boolean {
  if (key === "type") return [value].flat().every((type) => TYPES.includes(String(type)));
  if (looseness === "bare") {
    // Gemini takes only strings here.
    if (key === "enum") return [value].flat().every((item) => typeof item === "string");
    return STRUCTURE.includes(key);
  }
  if (key === "pattern") return PLAIN_PATTERN.test(String(value));
  return !/^(min|max)(Length|Items|Properties)$/.test(key) || Number(value) < MAX_PLAIN_BOUND;
}

function loosenChild(child: unknown, looseness: Looseness): unknown {
  if (Array.isArray(child)) return child.map((item) => loosenChild(item, looseness));
  return isJsonObject(child) ? loosen(child, looseness) : {};
}

/** A `plain` schema lacks only what is known to break grammars. A `bare` one is names and types. */
export function loosen(schema: JsonObject, looseness: Looseness): JsonObject {
  const loose: JsonObject = {};
  const notes: string[] = [];
  for (const [given, value] of Object.entries(schema)) {
    const key = looseness === "bare" && given === "oneOf" ? "anyOf" : given;
    if (!isKept(key, value, looseness)) {
      if (key === "enum" || CONSTRAINT.test(key)) notes.push(`${key}: ${JSON.stringify(value)}`);
    } else if (SCHEMA_MAPS.includes(key) && isJsonObject(value)) {
      const children = Object.entries(value).map(([name, child]) => [
        name,
        loosenChild(child, looseness),
      ]);
      loose[key] = Object.fromEntries(children);
    } else {
      const isSwitch = key === "additionalProperties" && typeof value === "boolean";
      loose[key] =
        SCHEMA_HOLDERS.includes(key) && !isSwitch ? loosenChild(value, looseness) : value;
    }
  }
  if (notes.length === 0) return loose;
  const description = typeof loose.description === "string" ? `${loose.description} ` : "";
  return { ...loose, description: `${description}(${notes.join(", ")})` };
}
