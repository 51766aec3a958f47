// What one turn of Dunlin uses of each thing that Cloudflare bills.

import { deployDunlin, dunlin } from "./dunlin-side.ts";
import { countTurn, TOOL_TURN, warmChat } from "./figures.ts";
import { median } from "./meters.ts";
import { amount, type Row } from "./report.ts";
import { repeat, type Stage } from "./stage.ts";

const TITLES = {
  "Object rows, keys and alarms written": (c) => c.object_rows + c.object_keys + c.alarms,
  "Object requests, alarms among them": (c) => c.object_requests,
  "D1 rows written": (c) => c.d1_rows,
  "D1 rows read": (c) => c.d1_rows_read,
  "D1 queries, a batch as one": (c) => c.d1_queries,
};

export async function* billRows(stage: Stage): AsyncIterable<Row> {
  const bundle = await stage.bundle(dunlin, dunlin.countedEntry);
  const deployment = await deployDunlin(bundle, stage.setup(1));
  const chat = await warmChat(stage, deployment, TOOL_TURN);
  const later = await repeat(5, () => countTurn(stage, deployment, chat));
  const first = await repeat(5, () => countTurn(stage, deployment, deployment.newChat()));
  await deployment.runtime.close();
  for (const [title, pick] of Object.entries(TITLES))
    yield { cells: [title, ...[first, later].map((turns) => amount(median(turns.map(pick))))] };
}
