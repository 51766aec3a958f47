import { eq } from "drizzle-orm";
import type { Clock } from "../../../lib/async/clock.ts";
import { backoff, jitter } from "../../../lib/async/deadline.ts";
import type { Delivery } from "../../../lib/chat/channel.ts";
import { placeholders } from "../../../lib/db/sql.ts";
import { outbox } from "../../../schema/tables/chat.ts";
import { type Database, statement } from "../store/database.ts";
import type { Documents } from "../store/documents.ts";

const RETRY = { first: 1000, max: 60_000 };
/** A timer keeps the object awake, so anything further off is left to the alarm. */
const MAX_TIMER_MS = 30_000;
/** The due time of a parked item, for which no alarm is set. */
const NEVER = Number.MAX_SAFE_INTEGER;

export interface Item {
  id: number;
  destination: string;
  due_at: number;
  failures: number;
  /** Whether an earlier attempt may have got through. */
  uncertain: boolean;
}

/** Each kind of job adds fields of its own. Jobs are stored, so a kind that was released stays. */
export interface OutboxJob {
  type: string;
}

export interface OutboxHost {
  clock: Clock;
  /** Must not throw. An item ends unless it is to be retried or parked. */
  deliver(job: OutboxJob, item: Item): Promise<Delivery | "parked">;
  /** Called when `nextDue` may have changed. */
  onChange(): void;
}

const given = placeholders("id", "destination", "due_at", "failures", "body");
const isItem = eq(outbox.id, given.id);

const insertItem = statement((db) => db.insert(outbox).values(given));
const readItems = statement((db) => {
  const { id, destination, due_at, failures } = outbox;
  return db.select({ id, destination, due_at, failures }).from(outbox).orderBy(id);
});
const readBody = statement((db) => db.select({ body: outbox.body }).from(outbox).where(isItem));
const deleteItem = statement((db) => db.delete(outbox).where(isItem));

/**
 * Stores whatever must happen later or elsewhere, and does it at least once, in order for each
 * destination. An item with a destination of its own and a time in the future is a durable timer.
 */
export class Outbox {
  readonly #queues = new Map<string, Item[]>();
  readonly #draining = new Map<string, Promise<void>>();
  #cancelTimer: (() => void) | null = null;

  constructor(
    private readonly db: Database,
    private readonly documents: Documents,
    private readonly host: OutboxHost,
  ) {
    for (const row of readItems(db)) this.#enqueue({ ...row, uncertain: true });
  }

  add(item: Pick<Item, "id" | "destination" | "due_at">, job: OutboxJob): void {
    const body = this.documents.spill(`outbox/${item.id}`, JSON.stringify(job));
    insertItem(this.db, { ...item, failures: 0, body });
    this.#enqueue({ ...item, failures: 0, uncertain: false });
    this.schedule();
  }

  /** Withdraws a destination's items, or without one, every item. */
  cancel(destination?: string): void {
    const queues =
      destination === undefined
        ? [...this.#queues.values()]
        : [this.#queues.get(destination) ?? []];
    for (const item of queues.flat()) this.#remove(item);
    this.schedule();
  }

  /** Withdraws every item that `stays` turns down, and shows each to `onDrop`. */
  keepOnly(
    stays: (job: OutboxJob, item: Item) => boolean,
    onDrop?: (job: OutboxJob, item: Item) => void,
  ): void {
    for (const item of [...this.#queues.values()].flat()) {
      const job = this.#job(item);
      if (stays(job, item)) continue;
      this.#remove(item);
      onDrop?.(job, item);
    }
    this.schedule();
  }

  /** Those that have items. */
  destinations(): string[] {
    return [...this.#queues.keys()];
  }

  count(destination: string): number {
    return this.#queues.get(destination)?.length ?? 0;
  }

  /** Makes the parked items due. Each stopped at a known point, so none is uncertain. */
  unpark(): void {
    for (const item of [...this.#queues.values()].flat())
      if (item.due_at === NEVER)
        this.#update(item, { due_at: this.host.clock.now(), uncertain: false });
    this.schedule();
  }

  /** The newest jobs that wait for a destination. */
  waiting<Job extends OutboxJob>(destination: string, limit: number): Job[] {
    return (this.#queues.get(destination) ?? []).slice(-limit).map((item) => this.#job(item));
  }

  /** When there is next something to do. An item in flight counts as due. */
  nextDue(): number | null {
    return this.#earliest([...this.#queues.keys()]);
  }

  /** Starts on all that is due, and settles when that is done or put off. */
  async flush(only?: string): Promise<void> {
    for (const destination of this.#queues.keys()) {
      if (this.#draining.has(destination) || !this.#dueHead(destination)) continue;
      const draining = this.#drain(destination).finally(() => {
        this.#draining.delete(destination);
        this.schedule();
      });
      this.#draining.set(destination, draining);
    }
    await (only === undefined ? Promise.all(this.#draining.values()) : this.#draining.get(only));
  }

  /** Sets the in-memory timer, which drives the outbox while the object is awake. */
  schedule(): void {
    this.#cancelTimer?.();
    const due = this.#earliest(
      [...this.#queues.keys()].filter((destination) => !this.#draining.has(destination)),
    );
    const delay = due === null ? Infinity : Math.max(0, due - this.host.clock.now());
    this.#cancelTimer =
      delay > MAX_TIMER_MS
        ? null
        : this.host.clock.after(delay, () => void this.flush().then(() => this.schedule()));
    this.host.onChange();
  }

  async #drain(destination: string): Promise<void> {
    for (let item = this.#dueHead(destination); item; item = this.#dueHead(destination)) {
      const delivery = await this.host.deliver(this.#job(item), item);
      if (delivery === "parked") this.#update(item, { due_at: NEVER });
      else if (delivery.outcome === "retry") this.#putOff(item, delivery.after_ms);
      else this.#remove(item);
    }
  }

  #dueHead(destination: string): Item | undefined {
    const head = this.#queues.get(destination)?.[0];
    return head && head.due_at <= this.host.clock.now() ? head : undefined;
  }

  #earliest(destinations: string[]): number | null {
    const times = destinations.flatMap(
      (destination) => this.#queues.get(destination)?.[0]?.due_at ?? [],
    );
    const earliest = Math.min(...times);
    return earliest < NEVER ? earliest : null;
  }

  #enqueue(item: Item): void {
    const queue = this.#queues.get(item.destination) ?? [];
    queue.push(item);
    this.#queues.set(item.destination, queue);
  }

  #job<Job extends OutboxJob>({ id }: Item): Job {
    return this.documents.recall(`outbox/${id}`, readBody(this.db, { id })[0]?.body ?? null);
  }

  #putOff(item: Item, afterMs?: number): void {
    const failures = item.failures + 1;
    const due_at = this.host.clock.now() + (afterMs ?? jitter(backoff(failures, RETRY)));
    this.#update(item, { failures, due_at, uncertain: true });
  }

  #update(item: Item, changes: Partial<Item>): void {
    Object.assign(item, changes);
    this.db
      .update(outbox)
      .set({ due_at: item.due_at, failures: item.failures })
      .where(eq(outbox.id, item.id))
      .run();
  }

  #remove(item: Item): void {
    deleteItem(this.db, { id: item.id });
    this.documents.delete(`outbox/${item.id}`);
    const rest = this.#queues.get(item.destination)?.filter((other) => other !== item) ?? [];
    if (rest.length > 0) this.#queues.set(item.destination, rest);
    else this.#queues.delete(item.destination);
  }
}
