import { backoff, DeadlineError, jitter, sleep } from "../../../lib/deadline.ts";
import { MAX_MODEL_RETRIES } from "../../../schema/limits.ts";
import type { Tool } from "../../../schema/tools.ts";
import { keepBodies } from "../bodies.ts";
import { type Failure, readFailure, toTurnError } from "../models/failures.ts";
import type { Model, Reply } from "../models/model.ts";
import { openModel } from "../models/open.ts";
import { generateUnlessSilent } from "../models/silence.ts";
import { addWithheld, elapsed, endSpan, startSpan } from "../run.ts";
import { learn, lessonsFor } from "./lessons.ts";
import { buildPrompt, type Prompt } from "./request.ts";
import { type Turn, TurnFailure } from "./turn.ts";

const RETRY = { first: 500, max: 30_000 };
/** A provider that asks for a longer pause is as good as down, and the user should hear of it. */
const MAX_RETRY_AFTER_MS = 300_000;
/** How often one step's request is changed and made again, and how often for being too long. */
const MAX_AMENDMENTS = 16;
const MAX_OVERFLOWS = 5;

async function attempt(turn: Turn, model: Model, prompt: Prompt): Promise<Reply | Failure> {
  const { chat, run, step, signal } = turn;
  const { system, history, tools } = prompt;
  const facts = { step, tool_count: tools.length, history_cut: prompt.historyCut || undefined };
  const span = startSpan(run, { kind: "model", name: model.id, ...facts });
  addWithheld(run, prompt.withheld);

  let request: unknown;
  const listener = {
    silenceMs: chat.settings.MODEL_SILENCE_TIMEOUT_MS,
    onRequest: (body: unknown) => void (request = body),
    onText: (text: string) => chat.stream.addText(text),
    onProgress: () => void (span.first_token_ms ??= elapsed(run) - span.start_ms),
  };
  try {
    const reply = await generateUnlessSilent(
      model,
      { system, history, tools, thinking: true, signal },
      listener,
    );
    endSpan(run, span, { usage: reply.usage, finish_reason: reply.finish_reason });
    keepBodies(chat, run, { step, request, reply });
    return reply;
  } catch (error) {
    signal.throwIfAborted();
    const failure = readFailure(error, chat.redactor);
    endSpan(run, span, {
      status: error instanceof DeadlineError ? "timeout" : "error",
      error: failure.message,
    });
    keepBodies(chat, run, { step, request, reply: { error: failure.message } });
    return failure;
  }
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

/** Asks the model for its next reply, through outages and through refusals that can be mended. */
export async function generateReply(turn: Turn, tools: readonly Tool[]): Promise<Reply> {
  const { chat } = turn;
  turn.signal.throwIfAborted();
  const model = openModel(chat.env, chat.modelId);
  turn.run.model = model.id;
  let lessons = lessonsFor(model, chat.state.lessons);
  let guessed = false;
  const count = { retries: 0, amendments: 0, overflows: 0 };

  for (;;) {
    const prompt = buildPrompt(turn, { model, tools, lessons });
    const outcome = await attempt(turn, model, prompt);
    turn.signal.throwIfAborted();
    if ("parts" in outcome) {
      // Only a success shows that the lessons were right.
      if (count.amendments > 0 && !guessed) chat.state.lessons = lessons;
      return outcome;
    }

    let delay_ms = 0;
    if (outcome.kind === "transient") {
      delay_ms = outcome.retryAfterMs ?? jitter(backoff(count.retries + 1, RETRY));
      if (++count.retries > MAX_MODEL_RETRIES || delay_ms > MAX_RETRY_AFTER_MS)
        throw new TurnFailure(toTurnError(outcome, model.id));
    } else {
      const exhausted =
        ++count.amendments > MAX_AMENDMENTS ||
        (outcome.kind === "overflow" && ++count.overflows > MAX_OVERFLOWS);
      const lesson = exhausted
        ? null
        : learn(outcome, { prompt, lessons, lastMessageId: chat.state.last_message_id });
      if (!lesson) throw new TurnFailure(toTurnError(outcome, model.id));
      lessons = lesson.lessons;
      guessed ||= lesson.guess === true;
    }
    await pause(turn, {
      attempt: count.retries + count.amendments,
      delay_ms,
      reason: outcome.message,
    });
  }
}
