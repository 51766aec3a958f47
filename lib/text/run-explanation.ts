// Says in words where a run's time went, and what else went wrong in it. It is worked out whenever
// a run is read, so it costs a turn nothing, and holds for runs of any age and for those in progress.

import type { Cause, Run, RunSummary, TurnError } from "../../schema/runs.ts";
import { formatDuration } from "../../schema/time.ts";
import { type Bar, barsOf, endOf, hasFailed, readable } from "../../schema/timeline.ts";

/** A first cause with less than this share of the run does not explain it alone. */
const SUFFICIENT_SHARE = 0.6;
/** More would not be read. */
const MAX_NAMED = 4;
/** A server that was waited for nearly as long as the slowest held up the turn just as much. */
const AS_SLOW_SHARE = 0.9;

/** An error inside a stream has no status, only its wording. */
const RATE_LIMIT = /^HTTP 429\b|rate[ _-]?limit|too many requests|resource[ _]exhausted/i;
const NEVER_CONNECTED = /\bConnecting timed out/;
const REFUSAL = /^HTTP 4(?!08|09)\d\d\b/;

const FAILURES: Record<TurnError["kind"], string> = {
  model_auth: "the provider refused access",
  model_not_found: "the model was not found",
  model_quota: "the provider's quota is used up",
  budget_exceeded: "the monthly budget is used up",
  model_unavailable: "the model stayed unavailable",
  model_refused: "the request to the model was refused",
  declined: "the model's safety checks stopped the reply",
  not_allowed: "its author may no longer use the chat",
  context_overflow: "the request did not fit the model",
  preparation: "the tools could not be prepared",
  reply_limit: "the reply was too long",
  step_limit: "it reached the limit of steps",
  invalid_output: "no reply fitted the output schema",
  crash_loop: "it was restarted too often",
  imported: "its chat was exported before it had an answer",
  internal: "of an unexpected error",
};

/** A bar, with the words that complete "9.8 of 11.2 s …". Bars with the same words are one cause. */
interface Charged extends Bar {
  phrase: string;
  /** Named however little time it took. */
  isTrouble?: boolean;
}
type Wording = Pick<Charged, "phrase" | "isTrouble">;

function quoted(name: string): string {
  return `\`${name.replaceAll("`", "'")}\``;
}

function listed(items: string[], last = " and "): string {
  return [items.slice(0, -1).join(", "), items.at(-1)].filter(Boolean).join(last);
}

function someOf(names: string[]): string {
  const all = [...new Set(names)].map(quoted);
  const shown = all.length > MAX_NAMED ? all.slice(0, MAX_NAMED - 1) : all;
  return listed(shown === all ? all : [...shown, `${all.length - shown.length} more`]);
}

function ofAttempt(bar: Bar, isOutOfQuota: boolean): Wording {
  const { status, remedy, error = "" } = bar;
  const model = quoted(bar.name);
  if (!hasFailed(bar)) return { phrase: `waiting for the model ${model}` };
  if (bar.rejected)
    return { phrase: `on replies of ${model} that did not fit the output schema`, isTrouble: true };
  let phrase =
    bar.first_token_ms === undefined
      ? `on failed attempts to reach ${model}`
      : `on replies of ${model} that could not be used`;
  if (status === "timeout") phrase = `waiting for ${model} until it timed out`;
  // Providers also answer 429 for an empty account, which no waiting cures.
  else if (RATE_LIMIT.test(error) && !remedy && !isOutOfQuota)
    phrase = `held up by the rate limit of ${model}`;
  else if (remedy || REFUSAL.test(error)) phrase = `on requests that ${model} refused`;
  return { phrase, isTrouble: true };
}

/** The bars that ran beside this one for about as long, and so held up the turn as much. */
function asSlowAs(bar: Bar, others: Bar[]): Bar[] {
  return others.filter(
    (other) =>
      other.start_ms < endOf(bar) &&
      bar.start_ms < endOf(other) &&
      Math.min(other.duration_ms, bar.duration_ms) >=
        Math.max(other.duration_ms, bar.duration_ms) * AS_SLOW_SHARE,
  );
}

function ofCall(bar: Bar, calls: Bar[]): Wording {
  const { name, server, status, error = "" } = bar;
  if (name === "wait_agent") return { phrase: "waiting for sub-agents" };
  if (server && status === "timeout" && NEVER_CONNECTED.test(error))
    return { phrase: `waiting in vain for ${quoted(server)} to connect`, isTrouble: true };
  const alike = asSlowAs(bar, calls).filter((other) => other.status === status);
  const names = new Set([bar, ...alike].map((each) => each.name).sort());
  const ofServer = server && !name.startsWith(server) ? ` of ${quoted(server)}` : "";
  const [tools, they] =
    names.size > 1
      ? [`tools ${someOf([...names])}`, "they"]
      : [`tool ${quoted(name)}${ofServer}`, "it"];
  return status === "timeout"
    ? { phrase: `running the ${tools} until ${they} timed out`, isTrouble: true }
    : { phrase: `running the ${tools}` };
}

function ofConnect(bar: Bar, connects: Bar[]): Wording {
  const asSlow = asSlowAs(bar, connects);
  const names = someOf([bar, ...asSlow].map(({ name }) => name).sort());
  const isDead = [bar, ...asSlow].every(hasFailed);
  return {
    phrase: `waiting ${isDead ? "in vain " : ""}for ${names} to connect`,
    isTrouble: isDead,
  };
}

function ofWait({ name, server }: Bar): Wording {
  const whose = server ? quoted(server) : "a sub-agent's server";
  const phrases: Record<string, string> = {
    pause: "waiting for an admin's pause to end",
    approval: "waiting for a person to approve",
    input: `waiting for a person to answer a question of ${whose}`,
    task: `waiting for a task of ${whose} to finish`,
    call: `waiting for ${whose} to go on after an answer`,
  };
  return { phrase: phrases[name] ?? "waiting for the caller's result" };
}

function charge(bars: Bar[], { error }: RunSummary): Charged[] {
  const connects = bars.filter(({ kind }) => kind === "connect");
  const calls = bars.filter(({ kind }) => kind === "tool");
  const lastAttempt = bars.findLast(({ kind }) => kind === "model");
  let attempt: Wording | undefined;
  const wordingOf = (bar: Bar): Wording => {
    switch (bar.kind) {
      case "queue":
        return { phrase: "waiting in the queue" };
      case "preparation":
        if (bar.name === "assistant") return { phrase: "reading the assistant from D1" };
        if (bar.name === "memory" || bar.name === "skills") {
          const what = bar.name === "memory" ? "memories" : "the skills' descriptions";
          const isTrouble = hasFailed(bar);
          return { phrase: `waiting ${isTrouble ? "in vain " : ""}for ${what}`, isTrouble };
        }
        return bar.name === "budget"
          ? { phrase: "waiting for the budget check", isTrouble: hasFailed(bar) }
          : { phrase: "preparing tools" };
      case "connect":
        return ofConnect(bar, connects);
      case "model":
        attempt = ofAttempt(bar, bar === lastAttempt && error?.kind === "model_quota");
        return attempt;
      case "backoff":
        // A pause is owed to whatever made the attempt before it fail.
        return attempt?.isTrouble ? attempt : { phrase: "pausing between model attempts" };
      case "tool":
        return ofCall(bar, calls);
      case "wait":
        return ofWait(bar);
      case "compaction":
        return { phrase: "summarising the history" };
      case "recovery":
        return { phrase: "recovering from a restart", isTrouble: true };
      case "gap":
        return {
          phrase: bar.isUnrecorded
            ? "on work that was not recorded"
            : "in Dunlin itself, between steps",
        };
    }
  };
  return bars.map((bar) => ({ ...bar, ...wordingOf(bar) }));
}

/**
 * Of bars that overlap, a server explains its preparation, and a pause the queue. Otherwise the last
 * to end holds up the turn.
 */
function culprit(bars: Charged[]): Charged | undefined {
  const inner = bars.filter(
    ({ kind, name }) => kind === "connect" || (kind === "wait" && name === "pause"),
  );
  return (inner.length > 0 ? inner : bars).toSorted((a, b) => endOf(b) - endOf(a))[0];
}

type Tallied = Omit<Cause, "failed"> & Wording;

/** Gives each moment to one cause, so that parallel calls count once. The largest is first. */
function causesOf(bars: Charged[]): Tallied[] {
  const causes = new Map<string, Tallied>();
  const add = ({ kind, phrase, isTrouble }: Charged, ms: number): void => {
    const cause = causes.get(phrase) ?? { kind, phrase, isTrouble, duration_ms: 0 };
    cause.duration_ms += ms;
    causes.set(phrase, cause);
  };
  const starting = Map.groupBy(bars, ({ start_ms }) => start_ms);
  const moments = [...new Set([...starting.keys(), ...bars.map(endOf)])].sort((a, b) => a - b);
  let open: Charged[] = [];
  for (const [index, moment] of moments.entries()) {
    open = [...open, ...(starting.get(moment) ?? [])].filter((bar) => endOf(bar) > moment);
    const bar = culprit(open);
    if (bar) add(bar, (moments[index + 1] ?? moment) - moment);
  }
  // A refusal can come within one tick of the clock.
  for (const bar of bars) if (bar.isTrouble && bar.duration_ms === 0) add(bar, 0);
  return [...causes.values()].sort((a, b) => b.duration_ms - a.duration_ms);
}

/** Such as "9.8 of 11.2 s waiting for `jira` to connect". */
function whereTimeWent([first, ...others]: Tallied[], total_ms: number): string {
  const whole = formatDuration(total_ms);
  if (!first) return `${whole} in all, with nothing to wait for`;
  const part = formatDuration(first.duration_ms);
  const [, number, unit] = /^([\d.]+) (ms|s)$/.exec(part) ?? [];
  const share = whole.replace(/^[\d.]+ /, "") === unit ? number : part;
  const needsSecond = first.duration_ms < total_ms * SUFFICIENT_SHARE;
  const more = others
    .filter(({ isTrouble }, index) => isTrouble || (index === 0 && needsSecond))
    .slice(0, MAX_NAMED - 1)
    .map(({ duration_ms, phrase }) => `${formatDuration(duration_ms)} ${phrase}`);
  return listed([`${share} of ${whole} ${first.phrase}`, ...more], ", and ");
}

function cutByRestarts(bars: Charged[]): string | false {
  const restarts = bars.filter(({ kind }) => kind === "recovery").map(({ start_ms }) => start_ms);
  const cut = bars.filter(
    (bar) => bar.kind === "tool" && bar.status === "interrupted" && restarts.includes(endOf(bar)),
  );
  return cut.length > 0 && `A restart cut off the call to ${someOf(cut.map(({ name }) => name))}`;
}

/** How the run ended or, in progress, what it is doing, unless its first cause has said that. */
function standing(run: Run, bars: Charged[], first: Wording | undefined): string | false {
  const { status, summary } = run;
  if (status === "completed") return false;
  if (status === "error") {
    const kind = summary.error?.kind;
    return kind && kind in FAILURES ? `It failed because ${FAILURES[kind]}` : "It failed";
  }
  const sinceRestart = bars.slice(bars.findLastIndex(({ kind }) => kind === "recovery") + 1);
  const last = culprit(sinceRestart.filter((bar) => bar.status === status));
  const doing = last?.phrase !== first?.phrase && last?.phrase;
  if (status === "in_progress") return !!doing && `It is now ${doing}`;
  return doing ? `It was stopped while ${doing}` : "It was stopped";
}

function undelivered({ failed_deliveries }: RunSummary): string | false {
  const failures = readable(failed_deliveries, ({ channel }) => typeof channel === "string");
  const channels = failures.map(({ channel }) => channel);
  return channels.length > 0 && `The reply could not be delivered to ${someOf(channels)}`;
}

/** Names in the explanation stand between backticks. */
export function explain(run: Run): { explanation: string; causes: Cause[] } {
  const { status, model, duration_ms, summary } = run;
  const bars = summary.detail_dropped ? [] : charge(barsOf(run), summary);
  const causes = causesOf(bars);
  const sentences = [
    summary.detail_dropped
      ? `${formatDuration(duration_ms)} in all. Its detail was dropped to make room in the database`
      : (status === "in_progress" ? "So far, " : "") + whereTimeWent(causes, duration_ms),
    cutByRestarts(bars),
    typeof summary.fallback_from === "string" &&
      `The fallback ${quoted(model)} took over from ${quoted(summary.fallback_from)}`,
    standing(run, bars, causes[0]),
    undelivered(summary),
  ];
  return {
    explanation: `${sentences.filter(Boolean).join(". ")}.`,
    causes: causes.map(({ isTrouble = false, ...cause }) => ({ ...cause, failed: isTrouble })),
  };
}
