import { spawn } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

const WRANGLER = join(
  dirname(createRequire(import.meta.url).resolve("wrangler/package.json")),
  "wrangler-dist/cli.js",
);
const NODE_ARGS = ["--no-warnings", "--", WRANGLER];

/** What to tell a person to type. Where the launcher had to find a newer Node, so must wrangler. */
export const TYPED_WRANGLER = process.env.DUNLIN_LAUNCHER
  ? "npx dunlin --exec wrangler"
  : "npx wrangler";

/**
 * Runs a wrangler command that asks nothing, and returns its standard output. It throws, with all
 * of wrangler's output, if that fails.
 */
export async function runWrangler(args: string[]): Promise<string> {
  const child = spawn(process.execPath, [...NODE_ARGS, ...args], {
    stdio: ["ignore", "pipe", "pipe"],
    // Another log level would hide the answer, or bury it.
    env: { ...process.env, WRANGLER_LOG: "log", FORCE_COLOR: "0" },
  });
  let answer = "";
  let output = "";
  child.stdout.on("data", (text: string) => (answer += text));
  for (const stream of [child.stdout, child.stderr])
    stream.setEncoding("utf8").on("data", (text: string) => (output += text));
  const [code] = (await once(child, "close")) as [number | null];
  if (code !== 0) throw new Error(`\`wrangler ${args.join(" ")}\` failed:\n${output.trim()}`);
  return answer;
}

/** Runs a wrangler command in this terminal, where it shows its progress and may ask questions. */
export async function showWrangler(args: string[], env: NodeJS.ProcessEnv = {}): Promise<void> {
  const child = spawn(process.execPath, [...NODE_ARGS, ...args], {
    stdio: "inherit",
    env: { ...process.env, ...env },
  });
  const [code] = (await once(child, "close")) as [number | null];
  if (code !== 0) throw new Error(`\`wrangler ${args[0]}\` failed; the output above says why.`);
}

/** Brings the local D1 database that is kept under `persist` up to date. */
export async function migrateLocally(config: string, persist: string): Promise<void> {
  const apply = ["d1", "migrations", "apply", "DB", "--local"];
  await runWrangler([...apply, "--persist-to", persist, "--config", config]);
}
