import { describe, expect, test } from "vitest";
import { accept, edit, interrupt } from "../../durable-objects/chat/core/inbox.ts";
import { updateChat } from "../../durable-objects/chat/core/manage.ts";
import { pendingActions, statusOf } from "../../durable-objects/chat/core/view.ts";
import { titles } from "../../durable-objects/chat/features/titles/feature.ts";
import { DAY_MS } from "../../schema/time.ts";
import { ADA, never, openDesk } from "./desk.ts";

test("a turn asks the model, runs its calls and asks again, until a reply makes none", async () => {
  const desk = await openDesk();
  desk.replies.push([["crm__read"], ["crm__write"]], "Both ran");
  await desk.say("Go");
  expect(desk.lines()).toEqual([
    "user: Go",
    "assistant: crm__read",
    "assistant: crm__write",
    "tool: crm__read ran",
    "tool: crm__write ran",
    "assistant: Both ran",
  ]);
  expect(desk.runs).toMatchObject([{ status: "completed", summary: { step_count: 2 } }]);
});

test("a turn without calls saves its chat twice: as it is accepted, and as it ends", async () => {
  const desk = await openDesk();
  const before = desk.saves;
  await desk.say("Hello");
  expect(desk.saves - before).toBe(2);
});

test("a run shows how long a message queued and a tool took", async () => {
  const desk = await openDesk();
  desk.answer = () => new Promise((resolve) => desk.clock.after(7000, () => resolve("Late")));
  desk.replies.push([["crm__read"]]);
  await desk.say("First");
  await desk.clock.advance(1000);
  await desk.say("Second");
  await desk.clock.advance(6000);
  const spans = desk.runs.map(({ timeline }) =>
    timeline.filter(({ duration_ms }) => duration_ms > 0),
  );
  expect(spans).toMatchObject([
    [{ kind: "tool", duration_ms: 7000 }],
    [{ kind: "queue", duration_ms: 6000 }],
  ]);
});

test("an interrupt keeps the reply so far, and nothing that the model says later", async () => {
  const desk = await openDesk();
  const rest = Promise.withResolvers<string>();
  desk.replies.push((onText) => (onText("So f"), rest.promise));
  await desk.say("Go");
  await desk.do(interrupt);
  await desk.do(() => rest.resolve("So far, so good"));
  expect(desk.lines()).toEqual(["user: Go", "assistant: So f"]);
});

test("a turn ends after 100 steps", async () => {
  const desk = await openDesk();
  desk.replies.push(...Array(101).fill([["crm__read"]]));
  await desk.say("Go");
  expect(desk.called).toHaveLength(100);
  expect(desk.chat.state.error?.kind).toBe("step_limit");
});

test("an approval that nobody gives in a day counts as a denial, though the chat slept", async () => {
  const desk = await openDesk();
  desk.server.approval = "writes";
  desk.replies.push([["crm__write"]]);
  await desk.say("Go");
  await desk.clock.advance(DAY_MS - 1);
  expect(pendingActions(desk.chat)).toMatchObject([{ name: "crm__write" }]);
  desk.crash();
  await desk.clock.advance(1);
  expect(desk.lines().slice(2)).toEqual([
    expect.stringContaining("counts as a denial"),
    "assistant: Done",
  ]);
  expect(desk.called).toEqual([]);
});

describe("after a crash", () => {
  async function crashDuringCalls() {
    const desk = await openDesk();
    desk.answer = () => never;
    desk.replies.push([["crm__read"], ["crm__write"]]);
    await desk.say("Go");
    desk.crash();
    desk.answer = async () => "Again";
    return desk;
  }

  test("the alarm takes the turn up, and only the harmless call is sent again", async () => {
    const desk = await crashDuringCalls();
    await desk.clock.advance(1000);
    expect(desk.called).toEqual(["crm__read", "crm__write", "crm__read"]);
    expect(desk.lines().slice(3).sort()).toEqual([
      "assistant: Done",
      "tool: Again",
      expect.stringContaining("outcome is unknown"),
    ]);
  });

  test("not even that is sent to a server that has moved", async () => {
    const desk = await crashDuringCalls();
    desk.server.identity = "admin:crm:2";
    await desk.clock.advance(1000);
    expect(desk.called).toHaveLength(2);
    expect(statusOf(desk.chat)).toBe("waiting");
  });

  test("a turn that keeps dying ends, and the queue goes on", async () => {
    const desk = await openDesk();
    desk.replies.push(...Array(6).fill(() => never));
    await desk.say("Poison");
    await desk.say("Next");
    for (let crashes = 0; crashes < 6; crashes++) {
      // The platform runs an alarm again whose handler died.
      await desk.chat.ctx.storage.setAlarm(desk.clock.now() + 1);
      desk.crash();
      await desk.clock.advance(1);
    }
    expect(desk.runs.map(({ summary }) => summary.error?.kind)).toEqual(["crash_loop", undefined]);
  });
});

test("a call that keeps failing is stopped, while one that changes is not", async () => {
  const desk = await openDesk();
  desk.answer = async () => "Error";
  desk.replies.push(
    ...Array.from({ length: 8 }, (_, n): any => [["crm__read", { n }]]),
    ...Array(8).fill([["crm__write"]]),
  );
  await desk.say("Go");
  expect(desk.called).toEqual([...Array(8).fill("crm__read"), ...Array(5).fill("crm__write")]);
  expect(desk.chat.state.error?.kind).toBe("step_limit");
});

test("a caller's function is not asked for arguments that break its schema", async () => {
  const properties = { city: { type: "string", pattern: "^[A-Z]" }, code: { pattern: "^(a+)+$" } };
  const input_schema = { type: "object", properties, required: ["city"] };
  const desk = await openDesk({
    setup: { tools: [{ name: "weather", description: "", input_schema }] },
  });
  const good = { city: "Oslo", code: `${"a".repeat(64)}!` };
  desk.replies.push([["weather"]], [["weather", { city: "oslo" }]], [["weather", good]]);
  await desk.say("Go");
  expect(desk.lines().filter((line) => line.startsWith("tool"))).toEqual([
    expect.stringMatching(/not run.*required property "city"/s),
    expect.stringMatching(/not run.*#\/city: .*pattern/s),
  ]);
  expect(pendingActions(desk.chat)).toMatchObject([{ kind: "tool_result", input: good }]);
});

test.each([
  ["that was made from it", undefined, "My password is secret"],
  ["that a person chose stays", "Onboarding", "Onboarding"],
])(
  "editing the first message replaces what the chat is known by; a title %s",
  async (_, chosen, title) => {
    const desk = await openDesk({ features: [titles] });
    await desk.say("My password is hunter2");
    await desk.do((chat) => updateChat(chat, { title: chosen }));
    const [{ id }] = desk.chat.transcript.page(1, { after: 0 }).messages;
    await desk.do((chat) => edit(chat, ADA, { messageId: id, text: "My password is secret" }));
    expect(desk.chat.config).toMatchObject({ title, first_message: "My password is secret" });
  },
);

test("a chat keeps its newest 10,000 receipts", async () => {
  const { chat } = await openDesk();
  for (let n = 0; n < 10_002; n++)
    chat.ledger.addReceipt({ key: `key-${n}`, request_hash: "first", ticket: null });
  const repeat = (key: string) => () =>
    accept(chat, ADA, { receipt: { key, request_hash: "other" } });
  expect(repeat("key-2")).toThrow("used before");
  expect(repeat("key-1")).not.toThrow();
});
