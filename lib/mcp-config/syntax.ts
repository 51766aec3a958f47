// Parses a config file's text, and forgives what a copy from a manual brings along.

import {
  createScanner,
  getNodeValue,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from "jsonc-parser";
import { parse as parseToml, TomlError } from "smol-toml";
import { preview } from "../text/text.ts";

/** No problem quotes the file, since any line of it may hold a secret. */
type Parsed = { document: unknown } | { problem: string };

const JSON_PROBLEMS: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  CommaExpected: "a comma is missing before this",
  ColonExpected: "a colon is missing",
  PropertyNameExpected: "a name in double quotes is expected",
  ValueExpected: "a value is missing",
  CloseBraceExpected: "a closing } is missing",
  CloseBracketExpected: "a closing ] is missing",
  EndOfFileExpected: "there is more after the closing }",
  UnexpectedEndOfString: "a closing quote is missing",
  UnexpectedEndOfComment: "a comment is never closed",
  InvalidEscapeCharacter: "a backslash in a string must be doubled",
  InvalidUnicode: "a backslash in a string must be doubled",
  InvalidCharacter: "a string holds a tab or another control character",
  InvalidSymbol: 'names and text must be in straight double quotes (")',
};

/** Server names lie no deeper than this, and a repeat among them loses a server. */
const REPEAT_DEPTH = 3;
const MAX_REPEATS = 20;

/** Whether the first line that is no comment is a table's header or a `key =`. */
function isToml(text: string): boolean {
  const line = /^[^\S\n]*([^#\s].*)/m.exec(text)?.[1] ?? "";
  return /^(\[\[? *["']?[\w-]|(?:[\w. \t-]|"[^"\\]*"|'[^']*'){1,200}=)/.test(line);
}

/** A string or a comment, in either syntax, or else a space that only looks like one. */
const PASTED_SPACE =
  /("(?:[^"\\\n]|\\.)*"?|'[^'\n]*'?|(?:\/\/|#).*|\/\*[^]*?(?:\*\/|$))|[\u00a0\u200b\u202f\u3000\ufeff]/g;

/** What a copy from a web page brings along. Each line and column stays where it was. */
function withoutPasteMarks(text: string): string {
  return text
    .replace(/^ *```\w* *$/gm, "")
    .replace(PASTED_SPACE, (_match, kept?: string) => kept ?? " ");
}

/** Manuals often show `"mcpServers": { ... }` without the braces around it. */
function lacksBraces(text: string): boolean {
  const scanner = createScanner(text, true);
  const nextStart = (): string => {
    scanner.scan();
    return text.charAt(scanner.getTokenOffset());
  };
  return nextStart() === '"' && nextStart() === ":";
}

function placeOf(text: string, offset: number): string {
  const lines = text.slice(0, offset).split("\n");
  return `line ${lines.length}, column ${(lines.at(-1) ?? "").length + 1}`;
}

function repeatedKeys(node: Node | undefined, depth: number): Node[] {
  if (node?.type !== "object" || depth === 0) return [];
  const seen = new Set<unknown>();
  return (node.children ?? []).flatMap(({ children: [key, value] = [] }) => {
    const repeated = key && seen.has(key.value) ? [key] : [];
    seen.add(key?.value);
    return [...repeated, ...repeatedKeys(value, depth - 1)];
  });
}

function readJson(text: string, warnings: string[]): Parsed {
  const shift = lacksBraces(text) ? 1 : 0;
  const errors: ParseError[] = [];
  const tree = parseTree(shift ? `{${text}\n}` : text, errors, { allowTrailingComma: true });
  const [first] = errors;
  if (first) {
    const cause = JSON_PROBLEMS[printParseErrorCode(first.error)] ?? "this is not a JSON value";
    const place = placeOf(text, first.offset - shift);
    return { problem: `The file is not valid JSON at ${place}: ${cause}.` };
  }
  for (const { value, offset } of repeatedKeys(tree, REPEAT_DEPTH).slice(0, MAX_REPEATS)) {
    const place = placeOf(text, offset - shift);
    warnings.push(`${preview(String(value), 80)} is repeated at ${place}. Only the last counts.`);
  }
  return { document: tree && getNodeValue(tree) };
}

/** Reads JSON, with comments and trailing commas, or TOML. */
export function parseConfig(saved: string, warnings: string[]): Parsed {
  const text = withoutPasteMarks(saved);
  if (!text.trim()) return { problem: "The file is empty." };
  try {
    return isToml(text) ? { document: parseToml(text) } : readJson(text, warnings);
  } catch (error) {
    if (error instanceof RangeError) return { problem: "The file nests too deeply to be read." };
    if (!(error instanceof TomlError)) throw error;
    const cause = /^(?:Invalid TOML document: )?(.*)/.exec(error.message)?.[1];
    const place = `line ${error.line}, column ${error.column}`;
    return { problem: `The file is not valid TOML at ${place}: ${cause}.` };
  }
}
