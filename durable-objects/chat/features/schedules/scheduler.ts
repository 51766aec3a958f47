// The timer of one assistant's schedules, in an object of its own.
//
// D1 says what the schedules are, and is read before every firing. The scheduler adds when each is
// due, whether it is paused and how it last went, and writes all that to the index. A due time is
// given up only once its chat has the prompt, and that chat's id follows from the time. So a crash
// neither loses a firing nor repeats one.

import { fanOut } from "../../../../lib/async/fan-out.ts";
import { oneAtATime } from "../../../../lib/async/in-order.ts";
import { lookAgainAt, nextTime, readTiming } from "../../../../lib/chat/schedule-times.ts";
import { scheduleCaller } from "../../../../lib/identity/actor.ts";
import { log } from "../../../../lib/runtime/log.ts";
import { conflict, notFound } from "../../../../lib/runtime/refusal.ts";
import { describeError } from "../../../../lib/text/text.ts";
import type { Assistant, AssistantSchedule } from "../../../../schema/assistants.ts";
import type { Progress } from "../../../../schema/chats.ts";
import { HELD_BY_PAUSE } from "../../../../schema/pause.ts";
import {
  type Firing,
  MAX_PROMPT_LENGTH,
  type StartedRun,
  scheduleId,
} from "../../../../schema/schedules.ts";
import type { IndexedSchedule } from "../../../../schema/tables/d1/schedules.ts";

const TIMETABLE = "timetable";

/** A prompt that its chat has accepted. */
export type Started = Pick<Firing, "at" | "chat_id" | "run_id"> & { ticket: number };

export interface Occasion {
  assistant: Assistant;
  name: string;
  /** The time that is due, or the key of someone who runs the schedule by hand. */
  cause: { due_at: number } | { key: string };
  origin: string | undefined;
}

/** All that the scheduler does outside its object. Each may throw, and none may hang. */
export interface SchedulerHost {
  now(): number;
  /** The current version, never from a cache. Null if the assistant was deleted. */
  read(): Promise<Assistant | null>;
  /** Starts one chat for an occasion, however often it is called. */
  start(occasion: Occasion): Promise<Started>;
  /** Null if the chat was deleted. */
  outcomeOf(started: Started): Promise<Progress["outcome"] | "parked" | null>;
  publish(rows: IndexedSchedule[]): Promise<void>;
  /** An error as a sentence with no secret in it. */
  explain(error: unknown): string;
}

interface Entry extends Pick<AssistantSchedule, "name" | "cron" | "time_zone" | "prompt"> {
  /** Null where no time will come. */
  due_at: number | null;
  paused?: boolean;
  /** Why the due time has not been met, or why there is none. */
  problem?: { since: number; reason: string };
  last?: Firing & Started & { key?: string };
}

/** When the assistant came from a backup. The times before that were the other deployment's. */
export const RESTORED_AT = "restored_at";

interface Timetable {
  entries: Entry[];
  /** The `updated_at` and the servers of the version that the entries are from. */
  follows?: number;
  servers?: string[];
  origin?: string;
  /** Set from the start of a pass until one has both read D1 and written to it. */
  unsettled_since?: number;
}

type Storage = Pick<DurableObjectStorage, "setAlarm" | "deleteAlarm"> & {
  kv: Pick<SyncKvStorage, "get" | "put" | "delete">;
};

const STILL_OPEN: Partial<Record<Progress["outcome"], string>> = {
  queued: "The last run has not ended yet.",
  running: "The last run has not ended yet.",
  requires_action:
    "The last run still waits for an approval or an answer. Give it, or stop that turn.",
};

function firstTime(
  { cron, time_zone }: AssistantSchedule,
  after: number,
): Pick<Entry, "due_at" | "problem"> {
  try {
    return { due_at: readTiming({ cron, time_zone }, after).due_at, problem: undefined };
  } catch (error) {
    // It was valid when it was saved, but a runtime may drop a time zone.
    return { due_at: null, problem: { since: after, reason: describeError(error) } };
  }
}

export class Scheduler {
  readonly #timetable: Timetable;
  /** Two requests must not fire the same schedule. */
  readonly #inOrder = oneAtATime();

  constructor(
    private readonly slug: string,
    private readonly storage: Storage,
    private readonly host: SchedulerHost,
  ) {
    this.#timetable = storage.kv.get<Timetable>(TIMETABLE) ?? { entries: [] };
  }

  /** Follows D1 and fires what is due. Whatever fails is tried again by the alarm. */
  sync(origin?: string): Promise<void> {
    this.#timetable.origin = origin ?? this.#timetable.origin;
    return this.#inOrder(() => this.#pass());
  }

  /** Works while D1 is down. The times that pass during a pause are not made up for. */
  pause(name: string, paused: boolean): Promise<IndexedSchedule> {
    return this.#inOrder(async () => {
      if (!this.#timetable.entries.some((each) => each.name === name)) await this.#follow();
      const entry = this.#entry(name);
      if (paused !== Boolean(entry.paused)) {
        entry.paused = paused;
        if (entry.due_at !== null) this.#advance(entry);
      }
      await this.#pass();
      return this.#row(entry);
    });
  }

  /** Leaves the next time as it is, and works on a paused schedule too. */
  runNow(name: string, key: string, origin: string): Promise<StartedRun> {
    this.#timetable.origin = origin;
    return this.#inOrder(async () => {
      try {
        const assistant = await this.#follow();
        const entry = this.#entry(name);
        if (entry.last?.key === key) return entry.last;
        const obstacle = await this.#obstacle(entry);
        if (obstacle) throw conflict("still_running", obstacle);
        if (!assistant) throw notFound("schedule");
        const started = await this.host.start({ assistant, name, cause: { key }, origin });
        entry.last = { ...started, due_at: null, key };
        return started;
      } finally {
        await this.#pass();
      }
    }).then(({ chat_id, run_id }) => ({ chat_id, run_id }));
  }

  #entry(name: string): Entry {
    const entry = this.#timetable.entries.find((each) => each.name === name);
    if (!entry) throw notFound("schedule");
    return entry;
  }

  async #pass(): Promise<void> {
    const timetable = this.#timetable;
    const since = (timetable.unsettled_since ??= this.host.now());
    this.#save();
    try {
      const assistant = await this.#follow();
      if (assistant) await fanOut(this.#due(), (entry) => this.#fire(assistant, entry));
      timetable.unsettled_since = undefined;
    } catch (error) {
      for (const entry of this.#due()) this.#hold(entry, this.host.explain(error));
    }
    await this.host.publish(timetable.entries.map((entry) => this.#row(entry))).catch(() => {
      timetable.unsettled_since = since;
    });
    this.#save();
  }

  async #follow(): Promise<Assistant | null> {
    const assistant = await this.host.read();
    const timetable = this.#timetable;
    timetable.follows = assistant ? Date.parse(assistant.updated_at) : undefined;
    timetable.servers = assistant?.servers ?? undefined;
    const since = Math.max(timetable.follows ?? 0, this.storage.kv.get<number>(RESTORED_AT) ?? 0);
    timetable.entries = (assistant?.schedules ?? []).map((schedule) => {
      const { name, cron, time_zone, prompt } = schedule;
      const old = timetable.entries.find((each) => each.name === name);
      // It counts from the save, so a time is still met if the scheduler hears of the save late.
      const timing =
        old?.cron === cron && old.time_zone === time_zone
          ? old
          : { ...old, ...firstTime(schedule, since) };
      return { ...timing, name, cron, time_zone, prompt: prompt.slice(0, MAX_PROMPT_LENGTH) };
    });
    return assistant;
  }

  #due(): (Entry & { due_at: number })[] {
    return this.#timetable.entries.filter(
      (entry): entry is Entry & { due_at: number } =>
        !entry.paused && entry.due_at !== null && entry.due_at <= this.host.now(),
    );
  }

  async #obstacle({ last, problem }: Entry): Promise<string | undefined> {
    const outcome = last && (await this.host.outcomeOf(last));
    // The pause is still to blame while that run catches up.
    if (outcome === "parked" || (outcome === "running" && problem?.reason === HELD_BY_PAUSE))
      return HELD_BY_PAUSE;
    return outcome ? STILL_OPEN[outcome] : undefined;
  }

  async #fire(assistant: Assistant, entry: Entry & { due_at: number }): Promise<void> {
    const { name, due_at } = entry;
    try {
      const obstacle = await this.#obstacle(entry);
      if (obstacle) return this.#hold(entry, obstacle);
      const { origin } = this.#timetable;
      const started = await this.host.start({ assistant, name, cause: { due_at }, origin });
      entry.last = { ...started, due_at, late_because: entry.problem?.reason };
      this.#advance(entry);
      this.#save();
    } catch (error) {
      this.#hold(entry, this.host.explain(error));
    }
  }

  /** Counts from now, so that all the times missed meanwhile have come to one prompt. */
  #advance(entry: Entry): void {
    entry.due_at = nextTime(entry.cron, entry.time_zone, this.host.now());
    entry.problem = undefined;
  }

  #hold(entry: Entry, reason: string): void {
    if (entry.problem?.reason !== reason)
      log("warn", "schedule late", { assistant: this.slug, name: entry.name, reason });
    entry.problem = { since: entry.problem?.since ?? this.host.now(), reason };
  }

  #row({ name, prompt, cron, time_zone, due_at, paused, problem, last }: Entry): IndexedSchedule {
    const { slug } = this;
    const { owner, actor } = scheduleCaller(slug);
    const { follows = null, servers } = this.#timetable;
    const state = { paused: Boolean(paused), reason: problem?.reason ?? null, last: last ?? null };
    return {
      id: scheduleId({ kind: "assistant", slug, name }),
      owner,
      assistant: slug,
      chat_id: null,
      follows,
      facts: { actor, prompt, cron, time_zone, due_at, servers, ...state },
    };
  }

  /** Stores the timetable with its alarm, in one transaction. With nothing to keep, it leaves nothing. */
  #save(): void {
    const { entries, unsettled_since } = this.#timetable;
    const now = this.host.now();
    const times = entries.flatMap(({ paused, due_at, problem }) => {
      if (paused || due_at === null) return [];
      return due_at > now ? due_at : lookAgainAt(problem?.since ?? now, now);
    });
    if (unsettled_since !== undefined) times.push(lookAgainAt(unsettled_since, now));

    if (entries.length + times.length === 0) this.storage.kv.delete(TIMETABLE);
    else this.storage.kv.put(TIMETABLE, this.#timetable);
    if (times.length === 0) void this.storage.deleteAlarm();
    else void this.storage.setAlarm(Math.min(...times));
  }
}
