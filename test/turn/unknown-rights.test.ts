import { expect, test } from "vitest";
import { decide } from "../../durable-objects/chat/core/actions.ts";
import { answerQuestion } from "../../durable-objects/chat/core/questions.ts";
import { rightsIn } from "../../durable-objects/chat/core/rights.ts";
import { pendingActions } from "../../durable-objects/chat/core/view.ts";
import { orderJob, sendOrder } from "../../durable-objects/chat/features/agents/parent.ts";
import { ADA, ADMIN, openDesk } from "./desk.ts";

// The desk has no D1, so each read of it fails.

const TRY_AGAIN = expect.objectContaining({ status: 503, code: "database_unavailable" });

test("without D1, the person who asked may answer a question, and another is told to try again", async () => {
  const desk = await openDesk();
  const questions = [{ message: "Sure?", schema: { type: "object", properties: {} }, key: "k" }];
  desk.answer = async (_name, _input, { resume }) =>
    resume ? "Bought" : { suspension: { resume: { via: "round", answers: {} }, questions } };
  desk.replies.push([["crm__write"]]);
  await desk.say("Go");
  desk.chat.parts.rights.mayAnswer = rightsIn(desk.chat).mayAnswer;
  const input = { call_id: pendingActions(desk.chat)[0].call_id, action: "accept" } as const;

  await expect(answerQuestion(desk.chat, ADMIN, input)).rejects.toEqual(TRY_AGAIN);
  await desk.do((chat) => answerQuestion(chat, ADA, input));
  expect(desk.lines()).toContain("tool: Bought");
});

test("without D1, someone who may be in the approvers' group is told to try again", async () => {
  const desk = await openDesk();
  Object.assign(desk.server, { approval: "writes", approvers: ["group:sre"] });
  desk.replies.push([["crm__write"]]);
  await desk.say("Go");
  const { call_id } = pendingActions(desk.chat)[0];
  expect(() => decide(desk.chat, ADA, { call_id, decision: "once" })).toThrow(TRY_AGAIN);
  expect(desk.called).toEqual([]);
});

test.each([
  [503, "rejected"],
  [409, "fulfilled"],
])("a decision that a sub-agent refuses with %i is %s", async (status, outcome) => {
  const agent = { decide: async () => ({ refusal: { status, code: "", message: "" } }) };
  const desk = await openDesk({ env: { CHAT: { getByName: () => agent } } });
  const decision = { call_id: "c", decision: "once" } as const;
  const [job] = orderJob("1".repeat(24), ADA, { do: "decide", caller: ADA, decision });
  expect(await Promise.allSettled([sendOrder(desk.chat, job)])).toMatchObject([
    { status: outcome },
  ]);
});
