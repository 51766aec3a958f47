import type { JsonObject } from "../../schema/common.ts";

/** Writes one line of JSON, which Workers Logs indexes by field. The caller redacts the fields. */
export function log(
  level: "info" | "warn" | "error",
  message: string,
  fields: JsonObject = {},
): void {
  console[level](JSON.stringify({ level, message, ...fields }));
}
