import { type EffectiveSetup, effectiveSetup } from "../../../lib/chat/effective.ts";
import type { ServerWait } from "../../../lib/runtime/tool-router-api.ts";
import type { Assistant } from "../../../schema/assistants.ts";
import type { TurnState } from "../../../schema/chat-state.ts";
import { type ConnectEntry, NOTABLE_WAIT_MS, type Span } from "../../../schema/runs.ts";
import type { Chat } from "../core/chat.ts";
import { newTurnState } from "../core/lifecycle.ts";
import { Recorder } from "../core/run.ts";

/**
 * One stretch of work on a turn: from its start, a resumption or a recovery, until it ends or
 * waits. Once `signal` aborts the chat has moved on, and the stretch can commit nothing more.
 */
export class Turn {
  readonly recorder: Recorder;
  /** The version that the turn keeps to, once it has been read. */
  assistant: Assistant | undefined;
  /** The newest version that is known. It is read again before each call. */
  currentAssistant: Assistant | undefined;

  constructor(
    readonly chat: Chat,
    readonly state: Readonly<TurnState>,
    readonly signal: AbortSignal,
  ) {
    this.recorder = new Recorder(state.run, chat.clock);
    this.assistant = state.run.assistant_version ? chat.config.assistant_copy : undefined;
  }

  get effective(): EffectiveSetup {
    return effectiveSetup(this.chat.settings, this.assistant, this.chat.config);
  }

  /** The number of the step whose reply comes next. */
  get step(): number {
    return this.state.run.summary.step_count + 1;
  }

  /** Whether it is the chat's turn. One that has ended, or only shows its tools, must store nothing. */
  get isReal(): boolean {
    return this.chat.state.turn === this.state;
  }

  commit<T>(change: (state: TurnState) => T, options?: { deferred: boolean }): T {
    this.signal.throwIfAborted();
    return this.chat.commit(() => change(this.state), options);
  }

  /** Records what the step has waited for since `start_ms`, if that was slow or went wrong. */
  notePreparation(name: string, start_ms: number, trouble?: Pick<Span, "status" | "error">): void {
    const { recorder, step, signal } = this;
    if (!signal.aborted && (trouble || recorder.elapsed() - start_ms >= NOTABLE_WAIT_MS))
      recorder.addSpan({ kind: "preparation", name, step, start_ms, ...trouble });
  }

  noteWait(wait: ServerWait): void {
    if (!this.signal.aborted) this.recorder.noteWait(wait);
  }

  /** Records a server's outcome the first time, and whenever it changes. */
  noteConnect(entry: ConnectEntry): void {
    const key = `${entry.source}:${entry.slug}`;
    if (this.signal.aborted || this.state.outcomes[key] === entry.outcome) return;
    this.state.outcomes[key] = entry.outcome;
    this.recorder.addConnect(entry);
  }
}

/** The state of a turn that is never run, for work that needs an actor's tools. */
export function unrunState(chat: Chat, actor: string): TurnState {
  return newTurnState(chat, { ticket: 0, actor, accepted_at: chat.clock.now() });
}
