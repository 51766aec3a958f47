import type { Run, RunKind } from "../../schema/runs.ts";
import { attemptReply } from "./attempt.ts";
import type { LiveChat } from "./live-chat.ts";
import { readFailure, settingOf, toTurnError } from "./models/failures.ts";
import { openModel } from "./models/open.ts";
import { quirksOf } from "./models/quirks.ts";
import { askModel, plainPrompt } from "./models/retry.ts";
import { endOpenSpans, finishRun, startRun, VISIBLE_AFTER_MS } from "./run.ts";
import { countCutAttempt } from "./spending.ts";
import { TurnFailure } from "./turn/turn.ts";

// Titles and compactions ask a model for text on the chat's behalf, each in a run of its own.

/** A turn may be waiting, and can do without. */
const MAX_PAUSE_MS = 10_000;

export function newSideRun(
  chat: LiveChat,
  facts: { kind: RunKind; actor: string; model: string },
): Run {
  const { id, owner, first_message } = chat.config;
  return startRun({
    ...facts,
    chat_id: id,
    owner,
    serial: chat.nextId(),
    started_at: Date.now(),
    first_message: first_message ?? "",
  });
}

export interface Question {
  system: string;
  text: string;
  signal: AbortSignal;
  /** How often a model that is down is asked again. */
  retries: number;
}

/** The model's text. Each attempt is recorded in `run`, and the last one's failure is thrown. */
export async function askForText(chat: LiveChat, run: Run, question: Question): Promise<string> {
  const { system, text, retries } = question;
  const signal = AbortSignal.any([question.signal, chat.deletion.signal]);
  const model = openModel(chat.env, run.model);
  const outcome = await askModel({
    model,
    run,
    signal,
    thinking: false,
    patience: { retries, pauseMs: MAX_PAUSE_MS },
    quirks: quirksOf(model, chat.state.lessons),
    lastMessageId: 0,
    prompt: () => plainPrompt(system, text),
    attempt: (request) =>
      attemptReply(chat, run, { model, request, facts: { step: ++run.summary.step_count } }),
  });
  if ("kind" in outcome)
    throw new TurnFailure(toTurnError(outcome, run.model, settingOf(run.model, chat.settings)));
  // A compaction may have more pieces to go, and a restart must not lose what this one cost.
  if (run.kind === "compaction" && !chat.state.deleted) chat.save();
  const texts = outcome.parts.flatMap((part) => (part.type === "text" ? part.text : []));
  return texts.join("").trim();
}

/**
 * The run to work on for an outbox item, which is stored with the chat's state until it ends.
 * After a restart it is the stored one, with what it has spent.
 */
export function takeUpSideRun(chat: LiveChat, posted: Run, restarted: boolean): Run {
  const { state } = chat;
  const run = state.side_runs?.[posted.id] ?? posted;
  state.side_runs = { ...state.side_runs, [run.id]: run };
  countCutAttempt(chat, run, { mayBeAsking: restarted });
  endOpenSpans(run, "interrupted");
  return run;
}

/** Runs `work`, then finishes and publishes `run` however that went. It never throws. */
export async function inSideRun(
  chat: LiveChat,
  run: Run,
  work: () => Promise<void>,
  signal?: AbortSignal,
): Promise<void> {
  const publish = (finished?: Run): void => {
    if (chat.state.deleted) return;
    chat.post({ type: "publish", run: finished });
    chat.save();
  };
  chat.sideRuns.add(run);
  const timer = setTimeout(publish, VISIBLE_AFTER_MS);
  try {
    await work();
    finishRun(run, "completed");
  } catch (error) {
    if (signal?.aborted) finishRun(run, "interrupted");
    else if (error instanceof TurnFailure) finishRun(run, "error", error.error);
    else
      finishRun(
        run,
        "error",
        toTurnError(
          readFailure(error, chat.redactor),
          run.model,
          settingOf(run.model, chat.settings),
        ),
      );
  }
  clearTimeout(timer);
  chat.sideRuns.delete(run);
  delete chat.state.side_runs?.[run.id];
  publish(run);
}
