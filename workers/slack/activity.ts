// Keeps the last request from Slack, the last refusal and each channel's last reply, so that the
// status can come from what really happened. Nothing waits for these writes, and none can fail.

import { and, desc, eq, inArray, isNotNull, isNull, like, type SQL, sql } from "drizzle-orm";
import { Recent } from "../../lib/async/recent.ts";
import type { ChannelContext, Delivery } from "../../lib/chat/channel.ts";
import { sha256 } from "../../lib/crypto/hash.ts";
import { askD1, database } from "../../lib/db/database.ts";
import type { RequestContext } from "../../lib/http/route.ts";
import type { Env } from "../../lib/runtime/env.ts";
import { log } from "../../lib/runtime/log.ts";
import { redactorFor } from "../../lib/text/redact.ts";
import type { SlackRefusalReason } from "../../schema/slack.ts";
import { slackActivity } from "../../schema/tables/d1/slack.ts";
import { MINUTE_MS } from "../../schema/time.ts";

/** An isolate notes a repeat this rarely, so that a flood of requests is no flood of writes. */
const REPEAT_MS = MINUTE_MS;
/** Keeps a revoked token, which fails in every channel, from filling the page. */
const MAX_FAILED_REPLIES = 10;
/** Slack puts the token first. A stranger's body is not worth parsing. */
const TOKEN_WITHIN = 256;
export const REPLY_PREFIX = "reply/";

export type Activity = typeof slackActivity.$inferSelect;

const noted = new Recent<{ until: number; problem: string | null }>(1000);

function isNews(subject: string, problem: string | null = null): boolean {
  const last = noted.get(subject);
  if (last?.problem === problem && Date.now() < last.until) return false;
  noted.set(subject, { until: Date.now() + REPEAT_MS, problem });
  return true;
}

async function digestOf(secret = ""): Promise<string> {
  return (await sha256(`dunlin slack ${secret}`)).slice(0, 16);
}

async function write(
  env: Env,
  note: { subject: string; secret: string | undefined; problem?: string | null; sender?: string },
  setWhere?: SQL,
): Promise<void> {
  const set = {
    at: Date.now(),
    problem: note.problem ?? null,
    secret: await digestOf(note.secret),
    sender: note.sender ? await digestOf(note.sender) : null,
  };
  const query = database(env)
    .insert(slackActivity)
    .values({ subject: note.subject, ...set })
    .onConflictDoUpdate({ target: slackActivity.subject, set, setWhere });
  // The query has logged why it failed.
  await askD1(query).catch(() => {});
}

/**
 * Slack's old verification token, which every event carries. It admits nobody here. But it outlasts
 * a new signing secret and a stranger lacks it, so it tells whose request was refused.
 */
function verificationToken(body: string): string | undefined {
  return /"token":\s*"(\w+)"/.exec(body.slice(0, TOKEN_WITHIN))?.[1];
}

export function noteAccepted(
  { env, ctx, settings }: RequestContext,
  subject: "url_check" | "event",
  body: string,
): void {
  if (!isNews(subject)) return;
  const secret = settings.SLACK_SIGNING_SECRET;
  ctx.waitUntil(write(env, { subject, secret, sender: verificationToken(body) }));
}

/** A stranger's refusal must not take the place of one of Slack's own under the same secret. */
const HIDES_NO_REFUSAL = sql`secret != excluded.secret or sender is excluded.sender or not exists (
  select 1 from slack_activity accepted
  where accepted.subject in ('event', 'url_check') and accepted.sender = slack_activity.sender
)`;

export function noteRefused(
  { env, ctx, settings, request }: RequestContext,
  reason: SlackRefusalReason,
  body: string,
): void {
  const signed = request.headers.has("x-slack-signature");
  const sender = verificationToken(body);
  if (!isNews(`refused/${reason}/${signed}/${Boolean(sender)}`)) return;
  log("warn", "Slack request refused", { reason, signed });
  // Slack signs everything, so this one says nothing about the set-up.
  if (!signed) return;
  // The next good event must be able to outdate this.
  noted.delete("event");
  const secret = settings.SLACK_SIGNING_SECRET;
  const note = { subject: "refused", secret, problem: reason, sender };
  ctx.waitUntil(write(env, note, HIDES_NO_REFUSAL));
}

export function noteGoodToken({ env, ctx, settings }: RequestContext): void {
  if (isNews("token"))
    ctx.waitUntil(write(env, { subject: "token", secret: settings.SLACK_BOT_TOKEN }));
}

/** Runs in a chat's object, whose work outlives the call. */
export function noteReply(
  { env, settings }: ChannelContext,
  channel: string,
  delivery: Delivery,
): void {
  const subject = REPLY_PREFIX + channel;
  const problem =
    delivery.outcome === "delivered" ? null : redactorFor(settings).error(delivery.error);
  if (isNews(subject, problem))
    void write(env, { subject, secret: settings.SLACK_BOT_TOKEN, problem });
}

/**
 * What has happened under the present secrets, newest first. Of the replies it gives the last good
 * one and the latest failures.
 */
export async function readActivity({ env, settings }: RequestContext): Promise<Activity[]> {
  const { subject, problem, secret, at } = slackActivity;
  const signing = eq(secret, await digestOf(settings.SLACK_SIGNING_SECRET));
  const token = eq(secret, await digestOf(settings.SLACK_BOT_TOKEN));
  const isReply = like(subject, `${REPLY_PREFIX}%`);
  const latest = (limit: number, ...where: SQL[]): Promise<Activity[]> =>
    askD1(
      database(env)
        .select()
        .from(slackActivity)
        .where(and(...where))
        .orderBy(desc(at))
        .limit(limit),
    );
  const parts = await Promise.all([
    latest(3, signing, inArray(subject, ["url_check", "event", "refused"])),
    latest(1, token, eq(subject, "token")),
    latest(1, token, isReply, isNull(problem)),
    latest(MAX_FAILED_REPLIES, token, isReply, isNotNull(problem)),
  ]);
  return parts.flat().sort((a, b) => b.at - a.at);
}
