// A slow turn is stored now and then. A crash so loses little of its timeline, and the last write
// tells roughly when the crash came.

import type { Run } from "../../../schema/runs.ts";
import type { Chat } from "./chat.ts";
import { publish } from "./publish.ts";
import { Recorder, VISIBLE_AFTER_MS } from "./run.ts";

/** Bounds how much of a long step's timeline a crash can lose. */
const MAX_GAP_MS = 10_000;
/** Each checkpoint is a billed write. */
const MIN_GAP_MS = 2000;
/** So little of a run can be charged to the wrong cause that its explanation still holds. */
const GAP_SHARE = 1 / 8;
/** A check reads only memory. */
const CHECK_MS = 1000;
/** The platform runs an alarm again this long after its object died. */
const USUAL_RESTART_MS = 2000;

/** How long after a write at `at` the next is due. Every turn waits for a model, so that earns no more. */
function gapAfter(recorder: Recorder, at: number): number {
  const elapsed = recorder.elapsed(at);
  if (elapsed < VISIBLE_AFTER_MS) return VISIBLE_AFTER_MS - elapsed;
  const waitsForServer = recorder.run.timeline.some(
    ({ kind, status }) => status === "in_progress" && (kind === "tool" || kind === "preparation"),
  );
  if (!waitsForServer) return MAX_GAP_MS;
  return Math.min(MAX_GAP_MS, Math.max(MIN_GAP_MS, elapsed * GAP_SHARE));
}

/** Whether something that began after the write at `at` has lasted long enough to be a cause. */
function hasUnstoredWait(recorder: Recorder, at: number): boolean {
  return recorder.run.timeline.some(
    ({ status, start_ms }) =>
      status === "in_progress" &&
      start_ms >= recorder.elapsed(at) &&
      recorder.elapsed() - start_ms >= MIN_GAP_MS,
  );
}

/** Publishes the run once it has lasted a while, and from then on stores it. Returns what stops that. */
export function startCheckpoints(chat: Chat, run: Run): () => void {
  const { clock, state } = chat;
  const recorder = new Recorder(run, clock);
  const check = (): void => {
    const { updated_at } = state;
    const isDue = clock.now() >= updated_at + gapAfter(recorder, updated_at);
    if (isDue || hasUnstoredWait(recorder, updated_at)) chat.save();
    cancel = clock.after(CHECK_MS, check);
  };
  let cancel = clock.after(Math.max(0, VISIBLE_AFTER_MS - recorder.elapsed()), () => {
    publish(chat);
    cancel = clock.after(CHECK_MS, check);
  });
  return () => cancel();
}

/**
 * When the object died that was working on `run`. That was after its last write and before the next
 * was due, and within those bounds most likely one usual restart ago.
 */
export function timeOfCrash({ clock, state: { updated_at } }: Chat, run: Run): number {
  const due = updated_at + gapAfter(new Recorder(run, clock), updated_at);
  return Math.max(updated_at, Math.min(due, clock.now() - USUAL_RESTART_MS));
}
