import { expect, test } from "vitest";
import { decide } from "../../durable-objects/chat/core/actions.ts";
import { interrupt } from "../../durable-objects/chat/core/inbox.ts";
import { goOnOrPark } from "../../durable-objects/chat/core/parking.ts";
import { describeChat } from "../../durable-objects/chat/core/view.ts";
import { waitFor } from "../../durable-objects/chat/core/watch.ts";
import { agents } from "../../durable-objects/chat/features/agents/feature.ts";
import { takeReport } from "../../durable-objects/chat/features/agents/parent.ts";
import type { Feature } from "../../durable-objects/chat/features/feature.ts";
import { pauseFrom, resumeChat } from "../../durable-objects/chat/features/pause/feature.ts";
import { PauseCache } from "../../lib/chat/pauses.ts";
import { explain } from "../../lib/text/run-explanation.ts";
import { APPROVAL_TIMEOUT_MS, MAX_CALLS_IN_FLIGHT, MAX_RECOVERIES } from "../../schema/limits.ts";
import type { Pause } from "../../schema/pause.ts";
import { HOUR_MS, isoTime } from "../../schema/time.ts";
import { ADA, never, openDesk } from "./desk.ts";

/** A chat in an isolate other than the one that an admin's request reaches. */
async function pausable({ setup = {}, features = [] as Feature[] } = {}) {
  const d1 = { pauses: [] as Pause[], reads: 0, answer: async () => {} };
  const line: unknown[] = [];
  const newCache = () =>
    new PauseCache(async () => (d1.reads++, await d1.answer(), d1.pauses), {
      now: () => desk.clock.now(),
      after: () => () => {},
    });
  const source = { cache: newCache(), joinLine: async (_env, place) => void line.push(place) };
  const desk = await openDesk({ setup, features: [pauseFrom(source), ...features] });
  return {
    desk,
    d1,
    line,
    view: () => describeChat(desk.chat),
    /** Lets as much time pass as the news of it may take. */
    async pause(assistant: string | null = null) {
      d1.pauses = [{ assistant, reason: "Drill", since: isoTime(desk.clock.now()) }];
      await desk.clock.advance(6000);
    },
    /** As the gate does it. */
    async resume() {
      d1.pauses = [];
      await desk.do((chat) => resumeChat(chat, source.cache));
    },
    /** Into a new isolate. */
    async restart() {
      desk.crash();
      source.cache = newCache();
      desk.wake();
      await desk.clock.advance(0);
    },
  };
}

test("with nothing paused, a turn waits for no read", async () => {
  const { desk, d1 } = await pausable();
  await desk.say("Warm up");
  d1.answer = () => never;
  await desk.clock.advance(10_000);
  desk.replies.push([["crm__write"]]);
  await desk.say("Go");
  expect([d1.reads, desk.lines().at(-1)]).toEqual([2, "assistant: Done"]);
});

test("a reply that arrives during a pause is kept, and its call is sent once after it", async () => {
  const { desk, pause, resume, view } = await pausable();
  const reply = Promise.withResolvers<any>();
  desk.replies.push(() => reply.promise);
  await desk.say("Go");
  await pause();
  await desk.do(() => reply.resolve([["crm__write"]]));
  await desk.clock.advance(HOUR_MS);
  expect(view()).toMatchObject({ status: "running", pause: { reason: "Drill" } });
  expect(desk.called).toEqual([]);

  await resume();
  await resume();
  expect([desk.called, desk.prompts.length, view().pause]).toEqual([["crm__write"], 2, undefined]);
  expect(explain(desk.runs[0]).explanation).toBe(
    "1 h 0 min of 1 h 0 min waiting for an admin's pause to end.",
  );
});

test("calls in flight get their results, and those behind them wait", async () => {
  const { desk, pause, resume } = await pausable();
  const answer = Promise.withResolvers<string>();
  desk.answer = () => answer.promise;
  desk.replies.push(
    Array.from({ length: MAX_CALLS_IN_FLIGHT + 2 }, (_, n) => ["crm__write", { n }]),
  );
  await desk.say("Go");
  await pause();
  await desk.do(() => answer.resolve("ran"));
  const results = () => desk.lines().filter((line) => line === "tool: ran").length;
  expect([desk.called.length, results()]).toEqual([MAX_CALLS_IN_FLIGHT, MAX_CALLS_IN_FLIGHT]);
  await resume();
  expect([desk.called.length, results()]).toEqual([
    MAX_CALLS_IN_FLIGHT + 2,
    MAX_CALLS_IN_FLIGHT + 2,
  ]);
});

test("a chat that waits has no timer and no alarm, and reads nothing", async () => {
  const { desk, d1, line, pause } = await pausable();
  await pause();
  await desk.say("One");
  await desk.say("Two");
  await desk.clock.advance(1000);
  expect([desk.clock.timers.size, d1.reads, line.length]).toEqual([0, 1, 1]);
});

test("no number of restarts, a stop or an outage of D1 lets it go on or ends it", async () => {
  const { desk, d1, pause, resume, restart } = await pausable();
  await pause();
  await desk.say("One");
  await desk.say("Two");
  d1.answer = () => Promise.reject(new Error("D1 is down"));
  for (let count = 0; count <= MAX_RECOVERIES + 1; count++) await restart();
  await desk.do(interrupt);
  await desk.clock.advance(HOUR_MS);
  expect(desk.prompts).toEqual([]);

  await resume();
  expect(desk.lines()).toEqual(["user: One", "user: Two", "assistant: Done"]);
  expect(desk.runs.map(({ status }) => status)).toEqual(["interrupted", "completed"]);
});

test("an outage of D1 pauses nothing, and lifts no pause that the isolate knows", async () => {
  const { desk, d1, pause } = await pausable();
  const down = () => Promise.reject(new Error("D1 is down"));
  d1.answer = down;
  await desk.say("One");
  expect(desk.prompts).toHaveLength(1);

  const reply = Promise.withResolvers<any>();
  desk.replies.push(() => reply.promise);
  d1.answer = async () => {};
  await desk.say("Two");
  await pause();
  d1.answer = down;
  await desk.clock.advance(HOUR_MS / 10);
  await desk.do(() => reply.resolve([["crm__write"]]));
  expect([desk.called, desk.chat.isAtWork]).toEqual([[], false]);
});

test("an old copy of a pause that has ended stops nobody", async () => {
  const { desk, d1, line, pause } = await pausable();
  const reply = Promise.withResolvers<string>();
  desk.replies.push(() => reply.promise);
  await desk.say("One");
  await pause();
  await desk.do(() => reply.resolve("The last reply needs no further step"));
  d1.pauses = [];
  await desk.clock.advance(10_000);
  expect((await desk.say("Two")).pause).toBeUndefined();
  expect([line, desk.lines().at(-1)]).toEqual([[], "assistant: Done"]);
});

test("an assistant's pause stops only its own chats", async () => {
  const asked: number[] = [];
  for (const assistant of ["sales", "support", null]) {
    const { desk, pause } = await pausable({ setup: { assistant } });
    await pause("sales");
    await desk.say("Go");
    asked.push(desk.prompts.length);
  }
  expect(asked).toEqual([0, 1, 1]);
});

test("a wait answers after a second, and a queued message's run blames the pause", async () => {
  const { desk, pause, resume } = await pausable();
  await pause();
  await desk.say("One");
  const { ticket } = await desk.say("Two");
  const waiting = waitFor(desk.chat, ticket!, 60_000);
  await desk.clock.advance(1000);
  expect(await waiting).toMatchObject({ outcome: "queued", pause: { reason: "Drill" } });
  await desk.clock.advance(9000);
  await resume();
  expect(explain(desk.runs[1]).explanation).toBe(
    "10.0 of 10.0 s waiting for an admin's pause to end.",
  );
});

test("an approval does not run out during a pause, and its call waits for the resume", async () => {
  const { desk, pause, resume, view } = await pausable();
  desk.server.approval = "always";
  desk.replies.push([["crm__write"]]);
  await desk.say("Go");
  await pause();
  await desk.clock.advance(3 * APPROVAL_TIMEOUT_MS);
  const [{ call_id, expires_at }] = view().pending_actions;
  // An alert tells an approval's age from the time that it has left.
  expect(Date.parse(expires_at) - desk.clock.now()).toBeLessThanOrEqual(APPROVAL_TIMEOUT_MS / 2);
  await desk.do((chat) => decide(chat, ADA, { call_id, decision: "once" }));
  expect(desk.called).toEqual([]);
  await resume();
  expect(desk.called).toEqual(["crm__write"]);
});

test("a caller's function that was parked beside another call gets all of its time", async () => {
  const tools = [{ name: "refund", description: "", input_schema: {} }];
  const { desk, pause, resume, view } = await pausable({ setup: { tools } });
  const answer = Promise.withResolvers<string>();
  desk.answer = () => answer.promise;
  const writes = Array.from({ length: MAX_CALLS_IN_FLIGHT + 1 }, (_, n) => ["crm__write", { n }]);
  desk.replies.push([["refund"], ...writes] as any);
  await desk.say("Go");
  await pause();
  await desk.do(() => answer.resolve("ran"));
  await desk.clock.advance(30 * APPROVAL_TIMEOUT_MS);
  await resume();
  expect(view().pending_actions).toMatchObject([{ kind: "tool_result", name: "refund" }]);
});

test("a parent that waits for its sub-agent sleeps too, and spawns no second one", async () => {
  const orders: any[] = [];
  const jobs = { to_agent: (job) => void orders.push(job) };
  const feature: Feature = { ...agents, inChat: (chat) => ({ ...agents.inChat!(chat), jobs }) };
  const { desk, pause, resume } = await pausable({ features: [feature] });
  desk.replies.push([["spawn_agent", { task: "Dig" }]], [["wait_agent"]]);
  await desk.say("Go");
  await pause();
  await desk.clock.advance(30_000);
  expect(desk.clock.timers.size).toBe(0);

  const { usage } = desk.chat.state;
  const ending = { outcome: "completed", reply: "Gold", error: null, approvals: [] } as any;
  const report = { agent_id: orders[0].agent_id, serial: 1, run_id: "", usage, ...ending };
  await desk.do((chat) => takeReport(chat, report));
  await resume();
  expect(desk.lines().slice(-2)).toEqual([expect.stringContaining("Gold"), "assistant: Done"]);
  expect(orders).toHaveLength(1);
});

test("a parked job sleeps through a restart, and is then done once as a first attempt", async () => {
  const attempts: unknown[] = [];
  const feature: Feature = {
    inChat: (chat) => ({
      jobs: { dig: (_job, item) => goOnOrPark(chat).then(() => void attempts.push({ ...item })) },
    }),
  };
  const { desk, pause, resume, restart } = await pausable({ features: [feature] });
  await pause();
  await desk.do((chat) => chat.post({ type: "dig" }));
  await restart();
  await desk.clock.advance(HOUR_MS);
  expect([attempts, desk.clock.timers.size]).toEqual([[], 0]);
  await resume();
  expect(attempts).toMatchObject([{ failures: 0, uncertain: false }]);
});
