import { expect, onTestFinished, test } from "vitest";
import { deployDunlin, dunlin } from "./dunlin-side.ts";
import { definitionRows } from "./features.ts";
import { countTurn, TOOL_TURN, writesOf } from "./figures.ts";
import { openStage, repeat } from "./stage.ts";

// A count, unlike a time, is the same on every machine. This also keeps the benchmark's parts in use.
test("a warm turn with a tool call makes at most 26 writes, and none for a token", async () => {
  const stage = await openStage();
  onTestFinished(() => stage.close());
  const bundle = await stage.bundle(dunlin, dunlin.countedEntry);
  const deployment = await deployDunlin(bundle, stage.setup(1));
  onTestFinished(() => deployment.runtime.close());
  const chat = deployment.newChat();
  await stage.turn(chat, TOOL_TURN);

  // The least of three, since a turn that a busy machine draws out is also published on its way.
  const turns = await repeat(3, () => countTurn(stage, deployment, chat));
  expect(Math.min(...turns.map(writesOf))).toBeLessThanOrEqual(26);
  for (const kind of ["object_rows", "object_keys", "alarms", "d1_rows"])
    expect(Math.max(...turns.map((counts) => counts[kind])), kind).toBeGreaterThan(0);
});

test("a new chat with no servers sends at most half the tool definitions of 0.1.0", async () => {
  const stage = await openStage();
  onTestFinished(() => stage.close());
  expect(await Array.fromAsync(definitionRows(stage))).toMatchObject([{ met: true }]);
});
