import { DeadlineError } from "../../lib/async/deadline.ts";
import { noUsage, type Run, type Span } from "../../schema/runs.ts";
import { splitModel } from "../../schema/settings.ts";
import { tokensOf } from "../../schema/usage.ts";
import { keepBodies } from "./bodies.ts";
import type { LiveChat } from "./live-chat.ts";
import { type Failure, readFailure } from "./models/failures.ts";
import type { Model, ModelRequest, Reply } from "./models/model.ts";
import { generateUnlessSilent } from "./models/silence.ts";
import { elapsed, startSpan } from "./run.ts";
import {
  countLostAttempt,
  endAttempt,
  estimateInput,
  requireAllowedModel,
  tokensIn,
} from "./spending.ts";

interface Attempt {
  model: Model;
  request: ModelRequest;
  /** What its span says of it. */
  facts: Partial<Span> & { step: number };
  /** The request's estimated size, where the caller has it already. */
  inputTokens?: number;
  onText?: (text: string) => void;
}

/**
 * Asks a model once, and records that and its tokens in `run`. It throws only if the chat may not
 * spend on it, or the request's signal aborts.
 */
export async function attemptReply(
  chat: LiveChat,
  run: Run,
  { model, request, facts, inputTokens = estimateInput(request), onText = () => {} }: Attempt,
): Promise<Reply | Failure> {
  const { signal } = request;
  const isFree = splitModel(model.id)?.provider === "offline";
  if (!isFree) countLostAttempt(chat, run, inputTokens);
  requireAllowedModel(chat, model.id);
  await chat.allowance.require(run);
  signal.throwIfAborted();

  const estimate = { ...noUsage(), input_tokens: inputTokens };
  const span = startSpan(run, { kind: "model", name: model.id, ...facts });
  if (!isFree) Object.assign(span, { usage: estimate, estimated: true });
  // A turn that is stopped is published in the same synchronous stretch, before any `catch` runs.
  const onAbort = (): void =>
    endAttempt(chat, run, span, {
      status: signal.reason instanceof DeadlineError ? "timeout" : "interrupted",
    });
  signal.addEventListener("abort", onAbort);

  const { step } = facts;
  let sent: unknown;
  let outputBytes = 0;
  try {
    const reply = await generateUnlessSilent(model, request, {
      silenceMs: chat.settings.MODEL_SILENCE_TIMEOUT_MS,
      onRequest: (body) => void (sent = body),
      onText,
      onProgress(bytes) {
        span.first_token_ms ??= elapsed(run) - span.start_ms;
        outputBytes += bytes;
        estimate.output_tokens = tokensIn(outputBytes);
      },
    });
    // A server that reports no usage must not make a budget endless.
    const tokens =
      isFree || tokensOf(reply.usage) > 0 ? { usage: reply.usage, estimated: undefined } : {};
    endAttempt(chat, run, span, { ...tokens, finish_reason: reply.finish_reason });
    keepBodies(chat, run, { step, request: sent, reply });
    return reply;
  } catch (error) {
    signal.throwIfAborted();
    const failure = readFailure(error, chat.redactor);
    const status = error instanceof DeadlineError ? "timeout" : "error";
    // A request that was refused, or never answered, cost nothing.
    const isKnown = failure.usage ? tokensOf(failure.usage) > 0 : span.first_token_ms === undefined;
    const tokens = isKnown && { usage: failure.usage, estimated: undefined };
    endAttempt(chat, run, span, { ...tokens, status, error: failure.message });
    keepBodies(chat, run, { step, request: sent, reply: { error: failure.message } });
    return failure;
  } finally {
    signal.removeEventListener("abort", onAbort);
  }
}
