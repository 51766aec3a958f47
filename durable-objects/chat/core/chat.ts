// A chat while its object is awake: its store, its ways out, and the parts that it was built with.

import type { Clock } from "../../../lib/async/clock.ts";
import type { Channel, Delivery, FeatureActions } from "../../../lib/chat/channel.ts";
import { type EffectiveSetup, effectiveSetup } from "../../../lib/chat/effective.ts";
import type { InternalServer } from "../../../lib/chat/internal-server.ts";
import { type Env, settingsOf } from "../../../lib/runtime/env.ts";
import { log } from "../../../lib/runtime/log.ts";
import { type Redactor, redactorFor } from "../../../lib/text/redact.ts";
import type { Assistant } from "../../../schema/assistants.ts";
import type { Author, TurnState } from "../../../schema/chat-state.ts";
import type { Caller } from "../../../schema/keys.ts";
import { filesOf, isReadable, type StoredMessage } from "../../../schema/messages.ts";
import type { Run } from "../../../schema/runs.ts";
import type { Settings } from "../../../schema/settings.ts";
import { isoTime } from "../../../schema/time.ts";
import { Store, type Stored } from "../store/store.ts";
import { publicMessage } from "../store/transcript.ts";
import { Heartbeat } from "./heartbeat.ts";
import type { ChatHooks, HookEvent } from "./hooks.ts";
import type { Line } from "./line.ts";
import { type Item, Outbox, type OutboxJob } from "./outbox.ts";
import { Parking } from "./run.ts";
import { EventStream } from "./stream.ts";

/** What the Worker was built with. */
export interface AppParts {
  internalServers: readonly InternalServer[];
  channels: readonly Channel[];
}

/** The questions of rights that need the configuration as it is now. None of them throws. */
export interface Rights {
  /** Why the author may no longer act. Null if they may, or if that cannot be known. */
  whyShutOut(author: Author): Promise<string | null>;
  /** Undefined where the server has no such setting, or it cannot be read. */
  approversOf(server: string): Promise<string[] | null | undefined>;
  /** Whether `actor` may answer a question of `server`. Where that is not known, `askedBy` may, and any other gets null. */
  mayAnswer(actor: string, question: { server: string; askedBy: string }): Promise<boolean | null>;
  /** Fetches who is in the groups that a list names. False if that is not known. */
  learnGroups(list: string[] | null): Promise<boolean>;
  /** Whose rights a retry of the author's message has. Null if the author has none left. */
  actorOfRetry(asker: Caller, author: string): Promise<string | null>;
}

export interface ChatParts {
  hooks: ChatHooks[];
  rights: Rights;
  channelActions(): FeatureActions;
  /** Works on a turn until it is complete or must wait. It throws a `TurnFailure` or a `Parking`. */
  runTurn(turn: TurnState, signal: AbortSignal): Promise<"completed" | "waits">;
}

export interface Host {
  ctx: DurableObjectState;
  env: Env;
  clock: Clock;
  app: AppParts;
  compose(chat: Chat): ChatParts;
}

export class Chat extends Store {
  readonly ctx: DurableObjectState;
  readonly env: Env;
  readonly app: AppParts;
  readonly settings: Settings;
  readonly redactor: Redactor;
  readonly outbox: Outbox;
  readonly stream: EventStream;
  readonly heartbeat: Heartbeat;
  readonly parts: ChatParts;

  /** The work on `state.turn`. There is none while the turn waits for someone. */
  loop: { stop(): void; done: Promise<void> } | null = null;
  /** The calls that are with their servers at this moment, by id. */
  readonly lines = new Map<string, Line<object>>();
  /** Runs in progress other than the turn's, each with what cancels it. */
  readonly sideRuns = new Map<Run, AbortController>();
  /** Each channel's `memory`, by its name. */
  readonly memories = new Map<string, Map<string, unknown>>();
  #change = Promise.withResolvers<void>();

  constructor({ ctx, env, clock, app, compose }: Host, stored: Stored) {
    super(stored, clock);
    this.ctx = ctx;
    this.env = env;
    this.app = app;
    this.settings = settingsOf(env);
    this.redactor = redactorFor(this.settings);
    this.stream = new EventStream(ctx, clock, (event) => this.notify(event));
    this.outbox = new Outbox(stored.db, stored.documents, {
      clock,
      deliver: (job, item) => this.#perform(job, item),
      onChange: () => this.armAlarm(),
    });
    this.heartbeat = new Heartbeat(ctx.storage, clock, {
      nextDue: () => (this.isAtWork ? clock.now() : this.outbox.nextDue()),
      settle: async () => {
        await Promise.all([this.loop?.done, this.outbox.flush()]);
        await this.outbox.flush();
      },
    });
    this.parts = compose(this);
  }

  /** Whether it has a turn that waits for nobody. */
  get isAtWork(): boolean {
    const { turn } = this.state;
    return turn !== null && !turn.requires_action && !turn.asleep && turn.parked_at === undefined;
  }

  /** The chat's assistant, in the version that it last read. */
  get assistant(): Assistant | undefined {
    const { assistant, assistant_copy } = this.config;
    return assistant_copy?.slug === assistant ? assistant_copy : undefined;
  }

  get effective(): EffectiveSetup {
    return effectiveSetup(this.settings, this.assistant, this.config);
  }

  /**
   * Stores a message, whose id is from `nextId`, and tells the chat's listeners. The first message
   * of a retry takes the old reply's place.
   */
  append(fields: Omit<StoredMessage, "created_at">): void {
    const message = { ...fields, created_at: isoTime(this.clock.now()) };
    this.commit((state) => {
      const { turn } = state;
      if (turn?.replaces) {
        this.dropFrom(turn.replaces);
        Object.assign(turn, { replaces: undefined, after_message_id: state.last_message_id });
      }
      this.transcript.append(message);
      state.last_message_id = message.id;
      if (message.role === "tool") state.has_no_results = undefined;
      if (filesOf(message.parts).some(isReadable)) state.first_readable_file ??= message.id;
      this.stream.emit({ type: "message", message: publicMessage(message) });
    });
  }

  /** Drops the message `id` and all after it, and tells the chat's listeners. */
  dropFrom(id: number): void {
    this.commit((state) => {
      this.transcript.dropFrom(id);
      state.last_message_id = this.transcript.idBefore(id);
      if ((state.first_readable_file ?? 0) >= id) state.first_readable_file = undefined;
      this.stream.emit({ type: "reset", after: state.last_message_id });
    });
  }

  /** Stores a job for the outbox. Jobs with the same destination are done in order. */
  post<Job extends OutboxJob>(job: Job, { to = job.type, at = this.clock.now() } = {}): void {
    this.commit(() => this.outbox.add({ id: this.nextId(), destination: to, due_at: at }, job));
  }

  notify(event: HookEvent): void {
    for (const hooks of this.parts.hooks) hooks.onEvent?.(event);
  }

  /** Settles when a turn next ends or stops to wait, or anything else calls `wakeWaiters`. */
  nextChange(): Promise<void> {
    return this.#change.promise;
  }

  wakeWaiters(): void {
    this.#change.resolve();
    this.#change = Promise.withResolvers<void>();
  }

  protected armAlarm(): void {
    this.heartbeat.arm();
  }

  async #perform(job: OutboxJob, item: Item): Promise<Delivery | "parked"> {
    const handler = this.parts.hooks.find(({ jobs }) => jobs?.[job.type])?.jobs?.[job.type];
    let delivery: Delivery = {
      outcome: "failed",
      error: "This Worker was built without its handler",
    };
    try {
      if (handler) delivery = (await handler(job as never, item)) ?? { outcome: "delivered" };
    } catch (error) {
      if (error instanceof Parking) {
        this.commit(() => this.notify({ type: "parked", pause: error.pause }));
        return "parked";
      }
      delivery = { outcome: "retry", error: this.redactor.error(error) };
    }
    if (delivery.outcome === "delivered") return delivery;
    log("warn", delivery.outcome === "retry" ? "delivery will be retried" : "delivery given up", {
      chat_id: this.config.id,
      destination: item.destination,
      failures: item.failures + 1,
      error: this.redactor.error(delivery.error),
    });
    return delivery;
  }
}
