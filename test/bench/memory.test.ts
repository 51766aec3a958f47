import { expect, onTestFinished, test } from "vitest";
import { MAX_RESULT_BYTES } from "../../schema/limits.ts";
import { heapsOf } from "./memory.ts";
import { openStage } from "./stage.ts";

// A heap's size, unlike a time, is the same on every machine.
test("a chat keeps none of its large results in memory once they are stored", async () => {
  const stage = await openStage();
  onTestFinished(() => stage.close());
  const [arriving, , replying] = await heapsOf(stage, 2);
  expect(replying - arriving).toBeLessThan(MAX_RESULT_BYTES / 1e6);
});
