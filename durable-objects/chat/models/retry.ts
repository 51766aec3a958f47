// The one loop in which a model is asked: through outages, botched calls and refusals.

import { backoff, jitter, sleep } from "../../../lib/async/deadline.ts";
import type { ModelQuirks } from "../../../schema/models.ts";
import type { Run } from "../../../schema/runs.ts";
import { endSpan, startSpan } from "../run.ts";
import { Adapter, type Sent } from "./adapter.ts";
import type { Failure } from "./failures.ts";
import type { Entry, Model, ModelRequest, Reply } from "./model.ts";
import { describeQuirks, loosenTools } from "./quirks.ts";

/** A model that botches a call this often in a row will go on doing so, at full price. */
const MAX_BOTCHED_RETRIES = 2;

export interface Prompt extends Sent {
  system: string;
  history: Entry[];
}

export interface Patience {
  retries: number;
  /** A provider that asks for a longer pause counts as down. */
  pauseMs: number;
}

export interface Question<P extends Prompt>
  extends Pick<ModelRequest, "thinking" | "session" | "signal"> {
  model: Model;
  run: Run;
  step?: number;
  patience: Patience;
  quirks: ModelQuirks;
  lastMessageId: number;
  /** All that is sent, within what the model is known to take. It must change nothing. */
  prompt(quirks: ModelQuirks): P;
  /** Comes before each attempt. True has the prompt built again. */
  prepare?(prompt: P): Promise<boolean>;
  attempt(request: ModelRequest, prompt: P): Promise<Reply | Failure>;
  onRetry?(retry: { attempt: number; delay_ms: number; reason: string }): void;
  onLearned?(quirks: ModelQuirks): void;
}

function noteAdaptations({ summary }: Run, sentences: string[]): void {
  if (sentences.length > 0)
    summary.adaptations = [...new Set([...(summary.adaptations ?? []), ...sentences])];
}

/** Gives the reply, or the failure that nothing cured. It throws only if the signal aborts. */
export async function askModel<P extends Prompt>(question: Question<P>): Promise<Reply | Failure> {
  const { model, run, step, patience, thinking, session, signal } = question;
  const toRequest = ({ system, history, tools }: P, quirks: ModelQuirks): ModelRequest => {
    return {
      system,
      history,
      tools: loosenTools(tools, quirks),
      thinking,
      quirks,
      session,
      signal,
    };
  };
  const adapter = new Adapter({
    ...question,
    bodyUnder: (quirks) => JSON.stringify(model.toBody(toRequest(question.prompt(quirks), quirks))),
  });
  const conclude = (outcome: Reply | Failure): Reply | Failure => {
    if (adapter.changeCount === 0) return outcome;
    const learned = adapter.conclude({ succeeded: "parts" in outcome });
    question.onLearned?.(learned);
    return outcome;
  };

  let outages = 0;
  let botches = 0;
  for (let attempt = 1; ; attempt++) {
    let prompt = question.prompt(adapter.quirks);
    if (await question.prepare?.(prompt)) prompt = question.prompt(adapter.quirks);
    signal.throwIfAborted();
    const outcome = await question.attempt(toRequest(prompt, adapter.quirks), prompt);
    signal.throwIfAborted();
    if ("parts" in outcome) {
      noteAdaptations(run, [...describeQuirks(adapter.quirks), ...(outcome.adaptations ?? [])]);
      return conclude(outcome);
    }

    const { kind, status, retryAfterMs } = outcome;
    const isOutOfRetries = kind === "transient" && outages >= patience.retries;
    // Some servers answer 500 to whatever they cannot take. One that stays at it may mean that.
    const mayGuess = kind === "refused" || (isOutOfRetries && status === 500);
    const change =
      adapter.adapt(outcome, prompt) ?? (mayGuess ? adapter.guess(outcome, prompt) : null);
    let delay_ms = 0;
    if (change) {
      const span = run.timeline.findLast((each) => each.kind === "model");
      if (span) span.remedy = describeQuirks(change).join(". ");
    } else if (kind === "transient" && !isOutOfRetries) {
      delay_ms = retryAfterMs ?? jitter(backoff(outages + 1, { first: 500, max: 30_000 }));
      outages++;
      if (delay_ms > patience.pauseMs) return conclude(outcome);
    } else if (kind !== "botched" || ++botches > MAX_BOTCHED_RETRIES) {
      return conclude(outcome);
    }

    question.onRetry?.({ attempt, delay_ms, reason: outcome.message });
    if (delay_ms === 0) continue;
    const span = startSpan(run, { kind: "backoff", name: "retry", step });
    await sleep(delay_ms, signal);
    endSpan(run, span);
  }
}

/** A prompt of one message, as a title or a summary needs. */
export function plainPrompt(system: string, text: string): Prompt {
  const history: Entry[] = [{ role: "user", content: { text } }];
  return { system, history, tools: [] };
}
