import { byteLength } from "../../schema/common.ts";
import { formatBytes } from "../../schema/limits.ts";
import { Refusal } from "../runtime/refusal.ts";

/** A row holds 2,000,000 bytes. Local workerd takes more, so only this check would tell. */
const MAX_ROW_BYTES = 1.75 * 1024 * 1024;

export function fitsRow(value: unknown, maxBytes = MAX_ROW_BYTES): boolean {
  return byteLength(JSON.stringify(value)) <= maxBytes;
}

/** Refuses settings whose fields are each within their limits, but not all of them together. */
export function requireFitsRow(what: string, value: unknown, maxBytes = MAX_ROW_BYTES): void {
  if (fitsRow(value, maxBytes)) return;
  const message = `${what} would take more than the limit of ${formatBytes(maxBytes)} to store.`;
  throw new Refusal(413, "too_large", message);
}
