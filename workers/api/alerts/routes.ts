import { askMonitor } from "../../../lib/chat/services.ts";
import { callbackSecret } from "../../../lib/crypto/callback-secret.ts";
import { findAlert, readAlerts } from "../../../lib/db/alerts.ts";
import { paginate } from "../../../lib/db/database.ts";
import { IF_MATCH } from "../../../lib/http/if-match.ts";
import { NoBody, parseInput } from "../../../lib/http/input.ts";
import { type RequestContext, route } from "../../../lib/http/route.ts";
import type { Env } from "../../../lib/runtime/env.ts";
import { notFound } from "../../../lib/runtime/refusal.ts";
import {
  Alert,
  AlertBody,
  AlertPage,
  AlertPath,
  AlertTest,
  Firing,
} from "../../../schema/alerts.ts";
import { PageQuery } from "../../../schema/common.ts";
import type { StoredAlert } from "../../../schema/tables/d1/alerts.ts";
import { isoTime } from "../../../schema/time.ts";
import { deleteAlert, saveAlert } from "./store.ts";

async function requireAlert(env: Env, slug: string): Promise<StoredAlert> {
  const alert = await findAlert(env, slug);
  if (!alert) throw notFound("alert");
  return alert;
}

/** Asks the monitor once, for any number of alerts. A save is no error for want of its answer. */
function describer({ env, settings }: RequestContext): (alert: StoredAlert) => Promise<Alert> {
  const monitor = askMonitor(env, "readMonitor", null).catch(() => null);
  return async ({ slug, id, actor, kinds, url, slack_channel, thresholds, ...times }) => ({
    slug,
    on: kinds,
    url,
    slack_channel,
    thresholds,
    callback_secret: await callbackSecret(settings, actor),
    last_attempts: (await monitor)?.attempts[id] ?? [],
    created_at: isoTime(times.created_at),
    updated_at: isoTime(times.updated_at),
  });
}

export const alertRoutes = [
  route({
    method: "GET",
    path: "/api/alerts",
    access: "admin",
    summary: "List the alerts",
    query: PageQuery,
    response: AlertPage,
    async handle(context) {
      const { cursor = "", limit } = context.query;
      const rows = (await readAlerts(context.env)).filter(({ slug }) => slug > cursor);
      const { page, next_cursor } = paginate(rows, limit, ({ slug }) => slug);
      return { alerts: await Promise.all(page.map(describer(context))), next_cursor };
    },
  }),

  route({
    method: "GET",
    path: "/api/alerts/:slug",
    access: "admin",
    summary: "Describe an alert, with its signing secret and how its last notices fared",
    response: Alert,
    async handle(context) {
      const alert = await requireAlert(context.env, context.params.slug);
      return describer(context)(alert);
    },
  }),

  route({
    method: "PUT",
    path: "/api/alerts/:slug",
    access: "admin",
    summary: "Add an alert, or replace it",
    headers: { ...IF_MATCH, "If-None-Match": "With `*`, a slug that is taken gives a 412." },
    body: AlertBody,
    response: Alert,
    async handle(context) {
      const { slug } = parseInput(AlertPath, context.params);
      const alert = await saveAlert(context, slug, context.body);
      return describer(context)(alert);
    },
  }),

  route({
    method: "DELETE",
    path: "/api/alerts/:slug",
    access: "admin",
    summary: "Delete an alert",
    status: 204,
    handle: (context) => deleteAlert(context, context.params.slug),
  }),

  route({
    method: "POST",
    path: "/api/alerts/:slug/test",
    access: "admin",
    summary: "Send a test notice to each of an alert's destinations, and say how that went",
    body: NoBody,
    response: AlertTest,
    async handle({ env, params }) {
      const attempts = await askMonitor(env, "testAlert", await requireAlert(env, params.slug));
      return { delivered: attempts.every(({ error }) => error === null), attempts };
    },
  }),

  route({
    method: "GET",
    path: "/api/firing",
    access: "admin",
    viewers: true,
    summary: "List the conditions that alerts are firing for now",
    response: Firing,
    async handle({ env }) {
      const { firing, checked_at, error } = await askMonitor(env, "readMonitor", null);
      return { firing, checked_at, error };
    },
  }),
];
