// `dunlin replay`: runs an assistant's last turns again, and tells a pipeline whether they differ.

import { withQuery } from "../../client/paths.ts";
import { withRetries } from "../../client/retry.ts";
import { fanOut } from "../../lib/async/fan-out.ts";
import { linkTo } from "../../lib/http/links.ts";
import { describeError } from "../../lib/text/text.ts";
import type { Assistant } from "../../schema/assistants.ts";
import type { Rating } from "../../schema/feedback.ts";
import {
  changedFirst,
  countVerdicts,
  type Finding,
  findingOf,
  REPLAYS_AT_ONCE,
  refusesAll,
  runsToReplay,
  VERDICTS,
} from "../../schema/replay-verdicts.ts";
import type { Replay, ReplayRequest } from "../../schema/replays.ts";
import type { RunPage } from "../../schema/runs.ts";
import { ApiError, Deployment, type DeploymentOptions } from "../deployment.ts";
import { jsonLine, leaveWithReader, plain, print } from "../terminal.ts";
import { readDraft } from "./draft.ts";

/** 1 is left to a command that could not begin, as for every other command. */
const EXIT = { changed: 2, unknown: 3 };
const WAIT_SECONDS = 25;
/** A replay goes on through a deploy, which only breaks the request that waits for it. */
const READS = {
  retries: 5,
  isPassing: (error: unknown): boolean => !(error instanceof ApiError && error.status < 500),
};
const LABEL_WIDTH = 40;

export interface ReplayOptions extends DeploymentOptions {
  assistant: string;
  last: number;
  feedback?: Rating;
  config?: string;
  model?: string;
  json?: boolean;
}

/** The replay's own fields and its `url` are left out where none began. */
type Row = Finding & Partial<Replay> & { replay_of: string; first_message: string; url?: string };

async function requestFor(
  deployment: Deployment,
  { assistant, config, model }: ReplayOptions,
): Promise<Partial<ReplayRequest>> {
  if (config !== undefined) return { draft: await readDraft(config, assistant), model };
  // A member is not told the version, and gets the current one without asking.
  const { version } = await deployment
    .json<Partial<Assistant>>("GET", `/api/assistants/${assistant}`)
    .catch((error: unknown) => {
      if (!(error instanceof ApiError) || error.status !== 404) throw error;
      throw new Error(`${deployment.url.origin} has no assistant ${assistant} for this key.`);
    });
  return { assistant_version: version, model };
}

async function untilEnded(deployment: Deployment, started: Replay): Promise<Replay> {
  const path = `/api/runs/${started.run_id}/replay?wait=${WAIT_SECONDS}`;
  let replay = started;
  while (replay.outcome === "running")
    replay = await withRetries(READS, () => deployment.json<Replay>("GET", path));
  return replay;
}

async function replayRun(
  deployment: Deployment,
  { id, summary }: RunPage["runs"][number],
  request: Partial<ReplayRequest>,
): Promise<Row> {
  const original = { replay_of: id, first_message: summary.first_message };
  try {
    const started = await deployment.json<Replay>("POST", `/api/runs/${id}/replay`, request);
    const replay = await untilEnded(deployment, started);
    const url = linkTo(deployment.url.origin, "runs", replay.run_id);
    return { ...findingOf(replay), ...original, url, ...replay };
  } catch (error) {
    if (error instanceof ApiError && refusesAll(error.status)) throw error;
    return { verdict: "not_replayed", detail: describeError(error), ...original };
  }
}

function headOf({ verdict, first_message }: Row): string {
  const letters = Array.from(plain(first_message).replace(/\s+/g, " "));
  const label = letters.toSpliced(LABEL_WIDTH - 1, letters.length, "…");
  const shown = (letters.length > LABEL_WIDTH ? label : letters).join("");
  return `${verdict.replace("_", " ").padEnd(12)}  ${shown.padEnd(LABEL_WIDTH)}`;
}

function printTable(deployment: Deployment, rows: Row[]): void {
  for (const row of rows) {
    print(`${headOf(row)}  ${row.url ?? linkTo(deployment.url.origin, "runs", row.replay_of)}`);
    if (row.detail) print(`${"".padEnd(12)}  ${row.detail}`);
  }
  print(`${rows.length} ${rows.length === 1 ? "run" : "runs"}: ${countVerdicts(rows)}.`);
}

export async function replay(options: ReplayOptions): Promise<void> {
  leaveWithReader();
  const { assistant, last, feedback } = options;
  const deployment = new Deployment(options);
  const request = await requestFor(deployment, options);
  const runs = await runsToReplay({ assistant, last, feedback }, (query) =>
    deployment.json("GET", withQuery("/api/runs", query)),
  );

  let done = 0;
  const replayAndTell = async (run: (typeof runs)[number]): Promise<Row> => {
    const row = await replayRun(deployment, run, request);
    console.error(`[${++done}/${runs.length}] ${headOf(row).trimEnd()}`);
    return row;
  };
  const rows = changedFirst(await fanOut(runs, replayAndTell, REPLAYS_AT_ONCE));
  const counts = Object.fromEntries(
    VERDICTS.map((verdict) => [verdict, rows.filter((row) => row.verdict === verdict).length]),
  );

  if (options.json) process.stdout.write(jsonLine({ assistant, counts, replays: rows }));
  else if (rows.length > 0) printTable(deployment, rows);
  if (rows.length === 0) {
    const which = feedback ? ` with a thumbs-${feedback}` : "";
    const say = options.json ? console.error : print;
    say(`${assistant} has no completed runs${which}, so nothing was replayed.`);
  }
  if (counts.changed) process.exitCode = EXIT.changed;
  else if (counts.failed || counts.not_replayed) process.exitCode = EXIT.unknown;
}
