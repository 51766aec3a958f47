// A deployment whose collections can be filled in bulk, searched and timed.

import { type Bundle, startRuntime } from "../../support/runtime.ts";
import { ADMIN_TOKEN, TEST_SETTINGS } from "../../support/settings.ts";
import { cpuMeter, median } from "../meters.ts";

export const LIBRARY_WORKER = "test/bench/knowledge/worker.ts";
export const SIZES = [5000, 50_000];
export const MAX_SEARCH_GROWTH = 3;
export const TOP = 10;
const BATCH = 500;

export async function openLibrary(worker: Bundle) {
  const runtime = await startRuntime(worker, TEST_SETTINGS);
  const readCpu = cpuMeter(runtime);

  async function send(path: string, body?: unknown) {
    const response = await fetch(runtime.url + path, {
      method: body ? "POST" : "GET",
      headers: { authorization: `Bearer ${ADMIN_TOKEN}` },
      body: JSON.stringify(body),
    });
    const text = await response.text();
    if (!response.ok) throw new Error(`${path}: ${response.status} ${text}`);
    return text;
  }

  async function load(collection: string, documents: { path: string; text: string }[]) {
    // The collection's row, without which a search that finds nothing is a 404.
    await runtime.sql("insert into collections values (?, null, 0, 0)", collection);
    for (let at = 0; at < documents.length; at += BATCH)
      await send(`/load/${collection}`, documents.slice(at, at + BATCH));
  }

  /** The paths of the documents found, each once. */
  async function search(collection: string, query: string, limit: number): Promise<string[]> {
    const path = `/api/knowledge/${collection}/search?q=${encodeURIComponent(query)}&limit=${limit}`;
    return [
      ...new Set<string>(JSON.parse(await send(path)).results.map(({ document }) => document)),
    ];
  }

  /** What one search takes, in milliseconds. */
  async function cost(collection: string, queries: string[]) {
    const times: number[] = [];
    const before = await readCpu();
    for (const query of queries) {
      const start = performance.now();
      await search(collection, query, TOP);
      times.push(performance.now() - start);
    }
    return { time: median(times), CPU: ((await readCpu()) - before) / queries.length };
  }

  return { load, search, cost, close: runtime.close };
}
