import { sleep } from "../../lib/deadline.ts";
import { addUsage, type Run, type RunKind } from "../../schema/runs.ts";
import { keepBodies } from "./bodies.ts";
import type { LiveChat } from "./live-chat.ts";
import { readFailure, retryDelay, toTurnError } from "./models/failures.ts";
import { openModel } from "./models/open.ts";
import { generateUnlessSilent } from "./models/silence.ts";
import {
  elapsed,
  endOpenSpans,
  endSpan,
  finishRun,
  startRun,
  startSpan,
  VISIBLE_AFTER_MS,
} from "./run.ts";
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

async function attempt(
  chat: LiveChat,
  run: Run,
  { system, text, signal }: Question,
): Promise<string> {
  const step = ++run.summary.step_count;
  const span = startSpan(run, { kind: "model", name: run.model, step });
  let request: unknown;
  const reply = await generateUnlessSilent(
    openModel(chat.env, run.model),
    { system, history: [{ role: "user", content: { text } }], tools: [], thinking: false, signal },
    {
      silenceMs: chat.settings.MODEL_SILENCE_TIMEOUT_MS,
      onRequest: (body) => void (request = body),
      onText() {},
      onProgress: () => void (span.first_token_ms ??= elapsed(run) - span.start_ms),
    },
  );
  endSpan(run, span, { usage: reply.usage, finish_reason: reply.finish_reason });
  keepBodies(chat, run, { step, request, reply });
  addUsage(run.summary, reply.usage);
  addUsage(chat.state.usage, reply.usage);
  return reply.parts
    .flatMap((part) => (part.type === "text" ? part.text : []))
    .join("")
    .trim();
}

/** Records each attempt in `run`, and throws what the last one threw. */
export async function askModel(chat: LiveChat, run: Run, question: Question): Promise<string> {
  for (let failures = 1; ; failures++) {
    try {
      return await attempt(chat, run, question);
    } catch (error) {
      const failure = readFailure(error, chat.redactor);
      const delay = retryDelay(failure, failures);
      if (failure.kind !== "transient" || failures > question.retries || delay > MAX_PAUSE_MS)
        throw error;
      question.signal.throwIfAborted();
      endOpenSpans(run, "error");
      const span = startSpan(run, { kind: "backoff", name: "retry", error: failure.message });
      await sleep(delay, question.signal);
      endSpan(run, span);
    }
  }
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
    else finishRun(run, "error", toTurnError(readFailure(error, chat.redactor), run.model));
  }
  clearTimeout(timer);
  chat.sideRuns.delete(run);
  publish(run);
}
