// Keeps the timers and the index in step with what is stored. Nothing here throws.

import { waitAtMost } from "../../../lib/async/deadline.ts";
import { fanOut } from "../../../lib/async/fan-out.ts";
import { askBackfill, askScheduler } from "../../../lib/chat/services.ts";
import { assistantsOutOfStep } from "../../../lib/db/schedules.ts";
import { outlastClient, type RequestContext } from "../../../lib/http/route.ts";
import type { Env } from "../../../lib/runtime/env.ts";
import { log } from "../../../lib/runtime/log.ts";
import { describeError } from "../../../lib/text/text.ts";
import { MINUTE_MS } from "../../../schema/time.ts";

/** An alarm may ring a little late, and its firing takes a moment to reach the index. */
export const GRACE_MS = 2 * MINUTE_MS;
/** A request waits this long for the objects, which then go on without it. */
const PATIENCE_MS = 5000;
/** An open dashboard lists the schedules every few seconds, and each look reads every assistant. */
const LOOK_EVERY_MS = MINUTE_MS;

let nextLookAt = 0;
let isBackfilled = false;

function noteFailure(error: unknown): void {
  log("warn", "schedules not reconciled", { error: describeError(error) });
}

async function sync(env: Env, slugs: string[], origin: string | undefined): Promise<void> {
  await fanOut(slugs, (slug) =>
    askScheduler({ env, slug }, "syncSchedules", { origin }).catch(noteFailure),
  );
}

async function repair(env: Env, origin?: string): Promise<void> {
  await sync(env, await assistantsOutOfStep(env, Date.now() - GRACE_MS), origin);
}

async function backfill(env: Env): Promise<void> {
  if (!isBackfilled && (await askBackfill(env))) isBackfilled = true;
}

/** Tells these assistants' schedulers of a write. One that this misses is found by `repair`. */
export function syncSchedulers(
  { env, ctx, request }: RequestContext,
  slugs: string[],
): Promise<void> {
  return waitAtMost(PATIENCE_MS, outlastClient(ctx, sync(env, slugs, new URL(request.url).origin)));
}

/** For the hourly trigger. */
export async function reconcileSchedules(env: Env): Promise<void> {
  await Promise.all([repair(env).catch(noteFailure), backfill(env).catch(noteFailure)]);
}

/**
 * The same before a list, so that it shows what is true, also under `npm start`, which has no
 * trigger. It says whether the index has all that 0.1.0 stored.
 */
export async function catchUp({ env, ctx, request }: RequestContext): Promise<boolean> {
  const work = [backfill(env)];
  if (Date.now() >= nextLookAt) {
    nextLookAt = Date.now() + LOOK_EVERY_MS;
    work.push(repair(env, new URL(request.url).origin));
  }
  const done = Promise.all(work.map((each) => each.catch(noteFailure)));
  await waitAtMost(PATIENCE_MS, outlastClient(ctx, done));
  return isBackfilled;
}
