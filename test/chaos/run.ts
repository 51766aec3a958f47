import { Client } from "../support/client.ts";
import { modelSettings } from "../support/dunlin.ts";
import { type Bundle, type Runtime, startRuntime } from "../support/runtime.ts";
import { ADMIN_TOKEN, TEST_SETTINGS } from "../support/settings.ts";
import { addHooks } from "./entries.ts";
import { gatherEvidence } from "./evidence.ts";
import { Faults } from "./faults.ts";
import { Killer } from "./killer.ts";
import { SERVERS, type Size } from "./plan.ts";
import type { Result } from "./report.ts";
import { type Stage, type StandIns, startStandIns } from "./stand-ins.ts";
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
};

async function setUp(admin: Client, standIns: StandIns) {
  for (const [index, slug] of SERVERS.entries()) {
    await admin.post("/api/servers", { slug, url: standIns.servers[index].url });
    await admin.post(`/api/servers/${slug}/refresh`);
  }
  await addHooks(admin, standIns);
  // Two people write all the Slack messages, faster than a member may.
  await admin.ok("PUT", "/api/slack/access", { admins: ["*"] });
}

/** Serves the bundle, sends it the seed's messages and faults, and counts what came of them. */
export async function runChaos(bundle: Bundle, options: Options): Promise<Result> {
  const startedAt = Date.now();
  const deadline = AbortSignal.timeout(options.seconds * 1000);
  const faults = new Faults();
  const killer = new Killer(faults);
  const answered = new Set<number>();
  const stage: Stage = { seed: options.seed, faults, killer, messages: new Map(), answered };

  const standIns = await startStandIns(stage);
  const ticker = setInterval(() => {
    const { length: writes } = standIns.writes;
    options.onProgress?.(
      `${answered.size} answered, ${writes} unsafe calls, ${killer.kills} kills`,
    );
  }, PROGRESS_MS);
  let runtime: Runtime | undefined;
  try {
    const { model, slack } = standIns;
    runtime = await startRuntime(bundle, {
      ...SETTINGS,
      ...modelSettings(model),
      ...slack.settings,
    });
    killer.restart = runtime.restart;
    const admin = new Client(runtime.url, ADMIN_TOKEN);
    await setUp(admin, standIns);

    const doors = { admin, standIns, threads: new Map() };
    const traffic = new Traffic(stage, doors, deadline);
    await traffic.run(options);
    await killer.stop();
    const evidence = await gatherEvidence(doors, { sent: traffic.sent, answered }, deadline);
    return {
      planned: options,
      evidence,
      cases: tally(evidence),
      struck: faults.struck,
      kills: killer.kills,
      seconds: Math.round((Date.now() - startedAt) / 1000),
      outOfTime: deadline.aborted,
      log: runtime.logText(),
    };
  } finally {
    clearInterval(ticker);
    killer.close();
    await runtime?.close();
    await standIns.close();
  }
}
