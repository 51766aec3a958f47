// `dunlin agent`: runs a workspace's host, and keeps it connected to the deployment.

import { existsSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { backoff, jitter, sleep, waitAtMost } from "../../lib/async/deadline.ts";
import { randomHex } from "../../lib/crypto/hash.ts";
import { Deployment, type DeploymentOptions } from "../deployment.ts";
import { isFolder } from "../paths.ts";
import { print, STOP_SIGNALS } from "../terminal.ts";
import type { Sources } from "./discovery/sources.ts";
import { Host } from "./host.ts";
import { Secrets } from "./secrets.ts";
import { WorkspaceSocket } from "./socket.ts";

const RECONNECT_MS = { first: 250, max: 10_000 };
/** How long the deployment gets to hear that the host is leaving. */
const GOODBYE_MS = 1000;

export interface AgentOptions extends DeploymentOptions {
  name: string;
  dir: string;
  dataDir?: string;
  mcpConfig?: string[];
}

/** A relative path is from the current directory, unless only `dir` has such a file. */
function findConfig(file: string, dir: string): string {
  return [resolve(file), resolve(dir, file)].find((path) => existsSync(path)) ?? resolve(file);
}

function sourcesOf(options: AgentOptions, env: Record<string, string>): Sources {
  if (!isFolder(options.dir))
    throw new Error(`--dir names ${options.dir}, which is not a directory.`);
  const dataHome = process.env.XDG_DATA_HOME || join(homedir(), ".local", "share");
  return {
    workspace: options.name,
    dir: realpathSync(options.dir),
    dataDir: resolve(options.dataDir ?? join(dataHome, "dunlin")),
    configFiles: options.mcpConfig?.map((file) => findConfig(file, options.dir)),
    env,
  };
}

/** Rejects once `signal` aborts, or the deployment has turned the host away for good. */
async function stayConnected(
  { deployment, name, host }: { deployment: Deployment; name: string; host: Host },
  signal: AbortSignal,
): Promise<never> {
  const url = new URL(`/api/workspaces/${name}/socket?agent=${randomHex(12)}`, deployment.url);
  let failures = 0;
  let lastReason = "";
  const onWelcome = (): void => {
    url.searchParams.set("returning", "true");
    [failures, lastReason] = [0, ""];
    print(`Connected to ${url.origin} as the workspace ${name}`);
  };

  for (;;) {
    const socket = new WorkspaceSocket(new URL(url), { token: deployment.token, host, onWelcome });
    host.onReport = () => socket.sendReport();
    const leave = (): void => socket.close();
    signal.addEventListener("abort", leave);
    const { reason, final } = await socket.ended;
    signal.removeEventListener("abort", leave);
    signal.throwIfAborted();
    if (final) throw new Error(reason);
    if (reason !== lastReason) print(`${reason} Trying again.`);
    lastReason = reason;
    await sleep(jitter(backoff(++failures, RECONNECT_MS)), signal);
  }
}

export async function agent(options: AgentOptions): Promise<void> {
  if (process.platform === "win32")
    throw new Error("`dunlin agent` needs process groups. On Windows, run it in WSL.");
  const deployment = new Deployment(options);
  const secrets = new Secrets(deployment.token, process.env);
  const sources = sourcesOf(options, secrets.env);
  const host = new Host(sources, secrets);

  const stop = new AbortController();
  for (const signal of STOP_SIGNALS) process.on(signal, () => stop.abort(signal));
  // A closed terminal or pipe must not end the host before it has ended its servers.
  process.stdout.on("error", () => {});

  print(`Serving ${sources.dir}. Its MCP config and plugins run with your rights.`);
  const fail = (error: unknown): void => stop.abort(error);
  const connecting = stayConnected({ deployment, name: options.name, host }, stop.signal).catch(
    fail,
  );
  await host.run(stop.signal).catch(fail);
  await waitAtMost(GOODBYE_MS, connecting);
  if (stop.signal.reason instanceof Error) throw stop.signal.reason;
  process.exit(0);
}
