import { expect, test } from "vitest";
import { Recorder } from "../../durable-objects/chat/core/run.ts";
import { keepAttemptCountable, spend } from "../../durable-objects/chat/core/spending.ts";
import { noUsage } from "../../schema/runs.ts";
import { never, openDesk } from "./desk.ts";

const usage = { ...noUsage(), input_tokens: 100 };

test.each([
  ["a reply that broke off", { kind: "model", usage }, false, 200],
  ["a wait in which the run was stored", { kind: "preparation" }, true, 100],
  ["a wait that left no trace, which costs no write", { kind: "preparation" }, false, 0],
  ["a refusal, which costs no write", { kind: "model" }, false, 0],
] as const)("an attempt after %s", async (_name, before, isStored, counted) => {
  const desk = await openDesk();
  desk.replies.push(() => never);
  await desk.say("Go");
  const { chat, clock } = desk;
  const recorder = new Recorder(chat.state.turn!.run, clock);
  const span = recorder.startSpan({ name: "before", ...before });
  await clock.advance(100);
  if (isStored) chat.save();
  await clock.advance(100);
  recorder.endSpan(span);
  if (span.usage) spend(chat, recorder.run, span.usage);

  const saves = desk.saves;
  recorder.startSpan({ kind: "model", name: "next", usage });
  keepAttemptCountable(chat, recorder);
  expect(desk.saves - saves).toBe(counted ? 1 : 0);
  desk.crash();
  desk.wake();
  await clock.advance(1000);
  expect(desk.runs[0].summary.input_tokens).toBe(counted);
});
