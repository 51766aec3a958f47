import { callsWithoutRights } from "./count-rights.ts";
import { tokenFaults } from "./count-tokens.ts";
import type { Size } from "./plan.ts";
import { type Evidence, isOwn } from "./seen.ts";
import { rightlyStopped, type Tally } from "./tally.ts";

export interface Result {
  planned: Size;
  evidence: Evidence;
  cases: Tally;
  /** How often each kind of fault and of traffic really happened. */
  struck: Record<string, number>;
  seconds: number;
  outOfTime: boolean;
  /** The Worker's log. */
  log: string;
}

type Row = [name: string, count: number];

/** A broken mechanism can have thousands of cases, and the evidence has them all. */
const MAX_CASES_SHOWN = 20;

function stoppedBy(evidence: Evidence, kind: string) {
  return [...rightlyStopped(evidence).values()].filter((each) => each === kind).length;
}

/** Why the run has failed: what went wrong, and what it was meant to try and did not. */
export function failuresOf({ planned, evidence, cases, struck, outOfTime }: Result) {
  const { sent, effects, kills, surprises } = evidence;
  const done = { messages: sent.filter((one) => !isOwn(one)).length, kills: kills.length };
  const unprepared = stoppedBy(evidence, "preparation");
  return [
    ...Object.entries(cases).flatMap(([counter, all]) =>
      all.slice(0, MAX_CASES_SHOWN).map((one) => `${counter}: ${one}`),
    ),
    ...surprises.slice(0, MAX_CASES_SHOWN).map((one) => `not expected: ${one}`),
    ...Object.entries(struck).flatMap(([name, count]) => (count ? [] : `never happened: ${name}`)),
    ...Object.entries(done).flatMap(([name, count]) =>
      count < planned[name] ? `cut short: ${count} of ${planned[name]} ${name}` : [],
    ),
    // Over half the messages ask for one. Far fewer, and the servers were away for most of the run.
    ...(effects.length < sent.length / 8 ? [`too few unsafe calls: ${effects.length}`] : []),
    ...(unprepared > sent.length / 8 ? [`too many turns failed without D1: ${unprepared}`] : []),
    ...(outOfTime ? ["cut short: the time ran out, so cases above may only be unfinished"] : []),
  ];
}

function table(title: string, rows: Row[]) {
  return [title, ...rows.map(([name, count]) => `${String(count).padStart(9)}  ${name}`), ""];
}

export function describe(result: Result) {
  const { evidence, cases, struck, seconds } = result;
  const { sent, chats, runs, effects, audit, kills } = evidence;
  const byEntry = Map.groupBy(sent, ({ entry }) => entry);
  const failures = failuresOf(result);
  return [
    ...table(`Done in ${seconds} s`, [
      ["messages", sent.length],
      ...[...byEntry].map(([entry, all]): Row => [`  by ${entry}`, all.length]),
      ["chats", chats.length],
      ["runs", runs.length],
      ["unsafe tool calls", effects.length],
      ["audit events", audit.length],
      ["kills by SIGKILL", kills.length],
    ]),
    ...table("Happened", Object.entries(struck)),
    ...table("Tokens", Object.entries(tokenFaults(evidence).figures)),
    ...table("Allowed, as the manual says", [
      [
        "messages whose turn failed because its sender was shut out",
        stoppedBy(evidence, "not_allowed"),
      ],
      ["messages whose turn failed without D1 or a copy", stoppedBy(evidence, "preparation")],
      [
        "calls made by old rights, while D1 failed or was slow",
        callsWithoutRights(evidence).excused.length,
      ],
    ]),
    ...table(
      "Must be zero",
      Object.entries(cases).map(([counter, all]) => [counter, all.length]),
    ),
    ...failures,
    failures.length > 0 ? "FAILED" : "Passed",
  ].join("\n");
}
