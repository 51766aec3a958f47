// The one object that changes pauses, and that wakes the chats which wait, a few each second.
//
// D1 says what is paused, since a change and its audit event are one batch there. The gate keeps a
// copy, by which it and every isolate go while D1 is down.

import { backoff, withDeadline } from "../../../../lib/async/deadline.ts";
import { fanOut } from "../../../../lib/async/fan-out.ts";
import { oneAtATime } from "../../../../lib/async/in-order.ts";
import { chatObject } from "../../../../lib/chat/client.ts";
import { readPauses, writePause } from "../../../../lib/db/pauses.ts";
import type { Env } from "../../../../lib/runtime/env.ts";
import { log } from "../../../../lib/runtime/log.ts";
import type { GateState, PlaceInLine } from "../../../../lib/runtime/pause-api.ts";
import { describeError } from "../../../../lib/text/text.ts";
import { covers, type Pause, RESUMED_PER_SECOND, type SetPause } from "../../../../schema/pause.ts";
import { isoTime, MINUTE_MS } from "../../../../schema/time.ts";
import { type Entry, Line } from "./line.ts";

const PAUSES = "pauses";
const NEXT_BATCH_AT = "next_batch_at";
const BATCH_MS = 1000;
/** Notices a change that did not come through the gate, as when D1 is restored. */
const RECHECK_MS = 5 * MINUTE_MS;
const RETRY = { first: 2000, max: RECHECK_MS };
const READ_MS = 2000;
/** A chat that does not answer must not hold up the line. */
const CHAT_DEADLINE = { ms: 5000, what: "The chat" };

/** All that the gate does outside its object. Each may throw, and none may hang. */
export interface GateHost {
  now(): number;
  read(): Promise<Pause[]>;
  write(actor: string, change: SetPause): Promise<void>;
  resume(chatId: string): Promise<void>;
}

export function gateHost(env: Env): GateHost {
  return {
    now: () => Date.now(),
    read: () => readPauses(env, READ_MS),
    write: (actor, change) => writePause({ env, caller: { actor } }, change),
    resume: (chatId) => withDeadline(CHAT_DEADLINE, () => chatObject({ env, chatId }).resume()),
  };
}

type Storage = Pick<DurableObjectStorage, "getAlarm" | "setAlarm"> & {
  kv: Pick<SyncKvStorage, "get" | "put">;
  sql: Pick<SqlStorage, "exec">;
};

/** What D1 holds after a change, for when it cannot be read back. */
function changed(pauses: Pause[], change: SetPause, now: number): Pause[] {
  const { paused, assistant = null } = change;
  const old = pauses.find((pause) => pause.assistant === assistant);
  const others = pauses.filter((pause) => pause !== old);
  const reason = (change.reason === undefined ? old?.reason : change.reason) || null;
  return paused ? [...others, { assistant, reason, since: old?.since ?? isoTime(now) }] : others;
}

export class Gate {
  readonly #line: Line;
  /** An old read must not undo a change. */
  readonly #inOrder = oneAtATime();

  constructor(
    private readonly storage: Storage,
    private readonly host: GateHost,
  ) {
    this.#line = new Line(storage.sql);
  }

  get pauses(): Pause[] {
    return this.storage.kv.get<Pause[]>(PAUSES) ?? [];
  }

  async set(actor: string, change: SetPause): Promise<GateState> {
    await this.#inOrder(async () => {
      // If the object dies with the change in D1, this alarm has it catch up.
      await this.#wakeBy(this.host.now() + BATCH_MS);
      await this.host.write(actor, change);
      this.storage.kv.put(PAUSES, changed(this.pauses, change, this.host.now()));
    });
    return this.describe();
  }

  async describe(): Promise<GateState> {
    await this.#follow();
    await this.#arm();
    return { pauses: this.pauses, waiting_chats: this.#line.countChats() };
  }

  async join(place: PlaceInLine): Promise<void> {
    const now = this.host.now();
    this.#line.add(place, now);
    // Its isolate may not have heard of the resume.
    const isFree = !this.pauses.some((pause) => covers(pause, place.assistant));
    await this.#wakeBy(isFree ? this.#batchAt(now) : now + RECHECK_MS);
  }

  /** Lets the next chats go on. An entry stays until its chat has confirmed, so a crash loses none. */
  async step(): Promise<void> {
    await this.#follow();
    const now = this.host.now();
    const batch = this.#line
      .free(this.pauses, RESUMED_PER_SECOND)
      .filter(({ due_at }) => this.#batchAt(due_at) <= now);
    if (batch.length > 0) this.storage.kv.put(NEXT_BATCH_AT, now + BATCH_MS);
    await fanOut(batch, (entry) => this.#release(entry));
    await this.#arm();
  }

  async #release(entry: Entry): Promise<void> {
    try {
      await this.host.resume(entry.chat_id);
      this.#line.remove(entry);
    } catch (error) {
      log("warn", "chat not resumed", { chat_id: entry.chat_id, error: describeError(error) });
      this.#line.putOff(entry, this.host.now() + backoff(entry.failures + 1, RETRY));
    }
  }

  #follow(): Promise<void> {
    return this.#inOrder(async () => {
      const pauses = await this.host.read().catch(() => this.pauses);
      if (JSON.stringify(pauses) !== JSON.stringify(this.pauses))
        this.storage.kv.put(PAUSES, pauses);
    });
  }

  /** The first time from `earliest` on that keeps the pace. */
  #batchAt(earliest: number): number {
    return Math.max(earliest, this.storage.kv.get<number>(NEXT_BATCH_AT) ?? 0);
  }

  async #arm(): Promise<void> {
    if (this.#line.isEmpty) return;
    const [next] = this.#line.free(this.pauses, 1);
    await this.#wakeBy(next ? this.#batchAt(next.due_at) : this.host.now() + RECHECK_MS);
  }

  async #wakeBy(time: number): Promise<void> {
    const at = Math.max(time, this.host.now());
    if (at < ((await this.storage.getAlarm()) ?? Infinity)) await this.storage.setAlarm(at);
  }
}
