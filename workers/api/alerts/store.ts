// Checks and saves alerts, for their routes and the config alike, and keeps the monitor running.

import { askMonitor } from "../../../lib/chat/services.ts";
import { checkMemberUrl } from "../../../lib/chat/setup.ts";
import { randomHex } from "../../../lib/crypto/hash.ts";
import { canOpen, seal, unseal } from "../../../lib/crypto/seal.ts";
import { alertRemoval, alertWrite, readAlerts } from "../../../lib/db/alerts.ts";
import { audited, changedFields, changeOf, type Deed } from "../../../lib/db/audit.ts";
import { mustBeNew, nextVersion, requireMatch } from "../../../lib/http/if-match.ts";
import type { CallerContext, RequestContext } from "../../../lib/http/route.ts";
import type { Env } from "../../../lib/runtime/env.ts";
import { log } from "../../../lib/runtime/log.ts";
import { conflict, invalid, notFound, Refusal } from "../../../lib/runtime/refusal.ts";
import { describeError } from "../../../lib/text/text.ts";
import { type AlertBody, MAX_ALERTS } from "../../../schema/alerts.ts";
import { MASK } from "../../../schema/config.ts";
import type { StoredAlert } from "../../../schema/tables/d1/alerts.ts";

/** A webhook's secret may be in its user info, its path or its query. */
function masked(url: string): string {
  const { origin, href } = new URL(url);
  return href === `${origin}/` ? origin : `${origin}/${MASK}`;
}

/** An alert as it was given. A URL that cannot be decrypted stays masked. */
export async function openAlert(
  { settings }: RequestContext,
  { kinds, url, sealed, slack_channel, thresholds }: StoredAlert,
): Promise<AlertBody> {
  const whole = sealed && (await unseal<string>(settings, sealed));
  return { on: kinds, url: whole ?? url, slack_channel, thresholds };
}

function checkDestinations(context: RequestContext, { url, slack_channel }: AlertBody): void {
  const { env, settings, channels } = context;
  if (url === null && slack_channel === null)
    throw invalid("url", "or a Slack channel is required, so that the alert has somewhere to go");
  if (url?.includes(MASK)) throw invalid("url", `has ${MASK} in it. Give the whole URL`);
  if (url !== null) checkMemberUrl(env, "url", url);
  if (slack_channel === null) return;
  if (!channels.some(({ postAlert }) => postAlert))
    throw invalid("slack_channel", "needs the Slack channel, which this Worker was built without");
  if (!settings.SLACK_BOT_TOKEN) throw invalid("slack_channel", "needs the secret SLACK_BOT_TOKEN");
}

export function checkAlertCount(count: number): void {
  if (count > MAX_ALERTS) throw conflict("too_many_alerts", `The limit is ${MAX_ALERTS} alerts.`);
}

/** Checks an alert and makes its row. It stores nothing. */
export async function buildAlert(
  context: CallerContext,
  { slug, ...body }: AlertBody & { slug: string },
  before: StoredAlert | undefined,
): Promise<StoredAlert> {
  checkDestinations(context, body);
  const { on, url, slack_channel, thresholds } = body;
  return {
    slug,
    id: before?.id ?? randomHex(12),
    actor: before?.actor ?? context.caller.actor,
    origin: new URL(context.request.url).origin,
    kinds: on,
    url: url && masked(url),
    sealed: url && (await seal(context.settings, url)),
    slack_channel,
    thresholds,
    created_at: before?.created_at ?? Date.now(),
    updated_at: nextVersion(before?.updated_at ?? 0),
  };
}

/** Comes before a write, so that no crash can leave an alert stored with nothing watching for it. */
export function expectAlerts(env: Env): Promise<void> {
  return askMonitor(env, "wakeMonitor", null);
}

/** Comes after a write, and only spares it the few seconds until the next check. */
export function alertsChanged({ env, ctx }: RequestContext): void {
  ctx.waitUntil(expectAlerts(env).catch(() => {}));
}

/** For the hourly trigger. Alerts can come without a write of ours, as when D1 is restored. */
export async function reviveMonitor(env: Env): Promise<void> {
  try {
    if ((await readAlerts(env)).length > 0) await expectAlerts(env);
  } catch (error) {
    log("warn", "alerts not checked", { error: describeError(error) });
  }
}

/** Stores the alert with its audit event, and starts again if another save comes between. */
export async function saveAlert(
  context: CallerContext,
  slug: string,
  given: AlertBody,
): Promise<StoredAlert> {
  const { env, request } = context;
  for (;;) {
    const all = await readAlerts(env);
    const before = all.find((alert) => alert.slug === slug);
    requireMatch(request, "alert", before?.updated_at ?? 0);
    if (before && mustBeNew(request))
      throw new Refusal(412, "slug_taken", `slug ${slug} is taken by another alert.`);
    if (!before) checkAlertCount(all.length + 1);

    const old = before && (await openAlert(context, before));
    const body = old && given.url === before.url ? { ...given, url: old.url } : given;
    const after = await buildAlert(context, { slug, ...body }, before);
    await expectAlerts(env);
    const isSound = await canOpen(context.settings, before?.sealed ? [before.sealed] : []);
    if (old && isSound && changedFields(old, body).length === 0) return before;
    const deed = changeOf("alert", slug, { before: old, after: body });
    const { meta } = await audited(context, deed, alertWrite(env, { before, after }));
    if (meta.changes === 0) continue;
    alertsChanged(context);
    return after;
  }
}

export async function deleteAlert(context: CallerContext, slug: string): Promise<void> {
  const deed: Deed = { action: "alert.delete", target: slug };
  const { meta } = await audited(context, deed, alertRemoval(context.env, slug));
  if (meta.changes === 0) throw notFound("alert");
  alertsChanged(context);
}
