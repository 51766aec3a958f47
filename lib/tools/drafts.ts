import type { JsonObject } from "../../schema/common.ts";

const BOUNDS = [
  ["minimum", "exclusiveMinimum"],
  ["maximum", "exclusiveMaximum"],
] as const;

export function requiredOf({ required }: JsonObject): string[] {
  const names: unknown[] = Array.isArray(required) ? required : [];
  return [...new Set(names.filter((name) => typeof name === "string"))];
}

/**
 * Says in JSON Schema 2020-12 what a schema's own keywords say in an older draft. Servers still
 * write those, and Anthropic refuses a whole request for one tool that is not valid 2020-12.
 */
export function inCurrentDraft(schema: JsonObject): JsonObject {
  const { additionalItems, ...current } = schema;
  // Draft 7's tuple.
  if (Array.isArray(schema.items)) {
    if (schema.items.length > 0) current.prefixItems = schema.items;
    current.items = additionalItems ?? {};
  }
  // Draft 4's `exclusiveMinimum: true`, beside its `minimum`.
  for (const [bound, exclusive] of BOUNDS) {
    if (typeof schema[exclusive] !== "boolean") continue;
    if (schema[exclusive] && typeof schema[bound] === "number") {
      current[exclusive] = schema[bound];
      delete current[bound];
    } else delete current[exclusive];
  }
  // Draft 3's `required: true`.
  if (Array.isArray(schema.required)) current.required = requiredOf(schema);
  else delete current.required;
  return current;
}
