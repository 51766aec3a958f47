import type { Settings } from "../../schema/settings.ts";
import { toBase64 } from "../text/base64.ts";
import { hmacSha256 } from "./hash.ts";

/** The Standard Webhooks secret that signs an actor's callbacks. It is derived, so never stored. */
export async function callbackSecret(settings: Settings, actor: string): Promise<string> {
  return `whsec_${toBase64(await hmacSha256(settings.ENCRYPTION_KEY, `dunlin callback ${actor}`))}`;
}
