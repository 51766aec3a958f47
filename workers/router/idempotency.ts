import { sha256 } from "../../lib/hash.ts";
import type { Submission } from "../../lib/interfaces/chat-api.ts";
import { invalid } from "../../lib/refusal.ts";
import { compareText } from "../../lib/text.ts";
import { isJsonObject } from "../../schema/common.ts";

const MAX_KEY_LENGTH = 255;

export const IDEMPOTENCY_HEADER = {
  "Idempotency-Key": "A repeat with this key starts nothing, and gets the first request's outcome.",
};

/** A client that retries may write the same fields in another order. */
function sortKeys(_key: string, value: unknown): unknown {
  return isJsonObject(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => compareText(a, b)))
    : value;
}

/** The receipt for a request's `Idempotency-Key`, if it has one. `scope` keeps keys apart. */
export async function receiptFor(
  request: Request,
  scope: string,
  body: unknown,
): Promise<Submission["receipt"]> {
  const key = request.headers.get("idempotency-key");
  if (key === null) return undefined;
  if (!key || key.length > MAX_KEY_LENGTH)
    throw invalid("Idempotency-Key", `must have 1 to ${MAX_KEY_LENGTH} characters`);
  return receiptOf(key, scope, body);
}

export async function receiptOf(
  key: string | undefined,
  scope: string,
  body: unknown,
): Promise<Submission["receipt"]> {
  if (key === undefined) return undefined;
  return { key: `${scope}/${key}`, request_hash: await sha256(JSON.stringify(body, sortKeys)) };
}
