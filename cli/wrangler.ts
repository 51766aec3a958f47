import { spawn } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

const WRANGLER = join(
  dirname(createRequire(import.meta.url).resolve("wrangler/package.json")),
  "wrangler-dist/cli.js",
);

/** Runs a wrangler command that asks nothing. It throws, with wrangler's output, if that fails. */
export async function runWrangler(args: string[]): Promise<string> {
  const child = spawn(process.execPath, ["--no-warnings", "--", WRANGLER, ...args], {
    stdio: ["ignore", "pipe", "pipe"],
  });
  let output = "";
  for (const stream of [child.stdout, child.stderr])
    stream.setEncoding("utf8").on("data", (text: string) => (output += text));
  const [code] = (await once(child, "close")) as [number | null];
  if (code !== 0) throw new Error(`\`wrangler ${args.join(" ")}\` failed:\n${output.trim()}`);
  return output;
}
