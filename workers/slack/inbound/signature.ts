import { hmacOfBody, isSameSecret, toHex } from "../../../lib/crypto/hash.ts";
import { readBody } from "../../../lib/http/input.ts";
import type { RequestContext } from "../../../lib/http/route.ts";
import { Refusal } from "../../../lib/runtime/refusal.ts";
import type { SlackRefusalReason } from "../../../schema/slack.ts";
import { noteRefused } from "../activity.ts";

/** Several times Slack's longest message, with its blocks. */
const MAX_REQUEST_BYTES = 1024 * 1024;
/** Bounds the time in which a captured request could be sent again. */
const MAX_AGE_SECONDS = 300;

const REFUSALS: Record<SlackRefusalReason, ConstructorParameters<typeof Refusal>> = {
  no_secret: [503, "slack_not_set_up", "SLACK_SIGNING_SECRET is not set."],
  bad_signature: [
    401,
    "bad_signature",
    "X-Slack-Signature is missing, or was not made with SLACK_SIGNING_SECRET.",
  ],
  stale_request: [
    401,
    "stale_request",
    `X-Slack-Request-Timestamp is more than ${MAX_AGE_SECONDS} seconds from now.`,
  ],
};

async function reasonToRefuse(
  { request, settings }: RequestContext,
  body: Uint8Array<ArrayBuffer>,
): Promise<SlackRefusalReason | null> {
  const secret = settings.SLACK_SIGNING_SECRET;
  if (!secret) return "no_secret";
  const time = request.headers.get("x-slack-request-timestamp") ?? "";
  const expected = `v0=${toHex(await hmacOfBody(secret, `v0:${time}:`, body))}`;
  if (!isSameSecret(request.headers.get("x-slack-signature") ?? "", expected))
    return "bad_signature";
  const isFresh =
    /^\d+$/.test(time) && Math.abs(Date.now() / 1000 - Number(time)) <= MAX_AGE_SECONDS;
  return isFresh ? null : "stale_request";
}

/** The body of a request that Slack has signed just now. Any other is refused, and noted. */
export async function readSigned(context: RequestContext): Promise<string> {
  const bytes = await readBody(context.request, MAX_REQUEST_BYTES);
  const reason = await reasonToRefuse(context, bytes);
  const body = new TextDecoder().decode(bytes);
  if (!reason) return body;
  noteRefused(context, reason, body);
  throw new Refusal(...REFUSALS[reason]);
}
