// A call's arguments as a person reads them. Whoever approves a call must see what will be sent.

import type { JsonObject } from "../../../schema/common.ts";
import { revealHidden } from "../../../schema/hidden-characters.ts";
import type { ToolCallPart } from "../../../schema/messages.ts";
import { json } from "../format.ts";

interface Argument {
  name: string;
  text: string;
  /** False for a string, which is shown without its quotes and escapes. */
  isJson: boolean;
}

/** A longer list or object is indented. */
const MAX_LINE_LENGTH = 60;

function visible(text: string): string {
  return revealHidden(text, { keepsJoiners: true });
}

/** Keeps every digit of a number. Null in a browser that cannot. */
function parseExactly(text: string): JsonObject | null {
  const { rawJSON } = JSON as { rawJSON?: (source: string) => unknown };
  if (!rawJSON) return null;
  return JSON.parse(text, (_name, value: unknown, context?: { source: string }) =>
    typeof value === "number" && context ? rawJSON(context.source) : value,
  ) as JsonObject;
}

/** A text that is one JSON object or list, indented. Null for any other text. */
export function asIndentedJson(text: string): string | null {
  if (!/^\s*[{[]/.test(text)) return null;
  try {
    const exact = parseExactly(text);
    if (exact) return json(exact);
    JSON.parse(text);
    return text;
  } catch {
    return null;
  }
}

function jsonOf(value: unknown): string {
  const line = JSON.stringify(value);
  return line.length > MAX_LINE_LENGTH ? json(value) : line;
}

export function argumentsOf({
  input,
  input_json,
}: Pick<ToolCallPart, "input" | "input_json">): Argument[] {
  const exact =
    input_json === undefined ? input : (parseExactly(input_json) ?? { JSON: input_json });
  return Object.entries(exact).map(([name, value]) => {
    const isText = typeof value === "string" && value.trim() !== "";
    return { name: visible(name), text: visible(isText ? value : jsonOf(value)), isJson: !isText };
  });
}
