import { dunlin } from "./dunlin-side.ts";
import type { Figure } from "./figures.ts";
import { median } from "./meters.ts";
import { peer } from "./peer-side.ts";
import { amount, describeRounds, type Row } from "./report.ts";
import type { Deployment, Side } from "./side.ts";
import type { Stage } from "./stage.ts";

interface Entrant {
  deployment: Deployment;
  round(): Promise<number[]>;
  rounds: number[][];
}

async function enter(stage: Stage, figure: Figure, side: Side): Promise<Entrant> {
  const bundle = await stage.bundle(side, figure.counted ? side.countedEntry : side.entry);
  const deployment = await side.deploy(bundle, stage.setup(figure.servers));
  return { deployment, round: await figure.prepare(stage, deployment), rounds: [] };
}

/** Takes one figure of both sides, in rounds that alternate which goes first. */
export async function compare(stage: Stage, figure: Figure, rounds: number): Promise<Row> {
  const entrants = [await enter(stage, figure, dunlin), await enter(stage, figure, peer)];
  for (let round = 0; round < Math.min(rounds, figure.maxRounds ?? rounds); round++) {
    for (const entrant of round % 2 ? entrants.toReversed() : entrants)
      entrant.rounds.push(await entrant.round());
  }
  await Promise.all(entrants.map(({ deployment }) => deployment.runtime.close()));

  const [ours, theirs] = entrants.map((entrant) => median(entrant.rounds.flat()));
  const { target } = figure;
  return {
    cells: [
      figure.title,
      ...entrants.map((entrant) => describeRounds(entrant.rounds, figure.unit)),
      ours === 0 ? "0" : `1/${amount(theirs / ours)}`,
      target?.join("/") ?? "",
    ],
    met: target && ours * target[1] <= theirs * target[0],
  };
}
