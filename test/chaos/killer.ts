import type { ChildProcess } from "node:child_process";
import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { once } from "node:events";
import type { ServerResponse } from "node:http";
import { basename } from "node:path";
import type { Settings } from "../support/runtime.ts";
import type { Faults, Kill } from "./faults.ts";

const REPLIES_BETWEEN_KILLS = 8;
/**
 * Five restarts without progress rightly end a turn in `crash_loop`. So a turn that has had this many
 * may end before the next planned kill, unless it takes too long.
 */
const FRAIL = { restarts: 3, ms: 60_000 };

/** Kills the server at chosen moments. Make it before the server starts, so that it sees the process. */
export class Killer {
  /** Set this to the runtime's `restart`. */
  restart!: (changes: Settings) => Promise<void>;
  /** The changes to the settings that the server starts with from now on. */
  settings: Settings = {};
  /** Settles when the server is up again, and fails if a kill went wrong. */
  done: Promise<void> = Promise.resolve();
  #busy = false;
  #replies = 0;
  /** By run, until when kills wait for it. */
  readonly #frail = new Map<string, number>();
  #children: ChildProcess[] = [];
  readonly #faults: Faults;
  readonly #times: number[];
  readonly #onChild = (message: any) => void this.#children.push(message.process);

  /** `times` gets the time of each kill. */
  constructor(faults: Faults, times: number[]) {
    this.#faults = faults;
    this.#times = times;
    subscribe("child_process", this.#onChild);
  }

  /** Whether turns have had their time since the last kill. */
  get isRested() {
    const isSpared = this.#frail.values().some((until) => Date.now() < until);
    return !this.#busy && !isSpared && this.#replies >= REPLIES_BETWEEN_KILLS;
  }

  noteRecovery(runId: string, restarts: number) {
    if (restarts >= FRAIL.restarts) this.#frail.set(runId, Date.now() + FRAIL.ms);
  }

  noteEnd(runId: string) {
    this.#frail.delete(runId);
  }

  noteReply() {
    if (!this.#busy) this.#replies++;
  }

  /** If that kill is due, starts it. The caller then leaves the request unanswered. */
  strikes(kill: Kill, held: ServerResponse) {
    if (!this.isRested || held.closed || !this.#faults.take(kill)) return false;
    const server = this.#server();
    const cutByKill = once(held, "close").then(() => server.killed);
    // Where Dunlin had given the request up before, the kill missed its moment and is owed again.
    this.#start(async () =>
      (await cutByKill) ? this.#faults.count(kill) : this.#faults.arm(kill),
    );
    return true;
  }

  /** A kill beside the planned ones. */
  async killNow() {
    while (this.#busy) await this.done;
    this.#start(async () => {});
    await this.done;
  }

  /** Lets the kill in hand finish, and starts no other. */
  async stop() {
    while (this.#busy) await this.done;
    this.#replies = -Infinity;
  }

  close() {
    unsubscribe("child_process", this.#onChild);
  }

  #server() {
    return this.#children.findLast(({ spawnfile }) => basename(spawnfile).startsWith("workerd"))!;
  }

  #start(afterwards: () => Promise<void>) {
    this.#busy = true;
    this.done = this.#kill(afterwards);
    // The run awaits it later. A failure leaves us busy, so that no other kill replaces it.
    this.done.catch(() => {});
  }

  async #kill(afterwards: () => Promise<void>) {
    const server = this.#server();
    server.once("exit", () => this.#times.push(Date.now()));
    this.#children = [];
    await this.restart(this.settings);
    if (server.signalCode !== "SIGKILL")
      throw new Error(`workerd ended by ${server.signalCode ?? server.exitCode}, not SIGKILL`);
    await afterwards();
    this.#replies = 0;
    this.#busy = false;
  }
}
