import { dunlin } from "./dunlin-side.ts";
import { FIGURES, type Figure } from "./figures.ts";
import { floor } from "./floor/side.ts";
import { median } from "./meters.ts";
import { peer } from "./peer-side.ts";
import { amount, describeRounds, type Row } from "./report.ts";
import type { Deployment, Side } from "./side.ts";
import type { Stage } from "./stage.ts";

const FLOORED = ["new", "warm", "short", "history"];

interface Entrant {
  deployment: Deployment;
  round(): Promise<number[]>;
  rounds: number[][];
}

async function enter(stage: Stage, figure: Figure, side: Side): Promise<Entrant> {
  const bundle = await stage.bundle(side, (figure.counted && side.countedEntry) || side.entry);
  const deployment = await side.deploy(bundle, stage.setup(figure.servers));
  return { deployment, round: await figure.prepare(stage, deployment), rounds: [] };
}

/** Takes one figure of two sides, in rounds that alternate which goes first. */
async function takeRounds(stage: Stage, figure: Figure, other: Side, rounds: number) {
  const entrants = [await enter(stage, figure, dunlin), await enter(stage, figure, other)];
  for (let round = 0; round < Math.min(rounds, figure.maxRounds ?? rounds); round++) {
    for (const entrant of round % 2 ? entrants.toReversed() : entrants)
      entrant.rounds.push(await entrant.round());
  }
  await Promise.all(entrants.map(({ deployment }) => deployment.runtime.close()));
  return {
    medians: entrants.map((entrant) => median(entrant.rounds.flat())),
    cells: entrants.map((entrant) => describeRounds(entrant.rounds, figure.unit)),
  };
}

export async function compare(stage: Stage, figure: Figure, rounds: number): Promise<Row> {
  const { medians, cells } = await takeRounds(stage, figure, peer, rounds);
  const [ours, theirs] = medians;
  const { target } = figure;
  return {
    cells: [
      figure.title,
      ...cells,
      ours === 0 ? "0" : `1/${amount(theirs / ours)}`,
      target?.join("/") ?? "",
    ],
    met: target && ours * target[1] <= theirs * target[0],
  };
}

/** How much of the time from a message to its request is Dunlin's own. */
export async function* floorRows(stage: Stage, rounds: number): AsyncIterable<Row> {
  for (const figure of FIGURES.filter(({ name }) => FLOORED.includes(name))) {
    const { medians, cells } = await takeRounds(stage, figure, floor, rounds);
    yield { cells: [figure.title, ...cells, `${amount(medians[0] - medians[1])} ms`] };
  }
}
