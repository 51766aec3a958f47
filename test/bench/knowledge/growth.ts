// How a search's time grows with its collection. The text is made up, so that it needs no data set.

import assert from "node:assert/strict";
import { dunlin } from "../dunlin-side.ts";
import { type Row, ratioRow } from "../report.ts";
import type { Stage } from "../stage.ts";
import { LIBRARY_WORKER, MAX_SEARCH_GROWTH, openLibrary, SIZES, TOP } from "./library.ts";

const VOCABULARY = 50_000;
const DOCUMENT_WORDS = 120;
const QUERY_WORDS = 6;
const QUERIES = 100;
const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;

/** Words as frequent as Zipf's law has them. The same `seed` gives the same text. */
function textOf(seed: number, length: number) {
  const word = (at: number) => {
    const share = Math.abs(Math.sin((seed + 1) * GOLDEN_RATIO + at * seed + at) * 1e4) % 1;
    return `w${Math.floor(VOCABULARY ** share).toString(36)}`;
  };
  return Array.from({ length }, (_, at) => word(at)).join(" ");
}

export async function* searchRows(stage: Stage, rounds: number): AsyncIterable<Row> {
  await using cleanup = new AsyncDisposableStack();
  const library = await openLibrary(await stage.bundle(dunlin, LIBRARY_WORKER));
  cleanup.defer(library.close);
  const queries = Array.from({ length: QUERIES }, (_, seed) => textOf(seed, QUERY_WORDS));
  const sizes = SIZES.toReversed();
  for (const length of sizes) {
    const document = (_, seed: number) => ({
      path: `${seed}.txt`,
      text: textOf(seed, DOCUMENT_WORDS),
    });
    await library.load(`dunlin-${length}`, Array.from({ length }, document));
    assert.ok((await library.search(`dunlin-${length}`, queries[7], TOP)).includes("7.txt"));
    await library.cost(`dunlin-${length}`, queries);
  }
  const samples: number[][][] = [[], []];
  for (let round = 0; round < rounds; round++)
    for (const [side, length] of sizes.entries())
      samples[side].push([(await library.cost(`dunlin-${length}`, queries)).time]);
  const title = "A knowledge search in 50,000 documents, against 5,000";
  yield ratioRow(title, samples, "ms", MAX_SEARCH_GROWTH);
}
