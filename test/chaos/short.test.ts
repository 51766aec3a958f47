import { expect, test } from "vitest";
import { testBuild } from "../support/dunlin.ts";
import { failuresOf } from "./report.ts";
import { runChaos } from "./run.ts";

test("every kind of fault strikes, and nothing is lost, repeated or left unfinished", async () => {
  const result = await runChaos(testBuild(), { seed: 1, messages: 50, kills: 4, seconds: 240 });
  expect(failuresOf(result)).toEqual([]);
}, 300_000);
