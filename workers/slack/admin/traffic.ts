// Judges from the recorded activity whether events get in and replies get out.

import { SlackRefusalReason, type SlackTraffic } from "../../../schema/slack.ts";
import { DAY_MS, isoTime } from "../../../schema/time.ts";
import { type Activity, REPLY_PREFIX } from "../activity.ts";

/** Once replies work elsewhere, a channel that nobody tries again stops being a problem. */
const FAILURE_MATTERS_MS = DAY_MS;

const ADVICE: Record<SlackRefusalReason, string> = {
  no_secret: "SLACK_SIGNING_SECRET is not set.",
  bad_signature:
    "Their signature was not made with SLACK_SIGNING_SECRET. Set it to the Signing Secret under the app's Basic Information, which is not the Client Secret.",
  stale_request: "Their time is more than five minutes off. Check this machine's clock.",
};

function timeOf(activity: Activity | undefined): string | null {
  return activity ? isoTime(activity.at) : null;
}

/** `activity` is newest first, and holds only what happened under the present secrets. */
export function judgeTraffic(activity: Activity[], now: number): SlackTraffic {
  const last = (...subjects: string[]): Activity | undefined =>
    activity.find(({ subject }) => subjects.includes(subject));
  const accepted = last("event", "url_check");
  const refused = last("refused");
  const reason = SlackRefusalReason.catch("bad_signature").parse(refused?.problem);
  // Anyone can be refused. Once the secret has been seen to work, only Slack's own refusal counts.
  const isRefusing =
    refused &&
    (!accepted ||
      (refused.at > accepted.at && refused.sender && refused.sender === accepted.sender));

  const replies = activity.filter(({ subject }) => subject.startsWith(REPLY_PREFIX));
  const replied = replies.find(({ problem }) => problem === null);
  const since = Math.min(replied?.at ?? 0, now - FAILURE_MATTERS_MS);
  return {
    events: isRefusing ? "refused" : accepted ? "accepted" : "none",
    url_checked_at: timeOf(last("url_check")),
    last_event_at: timeOf(last("event")),
    last_refusal: refused ? { at: isoTime(refused.at), reason, message: ADVICE[reason] } : null,
    last_reply_at: timeOf(replied),
    failed_replies: replies.flatMap(({ subject, at, problem }) =>
      problem !== null && at >= since
        ? { channel: subject.slice(REPLY_PREFIX.length), at: isoTime(at), message: problem }
        : [],
    ),
  };
}

export function trafficProblems({ events, last_refusal, failed_replies }: SlackTraffic): string[] {
  // A missing secret is a problem of its own.
  const isNamed = events === "refused" && last_refusal && last_refusal.reason !== "no_secret";
  return [
    ...(isNamed
      ? [`Slack's events are refused, the last at ${last_refusal.at}. ${last_refusal.message}`]
      : []),
    ...failed_replies.map(
      ({ channel, at, message }) => `A reply in ${channel} failed at ${at}. ${message}`,
    ),
  ];
}
