import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { runWrangler } from "../../cli/wrangler.ts";
import { dunlin } from "./dunlin-side.ts";
import { cpuMeter, median } from "./meters.ts";
import { peer } from "./peer-side.ts";
import { amount, describeRounds, type Row } from "./report.ts";
import type { Side } from "./side.ts";
import { repeat, type Stage } from "./stage.ts";

/** The highest ratios to the peer that pass. */
const TARGETS = { bundle: 1, startup: 0.6 };
const RUNS = 9;

type Measure = () => Promise<number>;

/** Of every module that is uploaded and has this ending. */
async function gzippedKiB(stage: Stage, side: Side, ending = "") {
  const { modules } = (await stage.bundle(side, side.entry)).worker;
  const chosen = modules.filter(({ path }) => path.endsWith(ending));
  return gzipSync(Buffer.concat(chosen.map(({ path }) => readFileSync(path)))).length / 1024;
}

/** All the samples of wrangler's start-up profile in which the isolate was not idle. */
async function startupMs(stage: Stage, { name, config }: Side): Promise<Measure> {
  const upload = join(stage.folder, `${name}.bundle`);
  const profile = join(stage.folder, `${name}.cpuprofile`);
  // Left to bundle the Worker itself, `check startup` ignores --config and takes this folder's.
  await runWrangler(["deploy", "--config", config, "--dry-run", "--outfile", upload]);
  return async () => {
    await runWrangler(["check", "startup", "--worker", upload, "--outfile", profile]);
    const { nodes, samples, timeDeltas } = JSON.parse(readFileSync(profile, "utf8"));
    const idle = nodes.find(({ callFrame }) => callFrame.functionName === "(idle)")?.id;
    const busy = timeDeltas.filter((_, index) => samples[index] !== idle);
    return busy.reduce((sum, microseconds) => sum + microseconds, 0) / 1000;
  };
}

/** Shows the cost of whatever a start-up has only put off. */
async function coldTurnMs(stage: Stage, side: Side): Promise<Measure> {
  const bundle = await stage.bundle(side, side.entry);
  return async () => {
    const { runtime, newChat } = await side.deploy(bundle, stage.setup(0));
    await runtime.restart();
    const chat = newChat();
    await stage.turn(chat);
    const ms = await cpuMeter(runtime)();
    chat.close();
    await runtime.close();
    return ms;
  };
}

function rowOf(title: string, [ours, theirs]: number[], cells: string[], target?: number): Row {
  return {
    cells: [title, ...cells, amount(ours / theirs), target ? String(target) : ""],
    met: target ? ours <= theirs * target : undefined,
  };
}

function sizeRow(title: string, sizes: number[], target?: number): Row {
  const cells = sizes.map((size) => `${amount(size)} KiB`);
  return rowOf(title, sizes, cells, target);
}

async function timeRow(title: string, [ours, theirs]: Measure[], target?: number): Promise<Row> {
  const pairs = await repeat(RUNS, async () => [await ours(), await theirs()]);
  const times = [0, 1].map((side) => pairs.map((pair) => pair[side]));
  const inRounds = times.map((samples) => samples.map((ms) => [ms]));
  const cells = inRounds.map((rounds) => describeRounds(rounds, "ms"));
  return rowOf(title, times.map(median), cells, target);
}

export async function* startupRows(stage: Stage): AsyncIterable<Row> {
  const ofBoth = async <T>(take: (side: Side) => Promise<T>) => [
    await take(dunlin),
    await take(peer),
  ];

  const whole = await ofBoth((side) => gzippedKiB(stage, side));
  yield sizeRow("Bundle, minified and gzipped", whole, TARGETS.bundle);
  const main = await ofBoth((side) => gzippedKiB(stage, side, ".js"));
  yield sizeRow("The same, the main module alone", main);
  const startups = await ofBoth((side) => startupMs(stage, side));
  yield await timeRow("Start-up CPU", startups, TARGETS.startup);
  const coldTurns = await ofBoth((side) => coldTurnMs(stage, side));
  yield await timeRow("CPU from launching workerd to the end of a first turn", coldTurns);
}
