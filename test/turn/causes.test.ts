import { expect, test } from "vitest";
import { decide, giveResults } from "../../durable-objects/chat/core/actions.ts";
import { pendingActions } from "../../durable-objects/chat/core/view.ts";
import { explain } from "../../lib/text/run-explanation.ts";
import { ADA, never, openDesk } from "./desk.ts";

test("the wait that follows the last approval is the caller's", async () => {
  const desk = await openDesk({
    setup: { tools: [{ name: "ask", description: "", input_schema: {} }] },
  });
  desk.server.approval = "writes";
  desk.replies.push([["crm__write"], ["ask"]]);
  await desk.say("Go");
  const [write, ask] = pendingActions(desk.chat).map(({ call_id }) => call_id);
  await desk.clock.advance(1000);
  await desk.do((chat) => decide(chat, ADA, { call_id: write, decision: "once" }));
  await desk.clock.advance(9000);
  await desk.do((chat) => giveResults(chat, ADA, [{ call_id: ask, output: "", is_error: false }]));
  expect(explain(desk.runs[0]).explanation).toBe("9.0 of 10.0 s waiting for the caller's result.");
});

test("a span that has lasted two seconds is stored, so that a crash keeps it", async () => {
  const desk = await openDesk();
  desk.replies.push(() => never);
  await desk.say("Go");
  await desk.clock.advance(4000);
  const { run } = desk.chat.state.turn!;
  const hang = { kind: "backoff", name: "retry", start_ms: 4000, duration_ms: 0 } as const;
  run.timeline.push({ ...hang, status: "in_progress" });
  const before = desk.saves;
  await desk.clock.advance(5000);
  expect(desk.saves - before).toBe(1);
  desk.crash();
  desk.wake();
  await desk.clock.advance(1000);
  expect(desk.runs[0].timeline).toContainEqual(expect.objectContaining({ kind: "backoff" }));
});
