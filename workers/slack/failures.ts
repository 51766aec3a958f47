import {
  LogLevel,
  SlackError,
  WebAPIPlatformError,
  WebAPIRateLimitedError,
  WebClient,
} from "@slack/web-api";
import { withDeadline } from "../../lib/deadline.ts";
import type { Env } from "../../lib/env.ts";
import type { Attempt, Delivery } from "../../lib/interfaces/channel.ts";

const CALL_MS = 10_000;
/** About half an hour of backoff, in which an admin can mend the token and lose nothing. */
const MAX_TOKEN_FAILURES = 40;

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

/** Reads the bindings, since an internal server is given no settings. */
function variable(env: Env, name: "SLACK_BOT_TOKEN" | "SLACK_API_URL"): string | undefined {
  const value = env[name];
  return (typeof value === "string" && value.trim()) || undefined;
}

/** A client that tries each call once: waiting and retrying are the outbox's job. */
export function slackApi(env: Env, signal?: AbortSignal): WebClient {
  return new WebClient(variable(env, "SLACK_BOT_TOKEN"), {
    slackApiUrl: variable(env, "SLACK_API_URL"),
    retryConfig: { retries: 0 },
    rejectRateLimitedCalls: true,
    logLevel: LogLevel.ERROR,
    fetch: (url, init) =>
      withDeadline({ ms: CALL_MS, what: "Slack", signal }, async (deadline) => {
        const response = await fetch(url, { ...init, signal: deadline });
        return new Response(await response.arrayBuffer(), response);
      }),
  });
}

function codeOf(error: unknown): string {
  return error instanceof WebAPIPlatformError ? error.data.error : "";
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

/** Whether a call that failed in this way surely did nothing. */
export function didNothing(error: unknown): boolean {
  const code = codeOf(error);
  return error instanceof WebAPIRateLimitedError || (code !== "" && !OUTAGES.includes(code));
}

export function retryAfterMs(error: unknown): number | undefined {
  return error instanceof WebAPIRateLimitedError ? Math.max(1, error.retryAfter) * 1000 : undefined;
}

export function describeFailure(error: SlackError): string {
  const code = codeOf(error);
  return code ? `Slack answered ${code}. ${ADVICE[code] ?? ""}`.trim() : error.message;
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
      refusalOf(error) ||
      (BAD_TOKENS.includes(codeOf(error)) && attempt.failures >= MAX_TOKEN_FAILURES);
    return hopeless
      ? { outcome: "failed", error: describeFailure(error) }
      : { outcome: "retry", error: describeFailure(error), after_ms: retryAfterMs(error) };
  }
}
