// What a chat writes to D1: its entry in the index, and its runs. All of it goes through the outbox,
// in order, so a slow or failing D1 delays no turn.

import { waitAtMost } from "../../../lib/async/deadline.ts";
import { rethrowD1Error } from "../../../lib/db/database.ts";
import { writeFailedDeliveries } from "../../../lib/db/failed-deliveries.ts";
import { publishChat, unpublishChat } from "../../../lib/db/publish.ts";
import { replaceQuotes } from "../../../lib/db/runs.ts";
import type { FailedDelivery } from "../../../schema/deliveries.ts";
import { MAX_PAGE_SIZE } from "../../../schema/limits.ts";
import type { Run } from "../../../schema/runs.ts";
import type { StoredEvent } from "../../../schema/tables/d1/audit.ts";
import type { Chat } from "./chat.ts";
import type { ChatHooks } from "./hooks.ts";
import { Recorder } from "./run.ts";
import { indexEntry } from "./view.ts";

export const D1 = "d1";
/** Long enough for a healthy D1, so that a list right after a change shows it. */
const INDEX_WAIT_MS = 500;
const EDITED_AWAY = "(replaced by an edit)";

/** A replay's chat and a client's side request have runs, and no entry in the index. */
export function isHidden({ config }: Chat): boolean {
  return Boolean(config.replay ?? config.client?.is_side);
}

export interface PublishJob {
  type: "publish";
  run?: Run;
  events?: StoredEvent[];
}

/**
 * Writes the chat's index entry and its runs in progress as they are by then, `finished`, and the
 * audit events that were held for it.
 */
export function publish(chat: Chat, finished?: Run): void {
  chat.commit((state) => {
    const events = state.held_events;
    state.held_events = undefined;
    chat.post<PublishJob>({ type: "publish", run: finished, events }, { to: D1 });
  });
}

export function indexUpdated(chat: Chat): Promise<void> {
  return waitAtMost(INDEX_WAIT_MS, chat.outbox.flush(D1), chat.clock);
}

/** Those that are being worked on, and those whose job is parked or has yet to be taken up again. */
export function sideRunsOf({ state, sideRuns }: Chat): Run[] {
  return [...new Set([...sideRuns.keys(), ...Object.values(state.side_runs ?? {})])];
}

export function runsInProgress(chat: Chat): Run[] {
  const { state, clock } = chat;
  const runs = [...(state.turn ? [state.turn.run] : []), ...sideRunsOf(chat)];
  return runs.map((run) => new Recorder(run, clock).snapshot());
}

/** The runs that D1 does not have yet, or has an older copy of. */
export function unpublishedRuns(chat: Chat): Run[] {
  const jobs = chat.outbox.waiting<PublishJob>(D1, MAX_PAGE_SIZE);
  return [...jobs.flatMap(({ run }) => run ?? []), ...runsInProgress(chat)];
}

/** Has a run show exactly these failures. */
export function publishFailedDeliveries(
  chat: Chat,
  run_id: string,
  failures: FailedDelivery[],
): void {
  const run = chat.state.turn?.run;
  if (run?.id !== run_id)
    return chat.post({ type: "failed_deliveries", run_id, failures }, { to: D1 });
  // A run in progress is published again, which would write over a note in D1.
  run.summary.failed_deliveries = failures.length > 0 ? failures : undefined;
  publish(chat);
}

/** A message may be edited because it held a secret, so the runs from its own on stop quoting. */
export function forgetQuotes(chat: Chat, run_id: string): void {
  for (const run of sideRunsOf(chat)) run.summary.first_message = EDITED_AWAY;
  chat.post({ type: "forget_quotes", run_id }, { to: D1 });
}

/** D1 gets no deadline of ours: a write that we gave up on could still land, and out of order. */
function write(writing: Promise<void>): Promise<void> {
  return writing.catch(rethrowD1Error);
}

export function publishing(chat: Chat): ChatHooks {
  const { env, config, state } = chat;
  return {
    jobs: {
      async publish({ run, events }: PublishJob) {
        const runs = [...(run ? [run] : []), ...runsInProgress(chat)];
        const summary = isHidden(chat) ? null : indexEntry(chat);
        await write(publishChat(env, { summary, runs, events, version: state.version }));
        if (run) for (const hooks of chat.parts.hooks) await hooks.afterPublishing?.(run);
      },
      unpublish: () => write(unpublishChat(env, config.id)),
      failed_deliveries: ({ run_id, failures }: { run_id: string; failures: FailedDelivery[] }) =>
        write(writeFailedDeliveries(env, run_id, failures)),
      // Only 0.1.0 stored this kind.
      failed_delivery: ({ run_id, channel, error }: FailedDelivery & { run_id: string }) =>
        write(writeFailedDeliveries(env, run_id, [{ channel, error }])),
      forget_quotes: ({ run_id }: { run_id: string }) =>
        write(replaceQuotes(env, { chat_id: config.id, run_id }, EDITED_AWAY)),
    },
  };
}
