import type { Clock } from "../../../lib/async/clock.ts";
import { waitAtMost } from "../../../lib/async/deadline.ts";

/** Well inside the two minutes after which work that nothing awaits is lost. */
const BEAT_MS = 25_000;
/** A quick turn is over before its alarm rings, and the two never compete for the object. */
const LEAD_MS = 250;

export interface Work {
  /** When there is next something to do: now while a turn runs, null for never. */
  nextDue(): number | null;
  /** Starts what is due, and settles when what is in hand is done. */
  settle(): Promise<unknown>;
}

/** Owns the object's one alarm, which holds running work and wakes the object after a crash. */
export class Heartbeat {
  #alarmAt: number | null = null;
  #beating = false;

  constructor(
    private readonly storage: DurableObjectStorage,
    private readonly clock: Clock,
    private readonly work: Work,
  ) {}

  /** Makes sure of an alarm for whatever is due. It is stored with the writes that made the work. */
  arm(): void {
    const due = this.work.nextDue();
    // A handler that is running is run again after a crash, and arms the next alarm as it ends.
    if (due === null || this.#beating) return;
    const at = Math.max(due, this.clock.now() + LEAD_MS);
    if (this.#alarmAt !== null && this.#alarmAt <= at) return;
    this.#alarmAt = at;
    void this.storage.setAlarm(at);
  }

  async beat(isRetry: boolean): Promise<void> {
    // The platform retries one alarm six times and then drops it. A new alarm starts a new count.
    if (isRetry) await this.storage.setAlarm(this.clock.now() + LEAD_MS);
    this.#beating = true;
    await waitAtMost(BEAT_MS, this.work.settle(), this.clock);
    this.#beating = false;
    this.#alarmAt = null;
    this.arm();
  }
}
