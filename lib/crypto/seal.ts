import type { Settings } from "../../schema/settings.ts";
import { fromBase64, toBase64 } from "../text/base64.ts";

const IV_BYTES = 12;
const encoder = new TextEncoder();
const keys = new WeakMap<Settings, CryptoKey>();

async function keyFor(settings: Settings): Promise<CryptoKey> {
  const known = keys.get(settings);
  if (known) return known;
  const digest = await crypto.subtle.digest(
    "SHA-256",
    encoder.encode(`dunlin seal ${settings.ENCRYPTION_KEY}`),
  );
  const key = await crypto.subtle.importKey("raw", digest, "AES-GCM", false, [
    "encrypt",
    "decrypt",
  ]);
  keys.set(settings, key);
  return key;
}

/** Encrypts a JSON value with AES-256-GCM under `ENCRYPTION_KEY`, as `v1.IV.CIPHERTEXT`. */
export async function seal(settings: Settings, value: unknown): Promise<string> {
  const iv = crypto.getRandomValues(new Uint8Array(IV_BYTES));
  const plain = encoder.encode(JSON.stringify(value));
  const cipher = await crypto.subtle.encrypt(
    { name: "AES-GCM", iv },
    await keyFor(settings),
    plain,
  );
  return `v1.${toBase64(iv)}.${toBase64(new Uint8Array(cipher))}`;
}

/** Null where the value was sealed under another key. */
export async function unseal<T>(settings: Settings, sealed: string): Promise<T | null> {
  const [, iv = "", cipher = ""] = sealed.split(".");
  try {
    const algorithm = { name: "AES-GCM", iv: fromBase64(iv) };
    const plain = await crypto.subtle.decrypt(
      algorithm,
      await keyFor(settings),
      fromBase64(cipher),
    );
    return JSON.parse(new TextDecoder().decode(plain)) as T;
  } catch {
    return null;
  }
}
