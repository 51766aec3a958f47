// Counts each model attempt's tokens once, in its run and its chat. Providers report them only at
// the end of a reply, so an attempt's span carries an estimate until then. The estimate is stored
// with the run at no extra write, and stands if the report never comes.

import { addUsage, noUsage, type Run, type Span, type Usage } from "../../../schema/runs.ts";
import { WITH_NEXT_COMMIT } from "../store/store.ts";
import type { Chat } from "./chat.ts";
import type { Recorder } from "./run.ts";

type Spender = Pick<Chat, "commit" | "notify">;

/** The runs that a restart cut at an attempt of which nothing was stored. */
const cutUnrecorded = new WeakSet<Run>();

export function spend(chat: Spender, run: Run, usage: Usage): void {
  chat.commit((state) => {
    addUsage(run.summary, usage);
    addUsage(state.usage, usage);
    chat.notify({ type: "tokens_spent", run });
  }, WITH_NEXT_COMMIT);
}

/**
 * A restart assumes that it cut one attempt, unless the stored run was waiting for something else.
 * So an attempt that follows such a wait, or another attempt that is not stored, must be stored itself.
 */
export function keepAttemptCountable(chat: Pick<Chat, "save" | "state">, recorder: Recorder): void {
  const storedAt = recorder.elapsed(chat.state.updated_at);
  const misleads = ({ kind, status, start_ms, duration_ms, usage }: Span): boolean =>
    status !== "in_progress" &&
    start_ms + duration_ms > storedAt &&
    (kind === "model" ? usage !== undefined : start_ms < storedAt);
  if (recorder.run.timeline.some(misleads)) chat.save();
}

/**
 * Counts the attempt that a restart has cut, before the run's open spans are ended.
 * `mayBeAsking` says that one may have begun since the run was last stored.
 */
export function countCutAttempt(
  chat: Spender,
  run: Run,
  { mayBeAsking }: { mayBeAsking: boolean },
): void {
  const open = run.timeline.filter(({ status }) => status === "in_progress");
  const usage = open.find(({ kind }) => kind === "model")?.usage;
  if (usage) spend(chat, run, usage);
  else if (mayBeAsking && open.every(({ kind }) => kind === "model")) cutUnrecorded.add(run);
}

/** The first attempt after a restart sends what the lost one sent, and so gives its size. */
export function countLostAttempt(chat: Spender, run: Run, input_tokens: number): void {
  if (cutUnrecorded.delete(run))
    chat.commit(() => spend(chat, run, { ...noUsage(), input_tokens }));
}
