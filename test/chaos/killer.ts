import type { ChildProcess } from "node:child_process";
import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { once } from "node:events";
import type { ServerResponse } from "node:http";
import { basename } from "node:path";
import type { Faults, Kill } from "./faults.ts";

/** Five restarts without progress rightly end a turn in `crash_loop`, so turns get time between. */
const REPLIES_BETWEEN_KILLS = 8;

/** Kills the server at chosen moments. Make it before the server starts, so that it sees the process. */
export class Killer {
  /** Set this to the runtime's `restart`. */
  restart!: () => Promise<void>;
  /** Settles when the server is up again, and fails if a kill went wrong. */
  done: Promise<void> = Promise.resolve();
  /** How many processes have ended by SIGKILL. */
  kills = 0;
  #busy = false;
  #replies = 0;
  readonly #children: ChildProcess[] = [];
  readonly #faults: Faults;
  readonly #onChild = (message: any) => void this.#children.push(message.process);

  constructor(faults: Faults) {
    this.#faults = faults;
    subscribe("child_process", this.#onChild);
  }

  noteReply() {
    if (!this.#busy) this.#replies++;
  }

  /** If that kill is due, starts it. The caller then leaves the request unanswered. */
  strikes(kill: Kill, held: ServerResponse) {
    const ready = !this.#busy && this.#replies >= REPLIES_BETWEEN_KILLS && !held.closed;
    if (!ready || !this.#faults.take(kill)) return false;
    this.#busy = true;
    this.done = this.#kill(kill, held);
    // The run awaits it later. A failure leaves us busy, so that no other kill replaces it.
    this.done.catch(() => {});
    return true;
  }

  /** Lets the kill in hand finish, and starts no other. */
  async stop() {
    await this.done;
    this.#busy = true;
  }

  close() {
    unsubscribe("child_process", this.#onChild);
  }

  async #kill(kill: Kill, held: ServerResponse) {
    const server = this.#children.findLast(({ spawnfile }) =>
      basename(spawnfile).startsWith("workerd"),
    )!;
    const cutByKill = once(held, "close").then(() => server.killed);
    await this.restart();
    if (server.signalCode !== "SIGKILL")
      throw new Error(`workerd ended by ${server.signalCode ?? server.exitCode}, not SIGKILL`);
    this.kills++;
    // Where Dunlin had given the request up before, the kill missed its moment and is owed again.
    if (await cutByKill) this.#faults.count(kill);
    else this.#faults.arm(kill);
    this.#replies = 0;
    this.#busy = false;
  }
}
