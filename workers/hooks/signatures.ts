import { hmacSha256, isSameSecret, toHex } from "../../lib/crypto/hash.ts";
import { bearerToken } from "../../lib/http/authorization.ts";
import { fromBase64, toBase64 } from "../../lib/text/base64.ts";
import type { Hmac } from "../../schema/hooks.ts";

export interface SignedRequest {
  headers: Headers;
  body: Uint8Array<ArrayBuffer>;
}

async function joined(start: string, body: SignedRequest["body"]): Promise<SignedRequest["body"]> {
  return new Uint8Array(await new Blob([start, body]).arrayBuffer());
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

/** Signs a body with the id and the timestamp in its headers, whose names start with `family`. */
export async function standardSignature(
  { headers, body }: SignedRequest,
  secret: string,
  family = "webhook",
): Promise<string> {
  const key = standardKey(secret);
  if (!key) throw new Error("The secret is not a Standard Webhooks secret");
  const start = `${headers.get(`${family}-id`)}.${headers.get(`${family}-timestamp`)}.`;
  return `v1,${toBase64(await hmacSha256(key, await joined(start, body)))}`;
}

export async function hasStandardSignature(
  request: SignedRequest,
  secret: string,
  family: string,
): Promise<boolean> {
  const { headers } = request;
  if (!headers.get(`${family}-id`) || !standardKey(secret)) return false;
  const expected = await standardSignature(request, secret, family);
  const signatures = (headers.get(`${family}-signature`) ?? "").split(" ");
  return signatures.some((given) => isSameSecret(given, expected));
}

/** The values of one name in `Stripe-Signature`, which reads `t=TIME,v1=HEX,v1=HEX`. */
export function stripeValues(headers: Headers, name: "t" | "v1"): string[] {
  return (headers.get("stripe-signature") ?? "")
    .split(/,\s*/)
    .flatMap((pair) => (pair.startsWith(`${name}=`) ? pair.slice(name.length + 1) : []));
}

/** Stripe's secret looks like one of Standard Webhooks, but the key is its text, undecoded. */
export async function hasStripeSignature(
  { headers, body }: SignedRequest,
  secret: string,
): Promise<boolean> {
  const [time] = stripeValues(headers, "t");
  if (!time) return false;
  const expected = toHex(await hmacSha256(secret, await joined(`${time}.`, body)));
  return stripeValues(headers, "v1").some((given) => isSameSecret(given, expected));
}

export function hasBearer(request: SignedRequest, secret: string): boolean {
  return isSameSecret(bearerToken(request) ?? "", secret);
}
