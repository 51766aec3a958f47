// One pass over every place that may hold a sealed value, a batch for each request. Nothing says
// which key sealed a value but trying it, so the pass keeps a cursor, in an object of its own.

import { fanOut } from "../../../../lib/async/fan-out.ts";
import { oneAtATime } from "../../../../lib/async/in-order.ts";
import type { ResealResult } from "../../../../lib/runtime/rotation-api.ts";
import type { JsonObject } from "../../../../schema/common.ts";
import type { Rotation, SecretHolder } from "../../../../schema/key-rotation.ts";
import { MINUTE_MS } from "../../../../schema/time.ts";

const PASS = "pass";
/** Well inside an invocation's 1,000 queries, and short enough for any client to wait. */
export const BATCH = { places: 200, ms: 10_000 };
/** Progress is stored, and the time is looked at, after this many places. */
const PAGE_SIZE = 20;
/** Keeps the stored pass inside one row. */
const MAX_LISTED = 100;
/** A pass that was left for longer starts afresh: the keys may have been swapped and swapped back. */
const ABANDONED_MS = 10 * MINUTE_MS;
/** For this long, a repeat of the request that ended a clean pass gets its answer, and starts no other. */
const REPEAT_MS = MINUTE_MS;

export interface Place extends SecretHolder {
  id: string;
}

/** The places of one kind, in the order of their ids. Each method may throw, and none may hang. */
export interface Stage {
  list(after: string, limit: number): Promise<Place[]>;
  count(after: string): Promise<number>;
  reseal(id: string): Promise<ResealResult>;
}

export interface SweepHost {
  now(): number;
  stages(keys: string): Stage[];
  audit(actor: string, detail: JsonObject): Promise<void>;
  /** An error as a sentence with no secret in it. */
  explain(error: unknown): string;
}

type Visit = Place & { stage: number };

interface Pass extends Omit<Rotation, "failed"> {
  keys: string;
  /** The cursor: a stage's number, and the id of its last place that was taken up. */
  stage: number;
  after: string;
  failed: (Visit & { error: string })[];
  worked_at: number;
  isFinished: boolean;
}

function shown(pass: Pass): Rotation {
  const { remaining, checked, resealed, unreadable, unreadable_count } = pass;
  const failed = pass.failed.map(({ kind, name, error }) => ({ kind, name, error }));
  return { remaining, checked, resealed, unreadable, unreadable_count, failed };
}

export class Sweep {
  readonly #inOrder = oneAtATime();
  /** Only in memory, since a change of keys restarts the object. */
  #finishedAt = -Infinity;

  constructor(
    private readonly kv: Pick<SyncKvStorage, "get" | "put">,
    private readonly host: SweepHost,
  ) {}

  /** The latest pass under these keys. */
  last(keys: string): Rotation | null {
    const pass = this.#stored(keys);
    return pass ? shown(pass) : null;
  }

  /** Requests that come together take turns, and so each does a batch of its own. */
  advance(keys: string, actor: string): Promise<Rotation> {
    return this.#inOrder(() => this.#advance(keys, actor));
  }

  #stored(keys: string): Pass | undefined {
    const pass = this.kv.get<Pass>(PASS);
    return pass?.keys === keys ? pass : undefined;
  }

  async #advance(keys: string, actor: string): Promise<Rotation> {
    const { host } = this;
    const stages = host.stages(keys);
    const last = this.#stored(keys);
    if (last?.isFinished && host.now() < this.#finishedAt + REPEAT_MS) return shown(last);
    const goesOn = last && !last.isFinished && host.now() < last.worked_at + ABANDONED_MS;
    const pass = goesOn ? last : await this.#begin(keys, actor, stages);

    await this.#takeBatch(pass, stages);
    const remaining = await this.#count(pass, stages);
    if (remaining === 0) {
      const { checked, resealed, unreadable_count: unreadable } = pass;
      await host.audit(actor, { stage: "finished", checked, resealed, unreadable });
      // Whoever has mended a secret asks again at once, and must get a new answer.
      this.#finishedAt = unreadable === 0 ? host.now() : -Infinity;
    }
    this.#save(Object.assign(pass, { remaining, isFinished: remaining === 0 }));
    return shown(pass);
  }

  async #begin(keys: string, actor: string, stages: Stage[]): Promise<Pass> {
    const counts = { remaining: 0, checked: 0, resealed: 0, unreadable_count: 0, worked_at: 0 };
    const pass: Pass = {
      keys,
      stage: 0,
      after: "",
      ...counts,
      unreadable: [],
      failed: [],
      isFinished: false,
    };
    pass.remaining = await this.#count(pass, stages);
    await this.host.audit(actor, { stage: "started" });
    this.#save(pass);
    return pass;
  }

  /** New places come first, so that one which never answers holds up no other. */
  async #takeBatch(pass: Pass, stages: Stage[]): Promise<void> {
    const until = this.host.now() + BATCH.ms;
    let room = BATCH.places;
    const hasRoom = (): boolean => room > 0 && this.host.now() < until;
    const visit = async (visits: Visit[]): Promise<void> => {
      room -= visits.length;
      await fanOut(visits, (each) => this.#visit(pass, stages, each));
    };

    while (hasRoom() && pass.stage < stages.length && pass.failed.length < MAX_LISTED) {
      const { stage } = pass;
      const limit = Math.min(room, PAGE_SIZE);
      const places = (await stages[stage]?.list(pass.after, limit)) ?? [];
      await visit(places.map((place) => ({ ...place, stage })));
      const last = places[limit - 1];
      this.#save(Object.assign(pass, last ? { after: last.id } : { stage: stage + 1, after: "" }));
    }
    for (let untried = pass.failed.length; untried > 0 && hasRoom(); ) {
      const again = pass.failed.splice(0, Math.min(untried, room, PAGE_SIZE));
      untried -= again.length;
      await visit(again);
      this.#save(pass);
    }
  }

  async #visit(pass: Pass, stages: Stage[], visit: Visit): Promise<void> {
    const { stage, id, kind, name } = visit;
    try {
      const finding = await stages[stage]?.reseal(id);
      pass.checked++;
      pass.resealed += finding?.resealed ?? 0;
      if (finding?.isUnreadable && ++pass.unreadable_count <= MAX_LISTED)
        pass.unreadable.push({ kind, name });
    } catch (error) {
      pass.failed.push({ ...visit, error: this.host.explain(error) });
    }
  }

  async #count({ stage, after, failed }: Pass, stages: Stage[]): Promise<number> {
    const counts = await Promise.all(
      stages.slice(stage).map((each, index) => each.count(index === 0 ? after : "")),
    );
    return counts.reduce((sum, count) => sum + count, failed.length);
  }

  #save(pass: Pass): void {
    pass.worked_at = this.host.now();
    this.kv.put(PASS, pass);
  }
}
