// The isolate's live heap while several chats each take four results of the largest size at once.

import assert from "node:assert/strict";
import type { ServerResponse } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { MAX_CALLS_IN_FLIGHT, MAX_RESULT_BYTES } from "../../schema/limits.ts";
import { freePort, gate, sendJson, serve } from "../support/http.ts";
import { startModel } from "../support/model.ts";
import { deployDunlin, dunlin } from "./dunlin-side.ts";
import { MAX_HEAP_MB } from "./growth.ts";
import { cpuMeter, snapshotMeter } from "./meters.ts";
import { amount, type Row } from "./report.ts";
import { resultOf } from "./servers.ts";
import type { Stage } from "./stage.ts";

const CHAT_COUNTS = [2, 8];
/** One character past Latin-1 makes V8 keep the whole text at two bytes a character. */
const TEXT = "語".padEnd(MAX_RESULT_BYTES - 1024, "a row of the report. ");
const FORMS = { JSON: "application/json", "an event stream": "text/event-stream" };

/** A server that sends all but the end of each result, and the end once `ends` is opened. */
async function startServer(type: string) {
  const ends = gate();
  let held = 0;
  async function answerCall(response: ServerResponse, id: unknown) {
    const result = { content: [{ type: "text", text: TEXT }] };
    const json = JSON.stringify({ jsonrpc: "2.0", id, result });
    const body = type === FORMS.JSON ? json : `data: ${json}\n\n`;
    response.writeHead(200, { "content-type": type }).write(body.slice(0, -8), () => held++);
    await ends.opened;
    response.end(body.slice(-8));
  }
  const server = await serve((_request, response, { id, method }) => {
    if (id === undefined) return response.writeHead(202).end();
    if (method === "tools/call") return answerCall(response, id);
    const result = resultOf("big", method);
    const error = result ? undefined : { code: -32601, message: "Method not found" };
    sendJson(response, 200, { jsonrpc: "2.0", id, result, error });
  });
  return { ...server, ends, held: () => held };
}

/** The heap in MB while the results arrive, while they are stored, and in the next reply. */
export async function heapsOf(stage: Stage, count: number, type = FORMS.JSON) {
  const [model, server] = await Promise.all([startModel(), startServer(type)]);
  const replies = gate();
  const calls = Array(MAX_CALLS_IN_FLIGHT).fill({ name: "big__op_0", input: { query: "x" } });
  model.rule = ({ lastResults }) =>
    lastResults.length > 0 ? { text: [replies.opened, "Done."] } : { calls };
  const { runtime, admin } = await deployDunlin(
    await stage.bundle(dunlin, dunlin.entry),
    { modelUrl: `${model.url}/v1`, servers: { big: server.url } },
    await freePort(),
  );
  try {
    await Promise.all(Array.from({ length: count }, () => admin.start("go")));
    for (let waited = 0; server.held() < count * calls.length; waited += 50) {
      assert.ok(waited < 30_000, "every result is read at once");
      await sleep(50);
    }
    await cpuMeter(runtime)();
    const heap = await snapshotMeter(runtime);
    const arriving = await heap.read();

    server.ends.open();
    const storing: number[] = [];
    do storing.push(await heap.read());
    while (model.requests.length < count * 2);
    const replying = await heap.read();

    heap.close();
    replies.open();
    const results = model.requests.flatMap(({ lastResults }) => lastResults);
    assert.equal(results.filter((text) => text.startsWith("語a row")).length, count * calls.length);
    return [arriving, Math.max(...storing), replying];
  } finally {
    await runtime.close();
    await Promise.all([model.close(), server.close()]);
  }
}

export async function* memoryRows(stage: Stage): AsyncIterable<Row> {
  for (const count of CHAT_COUNTS) {
    for (const [form, type] of Object.entries(FORMS)) {
      const heaps = await heapsOf(stage, count, type);
      yield {
        cells: [`${count} chats, as ${form}`, ...heaps.map((heap) => `${amount(heap)} MB`)],
        met: Math.max(...heaps) <= MAX_HEAP_MB,
      };
    }
  }
}
