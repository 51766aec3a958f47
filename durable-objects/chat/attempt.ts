import { DeadlineError } from "../../lib/deadline.ts";
import type { Run, Span } from "../../schema/runs.ts";
import { keepBodies } from "./bodies.ts";
import type { LiveChat } from "./live-chat.ts";
import { type Failure, readFailure } from "./models/failures.ts";
import type { Model, ModelRequest, Reply } from "./models/model.ts";
import { generateUnlessSilent } from "./models/silence.ts";
import { elapsed, endSpan, startSpan } from "./run.ts";

interface Attempt {
  model: Model;
  request: ModelRequest;
  /** What its span says of it. */
  facts: Partial<Span> & { step: number };
  onText?: (text: string) => void;
}

/** Asks a model once, and records that in `run`. It throws only if the request's signal aborts. */
export async function attemptReply(
  chat: LiveChat,
  run: Run,
  { model, request, facts, onText = () => {} }: Attempt,
): Promise<Reply | Failure> {
  const span = startSpan(run, { kind: "model", name: model.id, ...facts });
  const { step } = facts;
  let sent: unknown;
  try {
    const reply = await generateUnlessSilent(model, request, {
      silenceMs: chat.settings.MODEL_SILENCE_TIMEOUT_MS,
      onRequest: (body) => void (sent = body),
      onText,
      onProgress: () => void (span.first_token_ms ??= elapsed(run) - span.start_ms),
    });
    endSpan(run, span, { usage: reply.usage, finish_reason: reply.finish_reason });
    keepBodies(chat, run, { step, request: sent, reply });
    return reply;
  } catch (error) {
    request.signal.throwIfAborted();
    const failure = readFailure(error, chat.redactor);
    const status = error instanceof DeadlineError ? "timeout" : "error";
    endSpan(run, span, { status, error: failure.message });
    keepBodies(chat, run, { step, request: sent, reply: { error: failure.message } });
    return failure;
  }
}
