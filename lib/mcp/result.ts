// Reads what any server answered to a call. The call has run by now, so no shape is refused: what
// follows the protocol is read as it says, and the model gets the rest as JSON.

import { byteLength, isJsonObject, type JsonObject } from "../../schema/common.ts";
import { MAX_ATTACHMENTS, MAX_RESULT_BYTES } from "../../schema/limits.ts";
import type { Attachment } from "../../schema/messages.ts";
import type { ToolResult } from "../../schema/tools.ts";
import { plainBase64, plainMediaType, sniffMediaType, textIn } from "../documents/media.ts";
import { nestsDeeperThan, parseJson } from "../text/text.ts";
import { OversizedError } from "./fetch.ts";

/** Deeper JSON would overflow the stack when it is compared or written. */
const MAX_VALUE_DEPTH = 500;
const MAX_FILE_NAME_LENGTH = 200;
/** Shorter data could equal an ordinary value by chance, and costs the model little. */
const MIN_ELIDED_LENGTH = 64;

/** Each comparison may walk the whole structure, so a result of many blocks has only its last compared. */
const MAX_COMPARED_TEXTS = 8;

const PROTOCOL_FIELDS = new Set(["content", "structuredContent", "isError", "resultType", "_meta"]);

type Piece = string | Attachment;

function stringIn(...values: unknown[]): string | undefined {
  return values.find((value) => typeof value === "string");
}

/** A file that is attached is not written out a second time. */
function asJson(value: unknown, files: Attachment[] = []): string {
  if (nestsDeeperThan(value, MAX_VALUE_DEPTH))
    return `[JSON that nests deeper than ${MAX_VALUE_DEPTH} levels was left out]`;
  const isAttached = (text: unknown): boolean =>
    files.some(({ data }) => data.length >= MIN_ELIDED_LENGTH && data === text);
  return JSON.stringify(value, (_key, child: unknown) =>
    isAttached(child) ? "[attached file]" : child,
  );
}

function named(uri: string | undefined, text: string): string {
  return uri ? `${uri}:\n${text}` : text;
}

function readFile(encoded: string, label: string, uri?: string): Piece {
  const data = plainBase64(encoded);
  if (data === null) return named(uri, "[A file that is not valid base64 was left out]");
  const sniffed = sniffMediaType(data);
  const text = sniffed ? null : textIn(data, label);
  if (text !== null) return named(uri, text);
  const name = uri?.slice(0, MAX_FILE_NAME_LENGTH);
  return { media_type: sniffed ?? plainMediaType(label), name, data };
}

/** A block is known by its fields, since its `type` may be missing, misspelt or new. */
function readBlock(block: unknown): Piece {
  if (!isJsonObject(block)) return stringIn(block) ?? asJson(block);
  // `source` is where Anthropic's own blocks keep a file, and some servers pass those on.
  const fields = [block.resource, block.source].find(isJsonObject) ?? block;
  const uri = stringIn(fields.uri);
  const label = stringIn(fields.mimeType, fields.mime_type, fields.media_type);
  const isFile = label !== undefined || block.type === "image" || block.type === "audio";
  const encoded = stringIn(fields.blob, isFile && fields.data);

  if (encoded && !fields.text) return readFile(encoded, label ?? "", uri);
  if (block.type === "resource_link" && uri) {
    const description = stringIn(block.description);
    const link = `[${stringIn(block.name, block.title) ?? uri}](${uri})`;
    return description ? `${link}: ${description}` : link;
  }
  const holdsText = block.type === "text" || block.type === "resource" || !block.type;
  if (holdsText && typeof fields.text === "string") return named(uri, fields.text);
  if (block.type === "text" && "text" in block)
    return block.text === null || block.text === undefined ? "" : asJson(block.text);
  return asJson(block);
}

/** Whether both say the same, in any order of keys, and whether or not `text` is written as JSON. */
function says(text: unknown, value: unknown): boolean {
  if (text === value) return true;
  if (typeof text === "string") return typeof value !== "string" && says(parseJson(text), value);
  if (typeof text !== "object" || typeof value !== "object" || !text || !value) return false;
  const entries = Object.entries(value);
  return (
    entries.length === Object.keys(text).length &&
    entries.every(([key, child]) => says((text as JsonObject)[key], child))
  );
}

/** Server SDKs wrap a value that is no object in one field, such as `result` or `content`. */
function isRepeated(structured: unknown, blocks: unknown[], texts: string[]): boolean {
  if (nestsDeeperThan(structured, MAX_VALUE_DEPTH)) return false;
  const fields = isJsonObject(structured) ? Object.values(structured) : null;
  if (fields?.length === 0) return blocks.length > 0;
  const forms = fields?.length === 1 ? [structured, fields[0]] : [structured];
  const shown = [
    ...texts.slice(-MAX_COMPARED_TEXTS),
    texts,
    blocks,
    ...(texts.length > 1 ? [texts.join("\n")] : []),
  ];
  return blocks.length > 0 && shown.some((text) => forms.some((form) => says(text, form)));
}

function withStructured(
  structured: unknown,
  { blocks, texts, files }: { blocks: unknown[]; texts: string[]; files: Attachment[] },
): string[] {
  if (structured === null || structured === undefined) return texts;
  if (isRepeated(structured, blocks, texts)) return texts;
  const json = asJson(structured, files);
  if (typeof structured === "object" && texts.some((text) => text.includes(json))) return texts;
  const fields = new Set(isJsonObject(structured) ? Object.values(structured) : []);
  return [...texts.filter((text) => !fields.has(text)), json];
}

/** What a result with neither `content` nor `structuredContent` holds in their place. */
function otherFields(result: JsonObject): JsonObject | undefined {
  const others = Object.entries(result).filter(([key]) => !PROTOCOL_FIELDS.has(key));
  return others.length > 0 ? Object.fromEntries(others) : undefined;
}

/** It throws only for a result that is too large. */
export function readResult(answer: unknown): ToolResult {
  const result = isJsonObject(answer) ? answer : { content: answer };
  const blocks = [result.content].flat().filter((block) => block !== null && block !== undefined);
  const pieces = blocks.map(readBlock).filter((piece) => piece !== "");
  const attachments = pieces.filter((piece) => typeof piece !== "string");
  const leftOut = attachments.splice(MAX_ATTACHMENTS).length;
  const structured =
    result.structuredContent ??
    result.structured_content ??
    (pieces.length === 0 ? otherFields(result) : undefined);
  const texts = withStructured(structured, {
    blocks: pieces.length > 0 ? blocks : [],
    texts: pieces.filter((piece) => typeof piece === "string"),
    files: attachments,
  });
  if (leftOut > 0) texts.push(`[${leftOut} more files were left out]`);

  // Remote answers were metered as they were read. This holds in-memory servers to the same limit.
  const text = texts.join("\n");
  const size = attachments.reduce((sum, { data }) => sum + data.length, byteLength(text));
  if (size > MAX_RESULT_BYTES) throw new OversizedError();
  const flag = result.isError ?? result.is_error;
  return { text, attachments, is_error: flag === true || flag === "true" };
}
