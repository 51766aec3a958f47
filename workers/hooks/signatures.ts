import { hmacOfBody, hmacSha256, isSameSecret, toHex } from "../../lib/crypto/hash.ts";
import {
  type SignedRequest,
  standardKey,
  standardSignature,
} from "../../lib/crypto/standard-webhooks.ts";
import { bearerToken } from "../../lib/http/authorization.ts";
import { toBase64 } from "../../lib/text/base64.ts";
import type { Hmac } from "../../schema/hooks.ts";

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
  const expected = toHex(await hmacOfBody(secret, `${time}.`, body));
  return stripeValues(headers, "v1").some((given) => isSameSecret(given, expected));
}

export function hasBearer(request: SignedRequest, secret: string): boolean {
  return isSameSecret(bearerToken(request) ?? "", secret);
}
