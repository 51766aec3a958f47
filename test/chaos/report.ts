import type { Size } from "./plan.ts";
import type { Evidence, Tally } from "./tally.ts";

export interface Result {
  planned: Size;
  evidence: Evidence;
  cases: Tally;
  /** How often each kind of fault really struck. */
  struck: Record<string, number>;
  kills: number;
  seconds: number;
  outOfTime: boolean;
  /** The Worker's log. */
  log: string;
}

/** Why the run has failed: what went wrong, and what it was meant to try and did not. */
export function failuresOf({ planned, evidence, cases, struck, kills, outOfTime }: Result) {
  const { sent, writes } = evidence;
  const done = { messages: sent.length, kills };
  return [
    ...Object.entries(cases).flatMap(([counter, all]) => all.map((one) => `${counter}: ${one}`)),
    ...Object.entries(struck).flatMap(([name, count]) => (count ? [] : `never struck: ${name}`)),
    ...Object.entries(done).flatMap(([name, count]) =>
      count < planned[name] ? `cut short: ${count} of ${planned[name]} ${name}` : [],
    ),
    // Half the messages ask for one. Far fewer, and the servers were away for most of the run.
    ...(writes.length < sent.length / 8 ? [`too few unsafe calls: ${writes.length}`] : []),
    ...(outOfTime ? ["cut short: the time ran out, so cases above may only be unfinished"] : []),
  ];
}

function table(title: string, rows: [string, number][]) {
  return [title, ...rows.map(([name, count]) => `${String(count).padStart(7)}  ${name}`), ""];
}

export function describe(result: Result) {
  const { evidence, cases, struck, kills, seconds } = result;
  const byEntry = Map.groupBy(evidence.sent, ({ entry }) => entry);
  const failures = failuresOf(result);
  return [
    ...table(`Done in ${seconds} s`, [
      ["messages", evidence.sent.length],
      ...[...byEntry].map(([entry, all]): [string, number] => [`  by ${entry}`, all.length]),
      ["chats", evidence.chats.length],
      ["unsafe tool calls", evidence.writes.length],
      ["kills by SIGKILL", kills],
    ]),
    ...table("Struck", Object.entries(struck)),
    ...table(
      "Must be zero",
      Object.entries(cases).map(([counter, all]) => [counter, all.length]),
    ),
    ...failures,
    failures.length > 0 ? "FAILED" : "Passed",
  ].join("\n");
}
