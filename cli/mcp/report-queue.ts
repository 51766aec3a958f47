import { backoff, jitter, sleep, waitAtMost, withDeadline } from "../../lib/async/deadline.ts";
import { describeError } from "../../lib/text/text.ts";
import type { Status } from "../../lib/tools/task-status.ts";
import { ApiError } from "../deployment.ts";
import { warn } from "../terminal.ts";

/** Bounds the memory that a long outage takes. The newest reports matter most. */
const CAPACITY = 512;
const ATTEMPT_MS = 15_000;
const RETRY = { first: 250, max: 10_000 };
/** These blame the report itself, so sending it again could only hold up the others. */
const BAD_REPORT = [400, 413, 422];

type Send = (status: Status, signal: AbortSignal) => Promise<unknown>;

/** Sends statuses one at a time and in order, and keeps trying for as long as the process runs. */
export class ReportQueue {
  /** Why the last attempt failed; null if it did not. */
  problem: string | null = null;
  readonly #send: Send;
  readonly #waiting: Status[] = [];
  #sending: Promise<void> | null = null;
  #pause = new AbortController();
  #overflowing = false;

  constructor(send: Send) {
    this.#send = send;
  }

  add(status: Status): void {
    if (this.#waiting.push(status) > CAPACITY) {
      this.#waiting.shift();
      if (!this.#overflowing) warn(`${CAPACITY} reports are waiting, so the oldest are dropped.`);
      this.#overflowing = true;
    }
    this.#sending ??= this.#sendAll();
  }

  /** Tries again at once, waits at most `ms`, and returns how many reports are still unsent. */
  async flush(ms: number): Promise<number> {
    this.#pause.abort();
    if (this.#sending) await waitAtMost(ms, this.#sending);
    return this.#waiting.length;
  }

  async #sendAll(): Promise<void> {
    let failures = 0;
    for (let oldest = this.#waiting[0]; oldest; oldest = this.#waiting[0]) {
      if (await this.#settle(oldest)) {
        failures = 0;
        // An overflow may have pushed it out while it was on its way.
        if (this.#waiting[0] === oldest) this.#waiting.shift();
      } else {
        this.#pause = new AbortController();
        await sleep(jitter(backoff(++failures, RETRY)), this.#pause.signal).catch(() => {});
      }
    }
    this.#sending = null;
    this.#overflowing = false;
  }

  /** False if the status must be sent again. The deployment drops a repeat of one that arrived. */
  async #settle(status: Status): Promise<boolean> {
    try {
      await withDeadline({ ms: ATTEMPT_MS, what: "The report" }, (signal) =>
        this.#send(status, signal),
      );
      this.problem = null;
      return true;
    } catch (error) {
      const problem = describeError(error);
      if (error instanceof ApiError && BAD_REPORT.includes(error.status)) {
        warn(`A report was refused: ${problem}`);
        return true;
      }
      if (problem !== this.problem) warn(`Reports are waiting, and will be retried: ${problem}`);
      this.problem = problem;
      return false;
    }
  }
}
