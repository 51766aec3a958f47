// Builds the dashboard in a checkout, whenever its sources have changed.

import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, globSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { IS_CHECKOUT, PACKAGE_ROOT } from "./installation.ts";
import { buildParsers } from "./parsers-build.ts";

const APP = join(PACKAGE_ROOT, "workers/dashboard");
const OUTPUT = join(APP, "dist");
/** Holds the hash of the sources that a build was made from. */
const STAMP = ".sources";
const SOURCES = [
  "workers/dashboard/**/*.{ts,tsx,css,html,svg}",
  "workers/dashboard/public/{*,.*}",
  "{client,schema}/*.ts",
  "package-lock.json",
];

function hashSources(): string {
  const hash = createHash("sha256");
  for (const path of globSync(SOURCES, { cwd: PACKAGE_ROOT, exclude: ["**/dist*"] }).sort())
    hash.update(`${path}\0`).update(readFileSync(join(PACKAGE_ROOT, path)));
  return hash.digest("hex");
}

function isBuiltFrom(sources: string): boolean {
  const stamp = join(OUTPUT, STAMP);
  return existsSync(stamp) && readFileSync(stamp, "utf8") === sources;
}

/** Vite runs one build of a project at a time. False means that another copy's is running. */
async function runVite(folder: string): Promise<boolean> {
  const manifest = createRequire(import.meta.url).resolve("vite/package.json");
  const vite = [join(dirname(manifest), "bin/vite.js"), "build", "--outDir", folder];
  // A test runner's NODE_ENV would select React's development build.
  const options = { cwd: APP, env: { ...process.env, NODE_ENV: "production" } };
  return promisify(execFile)(process.execPath, vite, options).then(
    () => true,
    ({ stderr }: { stderr: string }) => {
      if (stderr.includes("Found another Vite build")) return false;
      throw new Error(`The dashboard could not be built:\n${stderr.trim()}`);
    },
  );
}

/** Builds aside and then moves in, so that no copy serves half a build. */
async function tryBuild(sources: string): Promise<boolean> {
  const folder = `${OUTPUT}-${process.pid}`;
  try {
    if (!(await runVite(folder))) return false;
    writeFileSync(join(folder, STAMP), sources);
    if (isBuiltFrom(sources)) return true;
    rmSync(OUTPUT, { recursive: true, force: true });
    renameSync(folder, OUTPUT);
    return true;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Builds the assets and the parsers that wrangler.toml names, unless they are up to date. */
export async function buildDashboard(): Promise<void> {
  if (!IS_CHECKOUT) return;
  await buildParsers();
  const sources = hashSources();
  // Copies that start together may each give way to the other, so their pauses differ.
  while (!isBuiltFrom(sources) && !(await tryBuild(sources))) await sleep(Math.random() * 2000);
}
