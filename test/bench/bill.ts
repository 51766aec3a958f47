// What one turn of Dunlin uses of each thing that Cloudflare bills.

import { deployDunlin, dunlin } from "./dunlin-side.ts";
import { countTurn, TOOL_TURN, warmChat } from "./figures.ts";
import { median, settledCounts } from "./meters.ts";
import { amount, type Row } from "./report.ts";
import type { Chat, Deployment } from "./side.ts";
import { repeat, type Stage } from "./stage.ts";

const TITLES = {
  "Object rows, keys and alarms written": (c) => c.object_rows + c.object_keys + c.alarms,
  "Object requests, alarms among them": (c) => c.object_requests,
  "D1 rows written": (c) => c.d1_rows,
  "D1 rows read": (c) => c.d1_rows_read,
  "D1 queries, a batch as one": (c) => c.d1_queries,
};

/** A database grows by whole pages, so this takes many turns. */
async function bytesPerTurn(stage: Stage, { runtime }: Deployment, nextChat: () => Chat) {
  async function size(): Promise<number> {
    await settledCounts(runtime);
    // The hourly job indexes the audit events, which takes room too.
    await (await runtime.miniflare.getWorker()).scheduled({ scheduledTime: new Date() });
    const db = await runtime.miniflare.getD1Database("DB");
    return (await db.prepare("select 1").run()).meta.size_after;
  }
  const before = await size();
  const turns = await repeat(200, () => stage.turn(nextChat(), TOOL_TURN));
  return ((await size()) - before) / turns.length;
}

export async function* billRows(stage: Stage): AsyncIterable<Row> {
  const bundle = await stage.bundle(dunlin, dunlin.countedEntry);
  const deployment = await deployDunlin(bundle, stage.setup(1));
  const chat = await warmChat(stage, deployment, TOOL_TURN);
  const later = await repeat(5, () => countTurn(stage, deployment, chat));
  const first = await repeat(5, () => countTurn(stage, deployment, deployment.newChat()));
  const sizes = [
    await bytesPerTurn(stage, deployment, () => deployment.newChat()),
    await bytesPerTurn(stage, deployment, () => chat),
  ];
  await deployment.runtime.close();
  for (const [title, pick] of Object.entries(TITLES))
    yield { cells: [title, ...[first, later].map((turns) => amount(median(turns.map(pick))))] };
  yield { cells: ["Bytes that D1 grows by", ...sizes.map(amount)] };
}
