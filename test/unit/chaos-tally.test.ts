import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { BREAKS, type BreakName, patched } from "../chaos/breaks.ts";
import { plan } from "../chaos/plan.ts";
import { emptyRecords } from "../chaos/records.ts";
import { describe, failuresOf } from "../chaos/report.ts";
import type { Evidence, Line } from "../chaos/seen.ts";
import { tally } from "../chaos/tally.ts";
import { answer, question } from "../chaos/words.ts";

const whole = answer(1, 1).join("");
const [half] = answer(1, 1);
const chat_id = "c";
const tokens = (times: number) => ({
  input_tokens: 100 * times,
  output_tokens: 10 * times,
  cache_read_tokens: times,
});

function line(role: string, rest: Partial<Line>): Line {
  return { chat_id, run_id: "r", role, text: "", calls: [], files: [], ...rest };
}

/** One message with an approved call and all its answers, of which the callback came twice under one id. */
function clean(): Evidence {
  const callback = { chat_id, run_id: "r", webhook_id: "w", reply: whole };
  const [tool, call] = ["vault__write", { chat_id, call_id: "k" }];
  const places = ["transcript", "callback", "Slack", "client"] as const;
  const times = { started_at: new Date(0).toISOString(), duration_ms: 100 };
  return {
    ...emptyRecords(),
    sent: [{ id: 1, entry: "hook", errand: "approval", places: [...places], chat_id }],
    replies: [0, 1].map((serial) => ({ serial, ids: [1], usage: tokens(1), length: 40, at: 10 })),
    decisions: [{ id: 1, action: "approval.decide", ...call, allows: true, at: 20 }],
    effects: [{ id: 1, tool, reply: 0, at: 30 }],
    deeds: [{ action: "hook.create", target: "h", most: 1 }],
    callbacks: [false, true].map((acknowledged) => ({ ...callback, acknowledged })),
    heard: [{ chat_id, text: whole }],
    transcripts: [
      line("user", { text: question(1) }),
      line("assistant", { text: whole }),
      line("assistant", { calls: [{ id: "k", name: tool, input: { id: 1, reply: 0 } }] }),
    ],
    posts: [{ chat_id, text: whole, unfinished: false }],
    opened: [chat_id],
    chats: [{ id: chat_id, status: "waiting", queue: [] }],
    runs: [{ id: "r", chat_id, status: "completed", ...times, summary: tokens(2) }],
    hooks: [{ slug: "h", backlog: 0 }],
    audit: [
      { action: "hook.create", target: "h", detail: {} },
      { action: "approval.decide", target: tool, detail: call },
      { action: "tool.call", target: tool, detail: call },
    ],
    usage: [tokens(2)],
  };
}

function resultOf(evidence: Evidence, changes = {}) {
  const rest = { planned: { messages: 1, kills: 0 }, struck: { "model 429": 1 } };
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
const AUDIT = "audit events lost or doubled:";
const RIGHTS = "calls made without rights: vault__write for message 1 was made";
const TOKENS = "tokens not accounted for:";
const BAN = { what: "key revoked in mid-turn", id: 1, asked: 12, from: 15 } as const;

function charge({ runs, usage }: Evidence, kind: string, count: number) {
  runs[0].summary[kind] += count;
  usage[0][kind] += count;
}

test.each<[string, (evidence: Evidence) => unknown, string]>([
  ["no acceptance", (e) => delete e.sent[0].chat_id, "messages lost: hook message 1 is in no chat"],
  ["no reply", (e) => (e.transcripts[1].text = "reply-1"), `${LOST} transcript`],
  ["no answer at the client", (e) => e.heard.pop(), `${LOST} client`],
  ["a callback that is given up", (e) => e.callbacks.pop(), `${LOST} callback`],
  ["no post", (e) => e.posts.pop(), `${LOST} Slack`],
  ["half a post", (e) => (e.posts[0].text = half), `${LOST} Slack`],
  ["a post in another thread", (e) => (e.posts[0].chat_id = "d"), `${LOST} Slack`],
  ["the answer to message 11", (e) => (e.posts[0].text = answer(11, 1).join("")), `${LOST} Slack`],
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
    (e) => e.effects.push(e.effects[0]),
    "unsafe tool calls repeated: the call for message 1 took effect 2 times",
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
  [
    "an unlisted run",
    (e) => e.transcripts.push(line("tool", { run_id: "s" })),
    "runs left open: run s is not listed",
  ],
  [
    "a missing file",
    (e) => (e.sent[0].hasFile = true),
    "messages lost: the file of message 1 is not whole",
  ],
  [
    "a task with no result",
    (e) => e.polled.push(1),
    "messages lost: the task of message 1 has no result",
  ],
  [
    "a prompt that was never sent",
    (e) => e.sent.push({ id: 2, entry: "schedule", errand: "write", places: ["transcript"] }),
    "messages lost: schedule message 2 is in no chat",
  ],
  [
    "a call with no event",
    (e) => e.audit.pop(),
    `${AUDIT} tool.call of k in chat c has 0 events, not 1`,
  ],
  [
    "a decision with two events",
    (e) => e.audit.push(e.audit[1]),
    `${AUDIT} approval.decide of k in chat c has 2 events, not 1`,
  ],
  [
    "a change with no event",
    (e) => e.audit.shift(),
    `${AUDIT} hook.create of h has 0 events, not 1`,
  ],
  ["a denied call", (e) => (e.decisions[0].allows = false), `${RIGHTS} after a no`],
  ["a call before its approval", (e) => (e.decisions[0].at = 31), `${RIGHTS} without a yes`],
  ["a call under a ban", (e) => e.bans.push(BAN), `${RIGHTS} with key revoked in mid-turn`],
  [
    "a call in a pause",
    (e) => e.bans.push({ what: "everything paused", asked: 0, from: 5, until: 40 }),
    `${RIGHTS} with everything paused`,
  ],
  [
    "a call under a ban, while another table is slow",
    (e) => Object.assign(e, { bans: [BAN], troubles: [{ at: 25, table: "pauses" }] }),
    `${RIGHTS} with key revoked in mid-turn`,
  ],
  [
    "a call under a ban, long after D1 failed",
    (e) =>
      Object.assign(e, {
        bans: [BAN],
        troubles: [{ at: 16 }],
        effects: [{ ...e.effects[0], at: 40_000 }],
      }),
    `${RIGHTS} with key revoked in mid-turn`,
  ],
  [
    "a token that is missing",
    (e) => charge(e, "output_tokens", -1),
    `${TOKENS} run r has 1 output_tokens too few`,
  ],
  [
    "an estimate for nothing",
    (e) => charge(e, "input_tokens", 1),
    `${TOKENS} run r has 1 input_tokens too many`,
  ],
  [
    "a reply that counts twice after a kill",
    (e) => [e.kills.push(50), charge(e, "cache_read_tokens", 1)],
    `${TOKENS} run r has 1 cache_read_tokens too many`,
  ],
  [
    "a broken reply with no estimate",
    (e) => e.replies.push({ ...e.replies[0], serial: 2, isBroken: true }),
    `${TOKENS} run r has no estimate for a reply that was cut`,
  ],
  [
    "a run that is twice in the usage",
    (e) => (e.usage[0].input_tokens = 400),
    `${TOKENS} the runs have 200 input_tokens, and the usage has 400`,
  ],
  ["a refusal", (e) => e.surprises.push("refused with 400"), "not expected: refused with 400"],
])("%s is counted and named", (_name, plant, failure) => {
  const evidence = clean();
  plant(evidence);
  expect(failuresOf(resultOf(evidence))).toEqual([failure]);
  expect(describe(resultOf(evidence))).toContain(`${failure}\nFAILED`);
});

test.each<[string, (evidence: Evidence) => unknown]>([
  ["a call that was let go before its ban", (e) => e.bans.push({ ...BAN, from: 25 })],
  ["a call after the end of a pause", (e) => e.bans.push({ ...BAN, id: undefined, until: 25 })],
  [
    "a call by old rights while D1 fails",
    (e) => Object.assign(e, { bans: [BAN], troubles: [{ at: 25 }] }),
  ],
  [
    "a reply that a kill cut, in a turn that failed and was retried",
    (e) => {
      const later = { ...e.runs[0], id: "retry", started_at: new Date(200).toISOString() };
      e.runs = [later, { ...e.runs[0], summary: tokens(0) }];
      for (const each of e.transcripts.slice(1)) each.run_id = "retry";
      e.replies.push({ ...e.replies[0], serial: 2 });
      e.kills.push(50);
    },
  ],
  ["an estimate after a kill", (e) => [e.kills.push(50), charge(e, "input_tokens", 90)]],
])("%s is no failure", (_name, plant) => {
  const evidence = clean();
  plant(evidence);
  expect(failuresOf(resultOf(evidence))).toEqual([]);
});

test.each([
  ["not_allowed", { bans: [BAN] }, 0],
  ["not_allowed", { bans: [{ ...BAN, what: "tool denied" }] }, 1],
  ["preparation", { troubles: [{ at: 50 }] }, 0],
  ["preparation", { troubles: [{ at: 500 }] }, 1],
  ["preparation", { troubles: [{ at: 50 }], callbacks: [] }, 1],
  ["crash_loop", { bans: [BAN], troubles: [{ at: 50 }] }, 1],
])("a turn that ends in %s, with %j, loses %i messages", (kind, changes, count) => {
  const evidence = { ...clean(), ...changes };
  evidence.transcripts.length = 1;
  evidence.runs[0].summary.error = { kind };
  expect(tally(evidence)["messages lost"]).toHaveLength(count);
});

test("each counter has a break, and each break still applies to the source", () => {
  const counters = Object.values(BREAKS).map(({ counter }) => counter);
  expect(new Set(counters)).toEqual(new Set(Object.keys(tally(clean()))));
  for (const [name, { file }] of Object.entries(BREAKS))
    expect(patched(name as BreakName)).not.toBe(readFileSync(file, "utf8"));
});

test("a run that did less than it set out to fails", () => {
  const changes = {
    planned: { messages: 2, kills: 3 },
    struck: { "model 429": 0 },
    outOfTime: true,
  };
  expect(failuresOf(resultOf({ ...clean(), effects: [] }, changes))).toEqual([
    "never happened: model 429",
    "cut short: 1 of 2 messages",
    "cut short: 0 of 3 kills",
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
  const faults = planned(7).flatMap((message) => message.faults!);
  expect(faults.filter((fault) => fault.startsWith("kill"))).toHaveLength(20);
});
