// Sorts Slack's errors into those that are worth another try and those that are final.

import type { Attempt, Delivery } from "../../lib/chat/channel.ts";
import { SlackError } from "./client.ts";

/** About half an hour of backoff, in which an admin can mend the setup and lose nothing. */
const MAX_SETUP_FAILURES = 40;

/** Slack's own troubles, after which the call may or may not have taken effect. */
const OUTAGES = ["internal_error", "fatal_error", "service_unavailable", "request_timeout"];
const RATE_LIMITS = ["ratelimited", "rate_limited"];
const BAD_TOKENS = ["not_authed", "invalid_auth", "token_revoked", "token_expired"];

const ADVICE: Record<string, string> = {
  channel_not_found: "Check the channel's id, and invite the bot to it.",
  not_in_channel: "Invite the bot to the channel.",
  missing_scope: "Update the app from the manifest, and install it again.",
  ...Object.fromEntries(BAD_TOKENS.map((code) => [code, "Check SLACK_BOT_TOKEN."])),
};

function codeOf(error: unknown): string {
  return error instanceof SlackError ? error.code : "";
}

/** The code with which Slack turned this very call down, where trying again would not help. */
export function refusalOf(error: unknown): string | null {
  const code = codeOf(error);
  return code && ![...OUTAGES, ...RATE_LIMITS, ...BAD_TOKENS].includes(code) ? code : null;
}

/** For `catch`: a refusal becomes null, and anything that is worth another try is thrown on. */
export function nullIfRefused(error: unknown): null {
  if (refusalOf(error)) return null;
  throw error;
}

/** Slack was down, busy or out of reach, which says nothing about the call or the token. */
export function isUnavailable({ code }: SlackError): boolean {
  return ["", ...OUTAGES, ...RATE_LIMITS].includes(code);
}

/** Whether a call that failed in this way surely did nothing. */
export function didNothing(error: unknown): boolean {
  const code = codeOf(error);
  return code !== "" && !OUTAGES.includes(code);
}

export function retryAfterMs(error: unknown): number | undefined {
  return error instanceof SlackError ? error.retryAfterMs : undefined;
}

export function describeFailure({ message, code }: SlackError): string {
  return `${message} ${ADVICE[code] ?? ""}`.trim();
}

/** A bad token, or something in Slack's place that answers and is not down. Waiting mends neither. */
function isBadSetup({ code, status }: SlackError): boolean {
  return BAD_TOKENS.includes(code) || (status !== undefined && status < 500 && status !== 408);
}

/** Runs an attempt, and tells the outbox what a failure of Slack's means for it. */
export async function asDelivery(
  attempt: Pick<Attempt, "failures">,
  work: () => Promise<void>,
): Promise<Delivery> {
  try {
    await work();
    return { outcome: "delivered" };
  } catch (error) {
    if (!(error instanceof SlackError)) throw error;
    const hopeless =
      refusalOf(error) || (isBadSetup(error) && attempt.failures >= MAX_SETUP_FAILURES);
    return hopeless
      ? { outcome: "failed", error: describeFailure(error) }
      : { outcome: "retry", error: describeFailure(error), after_ms: error.retryAfterMs };
  }
}
