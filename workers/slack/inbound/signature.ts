import { hmacSha256, isSameSecret, toHex } from "../../../lib/crypto/hash.ts";
import { readBody } from "../../../lib/http/input.ts";
import type { RequestContext } from "../../../lib/http/route.ts";
import { Refusal } from "../../../lib/runtime/refusal.ts";

/** Several times Slack's longest message, with its blocks. */
const MAX_REQUEST_BYTES = 1024 * 1024;
/** Bounds the time in which a captured request could be sent again. */
const MAX_AGE_SECONDS = 300;

/** The body of a request that Slack has signed just now. Any other is refused. */
export async function readSigned({ request, settings }: RequestContext): Promise<string> {
  const secret = settings.SLACK_SIGNING_SECRET;
  if (!secret) throw new Refusal(503, "slack_not_set_up", "SLACK_SIGNING_SECRET is not set.");

  const body = await readBody(request, MAX_REQUEST_BYTES);
  const time = request.headers.get("x-slack-request-timestamp") ?? "";
  const signed = new Uint8Array(await new Blob([`v0:${time}:`, body]).arrayBuffer());
  const expected = `v0=${toHex(await hmacSha256(secret, signed))}`;
  if (!isSameSecret(request.headers.get("x-slack-signature") ?? "", expected)) {
    const message = "X-Slack-Signature is missing, or was not made with SLACK_SIGNING_SECRET.";
    throw new Refusal(401, "bad_signature", message);
  }
  if (!/^\d+$/.test(time) || Math.abs(Date.now() / 1000 - Number(time)) > MAX_AGE_SECONDS) {
    const message = `X-Slack-Request-Timestamp is more than ${MAX_AGE_SECONDS} seconds from now.`;
    throw new Refusal(401, "stale_request", message);
  }
  return new TextDecoder().decode(body);
}
