import { describe, expect, test } from "vitest";
import { decide } from "../../durable-objects/chat/core/actions.ts";
import { edit, interrupt, retry } from "../../durable-objects/chat/core/inbox.ts";
import { TurnFailure } from "../../durable-objects/chat/core/run.ts";
import { indexEntry, pendingActions } from "../../durable-objects/chat/core/view.ts";
import type { Feature } from "../../durable-objects/chat/features/feature.ts";
import { marks, marksOf } from "../../durable-objects/chat/features/marks/feature.ts";
import { search } from "../../durable-objects/chat/features/search/feature.ts";
import { termsOf } from "../../lib/text/search-terms.ts";
import { DAY_MS } from "../../schema/time.ts";
import { ADA, ADMIN, type Desk, never, openDesk } from "./desk.ts";

const fails = () => Promise.reject(new TurnFailure({ kind: "model_auth", message: "Bad key" }));
const begins = (text: string) => (onText: (text: string) => void) => {
  onText(text);
  return never;
};
const messagesOf = (desk: Desk) => desk.chat.transcript.page(100, { after: 0 }).messages;
const again = (desk: Desk) => desk.do((chat) => retry(chat, ADA));
const editFirst = (desk: Desk, text: string) =>
  desk.do((chat) => edit(chat, ADA, { messageId: messagesOf(desk)[0].id, text }));

describe("a retry", () => {
  test("keeps the reply while the model fails, and never sends it to the model", async () => {
    const heard: string[] = [];
    const onEvent = ({ type }) => /^(reset|message)$/.test(type) && heard.push(type);
    const listener: Feature = { inChat: () => ({ onEvent }) };
    const desk = await openDesk({ features: [listener] });
    desk.replies.push("Good", fails, "Better");
    await desk.say("Go");
    heard.length = 0;
    await again(desk);
    expect(desk.lines()).toEqual(["user: Go", "assistant: Good"]);
    expect(heard).toEqual([]);

    await again(desk);
    expect(desk.lines()).toEqual(["user: Go", "assistant: Better"]);
    expect(heard).toEqual(["reset", "message"]);
    expect(JSON.stringify(desk.prompts.map(({ history }) => history))).not.toContain("Good");
  });

  test("still replaces the reply after a crash, and only that one", async () => {
    const desk = await openDesk();
    desk.replies.push("Good", () => never, [["crm__read"]], "Better");
    await desk.say("Go");
    await again(desk);
    desk.crash();
    await desk.clock.advance(60_000);
    expect(desk.lines()).toEqual([
      "user: Go",
      "assistant: crm__read",
      "tool: crm__read ran",
      "assistant: Better",
    ]);
    expect(JSON.stringify(desk.prompts.map(({ history }) => history))).not.toContain("Good");
  });

  test.each([
    ["keeps a whole reply", "Whole", "Whole"],
    ["replaces half of one", begins("Half"), "New half"],
  ])("that is stopped %s", async (_, first, left) => {
    const desk = await openDesk();
    desk.replies.push(first, begins("New half"));
    await desk.say("Go");
    await desk.do(interrupt);
    await again(desk);
    await desk.do(interrupt);
    expect(desk.lines()).toEqual(["user: Go", `assistant: ${left}`]);
  });
});

test("a stop that names its run leaves the next turn alone", async () => {
  const desk = await openDesk();
  desk.replies.push(begins("One"), begins("Two"));
  await desk.say("First");
  await desk.say("Second");
  const { id } = desk.chat.state.turn!.run;
  await desk.do((chat) => interrupt(chat, id));
  expect(() => interrupt(desk.chat, id)).toThrow("nothing was stopped");
  expect(desk.chat.stream.partial).toBe("Two");
});

test.each([
  [
    "whoever pressed Deny",
    (desk: Desk, call_id: string) =>
      desk.do((chat) => decide(chat, ADMIN, { call_id, decision: "deny" })),
    ADMIN.actor,
  ],
  ["whoever wrote on instead", (desk: Desk) => desk.say("Never mind"), ADA.actor],
  ["nobody, when the time ran out", (desk: Desk) => desk.clock.advance(2 * DAY_MS), null],
])("a denied call names %s", async (_, deny, by) => {
  const desk = await openDesk();
  desk.server.approval = "always";
  desk.replies.push([["crm__write"]]);
  await desk.say("Go");
  const [action] = pendingActions(desk.chat);
  expect(action.always_for).toBe(ADA.actor);
  await deny(desk, action.call_id);
  expect(messagesOf(desk)[2].parts).toMatchObject([{ is_error: true, denied: { by } }]);
});

test("failed and stopped turns leave marks, which go with the messages before them", async () => {
  const desk = await openDesk({ features: [marks] });
  desk.replies.push(fails, begins("Half"), "Fine");
  for (const text of ["One", "Two"]) await desk.say(text);
  await desk.do(interrupt);
  await desk.say("Three");
  const [one, , half] = messagesOf(desk);
  expect(marksOf(desk.chat)).toMatchObject([
    { after: one.id, run_id: one.run_id, outcome: "error", error: { message: "Bad key" } },
    { after: half.id, run_id: half.run_id, outcome: "interrupted", error: null },
  ]);
  await editFirst(desk, "Anew");
  expect(marksOf(desk.chat)).toEqual([]);
});

test("a chat is found by the first 300 different words of its first message, until that is edited", async () => {
  const desk = await openDesk({ features: [search] });
  await desk.say(Array.from({ length: 400 }, (_, n) => `the w${n + 1}x`).join(" "));
  const terms = () => termsOf(indexEntry(desk.chat));
  expect(terms()).toContain("w299x");
  expect(terms()).not.toContain("w300x");
  await editFirst(desk, "Short");
  expect(terms()).toEqual(["short"]);
  expect(desk.chat.documents.names("first_words")).toEqual([]);
});
