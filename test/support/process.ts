import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { expect, onTestFinished } from "vitest";
import { Client } from "./client.ts";
import type { Settings } from "./dunlin.ts";
import { ADMIN_TOKEN, TEST_SETTINGS } from "./settings.ts";

export const LAUNCHER = resolve("cli/launcher.js");

/** `listen` with a host would not have its port at once, so this goes one level down. */
const PIN_TO_LOOPBACK = `
  import { Server } from "node:net";
  const listen = Server.prototype._listen2;
  Server.prototype._listen2 = function (_host, port, _family, ...rest) { return listen.call(this, "127.0.0.1", port, 4, ...rest); };
  const probe = new Server().listen(0);
  if (probe.address().address !== "127.0.0.1") throw new Error("Could not pin the program to loopback");
  probe.close();`;

/** For `node --import`, in front of a program that would listen on every interface. */
export const LOOPBACK_ONLY = `data:text/javascript,${encodeURIComponent(PIN_TO_LOOPBACK)}`;

/** A folder that is removed after the test. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "dunlin-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** Writes each file at its path in `folder`, and returns the folder. */
export function writeFiles(folder: string, files: Record<string, string | Uint8Array>) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

interface ProcessOptions {
  env?: Record<string, string | undefined>;
  cwd?: string;
}

/** Starts a program in a process group of its own, which is killed after the test. */
export function startProcess([program, ...args]: string[], { env, cwd }: ProcessOptions = {}) {
  const child = spawn(program, args, { cwd, env: { ...process.env, ...env }, detached: true });
  const started = {
    child,
    stdout: "",
    stderr: "",
    exited: once(child, "close").then(([code]) => code as number | null),
    /** `kill -9` for the program and all that it started. */
    async kill() {
      try {
        process.kill(-child.pid!, "SIGKILL");
      } catch {
        // It has ended already.
      }
      await started.exited;
    },
    /** Waits until either output matches, and returns the match. */
    async prints(pattern: RegExp) {
      await expect
        .poll(() => started.stdout + started.stderr, { timeout: 80_000 })
        .toMatch(pattern);
      return pattern.exec(started.stdout + started.stderr)!;
    },
  };
  child.stdout.setEncoding("utf8").on("data", (text) => (started.stdout += text));
  child.stderr.setEncoding("utf8").on("data", (text) => (started.stderr += text));
  onTestFinished(started.kill);
  return started;
}

/** Starts the `dunlin` command. */
export function startCommand(args: string[], options: ProcessOptions = {}) {
  return startProcess([process.execPath, "--", LAUNCHER, ...args], options);
}

/** Runs the `dunlin` command to its end. */
export async function runCommand(
  args: string[],
  options: ProcessOptions & { input?: string | Buffer } = {},
) {
  const command = startCommand(args, options);
  command.child.stdin.end(options.input);
  return { code: await command.exited, stdout: command.stdout, stderr: command.stderr };
}

/** The environment in which the `dunlin` command acts as that client. */
export function commandEnv({ url, token }: Client) {
  return { DUNLIN_URL: url, DUNLIN_TOKEN: token };
}

/** Serves the deployed entry through `dunlin dev`. The same folder again finds the same data. */
export async function startDev(folder: string, settings: Settings = {}) {
  const envFile = join(folder, "settings.env");
  const lines = Object.entries({ ...TEST_SETTINGS, ...settings }).map(
    ([name, value]) => `${name}=${value}\n`,
  );
  writeFileSync(envFile, lines.join(""));
  const dev = startCommand([
    "dev",
    "--port",
    "0",
    "--no-watch",
    "--state",
    join(folder, "state"),
    "--env-file",
    envFile,
  ]);
  const [, url] = await dev.prints(/serving at (\S+)/);
  return Object.assign(dev, { url, admin: new Client(url, ADMIN_TOKEN) });
}
