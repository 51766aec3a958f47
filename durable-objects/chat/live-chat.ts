import type { Channel } from "../../lib/chat/channel.ts";
import type { InternalServer } from "../../lib/chat/internal-server.ts";
import { type Env, settingsOf } from "../../lib/runtime/env.ts";
import { type Redactor, redactorFor } from "../../lib/text/redact.ts";
import type { ChatConfig, ChatState } from "../../schema/chat-state.ts";
import type { StoredMessage } from "../../schema/messages.ts";
import type { Run } from "../../schema/runs.ts";
import type { Settings } from "../../schema/settings.ts";
import { notifyChannels } from "./context.ts";
import { Heartbeat } from "./heartbeat.ts";
import { deliver } from "./outbox/deliver.ts";
import { destinationOf, type Errand } from "./outbox/errands.ts";
import { Outbox } from "./outbox/outbox.ts";
import { snapshot } from "./run.ts";
import type { Allowance } from "./spending.ts";
import type { Database } from "./store/database.ts";
import type { Documents } from "./store/documents.ts";
import { Ledger } from "./store/ledger.ts";
import { Spools } from "./store/spools.ts";
import { publicMessage, Transcript } from "./store/transcript.ts";
import { EventStream } from "./stream.ts";
import type { Turn } from "./turn/turn.ts";

/** What the Worker was built with. */
export interface AppParts {
  internalServers: readonly InternalServer[];
  channels: readonly Channel[];
}

export interface Host {
  ctx: DurableObjectState;
  env: Env;
  app: AppParts;
  allowanceFor: (owner: string) => Allowance;
}

export interface Stored {
  db: Database;
  documents: Documents;
  config: ChatConfig;
  state: ChatState;
}

/**
 * A chat while its object is awake: its stored parts, and what exists only in memory.
 *
 * Every change is synchronous and ends in `save`. The runtime commits the writes of one
 * synchronous stretch together, and lets nothing leave the object until they are durable.
 */
export class LiveChat {
  readonly ctx: DurableObjectState;
  readonly env: Env;
  readonly app: AppParts;
  readonly settings: Settings;
  readonly redactor: Redactor;
  readonly allowance: Allowance;

  readonly config: ChatConfig;
  readonly state: ChatState;
  readonly documents: Documents;
  readonly transcript: Transcript;
  readonly ledger: Ledger;
  readonly spools: Spools;
  readonly outbox: Outbox<Errand>;

  readonly stream: EventStream;
  readonly heartbeat: Heartbeat;
  /** The loop that works on `state.turn`. There is none while the turn waits for someone. */
  loop: { turn: Turn; done: Promise<void> } | null = null;
  /** Runs in progress other than the turn's. */
  readonly sideRuns = new Set<Run>();
  /** Cancels the side runs of a chat that is deleted. */
  readonly deletion = new AbortController();
  #change = Promise.withResolvers<void>();
  /** Each channel's `memory`, by its name. */
  readonly memories = new Map<string, Map<string, unknown>>();

  constructor({ ctx, env, app, allowanceFor }: Host, { db, documents, config, state }: Stored) {
    this.ctx = ctx;
    this.env = env;
    this.app = app;
    this.settings = settingsOf(env);
    this.redactor = redactorFor(this.settings);
    this.allowance = allowanceFor(config.owner);

    this.config = config;
    this.state = state;
    this.documents = documents;
    this.transcript = new Transcript(db, documents);
    this.ledger = new Ledger(db);
    this.spools = new Spools(ctx.storage.kv);
    this.outbox = new Outbox<Errand>(db, documents, {
      deliver: (errand, item) => deliver(this, errand, item),
      onChange: () => this.heartbeat.arm(),
    });

    this.stream = new EventStream(ctx, (event) => notifyChannels(this, event));
    this.heartbeat = new Heartbeat(ctx.storage, {
      nextDue: () => (state.turn && !state.turn.paused ? Date.now() : this.outbox.nextDue()),
      settle: async () => {
        await Promise.all([this.loop?.done, this.outbox.flush()]);
        await this.outbox.flush();
      },
    });
  }

  get modelId(): string {
    return this.config.model ?? this.settings.MODEL;
  }

  nextId(): number {
    return ++this.state.last_id;
  }

  save(): void {
    this.state.version++;
    this.state.updated_at = Date.now();
    this.documents.put("state", this.state);
    this.heartbeat.arm();
  }

  saveConfig(): void {
    this.documents.put("config", this.config);
  }

  /** Stores a message, whose id is from `nextId`, and tells the chat's listeners. */
  append(fields: Omit<StoredMessage, "created_at">): StoredMessage {
    const message = { ...fields, created_at: new Date().toISOString() };
    this.transcript.append(message);
    this.state.last_message_id = message.id;
    this.stream.emit({ type: "message", message: publicMessage(message) });
    return message;
  }

  post(errand: Errand, due_at = Date.now()): void {
    this.outbox.add({ id: this.nextId(), destination: destinationOf(errand), due_at }, errand);
  }

  runsInProgress(): Run[] {
    return [...(this.state.turn ? [this.state.turn.run] : []), ...this.sideRuns].map(snapshot);
  }

  /** Settles when a turn next ends or pauses, a message is withdrawn, or a sub-agent reports. */
  nextChange(): Promise<void> {
    return this.#change.promise;
  }

  wakeWaiters(): void {
    this.#change.resolve();
    this.#change = Promise.withResolvers<void>();
  }
}
