// What a chat or an assistant may ask of a model's replies.

import * as z from "zod";
import { byteLength, JsonObject } from "./common.ts";
import { CheckedSchema, SchemaProblem } from "./json-schema.ts";
import { formatBytes } from "./limits.ts";

export const ModelParams = z
  .strictObject({
    temperature: z.number().min(0).max(2),
    top_p: z.number().min(0).max(1),
    max_output_tokens: z.int().min(1).max(1_000_000),
    reasoning_effort: z.enum(["none", "minimal", "low", "medium", "high", "xhigh", "max"]),
  })
  .partial();
export type ModelParams = z.infer<typeof ModelParams>;

/** Every request of a turn carries the schema, and most carry it twice. */
const MAX_OUTPUT_SCHEMA_BYTES = 64 * 1024;
/** A model that has missed a schema three times will go on doing so, at full price. */
export const MAX_OUTPUT_CORRECTIONS = 2;

/** A JSON Schema for the value that a turn must end with. A refusal names the place that is wrong. */
export const OutputSchema = JsonObject.superRefine((schema, context) => {
  try {
    if (byteLength(JSON.stringify(schema)) > MAX_OUTPUT_SCHEMA_BYTES) {
      const limit = formatBytes(MAX_OUTPUT_SCHEMA_BYTES);
      throw new SchemaProblem([], `is larger than the limit of ${limit}`);
    }
    new CheckedSchema(schema);
  } catch (error) {
    if (!(error instanceof SchemaProblem)) throw error;
    context.addIssue({ code: "custom", path: error.path, message: error.message });
  }
});

/** The value that a turn with an output schema completed with. It may be null, and is otherwise absent. */
export const Output = z.unknown().optional();
