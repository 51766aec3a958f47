import { modelSettings } from "../support/dunlin.ts";
import { type Bundle, type Runtime, startRuntime } from "../support/runtime.ts";
import { TEST_SETTINGS } from "../support/settings.ts";
import { gatedModules, SLOW_READ } from "./d1.ts";
import { gatherEvidence } from "./evidence.ts";
import { Operator } from "./operator.ts";
import type { Size } from "./plan.ts";
import type { Result } from "./report.ts";
import { setUp } from "./set-up.ts";
import { Stage } from "./stage.ts";
import { startStandIns } from "./stand-ins.ts";
import { tally } from "./tally.ts";
import { Traffic } from "./traffic.ts";

export interface Options extends Size {
  seed: number;
  /** When these are up, whatever is unfinished is counted as it stands. */
  seconds: number;
  /** Hears every so often how far the run has got. */
  onProgress?: (line: string) => void;
}

const PROGRESS_MS = 30_000;
const SETTINGS = {
  ...TEST_SETTINGS,
  ALLOW_PRIVATE_URLS: "on",
  // So that a silent server does not cost a minute. Much less, and a busy machine's calls time out.
  MCP_CALL_TIMEOUT_MS: "10000",
  // Or else a busy machine has no server on offer after a restart.
  MCP_CONNECT_TIMEOUT_MS: "30000",
};

function readLog(stage: Stage, line: string) {
  if (line.startsWith(SLOW_READ))
    stage.records.troubles.push(JSON.parse(line.slice(SLOW_READ.length)));
  if (!line.startsWith('{"level"')) return;
  const { message, run_id, chat_id, status, recoveries } = JSON.parse(line);
  if (message === "turn recovered") stage.killer.noteRecovery(run_id, recoveries);
  if (message !== "run finished") return;
  stage.killer.noteEnd(run_id);
  if (status === "error") stage.failing.add(chat_id);
  stage.announce();
}

function progressOf({ records: { sent, effects, kills }, answered }: Stage) {
  return `${sent.length} sent, ${answered.size} answered, ${effects.length} unsafe calls, ${kills.length} kills`;
}

/** Serves the bundle, sends it the seed's messages and faults, and counts what came of them. */
export async function runChaos(bundle: Bundle, options: Options): Promise<Result> {
  const startedAt = Date.now();
  const seconds = () => Math.round((Date.now() - startedAt) / 1000);
  const tell = (news: string) => options.onProgress?.(`${seconds()} s: ${news}`);
  const timeUp = AbortSignal.timeout(options.seconds * 1000);
  const ended = new AbortController();
  const stage = new Stage(options.seed, AbortSignal.any([timeUp, ended.signal]));
  const { killer, faults } = stage;
  const operator = new Operator(stage);

  const standIns = await startStandIns(stage, operator);
  const ticker = setInterval(() => tell(progressOf(stage)), PROGRESS_MS);
  let runtime: Runtime | undefined;
  try {
    const { model, slack, gate } = standIns;
    runtime = await startRuntime(
      bundle,
      { ...SETTINGS, ...modelSettings(model), ...slack.settings, D1_GATE: gate.url },
      {
        modules: gatedModules(bundle),
        // The dashboard's files would add Workers to each restart, and a hop to each request.
        assets: undefined,
        onLog: (line: string) => readLog(stage, line),
      },
    );
    killer.restart = runtime.restart;
    stage.url = runtime.url;
    await setUp(stage, operator, standIns, options);

    const doors = { stage, operator, standIns, threads: new Map() };
    await new Traffic(doors).run(options);
    await operator.pausing;
    await faults.end();
    await killer.stop();
    tell("the faults have ended, and the counting begins");
    const evidence = await gatherEvidence(doors, startedAt);
    return {
      planned: options,
      evidence,
      cases: tally(evidence),
      struck: faults.struck,
      seconds: seconds(),
      outOfTime: timeUp.aborted,
      log: runtime.logText(),
    };
  } finally {
    ended.abort();
    clearInterval(ticker);
    killer.close();
    await runtime?.close();
    await standIns.close();
  }
}
