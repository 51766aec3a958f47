import { cutToBytes } from "../../lib/text/text.ts";
import { byteLength } from "../../schema/common.ts";
import { MAX_HOOK_PROMPT_BYTES } from "../../schema/hooks.ts";
import { type HookEvent, valueAt } from "./event.ts";

const PLACEHOLDER = /\{\{([^{}]*)\}\}/g;
const CUT_MARK = "… [cut]";

interface Rendered {
  text: string;
  /** The paths at which the event has nothing. They are rendered as nothing. */
  missing: string[];
}

export function pathsIn(template: string): string[] {
  return Array.from(template.matchAll(PLACEHOLDER), ([, path = ""]) => path.trim());
}

function asText(value: unknown): string {
  if (value === undefined || value === null) return "";
  return typeof value === "string" ? value : JSON.stringify(value);
}

/** The most that each value may take so that all fit in `room`. Only the longest lose anything. */
function fairShare(sizes: number[], room: number): number {
  let left = room;
  for (const [index, size] of sizes.toSorted((a, b) => a - b).entries()) {
    const share = Math.floor(left / (sizes.length - index));
    if (size > share) return share;
    left -= size;
  }
  return Infinity;
}

/**
 * Fills in a template in one pass, so that braces in a payload stay text. Where the result would be
 * too long, values are cut and the template's own words are not.
 */
export function render(template: string, event: HookEvent): Rendered {
  const paths = pathsIn(template);
  const values = new Map([...new Set(paths)].map((path) => [path, asText(valueAt(event, path))]));
  const share = fairShare(
    paths.map((path) => byteLength(values.get(path) ?? "")),
    MAX_HOOK_PROMPT_BYTES - byteLength(template),
  );
  const text = template.replace(PLACEHOLDER, (_match, path: string) => {
    const value = values.get(path.trim()) ?? "";
    if (byteLength(value) <= share) return value;
    return cutToBytes(value, share - byteLength(CUT_MARK)) + CUT_MARK;
  });
  const missing = [...values].flatMap(([path, value]) => (value === "" ? [path] : []));
  return { text: text.toWellFormed(), missing };
}
