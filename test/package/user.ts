import { existsSync, renameSync, rmSync } from "node:fs";
import { delimiter, join } from "node:path";
import { Client } from "../support/client.ts";
import { startProcess } from "../support/process.ts";

/** A user has none of the checkout's tools, and the machine's own Node, however old it is. */
const env = {
  PATH: process.env
    .PATH!.split(delimiter)
    .filter((folder) => !/node_modules.\.bin|dunlin.node-24/.test(folder))
    .join(delimiter),
  npm_config_prefer_offline: "true",
  npm_config_audit: "false",
  npm_config_update_notifier: "false",
};

/** Someone at a shell in that folder. */
export function userIn(cwd: string) {
  const start = (command: string[], more = {}) =>
    startProcess(command, { cwd, env: { ...env, ...more } });

  /** Runs a command that must succeed, and returns its standard output. */
  async function run(command: string[], more = {}) {
    const started = start(command, more);
    started.child.stdin.end();
    if ((await started.exited) !== 0)
      throw new Error(`${command.join(" ")} failed:\n${started.stdout}${started.stderr}`);
    return started.stdout;
  }

  async function serve(command: string[]) {
    const dev = start([...command, "--port", "0"]);
    const [, url, token] = await dev.prints(/Sign in +(\S+)\/signin#token=(\w+)/);
    return Object.assign(dev, { url, admin: new Client(url, token) });
  }

  return { start, run, serve, dunlin: join(cwd, "node_modules/.bin/dunlin") };
}

let lastInstall: string | undefined;

/**
 * Runs `npm install`. Unpacking 450 MB is most of that, so each install takes over the packages of
 * the one before, all but Dunlin. npm removes those that nothing here depends on.
 */
export async function install(folder: string, ...specs: string[]) {
  const modules = join(folder, "node_modules");
  if (lastInstall && existsSync(lastInstall)) {
    renameSync(lastInstall, modules);
    for (const ours of ["dunlin", ".bin/dunlin", ".package-lock.json"])
      rmSync(join(modules, ours), { recursive: true, force: true });
  }
  lastInstall = modules;
  await userIn(folder).run(["npm", "install", ...specs]);
}
