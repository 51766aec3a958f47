import { sleep } from "../../../lib/deadline.ts";
import type { ModelLessons } from "../../../schema/chat-state.ts";
import { MAX_MODEL_RETRIES } from "../../../schema/limits.ts";
import type { Tool } from "../../../schema/tools.ts";
import { attemptReply } from "../attempt.ts";
import { compactForTurn } from "../compaction/compact.ts";
import { type Failure, retryDelay, toTurnError } from "../models/failures.ts";
import type { Reply } from "../models/model.ts";
import { addWithheld, endSpan, startSpan } from "../run.ts";
import { Learner } from "./lessons.ts";
import { buildPrompt, type Prompt } from "./request.ts";
import { type Turn, TurnFailure } from "./turn.ts";

/** A provider that asks for a longer pause is as good as down, and the user should hear of it. */
const MAX_RETRY_AFTER_MS = 300_000;
const RETRIES_BEFORE_FALLBACK = 2;
/** With another model at hand, a longer pause than this is not worth sitting out. */
const MAX_PAUSE_BEFORE_FALLBACK_MS = 30_000;

function attempt(turn: Turn, prompt: Prompt): Promise<Reply | Failure> {
  const { chat, run, model, step, signal } = turn;
  const { system, history, tools } = prompt;
  addWithheld(run, prompt.withheld);
  return attemptReply(chat, run, {
    model,
    request: { system, history, tools, thinking: true, signal },
    facts: { step, tool_count: tools.length, history_cut: prompt.historyCut || undefined },
    inputTokens: prompt.estimatedTokens,
    onText: (text) => chat.stream.addText(text),
  });
}

/** Tells clients to discard the partial text, and waits. */
async function pause(
  turn: Turn,
  retry: { attempt: number; delay_ms: number; reason: string },
): Promise<void> {
  turn.chat.stream.takePartial();
  turn.chat.stream.emit({ type: "retry", ...retry });
  if (retry.delay_ms === 0) return;
  const span = startSpan(turn.run, { kind: "backoff", name: "retry", step: turn.step });
  await sleep(retry.delay_ms, turn.signal);
  endSpan(turn.run, span);
}

/** The prompt for an attempt, with the older turns summarised first where it nears the window. */
async function promptFor(
  turn: Turn,
  tools: readonly Tool[],
  lessons: ModelLessons,
): Promise<Prompt> {
  const prompt = buildPrompt(turn, tools, lessons);
  return (await compactForTurn(turn, prompt)) ? buildPrompt(turn, tools, lessons) : prompt;
}

/** Asks the turn's model, through refusals that can be mended. Returns the outage that ends it. */
async function askUntilDown(
  turn: Turn,
  tools: readonly Tool[],
  patience: { retries: number; pauseMs: number },
): Promise<Reply | Failure> {
  const { model, signal } = turn;
  turn.run.model = model.id;
  const learner = new Learner(turn);

  for (let retries = 0; ; ) {
    const prompt = await promptFor(turn, tools, learner.lessons);
    signal.throwIfAborted();
    const outcome = await attempt(turn, prompt);
    signal.throwIfAborted();
    if ("parts" in outcome) {
      learner.confirm();
      return outcome;
    }

    let delay_ms = 0;
    if (outcome.kind === "transient") {
      delay_ms = retryDelay(outcome, retries + 1);
      if (++retries > patience.retries || delay_ms > patience.pauseMs) return outcome;
    } else if (!learner.amend(outcome, prompt)) {
      throw new TurnFailure(toTurnError(outcome, model.id));
    }
    await pause(turn, { attempt: retries + learner.amendments, delay_ms, reason: outcome.message });
  }
}

/** The model's next reply, or where the model stays down, that of `FALLBACK_MODEL`. */
export async function generateReply(turn: Turn, tools: readonly Tool[]): Promise<Reply> {
  turn.signal.throwIfAborted();
  const fallback = turn.chat.settings.FALLBACK_MODEL;
  if (fallback && fallback !== turn.model.id) {
    const outcome = await askUntilDown(turn, tools, {
      retries: RETRIES_BEFORE_FALLBACK,
      pauseMs: MAX_PAUSE_BEFORE_FALLBACK_MS,
    });
    if ("parts" in outcome) return outcome;
    turn.run.summary.fallback_from = turn.model.id;
    turn.state.fallback = fallback;
    // The model that failed a compaction is not the one that would make the next.
    turn.state.compaction = undefined;
    await pause(turn, {
      attempt: RETRIES_BEFORE_FALLBACK + 1,
      delay_ms: 0,
      reason: `${outcome.message}. Going on with ${fallback}`,
    });
  }
  const outcome = await askUntilDown(turn, tools, {
    retries: MAX_MODEL_RETRIES,
    pauseMs: MAX_RETRY_AFTER_MS,
  });
  if ("parts" in outcome) return outcome;
  throw new TurnFailure(toTurnError(outcome, turn.model.id));
}
