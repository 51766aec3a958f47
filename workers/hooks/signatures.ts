import { fromBase64, toBase64 } from "../../lib/base64.ts";
import { hmacSha256, isSameSecret, toHex } from "../../lib/hash.ts";
import type { Hmac } from "../../schema/hooks.ts";

export interface SignedRequest {
  headers: Headers;
  body: Uint8Array<ArrayBuffer>;
}

/** The header may list several signatures, as it does while a sender rotates its secret. */
export async function hasHmac(
  { headers, body }: SignedRequest,
  secret: string,
  { header, prefix, encoding }: Hmac,
): Promise<boolean> {
  const digest = await hmacSha256(secret, body);
  return (headers.get(header) ?? "").split(/,\s*/).some((given) => {
    if (!given.startsWith(prefix)) return false;
    const signature = given.slice(prefix.length);
    return encoding === "hex"
      ? isSameSecret(signature.toLowerCase(), toHex(digest))
      : isSameSecret(signature, toBase64(digest));
  });
}

/** The key within a Standard Webhooks secret, or null if it is not one. */
export function standardKey(secret: string): Uint8Array<ArrayBuffer> | null {
  try {
    const key = fromBase64(secret.replace(/^whsec_/, ""));
    return key.length > 0 ? key : null;
  } catch {
    return null;
  }
}

/** Signs a body with the `webhook-id` and `webhook-timestamp` of its headers. */
export async function standardSignature(
  { headers, body }: SignedRequest,
  secret: string,
): Promise<string> {
  const key = standardKey(secret);
  if (!key) throw new Error("The secret is not a Standard Webhooks secret");
  const start = `${headers.get("webhook-id")}.${headers.get("webhook-timestamp")}.`;
  const signed = await new Blob([start, body]).arrayBuffer();
  return `v1,${toBase64(await hmacSha256(key, new Uint8Array(signed)))}`;
}

export async function hasStandardSignature(
  request: SignedRequest,
  secret: string,
): Promise<boolean> {
  const { headers } = request;
  if (!headers.get("webhook-id")) return false;
  const expected = await standardSignature(request, secret);
  const signatures = (headers.get("webhook-signature") ?? "").split(" ");
  return signatures.some((given) => isSameSecret(given, expected));
}

export function hasBearer({ headers }: SignedRequest, secret: string): boolean {
  const [, token = ""] = /^Bearer\s+(.+)$/i.exec(headers.get("authorization") ?? "") ?? [];
  return isSameSecret(token, secret);
}
