import { fromBase64, toBase64 } from "../text/base64.ts";
import { hmacOfBody } from "./hash.ts";

export interface SignedRequest {
  headers: Headers;
  body: Uint8Array<ArrayBuffer>;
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

/** Signs a body with the id and the timestamp in its headers, whose names start with `family`. */
export async function standardSignature(
  { headers, body }: SignedRequest,
  secret: string,
  family = "webhook",
): Promise<string> {
  const key = standardKey(secret);
  if (!key) throw new Error("The secret is not a Standard Webhooks secret");
  const start = `${headers.get(`${family}-id`)}.${headers.get(`${family}-timestamp`)}.`;
  return `v1,${toBase64(await hmacOfBody(key, start, body))}`;
}
