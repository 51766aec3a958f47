import type { TurnState } from "../../../schema/chat-state.ts";
import type { ModelQuirks } from "../../../schema/models.ts";
import type { ConnectEntry, Run, RunSummary } from "../../../schema/runs.ts";
import { isUsable } from "../../../schema/servers.ts";
import type { Tool } from "../../../schema/tools.ts";
import { InternalServers } from "../internal/servers.ts";
import type { LiveChat } from "../live-chat.ts";
import type { Model } from "../models/model.ts";
import { openModel } from "../models/open.ts";
import { quirksOf } from "../models/quirks.ts";
import { addConnect, elapsed, VISIBLE_AFTER_MS } from "../run.ts";
import { RemoteServers } from "../tools/remote-servers.ts";

/** Bounds how much of a long step's timeline a crash can lose. */
const CHECKPOINT_MS = 10_000;

/** Thrown to end a turn with an error that its user can act on. */
export class TurnFailure extends Error {
  override name = "TurnFailure";

  constructor(readonly error: NonNullable<RunSummary["error"]>) {
    super(error.message);
  }
}

/** The slugs of the servers whose tools a turn lacks. */
export function unavailableServers({ outcomes }: TurnState): string[] {
  const down = Object.entries(outcomes).filter(([, outcome]) => !isUsable(outcome));
  return [...new Set(down.map(([key]) => key.slice(key.indexOf(":") + 1)))].sort();
}

export function serversNeedingAuth(turn: TurnState): string[] {
  return unavailableServers(turn).filter((slug) => turn.outcomes[`admin:${slug}`] === "needs_auth");
}

/**
 * One stretch of work on a turn: from its start, a resumption or a recovery, until it ends or
 * pauses. Once `signal` aborts the chat has moved on, so code checks it after every `await`.
 */
export class Turn {
  readonly internal: InternalServers;
  readonly remote: RemoteServers;
  /** The tools behind `find_tools` in this step, by name. */
  deferred: ReadonlyMap<string, Tool> = new Map();
  readonly #controller = new AbortController();
  readonly signal = this.#controller.signal;
  #timer: ReturnType<typeof setTimeout> | null = null;

  constructor(
    readonly chat: LiveChat,
    readonly state: TurnState,
  ) {
    this.internal = new InternalServers(this);
    this.remote = new RemoteServers(this);
  }

  get run(): Run {
    return this.state.run;
  }

  get model(): Model {
    return openModel(this.chat.env, this.state.fallback ?? this.chat.modelId);
  }

  get lessons(): ModelQuirks {
    return quirksOf(this.model, this.chat.state.lessons);
  }

  get step(): number {
    return this.run.summary.step_count + 1;
  }

  /** Publishes the run once it has lasted a while, and stores its timeline now and then. */
  startCheckpoints(): void {
    const publish = (): void => {
      this.chat.post({ type: "publish" });
      this.#checkpoint();
    };
    this.#timer = setTimeout(publish, Math.max(0, VISIBLE_AFTER_MS - elapsed(this.run)));
  }

  /** Records a server's outcome the first time, and whenever it changes. */
  noteConnect(entry: ConnectEntry): void {
    const key = `${entry.source}:${entry.slug}`;
    if (this.signal.aborted || this.state.outcomes[key] === entry.outcome) return;
    this.state.outcomes[key] = entry.outcome;
    addConnect(this.run, entry);
  }

  /** Cancels what is in flight, and closes every transport so that the chat can hibernate. */
  stop(): void {
    if (this.#timer !== null) clearTimeout(this.#timer);
    this.#controller.abort(new Error("The turn was stopped"));
    this.internal.close();
    this.remote.close();
  }

  #checkpoint(): void {
    this.chat.save();
    this.#timer = setTimeout(() => this.#checkpoint(), CHECKPOINT_MS);
  }
}
