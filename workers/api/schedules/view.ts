// A schedule as the API shows it: its row in the index, and what became of its last run.

import { filterAsync } from "../../../lib/async/fan-out.ts";
import { callbackSecret } from "../../../lib/crypto/callback-secret.ts";
import { type LastRuns, readLastRuns } from "../../../lib/db/schedules.ts";
import { serverCatalog } from "../../../lib/db/servers.ts";
import type { RequestContext } from "../../../lib/http/route.ts";
import { isOffered } from "../../../lib/identity/connections.ts";
import type { Env } from "../../../lib/runtime/env.ts";
import type { Firing, LastRun, Schedule, ScheduleFacts } from "../../../schema/schedules.ts";
import type { IndexedSchedule } from "../../../schema/tables/d1/schedules.ts";
import { isoTime } from "../../../schema/time.ts";
import { GRACE_MS } from "./reconcile.ts";

const SILENT = "Its time has passed with no word from its timer. The Worker's log may say why.";

function stateOf({
  due_at,
  paused,
  reason,
}: ScheduleFacts): Pick<Schedule, "state" | "reason" | "next_at"> {
  if (due_at === null) return { state: "stopped", reason, next_at: null };
  if (paused) return { state: "paused", reason: null, next_at: null };
  const isLate = Date.now() >= due_at + (reason ? 0 : GRACE_MS);
  const next_at = isoTime(due_at);
  return isLate
    ? { state: "late", reason: reason ?? SILENT, next_at }
    : { state: "active", reason, next_at };
}

function lastRunOf(
  { at, due_at, late_because, chat_id, run_id }: Firing,
  known: LastRuns,
): LastRun {
  const run = known.runs.find(({ id }) => id === run_id);
  const chat = known.chats.find(({ id }) => id === chat_id);
  const waits = chat?.run_id === run_id && chat?.status === "requires_action";
  const open = waits ? "requires_action" : "running";
  return {
    at: isoTime(at),
    due_at: due_at === null ? null : isoTime(due_at),
    late_because: late_because ?? null,
    chat_id,
    run_id,
    outcome: run?.status === "in_progress" ? open : (run?.status ?? null),
    error: run?.error ?? (run?.undelivered ? `The reply did not arrive: ${run.undelivered}` : null),
  };
}

/** Otherwise the only sign would be a summary that lacks its data. */
async function warningOn(env: Env, { servers, actor }: ScheduleFacts): Promise<string | null> {
  if (!servers?.length) return null;
  const named = (await serverCatalog(env)).filter(
    ({ slug, options }) => servers.includes(slug) && options.enabled,
  );
  const request = { actor, personal: "allowed_in_groups" } as const;
  const closed = await filterAsync(
    named,
    async ({ options }) => !(await isOffered(env, options, request)),
  );
  if (closed.length === 0) return null;
  return `It runs without ${closed.map(({ slug }) => slug).join(", ")}. A server must have ${actor} among its actors, and must not need a person's own account.`;
}

/** What cannot be read is left null, so that a change which has been made is never a 503. */
export async function describeSchedules(
  { env, settings }: RequestContext,
  rows: IndexedSchedule[],
): Promise<Schedule[]> {
  if (rows.length === 0) return [];
  const known = await readLastRuns(env, rows).catch((): LastRuns => ({ runs: [], chats: [] }));
  const described = rows.map(
    async ({ id, owner, assistant, chat_id, facts }): Promise<Schedule> => {
      const { actor, prompt, cron, time_zone, paused, last } = facts;
      return {
        id,
        kind: chat_id ? "chat" : "assistant",
        name: id.slice(id.lastIndexOf(".") + 1),
        assistant,
        chat_id,
        chat_title: known.chats.find((chat) => chat.id === chat_id)?.title ?? null,
        owner,
        actor,
        prompt,
        cron,
        time_zone,
        paused,
        ...stateOf(facts),
        warning: await warningOn(env, facts).catch(() => null),
        last_run: last && lastRunOf(last, known),
        callback_secret: chat_id ? null : await callbackSecret(settings, actor),
      };
    },
  );
  return Promise.all(described);
}
