#!/usr/bin/env -S node --
// Stands behind the npm scripts and the `dunlin` command. It is plain JavaScript for Node 20: it
// finds a Node that wrangler can use, installs what is missing, and hands over.
//
//   launcher.js ARGS...             runs the `dunlin` command
//   launcher.js --exec COMMAND...   runs a command with that Node and the project's tools on PATH
//   launcher.js --prepare           builds the package, in a checkout
//
// The `--` in the first line keeps Node from taking `--env-file` for itself.

import { spawn, spawnSync } from "node:child_process";
import { existsSync, lstatSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
/** Only a checkout has a lockfile. An installed package comes built, and with its dependencies. */
const IS_CHECKOUT = existsSync(join(ROOT, "package-lock.json"));
const IS_WINDOWS = process.platform === "win32";
const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "dunlin");

/** Keeps wrangler offline and quiet. */
const QUIET = {
  WRANGLER_SEND_METRICS: "false",
  WRANGLER_SEND_ERROR_REPORTS: "false",
  WRANGLER_HIDE_BANNER: "true",
  WRANGLER_NO_SKILLS_UPDATE_PROMPTS: "true",
  CLOUDFLARE_CF_FETCH_ENABLED: "false",
};

/** An install must happen also under `npm run deploy --dry-run`, whose flag npm hands down. */
const INSTALL_FLAGS = ["--no-audit", "--no-fund", "--no-dry-run"];

/** Where a newer Node can come from, best first. */
const NODE_SOURCES = [
  {
    folder: "node-24",
    binary: IS_WINDOWS ? "node.exe" : "bin/node",
    command: [
      "micromamba",
      "create",
      "-y",
      "-q",
      "--override-channels",
      "-c",
      "conda-forge",
      "nodejs=24",
      "--prefix",
    ],
  },
  {
    folder: "node-24-npm",
    binary: `node_modules/node/bin/node${IS_WINDOWS ? ".exe" : ""}`,
    command: ["npm", "install", ...INSTALL_FLAGS, "node@24.21.0", "--prefix"],
  },
];

/** @param {string} message @returns {never} */
function fail(message) {
  console.error(`dunlin: ${message}`);
  process.exit(1);
}

/** @param {string} version */
function isNewEnough(version) {
  const [major = 0, minor = 0] = version.replace(/^v/, "").split(".").map(Number);
  return major >= 24 || (major === 22 && minor >= 19);
}

/** @param {string} path */
function readJson(path) {
  return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : null;
}

/** Its output goes to stderr, since stdout may be a pipe that a program reads. @param {string[]} command */
function succeeds([program = "", ...args], options = {}) {
  return (
    spawnSync(program, args, { stdio: ["ignore", 2, 2], shell: IS_WINDOWS, ...options }).status ===
    0
  );
}

/** @param {string} lock */
function isAbandoned(lock) {
  try {
    process.kill(readJson(lock), 0);
    return false;
  } catch (error) {
    return Object(error).code === "ESRCH";
  }
}

/** Copies that start together take turns at installing. @template T @param {() => T} work */
async function exclusively(work) {
  mkdirSync(CACHE, { recursive: true });
  const lock = join(CACHE, "install.lock");
  for (;;) {
    try {
      writeFileSync(lock, String(process.pid), { flag: "wx" });
      break;
    } catch (error) {
      if (Object(error).code !== "EEXIST") throw error;
      if (isAbandoned(lock)) rmSync(lock, { force: true });
      await sleep(250);
    }
  }
  try {
    return work();
  } finally {
    rmSync(lock, { force: true });
  }
}

function cachedNode() {
  return NODE_SOURCES.map(({ folder, binary }) => join(CACHE, folder, binary)).find((node) => {
    return isNewEnough(spawnSync(node, ["--version"], { encoding: "utf8" }).stdout ?? "");
  });
}

function installNode() {
  console.error(
    `dunlin: Node ${process.versions.node} is too old for wrangler. Putting Node 24 in ${CACHE}, once.`,
  );
  for (const { folder, command } of NODE_SOURCES) {
    const target = join(CACHE, folder);
    rmSync(target, { recursive: true, force: true });
    if (command[0] === "npm") {
      // The package fetches its binary in an install script, which npm runs only where allowed.
      mkdirSync(target);
      writeFileSync(join(target, "package.json"), JSON.stringify({ allowScripts: { node: true } }));
    }
    if (succeeds([...command, target], { cwd: CACHE }) && cachedNode()) break;
  }
  return cachedNode();
}

async function findNode() {
  if (isNewEnough(process.versions.node)) return process.execPath;
  const node = cachedNode() ?? (await exclusively(() => cachedNode() ?? installNode()));
  return (
    node ?? fail("Install Node 24 (or 22.19 or later) from https://nodejs.org, and run this again.")
  );
}

function lacksPackages() {
  if (!IS_CHECKOUT) return false;
  const { dependencies, devDependencies } = readJson(join(ROOT, "package.json"));
  // npm writes this file last, so it is missing after an install that was cut short.
  const installed = readJson(join(ROOT, "node_modules/.package-lock.json"))?.packages ?? {};
  return Object.entries({ ...dependencies, ...devDependencies }).some(([name, version]) => {
    // An alias is written as `npm:NAME@VERSION`.
    return installed[`node_modules/${name}`]?.version !== version.split("@").at(-1);
  });
}

/** @param {string[]} command */
function handOver([program = "", ...args]) {
  const child = spawn(program, args, {
    stdio: "inherit",
    shell: IS_WINDOWS && !existsSync(program),
  });
  for (const signal of /** @type {const} */ (["SIGINT", "SIGTERM", "SIGHUP"]))
    process.on(signal, () => child.kill(signal));
  child.on("error", (error) => fail(`Could not run ${program}: ${error.message}`));
  child.on("exit", (code) => process.exit(code ?? 1));
}

/** npm's shell dies of a signal without passing it on, and so does a launcher that is killed. */
function stopWithParent() {
  const parent = process.ppid;
  const watch = setInterval(() => {
    if (process.ppid === parent) return;
    clearInterval(watch);
    process.kill(process.pid, "SIGTERM");
  }, 500).unref();
}

/** @param {string} PATH */
async function installPackages(PATH) {
  // `npm ci` would empty the folder that the link leads to, which another checkout uses.
  if (lstatSync(join(ROOT, "node_modules"), { throwIfNoEntry: false })?.isSymbolicLink())
    fail(
      "node_modules is a link, and lacks some of the packages. Remove the link, or install there.",
    );
  // No dependency needs its script, and our `prepare` builds what a checkout does not run.
  const command = ["npm", "ci", "--include=dev", "--ignore-scripts", ...INSTALL_FLAGS];
  const install = () =>
    !lacksPackages() || succeeds(command, { cwd: ROOT, env: { ...process.env, PATH } });
  if (!(await exclusively(install))) fail("`npm ci` failed; its output above says why.");
}

/** @param {string | undefined} firstArgument */
function entryFor(firstArgument) {
  if (IS_CHECKOUT) return firstArgument === "--prepare" ? "./build/main.ts" : "./main.ts";
  if (!existsSync(join(ROOT, "dist/cli/main.js")))
    fail("This copy was not built. Install it again, and let npm run its `prepare` script.");
  return "../dist/cli/main.js";
}

const args = process.argv.slice(2);
// npm also prepares an installed copy, when a project links to it.
if (args[0] === "--prepare" && !IS_CHECKOUT) process.exit(0);
if (process.env.npm_lifecycle_event || process.env.DUNLIN_LAUNCHER === String(process.ppid))
  stopWithParent();
const node = await findNode();
const PATH = [dirname(node), join(ROOT, "node_modules/.bin"), process.env.PATH].join(delimiter);
if (lacksPackages()) await installPackages(PATH);

Object.assign(process.env, QUIET);
if (args[0] === "--exec") {
  process.env.PATH = PATH;
  handOver(args.slice(1));
} else if (node === process.execPath) {
  await import(entryFor(args[0]));
} else {
  process.env.DUNLIN_LAUNCHER = String(process.pid);
  handOver([node, "--", fileURLToPath(import.meta.url), ...args]);
}
