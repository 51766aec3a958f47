import { expect, test } from "vitest";
import { plan } from "../chaos/plan.ts";
import { describe, failuresOf } from "../chaos/report.ts";
import { type Evidence, tally } from "../chaos/tally.ts";
import { answer, question } from "../chaos/words.ts";

const whole = answer(1).join("");
const [half] = answer(1);

/** One message with all its answers, of which the callback came twice under one id. */
function clean(): Evidence {
  const chat_id = "c";
  const callback = { chat_id, webhook_id: "w", reply: whole };
  return {
    sent: [{ id: 1, entry: "hook", places: ["transcript", "callback", "Slack"], chat_id }],
    transcripts: [
      { chat_id, role: "user", text: question(1), run_id: "r" },
      { chat_id, role: "assistant", text: whole, run_id: "r" },
    ],
    callbacks: [false, true].map((acknowledged) => ({ ...callback, acknowledged })),
    posts: [{ chat_id, text: whole, unfinished: false }],
    opened: [chat_id],
    writes: [1],
    chats: [{ id: chat_id, status: "waiting", queue: [] }],
    runs: [{ id: "r", chat_id, status: "completed" }],
    hooks: [{ slug: "h", backlog: 0 }],
  };
}

function resultOf(evidence: Evidence, changes = {}) {
  const rest = { planned: { messages: 1, kills: 1 }, kills: 1, struck: { "model 429": 1 } };
  return {
    evidence,
    cases: tally(evidence),
    seconds: 1,
    outOfTime: false,
    log: "",
    ...rest,
    ...changes,
  };
}

test("clean evidence passes", () => {
  expect(failuresOf(resultOf(clean()))).toEqual([]);
  expect(describe(resultOf(clean()))).toMatch(/Passed$/);
});

const LOST = "messages lost: hook message 1 in chat c has no answer in:";
const TWICE = "messages answered twice: message 1 has 2 answers in:";

test.each<[string, (evidence: Evidence) => unknown, string]>([
  [
    "no acceptance",
    (e) => delete e.sent[0].chat_id,
    "messages lost: hook message 1 was never accepted",
  ],
  ["no reply", (e) => e.transcripts.pop(), `${LOST} transcript`],
  ["a callback that is given up", (e) => e.callbacks.pop(), `${LOST} callback`],
  ["no post", (e) => e.posts.pop(), `${LOST} Slack`],
  ["half a post", (e) => (e.posts[0].text = half), `${LOST} Slack`],
  ["a post in another thread", (e) => (e.posts[0].chat_id = "d"), `${LOST} Slack`],
  ["the answer to message 11", (e) => (e.posts[0].text = answer(11).join("")), `${LOST} Slack`],
  [
    "a second chat",
    (e) => e.transcripts.push({ ...e.transcripts[1], chat_id: "d" }),
    `${TWICE} transcript`,
  ],
  [
    "a cut stream that was kept",
    (e) => (e.transcripts[1].text = half + whole),
    `${TWICE} transcript`,
  ],
  ["a callback under a new id", (e) => (e.callbacks[0].webhook_id = "x"), `${TWICE} callback`],
  ["a second post", (e) => e.posts.push(e.posts[0]), `${TWICE} Slack`],
  [
    "a second thread",
    (e) => e.opened.push("c"),
    "messages answered twice: chat c opened 2 Slack threads",
  ],
  [
    "a second write",
    (e) => e.writes.push(2, 1),
    "unsafe tool calls repeated: the write for message 1 took effect 2 times",
  ],
  [
    "a running chat",
    (e) => (e.chats[0].status = "running"),
    "chats stuck: chat c is running, with 0 queued",
  ],
  ["a queue", (e) => e.chats[0].queue.push({}), "chats stuck: chat c is waiting, with 1 queued"],
  ["an unlisted chat", (e) => e.chats.pop(), "chats stuck: chat c is not listed"],
  [
    "an open stream",
    (e) => (e.posts[0].unfinished = true),
    "chats stuck: chat c has left a Slack reply unfinished",
  ],
  [
    "a backlog",
    (e) => (e.hooks[0].backlog = 2),
    "chats stuck: hook h has 2 events waiting in its chats",
  ],
  [
    "an open run",
    (e) => (e.runs[0].status = "in_progress"),
    "runs left open: run r of chat c is in progress",
  ],
  ["an unlisted run", (e) => e.runs.pop(), "runs left open: run r is not listed"],
])("%s is counted and named", (_name, plant, failure) => {
  const evidence = clean();
  plant(evidence);
  expect(failuresOf(resultOf(evidence))).toEqual([failure]);
  expect(describe(resultOf(evidence))).toContain(`${failure}\nFAILED`);
});

test("a run that did less than it set out to fails", () => {
  const changes = {
    planned: { messages: 2, kills: 3 },
    struck: { "model 429": 0 },
    outOfTime: true,
  };
  expect(failuresOf(resultOf({ ...clean(), writes: [] }, changes))).toEqual([
    "never struck: model 429",
    "cut short: 1 of 2 messages",
    "cut short: 1 of 3 kills",
    "too few unsafe calls: 0",
    expect.stringContaining("the time ran out"),
  ]);
});

test("the seed alone decides the plan, which holds every kill", () => {
  const planned = (seed: number) =>
    plan(seed, { messages: 1000, kills: 20 })
      .flatMap(({ messages }) => messages)
      .take(1000)
      .toArray();
  expect(planned(7)).toEqual(planned(7));
  expect(planned(7)).not.toEqual(planned(8));
  const faults = planned(7).flatMap((message) => message.faults);
  expect(faults.filter((fault) => fault.startsWith("kill"))).toHaveLength(20);
});
