import * as z from "zod";
import { formatBytes, MAX_PAGE_SIZE, MAX_TEXT_BYTES } from "./limits.ts";

export const JsonObject = z.record(z.string(), z.unknown());
export type JsonObject = z.infer<typeof JsonObject>;

export function isJsonObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

const NOT_ASCII = /[\u0080-\uffff]/;
const encoder = new TextEncoder();

/** The length of `text` in UTF-8, which is what every size limit counts. */
export function byteLength(text: string): number {
  return NOT_ASCII.test(text) ? encoder.encode(text).length : text.length;
}

export function textUpTo(maxBytes: number): z.ZodString {
  return z.string().refine((text) => byteLength(text) <= maxBytes, {
    error: `is longer than the limit of ${formatBytes(maxBytes)}`,
    params: { tooLarge: true },
  });
}

/**
 * Keeps a long text's limit out of a tool's JSON Schema, while zod still enforces it. llama.cpp
 * cannot build its grammar from a `maxLength` of 2,000 or more.
 */
export const UNSTATED_LENGTH = { maxLength: undefined };

export const MessageText = textUpTo(MAX_TEXT_BYTES).regex(/\S/, "must not be blank");

export const Slug = z
  .string()
  .regex(
    /^[A-Za-z0-9][A-Za-z0-9_-]{0,63}$/,
    "must be 1 to 64 letters, digits, hyphens or underscores, and start with a letter or digit",
  );

export function distinctList<Item extends z.ZodObject>(
  item: Item,
  key: string,
  max: number,
): z.ZodArray<Item> {
  return z
    .array(item)
    .max(max, `has more than the limit of ${max} entries`)
    .refine(
      (items: JsonObject[]) => new Set(items.map((entry) => entry[key])).size === items.length,
      `has two entries with the same ${key}`,
    );
}

export const Time = z.iso.datetime({ offset: true });

export const PageQuery = z.strictObject({
  limit: z.coerce.number().int().min(1).max(MAX_PAGE_SIZE).default(50),
  // The longest are those that are an actor, an owner or a model.
  cursor: z.string().min(1).max(400).optional(),
});
export type PageQuery = z.infer<typeof PageQuery>;

/** For a list whose cursors have a form that its query relies on. */
export function cursorLike(form: RegExp): z.ZodOptional<z.ZodString> {
  return z.string().regex(form, "must be the next_cursor of an earlier page").optional();
}
export const IdCursor = cursorLike(/^\d{1,15}$/);

export const NextCursor = z.string().nullable();

export const ErrorBody = z.object({ error: z.object({ code: z.string(), message: z.string() }) });
export type ErrorBody = z.infer<typeof ErrorBody>;
