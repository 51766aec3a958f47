// What the lists and the overview cost with 100,000 runs in D1, and with 1,000,000.

import { SPAN_MS, storeChats, storeRuns } from "../support/old-runs.ts";
import { deployDunlin, dunlin } from "./dunlin-side.ts";
import { MAX_GROWTH } from "./growth.ts";
import { countsSince, median, readCounts } from "./meters.ts";
import { amount, type Row } from "./report.ts";
import { repeat, type Stage } from "./stage.ts";

const USUAL_RUNS = 100_000;
const CHATS_PER_RUN = 0.3;
/** A request that reads more than this share of its table's rows is as good as a scan. */
const MAX_SHARE_READ = 0.1;

/** A path, and the member who asks where that is not the admin. */
const REQUESTS: [string, string?][] = [
  ["/api/overview?range=1h"],
  ["/api/overview?range=30d"],
  ["/api/overview?range=30d", "usual"],
  ["/api/runs"],
  ["/api/runs", "rare"],
  ["/api/runs?status=error"],
  ["/api/runs?status=in_progress"],
  ["/api/runs?kind=compaction"],
  ["/api/runs?server=jira"],
  ["/api/runs?used_server=wiki"],
  ["/api/runs?model=openai/rare"],
  ["/api/runs?owner=rare"],
  ["/api/runs?min_duration_ms=3000"],
  ["/api/chats"],
  ["/api/chats", "rare"],
  ["/api/chats?status=error"],
  ["/api/chats?label=team:red"],
  ["/api/chats?q=odd+even"],
];

async function measureAt(stage: Stage, runs: number) {
  const bundle = await stage.bundle(dunlin, dunlin.countedEntry);
  const { runtime, admin } = await deployDunlin(bundle, stage.setup(0));
  // They end now, or the last hour would be empty by the time that a long benchmark gets here.
  await storeRuns(runtime, runs, Date.now() - SPAN_MS);
  await storeChats(runtime, runs * CHATS_PER_RUN);
  const asks: (() => Promise<unknown>)[] = [];
  for (const [path, member] of REQUESTS) {
    const client = member ? await admin.member(member) : admin;
    asks.push(() => client.get(path));
  }

  // All times come first, since counting rows makes each query twice.
  const costs: { ms: number; rows: number }[] = [];
  for (const ask of asks) {
    const times = await repeat(7, async () => {
      const startedAt = performance.now();
      await ask();
      return performance.now() - startedAt;
    });
    costs.push({ ms: median(times), rows: 0 });
  }
  for (const [index, ask] of asks.entries()) {
    const before = await readCounts(runtime);
    await ask();
    costs[index].rows = countsSince(before, await readCounts(runtime)).d1_rows_read;
  }
  await runtime.close();
  return costs;
}

export async function* listRows(stage: Stage): AsyncIterable<Row> {
  const smalls = await measureAt(stage, USUAL_RUNS);
  const larges = await measureAt(stage, USUAL_RUNS * 10);
  for (const [index, [path, member]] of REQUESTS.entries()) {
    const [small, large] = [smalls[index], larges[index]];
    const table = USUAL_RUNS * 10 * (path.startsWith("/api/chats") ? CHATS_PER_RUN : 1);
    yield {
      cells: [
        `\`${path}\`${member ? ", as a member" : ""}`,
        ...[small, large].map(({ ms, rows }) => `${amount(ms)} ms, ${amount(rows)} read`),
      ],
      met: large.ms <= small.ms * MAX_GROWTH && large.rows < table * MAX_SHARE_READ,
    };
  }
}
