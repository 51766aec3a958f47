// `npm run bench`. docs/performance.md has the method and the figures.

import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { Command, InvalidArgumentError, Option } from "commander";
import { buildDashboard } from "../../cli/dashboard-build.ts";
import { billRows } from "./bill.ts";
import { compare, floorRows } from "./compare.ts";
import { completionRows } from "./completions.ts";
import { assistantRows, definitionRows } from "./features.ts";
import { FIGURES } from "./figures.ts";
import { growthRows, WORKLOADS } from "./growth.ts";
import { searchRows } from "./knowledge/growth.ts";
import { listRows } from "./lists.ts";
import { memoryRows } from "./memory.ts";
import { PEER_FOLDER } from "./peer-side.ts";
import { printTable } from "./report.ts";
import { openStage } from "./stage.ts";
import { startupRows } from "./startup.ts";

const COMPARED = [...FIGURES.map(({ name }) => name), "startup"];
const GROWN = WORKLOADS.map(({ name }) => name);
const RATIOS = {
  assistant: assistantRows,
  completions: completionRows,
  search: searchRows,
  definitions: definitionRows,
};
const NAMES = [...COMPARED, "floor", ...GROWN, ...Object.keys(RATIOS), "memory", "lists", "bill"];

function parseRounds(text: string) {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError("It must be 1 or more.");
  return Number(text);
}

const { only = NAMES, rounds } = new Command("npm run bench --")
  .addOption(new Option("--only <name...>", "take only these figures").choices(NAMES))
  .option("--rounds <count>", "the rounds of each comparison", parseRounds, 5)
  .parse()
  .opts();

async function* comparisons() {
  if (!existsSync(`${PEER_FOLDER}/node_modules/.package-lock.json`))
    execFileSync("npm", ["ci", "--ignore-scripts"], { cwd: PEER_FOLDER });
  for (const figure of FIGURES.filter(({ name }) => only.includes(name)))
    yield await compare(stage, figure, rounds);
  if (only.includes("startup")) yield* startupRows(stage);
}

async function* growths() {
  for (const workload of WORKLOADS.filter(({ name }) => only.includes(name)))
    yield* growthRows(stage, workload);
}

async function* ratios() {
  for (const [name, rows] of Object.entries(RATIOS))
    if (only.includes(name)) yield* rows(stage, rounds);
}

const wantsAny = (names: string[]) => names.some((name) => only.includes(name));

await buildDashboard();
const stage = await openStage();
try {
  console.log(`${availableParallelism()} cores of ${cpus()[0].model}, Node ${process.version}`);
  if (wantsAny(COMPARED))
    await printTable(["Figure", "Dunlin", "Agents SDK", "Ratio", "Target"], comparisons());
  if (wantsAny(["floor"]))
    await printTable(["Figure", "Dunlin", "A bare object", "Difference"], floorRows(stage, rounds));
  if (wantsAny(GROWN))
    await printTable(["Sizes", "Figure", "Usual", "Ten times", "Growth"], growths());
  if (wantsAny(Object.keys(RATIOS)))
    await printTable(["Figure", "With", "Against", "Ratio", "Target"], ratios());
  if (wantsAny(["memory"]))
    await printTable(
      ["Four 4 MiB results each", "Arriving", "Being stored", "Next reply"],
      memoryRows(stage),
    );
  if (wantsAny(["lists"]))
    await printTable(["Request", "100,000 runs", "1,000,000 runs"], listRows(stage));
  if (wantsAny(["bill"]))
    await printTable(["For one turn", "A chat's first", "A later one"], billRows(stage));
} finally {
  await stage.close();
}
