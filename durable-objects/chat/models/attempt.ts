// One request to a model on a chat's behalf: whether it may be made, its span, and its tokens.

import { DeadlineError } from "../../../lib/async/deadline.ts";
import { mayName } from "../../../lib/identity/models.ts";
import { noUsage, type Span } from "../../../schema/runs.ts";
import { splitModel } from "../../../schema/settings.ts";
import { tokensOf } from "../../../schema/usage.ts";
import type { Chat } from "../core/chat.ts";
import { type Recorder, TurnFailure } from "../core/run.ts";
import { countLostAttempt, keepAttemptCountable, spend } from "../core/spending.ts";
import type { Prompt } from "../turn/model.ts";
import { tokensIn } from "../turn/window.ts";
import { type Failure, readFailure } from "./failures.ts";
import { generateUnlessSilent } from "./generate.ts";
import type { Endpoint, ModelRequest, WireReply } from "./wire.ts";

interface Attempt {
  model: Endpoint;
  request: ModelRequest;
  prompt: Prompt;
  step: number;
  onText?: (text: string) => void;
}

/** `ALLOWED_MODELS` may have changed since a member named the chat's model. */
function requireAllowedModel({ config, settings }: Chat, model: string): void {
  if (!config.member_named_model || model !== config.model || mayName(settings, model)) return;
  const message = `${model} is no longer among ALLOWED_MODELS. Start a chat with another model.`;
  throw new TurnFailure({ kind: "model_refused", message });
}

/** It throws only if the chat may not spend on the request, or the request's signal aborts. */
export async function attemptReply(
  chat: Chat,
  recorder: Recorder,
  { model, request, prompt: { tools, estimatedTokens, fit }, step, onText = () => {} }: Attempt,
): Promise<WireReply | Failure> {
  const { run } = recorder;
  const { signal } = request;
  const isFree = splitModel(model.id)?.provider === "offline";
  if (!isFree) countLostAttempt(chat, run, estimatedTokens);
  requireAllowedModel(chat, model.id);
  for (const hooks of chat.parts.hooks) if (hooks.beforeSpending) await hooks.beforeSpending(run);
  signal.throwIfAborted();

  const estimate = { ...noUsage(), input_tokens: estimatedTokens };
  recorder.addWithheld(fit?.withheld ?? []);
  const span = recorder.startSpan({
    kind: "model",
    name: model.id,
    step,
    ...(fit && { tool_count: tools.length, history_cut: fit.historyCut || undefined }),
    ...(!isFree && { usage: estimate, estimated: true }),
  });
  keepAttemptCountable(chat, recorder);
  const end = (fields: Partial<Span>): void => {
    if (span.status !== "in_progress") return;
    recorder.endSpan(span, fields);
    if (span.usage) spend(chat, run, span.usage);
  };
  // A turn that is stopped is published in the same synchronous stretch, before any `catch` runs.
  const onAbort = (): void =>
    end({ status: signal.reason instanceof DeadlineError ? "timeout" : "interrupted" });
  signal.addEventListener("abort", onAbort);

  const body = model.toBody(request);
  let outputBytes = 0;
  try {
    const reply = await generateUnlessSilent(model, body, request, {
      silenceMs: chat.settings.MODEL_SILENCE_TIMEOUT_MS,
      onText,
      onProgress(bytes) {
        span.first_token_ms ??= recorder.elapsed() - span.start_ms;
        outputBytes += bytes;
        estimate.output_tokens = tokensIn(outputBytes);
      },
    });
    // A server that reports no usage must not make a budget endless, so the estimate then stands.
    const counted = (isFree || tokensOf(reply.usage) > 0) && {
      usage: reply.usage,
      estimated: undefined,
    };
    end({ ...counted, finish_reason: reply.finish_reason });
    chat.notify({ type: "model_answered", run, step, request: body, reply });
    return reply;
  } catch (error) {
    signal.throwIfAborted();
    const failure = readFailure(error, chat.redactor, tools);
    // A request that was refused, or never answered, cost nothing.
    const isKnown = failure.usage ? tokensOf(failure.usage) > 0 : span.first_token_ms === undefined;
    const counted = isKnown && { usage: failure.usage, estimated: undefined };
    end({
      ...counted,
      status: error instanceof DeadlineError ? "timeout" : "error",
      error: failure.message,
    });
    chat.notify({
      type: "model_answered",
      run,
      step,
      request: body,
      reply: { error: failure.message },
    });
    return failure;
  } finally {
    signal.removeEventListener("abort", onAbort);
  }
}
