// Under the 2025 revisions a server asks while its call is open, so the call must outlast the
// stretch of the turn that sent it. Every call runs on a line, which is kept if it brings a question.

import { CANCELLED, type Conversation } from "../../../lib/mcp/conversation.ts";
import type { Question, QuestionAnswer } from "../../../schema/questions.ts";

/** A call in memory. A restart loses it. */
export class Line<Outcome extends object> {
  readonly #controller = new AbortController();
  #outcome: Promise<Outcome>;
  #asked = Promise.withResolvers<{ question: Question }>();
  #answer: ((answer: QuestionAnswer) => void) | undefined;

  constructor(call: (conversation: Conversation) => Promise<Outcome>) {
    const { signal } = this.#controller;
    this.#outcome = call({
      signal,
      ask: (question) =>
        new Promise((resolve) => {
          if (signal.aborted) return resolve(CANCELLED);
          this.#answer = resolve;
          this.#asked.resolve({ question });
        }),
      // A question left open would hold the Workspace object's call to this one for ever.
    }).finally(() => this.answer(CANCELLED));
  }

  /** The call's outcome, or a question that has not been handed out yet. `signal` hangs up meanwhile. */
  async next(signal?: AbortSignal): Promise<Outcome | { question: Question }> {
    const hangUp = (): void => this.hangUp(signal?.reason);
    signal?.addEventListener("abort", hangUp);
    try {
      const leg = await Promise.race([this.#outcome, this.#asked.promise]);
      // The stack of an error that was made during the call keeps this line alive, and a result is large.
      if (!("question" in leg)) this.#outcome = new Promise(() => {});
      return leg;
    } finally {
      this.#asked = Promise.withResolvers();
      signal?.removeEventListener("abort", hangUp);
    }
  }

  answer(answer: QuestionAnswer): void {
    this.#answer?.(answer);
  }

  hangUp(reason: unknown): void {
    this.#controller.abort(reason);
    this.answer(CANCELLED);
  }
}
