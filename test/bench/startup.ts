import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { runWrangler } from "../../cli/wrangler.ts";
import { dunlin } from "./dunlin-side.ts";
import { median } from "./meters.ts";
import { peer } from "./peer-side.ts";
import { amount, describeRounds, type Row } from "./report.ts";
import type { Side } from "./side.ts";
import { repeat, type Stage } from "./stage.ts";

/** A quarter of what Cloudflare allows a Worker's global scope. */
const MAX_STARTUP_MS = 250;

async function gzippedKiB(stage: Stage, side: Side) {
  const { modules } = (await stage.bundle(side, side.entry)).worker;
  return gzipSync(Buffer.concat(modules.map(({ path }) => readFileSync(path)))).length / 1024;
}

/** All the samples of wrangler's start-up profile in which the isolate was not idle. */
async function startupMs(stage: Stage, { config }: Side) {
  const file = join(stage.folder, "startup.cpuprofile");
  await runWrangler(["check", "startup", "--config", config, "--outfile", file]);
  const { nodes, samples, timeDeltas } = JSON.parse(readFileSync(file, "utf8"));
  const idle = nodes.find(({ callFrame }) => callFrame.functionName === "(idle)")?.id;
  return samples.reduce((sum, id, index) => sum + (id === idle ? 0 : timeDeltas[index]), 0) / 1000;
}

export async function* startupRows(stage: Stage): AsyncIterable<Row> {
  const sizes = [await gzippedKiB(stage, dunlin), await gzippedKiB(stage, peer)];
  const inKiB = sizes.map((size) => `${amount(size)} KiB`);
  yield { cells: ["Bundle, minified and gzipped", ...inKiB, "", ""] };

  const pairs = await repeat(9, async () => [
    await startupMs(stage, dunlin),
    await startupMs(stage, peer),
  ]);
  const times = [0, 1].map((side) => pairs.map((pair) => pair[side]));
  const cells = times.map((samples) =>
    describeRounds(
      samples.map((ms) => [ms]),
      "ms",
    ),
  );
  yield {
    cells: ["Start-up CPU", ...cells, "", `${MAX_STARTUP_MS} ms`],
    met: median(times[0]) < MAX_STARTUP_MS,
  };
}
