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
/** From Dunlin itself, and not from a proxy, these say that the workspace is someone else's. */
const NOT_OURS = [403, 404];

type Send = (status: Status, signal: AbortSignal) => Promise<unknown>;

/** What an attempt to send a status came to. */
export type Outcome = "stored" | "retry" | { refused: string };

function isRefusal(error: unknown): boolean {
  if (!(error instanceof ApiError)) return false;
  return (
    BAD_REPORT.includes(error.status) || (error.code !== "" && NOT_OURS.includes(error.status))
  );
}

/** Sends statuses one at a time and in order, and keeps trying for as long as the process runs. */
export class ReportQueue {
  /** Why the last attempt failed; null if it did not. */
  problem: string | null = null;
  readonly #send: Send;
  readonly #waiting: { status: Status; onAttempt: (outcome: Outcome) => void }[] = [];
  #sending: Promise<void> | null = null;
  #pause = new AbortController();
  #overflowing = false;

  constructor(send: Send) {
    this.#send = send;
  }

  /** True while a new status would have to wait for earlier ones. */
  get isBusy(): boolean {
    return this.#waiting.length > 0;
  }

  add(status: Status, onAttempt: (outcome: Outcome) => void): void {
    if (this.#waiting.push({ status, onAttempt }) > CAPACITY) {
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
      const outcome = await this.#attempt(oldest.status);
      oldest.onAttempt(outcome);
      if (outcome !== "retry") {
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

  /** A retry is safe: the deployment drops a repeat of a status that arrived. */
  async #attempt(status: Status): Promise<Outcome> {
    try {
      await withDeadline({ ms: ATTEMPT_MS, what: "The report" }, (signal) =>
        this.#send(status, signal),
      );
      this.problem = null;
      return "stored";
    } catch (error) {
      const problem = describeError(error);
      if (isRefusal(error)) {
        warn(`A report was refused: ${problem}`);
        this.problem = null;
        return { refused: problem };
      }
      if (problem !== this.problem) warn(`Reports are waiting, and will be retried: ${problem}`);
      this.problem = problem;
      return "retry";
    }
  }
}
