import { expect, test } from "vitest";
import { testBuild } from "../support/dunlin.ts";
import { failuresOf } from "./report.ts";
import { runChaos } from "./run.ts";

test("every kind of fault and of traffic happens, and every counter stays at zero", async () => {
  const result = await runChaos(testBuild(), { seed: 1, messages: 150, kills: 8, seconds: 420 });
  expect(failuresOf(result)).toEqual([]);
}, 540_000);
