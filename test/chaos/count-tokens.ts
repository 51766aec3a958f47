// Holds each run's tokens against what the model reported, and the month's usage against the runs.

import type { Reply, Tokens } from "./records.ts";
import { askings, during, type Evidence, type Run } from "./seen.ts";
import { idsIn } from "./words.ts";

const KINDS = ["input_tokens", "output_tokens", "cache_read_tokens"] as const;
/** An estimate is not the model's count, and may be of a request with other tools that never left. */
const ESTIMATE_MARGIN = 1.5;

function sum(all: Tokens[]) {
  const entries = KINDS.map((kind) => [kind, all.reduce((total, each) => total + each[kind], 0)]);
  return Object.fromEntries(entries) as Tokens;
}

/** Finds the run that asked for a reply: its message's, or a retry's, which has no message of its own. */
function runFinder(evidence: Evidence) {
  const asked = askings(evidence);
  const firsts = new Set(asked.values().map(({ run_id }) => run_id));
  const byChat = Map.groupBy(evidence.runs, ({ chat_id }) => chat_id);
  return ({ ids, at }: Reply) => {
    const line = asked.get(ids.at(-1)!);
    // Runs are listed newest first.
    const begun = byChat
      .get(line?.chat_id ?? "")
      ?.filter((run) => Date.parse(run.started_at) <= at);
    return begun?.find(({ id }) => id === line?.run_id || !firsts.has(id))?.id ?? line?.run_id;
  };
}

/** By run: the replies that are in the transcript, and those that were begun and never stored. */
function repliesByRun(evidence: Evidence) {
  const storedIn = new Map<number, string>();
  for (const { role, text, calls, run_id } of evidence.transcripts) {
    const serial = role === "assistant" ? (calls[0]?.input.reply ?? idsIn(text, "reply")[0]) : null;
    const reply = evidence.replies[serial ?? -1];
    if (!reply) continue;
    storedIn.set(reply.serial, run_id);
  }
  const { stored = [], cut = [] } = Object.groupBy(evidence.replies, ({ serial }) =>
    storedIn.has(serial) ? "stored" : "cut",
  );
  return {
    stored: Map.groupBy(stored, ({ serial }) => storedIn.get(serial)),
    cut: Map.groupBy(cut, runFinder(evidence)),
  };
}

/**
 * What is wrong with the tokens that a run has beyond those of its stored replies. They can only be
 * estimates: at most one for each reply that was cut and each kill, and never of cached tokens.
 */
function faultOf(
  extra: Tokens,
  { all, cut, kills }: { all: Reply[]; cut: Reply[]; kills: number },
) {
  const estimates = cut.length + kills;
  const largest = Math.max(0, ...all.map(({ usage }) => usage.input_tokens));
  const most = {
    // Where the model saw no request, there is nothing to tell the size of the one that was assumed.
    input_tokens: estimates && estimates * (largest * ESTIMATE_MARGIN || Infinity),
    output_tokens: cut.reduce((total, { length }) => total + length, 0),
    cache_read_tokens: 0,
  };
  const wrong = KINDS.find((kind) => extra[kind] < 0 || extra[kind] > most[kind]);
  if (wrong)
    return `has ${Math.abs(extra[wrong])} ${wrong} too ${extra[wrong] < 0 ? "few" : "many"}`;
  if (kills === 0 && cut.length > 0 && extra.input_tokens === 0)
    return "has no estimate for a reply that was cut";
  return undefined;
}

/** The figures say how much is known exactly, and what became of the rest. */
export function tokenFaults(evidence: Evidence) {
  const replies = repliesByRun(evidence);
  const judged = evidence.runs.map((run: Run) => {
    const [stored, cut] = [replies.stored.get(run.id) ?? [], replies.cut.get(run.id) ?? []];
    const reported = sum(stored.map(({ usage }) => usage));
    const extra = { ...reported };
    for (const kind of KINDS) extra[kind] = run.summary[kind] - reported[kind];
    const kills = during(run, evidence.kills).length;
    const fault = faultOf(extra, { all: [...stored, ...cut], cut, kills });
    return { run, reported, extra, cut, fault };
  });

  const inRuns = sum(evidence.runs.map(({ summary }) => summary));
  const inUsage = sum(evidence.usage);
  const cases = [
    ...judged.flatMap(({ run, fault }) => (fault ? `run ${run.id} ${fault}` : [])),
    ...(replies.cut.get(undefined) ?? []).map(({ serial }) => `reply ${serial} belongs to no run`),
    ...KINDS.filter((kind) => inRuns[kind] !== inUsage[kind]).map(
      (kind) => `the runs have ${inRuns[kind]} ${kind}, and the usage has ${inUsage[kind]}`,
    ),
  ];

  const total = (all: Tokens[]) => sum(all).input_tokens + sum(all).output_tokens;
  const cut = judged.flatMap((each) => each.cut);
  const figures = {
    "tokens reported with stored replies": total(judged.map(({ reported }) => reported)),
    "replies that the model broke off": cut.filter(({ isBroken }) => isBroken).length,
    "replies that a kill cut": cut.filter(({ isBroken }) => !isBroken).length,
    "of both, in a run that has no estimate": judged
      .filter(({ extra }) => extra.input_tokens === 0)
      .flatMap((each) => each.cut).length,
    "tokens in the requests of both": sum(cut.map(({ usage }) => usage)).input_tokens,
    "tokens that Dunlin estimated": total(judged.map(({ extra }) => extra)),
  };
  return { cases, figures };
}
