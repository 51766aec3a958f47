import * as fc from "fast-check";
import { expect } from "vitest";
import { Recorder, startRun } from "../../durable-objects/chat/core/run.ts";
import { explain } from "../../lib/text/run-explanation.ts";
import type { Span } from "../../schema/runs.ts";
import { formatDuration } from "../../schema/time.ts";
import { never, openDesk } from "../turn/desk.ts";
import { property } from "./check.ts";

/** Writes a turn with the recorder that real turns use, on a clock of its own. */
function stage() {
  let now = 0;
  const facts = { chat_id: "c", owner: "ada", actor: "key:ada", model: "main", first_message: "" };
  const run = startRun({ ...facts, kind: "chat_turn", serial: 1, started_at: 0 });
  const recorder = new Recorder(run, { now: () => now, after: () => () => {} });
  const pass = (ms: number) => void (now += ms);
  /** Returns what ends the span. */
  function open(kind: Span["kind"], name: string, ms: number, ending: Partial<Span> = {}) {
    const span = recorder.startSpan({ kind, name });
    pass(ms);
    return () => recorder.endSpan(span, ending);
  }
  return { run, recorder, pass, open };
}
type Stage = ReturnType<typeof stage>;

function retried(error: string) {
  return ({ open }: Stage, ms: number) => {
    open("model", "main", 0, { status: "error", error })();
    return open("backoff", "retry", ms);
  };
}

function listing(outcome: "timeout" | "connected") {
  return ({ recorder, open, pass }: Stage, ms: number) => {
    const end = open("preparation", "tools", 100);
    for (const server of ["jira", "wiki"])
      recorder.noteWait({ server, waited_ms: 100, isOver: false });
    recorder.noteWait({ server: "wiki", waited_ms: 100, isOver: true });
    pass(ms - 100);
    const entry = { slug: "jira", source: "admin", cached: false, tool_count: 0 } as const;
    return () => {
      recorder.addConnect({ ...entry, outcome, duration_ms: ms, waited_ms: ms });
      end();
    };
  };
}

function plain(kind: Span["kind"], name: string, ending?: Partial<Span>) {
  return ({ open }: Stage, ms: number) => open(kind, name, ms, ending);
}

/** What a cause does to a turn, and the words for it. `ended` says that it shows only once it is over. */
const CAUSES: { plant(stage: Stage, ms: number): () => void; words: RegExp; ended?: true }[] = [
  { plant: plain("queue", "queue"), words: /in the queue/ },
  { plant: listing("timeout"), words: /for `jira` to connect/ },
  { plant: listing("connected"), words: /waiting for `jira` to connect/ },
  { plant: plain("preparation", "budget"), words: /the budget check/ },
  { plant: plain("model", "slow"), words: /the model `slow`/ },
  {
    plant: plain("model", "main", { status: "timeout" }),
    words: /`main` until it timed out/,
    ended: true,
  },
  { plant: retried("HTTP 429: Too many"), words: /rate limit of `main`/ },
  { plant: retried("Rate limit reached for requests"), words: /rate limit of `main`/ },
  { plant: retried("HTTP 503: Overloaded"), words: /failed attempts to reach `main`/ },
  {
    plant: plain("model", "main", { status: "error", error: "HTTP 400: no" }),
    words: /that `main` refused/,
    ended: true,
  },
  {
    plant: plain("model", "main", { status: "error", error: "HTTP 500", remedy: "No images" }),
    words: /that `main` refused/,
    ended: true,
  },
  { plant: plain("tool", "crm__export"), words: /the tool `crm__export`/ },
  { plant: plain("tool", "wait_agent"), words: /for sub-agents/ },
  { plant: plain("wait", "approval"), words: /a person to approve/ },
  { plant: plain("wait", "tool_result"), words: /the caller's result/ },
  { plant: plain("compaction", "main"), words: /summarising/ },
  { plant: plain("recovery", "restart"), words: /from a restart/ },
];

/** An ordinary step: how long its tools, its model and each of its parallel calls take. */
const quick = fc.nat(300);
const steps = fc.array(fc.tuple(fc.nat(20), quick, fc.array(quick, { maxLength: 3 })), {
  maxLength: 4,
});

function play({ open, pass }: Stage, [tools, model, calls]: [number, number, number[]]) {
  open("preparation", "tools", tools)();
  pass(1);
  open("model", "main", model)();
  for (const end of calls.map((ms, index) => open("tool", `quick${index}`, ms))) end();
}

const turns = fc.record({
  cause: fc.constantFrom(...CAUSES),
  ms: fc.integer({ min: 20_000, max: 7_200_000 }),
  before: steps,
  after: steps,
  status: fc.constantFrom("completed", "error", "interrupted", "in_progress"),
  fellBack: fc.boolean(),
  undelivered: fc.boolean(),
});

property(
  "the one cause that is planted in a turn is named first, with its time",
  turns,
  ({ cause, ms, before, after, status, fellBack, undelivered }) => {
    const turn = stage();
    const { run, recorder } = turn;
    for (const step of before) play(turn, step);
    const end = cause.plant(turn, ms);
    const isCutShort = !cause.ended && (status === "interrupted" || status === "in_progress");
    if (!isCutShort) {
      end();
      for (const step of after) play(turn, step);
    }
    if (fellBack) run.summary.fallback_from = "first";
    if (undelivered)
      run.summary.failed_deliveries = [{ channel: "slack", error: "not_in_channel" }];
    if (status === "error") recorder.finish(status, { kind: "step_limit", message: "" });
    else if (status !== "in_progress") recorder.finish(status);

    const shown = status === "in_progress" ? recorder.snapshot() : run;
    const { explanation, causes } = explain(shown);
    expect(causes[0]).toMatchObject({
      phrase: expect.stringMatching(cause.words),
      duration_ms: ms,
    });
    expect(explanation).toContain(formatDuration(ms).replace(/^([\d.]+) s$/, "$1"));
    expect(CAUSES.filter(({ words }) => words.test(explanation))).toContain(cause);
    expect(causes.reduce((sum, each) => sum + each.duration_ms, 0)).toBe(shown.duration_ms);
    const says = (words: string) => explanation.includes(words);
    expect(
      [
        "So far",
        "It was stopped",
        "It failed",
        "took over from `first`",
        "delivered to `slack`",
      ].map(says),
    ).toEqual([
      status === "in_progress",
      status === "interrupted",
      status === "error",
      fellBack,
      undelivered,
    ]);
  },
  1000,
);

const crashes = fc.record({
  hang_ms: fc.integer({ min: 100, max: 200_000 }),
  down_ms: fc.oneof(fc.integer({ min: 500, max: 4000 }), fc.integer({ min: 4000, max: 120_000 })),
});

property(
  "a call that hangs until a crash keeps its time, and the restart gets only its own",
  crashes,
  async ({ hang_ms, down_ms }) => {
    const desk = await openDesk();
    desk.replies.push([["crm__write"]]);
    desk.answer = () => never;
    await desk.say("go");
    await desk.clock.advance(hang_ms);
    desk.crash();
    desk.clock.timers.clear();
    await desk.clock.advance(down_ms);
    desk.wake();
    await desk.clock.advance(0);
    await desk.clock.advance(1000);

    const [run] = desk.runs;
    const took = (kind: string) => run.timeline.find((span) => span.kind === kind)!.duration_ms;
    expect(took("tool") + took("recovery")).toBe(hang_ms + down_ms);
    expect(Math.abs(took("tool") - hang_ms)).toBeLessThanOrEqual(Math.max(2000, hang_ms / 8));
    expect(explain(run).explanation).toMatch(/from a restart.*cut off the call to `crm__write`/);
  },
  30,
);
