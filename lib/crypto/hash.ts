const encoder = new TextEncoder();

export function toHex(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export async function sha256(value: string | Uint8Array): Promise<string> {
  const bytes =
    typeof value === "string" ? encoder.encode(value) : (value as Uint8Array<ArrayBuffer>);
  return toHex(new Uint8Array(await crypto.subtle.digest("SHA-256", bytes)));
}

export function randomHex(bytes: number): string {
  return toHex(crypto.getRandomValues(new Uint8Array(bytes)));
}

/**
 * Eight hex digits (FNV-1a) that tell texts apart without an `await`. Tool names contain them,
 * so the function must never change. It is no defence against someone who wants a collision.
 */
export function fingerprint(text: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  }
  return (hash >>> 0).toString(16).padStart(8, "0");
}

type Bytes = string | Uint8Array<ArrayBuffer>;

function toBytes(value: Bytes): Uint8Array<ArrayBuffer> {
  return typeof value === "string" ? encoder.encode(value) : value;
}

export async function hmacSha256(secret: Bytes, message: Bytes): Promise<Uint8Array> {
  const key = await crypto.subtle.importKey(
    "raw",
    toBytes(secret),
    { name: "HMAC", hash: "SHA-256" },
    false,
    ["sign"],
  );
  return new Uint8Array(await crypto.subtle.sign("HMAC", key, toBytes(message)));
}

/** Signs `start` and then `body`, as senders of webhooks sign a time and a request. */
export async function hmacOfBody(secret: Bytes, start: string, body: Bytes): Promise<Uint8Array> {
  return hmacSha256(secret, new Uint8Array(await new Blob([start, body]).arrayBuffer()));
}

/** Takes the same time wherever the two differ. */
export function isSameSecret(given: string, expected: string): boolean {
  let difference = given.length ^ expected.length;
  for (let index = 0; index < expected.length; index++)
    difference |= given.charCodeAt(index) ^ expected.charCodeAt(index);
  return difference === 0;
}
