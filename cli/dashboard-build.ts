import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, globSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { IS_CHECKOUT, PACKAGE_ROOT } from "./installation.ts";

const APP = join(PACKAGE_ROOT, "workers/dashboard");
const OUTPUT = join(APP, "dist");
/** Holds the hash of the sources that a build was made from. */
const STAMP = ".sources";
const SOURCES = [
  "workers/dashboard/**/*.{ts,tsx,css,html,svg}",
  "workers/dashboard/public/{*,.*}",
  "schema/*.ts",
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

async function runVite(folder: string): Promise<void> {
  const manifest = createRequire(import.meta.url).resolve("vite/package.json");
  const vite = join(dirname(manifest), "bin/vite.js");
  // A test runner's NODE_ENV would select React's development build.
  const options = { cwd: APP, env: { ...process.env, NODE_ENV: "production" } };
  await promisify(execFile)(process.execPath, [vite, "build", "--outDir", folder], options).catch(
    ({ stderr }: { stderr: string }) => {
      throw new Error(`The dashboard could not be built:\n${stderr.trim()}`);
    },
  );
}

/** Builds the folder that wrangler.toml serves as assets, unless it is up to date. */
export async function buildDashboard(): Promise<void> {
  if (!IS_CHECKOUT) return;
  const sources = hashSources();
  if (isBuiltFrom(sources)) return;

  // Several copies may start at once, so each builds aside and the first to finish moves in.
  const folder = `${OUTPUT}-${process.pid}`;
  try {
    await runVite(folder);
    writeFileSync(join(folder, STAMP), sources);
    if (isBuiltFrom(sources)) return;
    rmSync(OUTPUT, { recursive: true, force: true });
    renameSync(folder, OUTPUT);
  } catch (error) {
    if (!isBuiltFrom(sources)) throw error;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
