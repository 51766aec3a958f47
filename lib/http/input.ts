// Reads a request's body within a limit, and words what is wrong with it for its sender.

import * as z from "zod";
import { MAX_BODY_BYTES, MAX_JSON_DEPTH } from "../../schema/limits.ts";
import { invalid, Refusal, tooLarge } from "../runtime/refusal.ts";
import { clip, decodeText, nestsDeeperThan } from "../text/text.ts";

/** A sender that is cut off mid-upload sees a broken pipe, and never the refusal. */
const MAX_DISCARDED_BYTES = 4 * MAX_BODY_BYTES;

/** The body of a route that takes none. A field is refused, or its sender would think it was used. */
export const NoBody = z.strictObject({}).nullable();

export function bodyTooLarge(maxBytes: number): Refusal {
  return tooLarge("The request body", maxBytes);
}

/** Reads a body, and keeps no more of it than `maxBytes`. */
export async function readAtMost(
  request: Pick<Request, "body">,
  maxBytes: number,
): Promise<{ bytes: Uint8Array<ArrayBuffer>; isWhole: boolean }> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of (request.body ?? []) as AsyncIterable<Uint8Array>) {
    size += chunk.length;
    if (size <= maxBytes) chunks.push(chunk);
    else if (size > maxBytes + MAX_DISCARDED_BYTES) break;
  }

  const bytes = new Uint8Array(chunks.reduce((sum, { length }) => sum + length, 0));
  let offset = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, offset);
    offset += chunk.length;
  }
  return { bytes, isWhole: size <= maxBytes };
}

/** `what` is the refusal's name for a body that is too large. */
export async function readBody(
  request: Pick<Request, "body">,
  maxBytes = MAX_BODY_BYTES,
  what = "The request body",
): Promise<Uint8Array<ArrayBuffer>> {
  const { bytes, isWhole } = await readAtMost(request, maxBytes);
  if (!isWhole) throw tooLarge(what, maxBytes);
  return bytes;
}

export function isForm({ headers }: Request): boolean {
  return /^multipart\/form-data\b/i.test(headers.get("content-type") ?? "");
}

export function textOfBody(bytes: Uint8Array): string {
  const text = decodeText(bytes);
  if (text === null)
    throw new Refusal(
      400,
      "invalid_encoding",
      "The request body is not valid UTF-8. Save it as UTF-8.",
    );
  return text;
}

export async function readText(request: Request, maxBytes?: number): Promise<string> {
  return textOfBody(await readBody(request, maxBytes));
}

/** An empty body reads as `{}`. */
export function parseJsonBody(text: string): unknown {
  let value: unknown;
  try {
    value = text.trim() ? JSON.parse(text) : {};
  } catch (error) {
    // The parser's own message quotes the body, which may hold a secret.
    const place = /line \d+ column \d+/.exec(String(error));
    throw new Refusal(
      400,
      "invalid_json",
      `The request body is not valid JSON${place ? ` at ${place[0]}` : ""}.`,
    );
  }
  if (nestsDeeperThan(value, MAX_JSON_DEPTH)) {
    throw new Refusal(
      400,
      "too_deep",
      `The request body nests deeper than the limit of ${MAX_JSON_DEPTH} levels.`,
    );
  }
  return value;
}

/** Words zod's own findings so that they read on from a field's name. */
function wordIssue(issue: z.core.$ZodRawIssue): string {
  switch (issue.code) {
    case "invalid_type":
      return issue.input === undefined ? "is required" : `must be of type ${issue.expected}`;
    case "invalid_value":
      return `must be one of ${issue.values.join(", ")}`;
    case "too_big":
      return `is past the limit of ${issue.maximum}${issue.origin === "string" ? " characters" : ""}`;
    case "too_small":
      return issue.origin === "number" ? `must be at least ${issue.minimum}` : "must not be empty";
    case "invalid_format":
      return issue.format === "datetime"
        ? "must be an ISO 8601 time"
        : `must be a valid ${issue.format}`;
    default:
      return "is not valid";
  }
}

/** Parses input at the boundary. The refusal names the first field that is wrong. */
export function parseInput<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
): z.infer<Schema> {
  const result = schema.safeParse(input, { error: wordIssue });
  if (result.success) return result.data;

  // A misspelt field explains the missing one, so it goes first.
  const { issues } = result.error;
  const unknown = issues.find((issue) => issue.code === "unrecognized_keys");
  if (unknown)
    throw invalid(clip([...unknown.path, unknown.keys[0]].join("."), 200), "is not a known field");

  const [issue] = issues;
  const refusal = invalid(
    clip(issue?.path.join(".") || "The request body", 200),
    issue?.message ?? "is not valid",
  );
  if (issue?.code === "custom" && issue.params?.tooLarge)
    throw new Refusal(413, "too_large", refusal.message);
  throw refusal;
}

/** A name in a path is escaped, since it may hold a slash, a question mark or an @. */
export function nameIn(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    throw invalid("The name in the path", "must be percent-encoded");
  }
}
