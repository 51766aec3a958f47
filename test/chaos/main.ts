// `npm run chaos`. docs/faults.md has the method.

import { randomInt } from "node:crypto";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Command, InvalidArgumentError, Option } from "commander";
import { buildDashboard } from "../../cli/dashboard-build.ts";
import { bundle } from "../support/bundle.ts";
import { BREAKS, type BreakName, brokenCopy } from "./breaks.ts";
import { KILLS } from "./faults.ts";
import { describe, failuresOf } from "./report.ts";
import { type Options, runChaos } from "./run.ts";
import { EXTRA_MESSAGES } from "./traffic.ts";

function between(least: number, most: number) {
  return (text: string) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

const options = new Command("npm run chaos --")
  .option("--seed <n>", "decides the messages and faults", between(0, 1e9), randomInt(1e6))
  // With many more, the chats that have an assistant of their own would pass the limit of 200.
  .option("--messages <n>", "how many to send", between(1, 12_000), 10_000)
  .option("--kills <n>", "how often to kill the server", between(KILLS.length, 500), 200)
  .option("--extra <n>", "how many more may be sent", between(0, 1000), EXTRA_MESSAGES)
  .option("--seconds <n>", "the most that the run may take", between(1, 86_400), 3600)
  .addOption(new Option("--break <name>", "breaks Dunlin first").choices(Object.keys(BREAKS)))
  .parse()
  .opts<Options & { break?: BreakName }>();
const { seed, messages, kills, seconds } = options;
console.log(`Seed ${seed}: ${messages} messages and ${kills} kills, in at most ${seconds} s\n`);

const folder = mkdtempSync(join(tmpdir(), "dunlin-chaos-"));
await buildDashboard();
const root = options.break ? brokenCopy(options.break, join(folder, "source")) : ".";
const [entry, config] = ["workers/index.ts", "wrangler.toml"].map((path) => join(root, path));
const result = await runChaos(await bundle(entry, join(folder, "bundle"), config), {
  ...options,
  onProgress: console.error,
});
console.log(describe(result));
if (options.break) {
  const { counter } = BREAKS[options.break];
  console.log(`With "${options.break}" broken, ${counter}: ${result.cases[counter].length}`);
}

if (failuresOf(result).length === 0) rmSync(folder, { recursive: true });
else {
  writeFileSync(join(folder, "worker.log"), result.log);
  writeFileSync(join(folder, "evidence.json"), JSON.stringify(result.evidence, null, 2));
  console.log(`The Worker's log and the evidence are in ${folder}`);
  process.exitCode = 1;
}
