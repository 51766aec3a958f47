// Makes what D1 has of a chat agree with the chat, whatever that is. D1 may have been restored to an
// earlier time, or have rows from another life of the chat, with versions that would outrank its own.

import { withDeadline } from "../../../lib/async/deadline.ts";
import { findEntry } from "../../../lib/db/chats.ts";
import { askD1, rethrowD1Error } from "../../../lib/db/database.ts";
import { publishChat, reopenChat, unpublishChat } from "../../../lib/db/publish.ts";
import { Refusal } from "../../../lib/runtime/refusal.ts";
import type { Run } from "../../../schema/runs.ts";
import { QUIETLY } from "../store/store.ts";
import type { Chat, Host } from "./chat.ts";
import type { ChatHooks } from "./hooks.ts";
import { D1, isHidden, runsInProgress, unpublishedRuns } from "./publish.ts";
import { Recorder } from "./run.ts";
import { indexEntry } from "./view.ts";

const JOB = "reindex";
const DEADLINE = { ms: 10_000, what: "D1" };

function belongsInIndex(chat: Chat): boolean {
  return !chat.state.deleted && !chat.config.draft && !isHidden(chat);
}

export function postReindex(chat: Chat): void {
  chat.commit(() => chat.post({ type: JOB }, { to: D1 }), QUIETLY);
}

/** It says whether the chat is listed, once D1 has been written. */
export async function reindex({ env, ctx }: Host, chat: Chat | null): Promise<boolean> {
  if (chat && isHidden(chat) && !chat.state.deleted) return false;
  if (!chat || isHidden(chat)) {
    await askD1(unpublishChat(env, ctx.id.name ?? ""));
    return false;
  }
  const isPosted = (): boolean =>
    chat.outbox.waiting(D1, Infinity).some(({ type }) => type === JOB);
  if (!isPosted()) postReindex(chat);
  await withDeadline(DEADLINE, () => chat.outbox.flush(D1)).catch(() => {});
  if (!isPosted()) return belongsInIndex(chat);
  const message = "The database did not take the chat's entry. The chat keeps trying.";
  throw new Refusal(503, "database_unavailable", message);
}

/** Lists a chat that D1 has lost, or unlists a deleted one that it has got back. It never rejects. */
export async function checkEntry(chat: Chat): Promise<void> {
  const isIdle = (): boolean => chat.outbox.count(D1) === 0;
  if (!isIdle() || isHidden(chat)) return;
  const listed = await findEntry(chat.env, chat.config.id).then(Boolean, () => null);
  if (listed === !belongsInIndex(chat) && isIdle()) postReindex(chat);
}

/** A run that ended after D1's copy was taken. Only how it ended is still known. */
function ended({ ledger, clock }: Chat, run: Run): Run {
  const ending = ledger.endingOfRun(run.id);
  const outcome = ending?.outcome;
  const status = outcome === "completed" || outcome === "error" ? outcome : "interrupted";
  const lastSeen = Date.parse(run.started_at) + run.duration_ms;
  new Recorder(run, { ...clock, now: () => lastSeen }).finish(status, ending?.error ?? undefined);
  return run;
}

async function writeAll(chat: Chat): Promise<void> {
  const { env, config, state } = chat;
  if (!belongsInIndex(chat)) return unpublishChat(env, config.id);
  const open = await reopenChat(env, config.id);
  const live = new Set(unpublishedRuns(chat).map(({ id }) => id));
  const stale = open.filter(({ id }) => !live.has(id)).map((run) => ended(chat, run));
  const runs = [...stale, ...runsInProgress(chat)];
  await publishChat(env, { summary: indexEntry(chat), runs, version: state.version });
  for (const hooks of chat.parts.hooks) await hooks.afterReindexing?.();
}

export function reindexing(chat: Chat): ChatHooks {
  return { jobs: { [JOB]: () => writeAll(chat).catch(rethrowD1Error) } };
}
