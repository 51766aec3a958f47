import { type ChildProcess, type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { mkdirSync } from "node:fs";
import type { Readable, Writable } from "node:stream";
import { waitAtMost } from "../../../lib/async/deadline.ts";
import { isFolder } from "../../paths.ts";
import type { StdioLaunch } from "../discovery/found.ts";

/** How long a server gets between SIGTERM and SIGKILL. */
const GRACE_SECONDS = 2;
/** The last words of a process may arrive just after word of its exit. */
const DRAIN_MS = 200;
const STDERR_KEPT = 16_384;

/**
 * Ends a process group once the host is gone, also by `kill -9`, which leaves it no time to do so
 * itself. The shell waits on a pipe whose other end only the host holds.
 */
function startGuard(group: number): ChildProcess {
  const script = `read _; kill -s TERM -- "-$1" && sleep ${GRACE_SECONDS} && kill -s KILL -- "-$1"`;
  const guard = spawn("/bin/sh", ["-c", script, "dunlin-guard", String(group)], {
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
    env: { PATH: process.env.PATH },
  });
  // Without a shell the server still runs, and is still ended by every orderly stop.
  return guard.on("error", () => {});
}

/** The line of stderr that most likely says what went wrong. */
function lastWords(stderr: string): string {
  // Where the start was cut off, the first line may hold half a secret.
  const lines = stderr.split("\n").slice(stderr.length < STDERR_KEPT ? 0 : 1);
  const said = lines.map((line) => line.trim()).filter((line) => line && !line.startsWith("at "));
  return said.findLast((line) => /error/i.test(line)) ?? said.at(-1) ?? "";
}

/** A server's process, in a group of its own, so that what it starts ends with it. */
export class Child {
  readonly stdin: Writable;
  readonly stdout: Readable;
  /** Gives the reason once the process has ended, or could not start. */
  readonly ended: Promise<Error>;

  readonly #process: ChildProcessWithoutNullStreams;
  readonly #guard: ChildProcess | undefined;
  readonly #closed: Promise<unknown>;
  #stderr = "";
  #stopping: Promise<void> | undefined;

  constructor({ command, args, env, cwd, folders }: StdioLaunch, baseEnv: Record<string, string>) {
    for (const folder of folders) mkdirSync(folder, { recursive: true, mode: 0o700 });
    // `spawn` would blame the command.
    if (!isFolder(cwd)) throw new Error(`The cwd ${cwd} is not a directory`);

    const child = spawn(command, args, { cwd, env: { ...baseEnv, ...env }, detached: true });
    this.#process = child;
    this.#guard = child.pid === undefined ? undefined : startGuard(child.pid);
    this.stdin = child.stdin.on("error", () => {});
    this.stdout = child.stdout;
    child.stderr.setEncoding("utf8").on("data", (text: string) => {
      this.#stderr = (this.#stderr + text).slice(-STDERR_KEPT);
    });
    this.#closed = new Promise((resolve) => child.on("close", resolve));
    this.ended = new Promise((resolve) => {
      child.on("error", ({ code, message }: NodeJS.ErrnoException) =>
        resolve(
          new Error(
            `The command ${command} ${code === "ENOENT" ? "was not found" : `could not be run (${code ?? message})`}`,
          ),
        ),
      );
      child.on("exit", (code, signal) => resolve(this.#explainExit(code, signal)));
    });
  }

  stop(): Promise<void> {
    this.#stopping ??= this.#stop();
    return this.#stopping;
  }

  async #stop(): Promise<void> {
    this.stdin.end();
    this.#signalGroup("SIGTERM");
    await waitAtMost(GRACE_SECONDS * 1000, this.#closed);
    this.#signalGroup("SIGKILL");
    await waitAtMost(GRACE_SECONDS * 1000, this.ended);
    this.#guard?.kill("SIGKILL");
  }

  async #explainExit(code: number | null, signal: string | null): Promise<Error> {
    await waitAtMost(DRAIN_MS, this.#closed);
    const words = lastWords(this.#stderr);
    const how = signal ? `was ended by ${signal}` : `exited with code ${code}`;
    return new Error(`The server ${how}${words && `: ${words}`}`);
  }

  #signalGroup(signal: NodeJS.Signals): void {
    const { pid } = this.#process;
    try {
      if (pid !== undefined) process.kill(-pid, signal);
    } catch {
      // The group is empty already.
    }
  }
}
