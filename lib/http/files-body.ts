// Reads the body of a route that takes `files`: JSON with base64 in it, or a multipart form. The
// files have a limit of their own, and the rest of the body keeps the limit that any route has.

import * as z from "zod";
import type { JsonObject } from "../../schema/common.ts";
import { MAX_MESSAGE_FILE_BYTES, type SentFile, tooManyBytes } from "../../schema/files.ts";
import { invalid, Refusal } from "../runtime/refusal.ts";
import { clip, parseJson } from "../text/text.ts";
import { bodyTooLarge, isForm, parseJsonBody, readAtMost, textOfBody } from "./input.ts";

/** The largest files in base64, with room for wrapped lines and the longest message. */
const MAX_BYTES = 1.45 * MAX_MESSAGE_FILE_BYTES;

const FILE_FIELD = /^files?(\[\])?$/;
/** A file's base64, which `useChat` and OpenAI's clients send as a data URL. */
const FILE_DATA = /"(?:file_)?data"\s*:\s*"[^"]*"?|"data:[^"]*"?/g;
const FORM_NAME = /\r\ncontent-disposition:[^\r]{0,200}filename="([^"\r]*)"/gi;
const LAST_JSON_NAME = /"name"\s*:\s*("(?:[^"\\]|\\.)*")[^{}]*$/;
/** A form is searched this much at a time, since as text its files would take twice their size. */
const SEARCH_BYTES = 1_000_000;
/** Holds a file's name, with what stands around it. */
const HEADER_BYTES = 2048;

function lastNameInForm(bytes: Uint8Array): string | undefined {
  for (let end = bytes.length; end > 0; end -= SEARCH_BYTES) {
    const piece = bytes.subarray(Math.max(0, end - SEARCH_BYTES), end + HEADER_BYTES);
    const name = [...new TextDecoder().decode(piece).matchAll(FORM_NAME)].at(-1)?.[1];
    if (name) return name;
  }
  return undefined;
}

/** Names the file in which a body was cut off, where its name stands before its bytes. */
function tooLarge(start: Uint8Array, isMultipart: boolean, maxBytes: number): Refusal {
  const rest = isMultipart ? "" : new TextDecoder().decode(start).replace(FILE_DATA, "");
  if (rest.length > maxBytes) return bodyTooLarge(maxBytes);
  const name = isMultipart
    ? lastNameInForm(start)
    : parseJson(LAST_JSON_NAME.exec(rest.slice(-HEADER_BYTES))?.[1] ?? "");
  return new Refusal(413, "too_large", tooManyBytes(typeof name === "string" ? name : undefined));
}

async function readWhole(
  request: Request,
  isMultipart: boolean,
  maxBytes: number,
): Promise<Uint8Array<ArrayBuffer>> {
  const { bytes, isWhole } = await readAtMost(request, MAX_BYTES);
  if (!isWhole) throw tooLarge(bytes, isMultipart, maxBytes);
  return bytes;
}

async function readJsonText(request: Request, maxBytes: number): Promise<string> {
  const bytes = await readWhole(request, false, maxBytes);
  const text = textOfBody(bytes);
  if (bytes.length <= maxBytes) return text;
  // This comes before parsing, which takes many times the memory for anything but long strings.
  const dataLength = [...text.matchAll(FILE_DATA)].reduce((sum, [data]) => sum + data.length, 0);
  if (bytes.length - dataLength > maxBytes) throw bodyTooLarge(maxBytes);
  return text;
}

async function readForm(request: Request, maxBytes: number): Promise<FormData> {
  const headers = { "content-type": request.headers.get("content-type") ?? "" };
  const body = new Response(await readWhole(request, true, maxBytes), { headers });
  return body.formData().catch(() => {
    throw new Refusal(400, "invalid_form", "The request body is not a valid multipart form.");
  });
}

/** A form has only text, so a field that takes a list or an object is given as JSON. */
function fieldValue(schema: z.ZodType, name: string, text: string): unknown {
  const field = schema instanceof z.ZodObject ? (schema.shape[name] as z.ZodType) : undefined;
  const issues = field?.safeParse?.("").error?.issues ?? [];
  // Browsers send every line break of a field as CRLF.
  if (!issues.some(({ code }) => code === "invalid_type")) return text.replaceAll("\r\n", "\n");
  if (parseJson(text) === undefined) throw invalid(name, "must be JSON");
  return parseJsonBody(text);
}

async function fieldsOf(form: FormData, schema: z.ZodType, maxBytes: number): Promise<JsonObject> {
  const fields = new Map<string, unknown>();
  const files: SentFile[] = [];
  let size = 0;
  for (const [name, value] of form) {
    if (FILE_FIELD.test(name)) {
      // A browser sends a file input in which nothing was chosen as an empty file with no name.
      if (typeof value === "string" ? value === "" : value.name === "" && value.size === 0)
        continue;
      if (typeof value === "string") throw invalid(name, "must be a file, with a filename");
      const data = new Uint8Array(await value.arrayBuffer());
      // Browsers and curl write a quote in a file's name like this, and workerd leaves it so.
      files.push({ name: value.name.replaceAll("%22", '"'), media_type: value.type, data });
      continue;
    }
    const blob = new Blob([value]);
    size += blob.size;
    if (size > maxBytes) throw bodyTooLarge(maxBytes);
    if (fields.has(name)) throw invalid(clip(name, 200), "is given twice");
    fields.set(name, fieldValue(schema, name, await blob.text()));
  }
  return { ...Object.fromEntries(fields), ...(files.length > 0 && { files }) };
}

/** The body as `schema` is to check it. `maxBytes` is the limit on all but the files. */
export async function readFilesBody(
  request: Request,
  schema: z.ZodType,
  maxBytes: number,
): Promise<unknown> {
  if (isForm(request)) return fieldsOf(await readForm(request, maxBytes), schema, maxBytes);
  return parseJsonBody(await readJsonText(request, maxBytes));
}
