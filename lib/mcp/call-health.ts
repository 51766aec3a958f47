// A server can list its tools and still hang on calls. This follows the calls that time out, for
// each tool and for the server, and says which calls should fail at once for a while.

import { TIMEOUTS_BEFORE_SUSPENSION } from "../../schema/limits.ts";
import { type Health, isUsable } from "../../schema/servers.ts";
import { isoTime, MINUTE_MS } from "../../schema/time.ts";
import { clip } from "../text/text.ts";

/** With the 30 seconds for which health is cached, a server that has recovered is back in a minute. */
const SUSPENSION_MS = 30_000;
/** Fewer timeouts than this, in different tools, may only be a few slow tools of a sound server. */
const TIMEOUTS_ACROSS_TOOLS = 3;
/** Keeps a tool that nobody calls any more from marking its server for good. */
const FORGET_AFTER_MS = 15 * MINUTE_MS;
/** Keeps the record, which is stored and published, small. */
const MAX_TOOLS = 20;
const MAX_WARNING_BYTES = 1000;

/** Timeouts in a row. */
interface Streak {
  timeouts: number;
  last_at: number;
  /** Set once it has been suspended. After this time it is on trial, until a call is answered. */
  until?: number;
  /** Who is making the trial call. Others go on failing at once meanwhile. */
  tried_by?: string;
}

/** Plain data, which is stored. The functions below change it in place. */
export interface CallHealth {
  /** Any answer ends the server's streak. `tools` are those that took part in it. */
  server?: Streak & { tools: string[] };
  /** Only its own answer ends a tool's. */
  tools: (Streak & { name: string })[];
}

function streaksOf({ server, tools }: CallHealth): Streak[] {
  return server ? [server, ...tools] : tools;
}

function isSuspended({ until = 0 }: Streak): boolean {
  return Date.now() < until;
}

export function noteAnswer(calls: CallHealth, tool: string): void {
  calls.server = undefined;
  calls.tools = calls.tools.filter(({ name }) => name !== tool);
}

/** `toolCount` is how many tools the server has. Returns what this timeout suspends. */
export function noteTimeout(
  calls: CallHealth,
  tool: string,
  toolCount: number,
): "server" | "tool" | null {
  forgetOld(calls);
  const last_at = Date.now();
  const until = last_at + SUSPENSION_MS;

  const own = (calls.tools.find(({ name }) => name === tool)?.timeouts ?? 0) + 1;
  const toolHangs = own >= TIMEOUTS_BEFORE_SUSPENSION;
  calls.tools = [
    ...calls.tools.filter(({ name }) => name !== tool),
    { name: tool, timeouts: own, last_at, until: toolHangs ? until : undefined },
  ].slice(-MAX_TOOLS);

  const timeouts = (calls.server?.timeouts ?? 0) + 1;
  const tools = [...new Set([...(calls.server?.tools ?? []), tool])].slice(-MAX_TOOLS);
  const serverHangs =
    tools.length === toolCount
      ? timeouts >= TIMEOUTS_BEFORE_SUSPENSION
      : tools.length > 1 && timeouts >= TIMEOUTS_ACROSS_TOOLS;
  calls.server = { timeouts, tools, last_at, until: serverHangs ? until : undefined };

  if (serverHangs) return "server";
  return toolHangs ? "tool" : null;
}

export function forgetOld(calls: CallHealth): void {
  const isRecent = ({ last_at }: Streak): boolean => Date.now() - last_at < FORGET_AFTER_MS;
  calls.tools = calls.tools.filter(isRecent);
  if (calls.server && !isRecent(calls.server)) calls.server = undefined;
}

/** Puts all that is suspended on trial at once. */
export function endSuspensions(calls: CallHealth): void {
  for (const streak of streaksOf(calls).filter(isSuspended)) streak.until = Date.now();
}

/** When the first suspension that is in force ends, or infinity. */
export function nextChangeAt(calls: CallHealth): number {
  const suspended = streaksOf(calls).filter(isSuspended);
  return Math.min(...suspended.map(({ until = 0 }) => until));
}

/**
 * Why a call must not be made now, or null. The first `caller` after a suspension gets to try, and
 * the suspension starts again for everyone else, so that not all of them wait out the timeout.
 */
export function admitCall(calls: CallHealth, tool: string, caller: string): string | null {
  const marked = [calls.server, calls.tools.find(({ name }) => name === tool)].flatMap((streak) =>
    streak?.until === undefined ? [] : [streak],
  );
  const barrier = marked.find((streak) => isSuspended(streak) && streak.tried_by !== caller);
  if (barrier) {
    const seconds = Math.ceil(((barrier.until ?? 0) - Date.now()) / 1000);
    const what = barrier === calls.server ? "the server" : `the tool ${tool}`;
    return `The call was not made: ${what} is suspended after ${barrier.timeouts} calls in a row timed out. It can be tried again in ${seconds} s.`;
  }
  for (const streak of marked)
    Object.assign(streak, { until: Date.now() + SUSPENSION_MS, tried_by: caller });
  return null;
}

/** A listing's health, with what its calls have shown. */
export function withCallHealth(health: Health, { server, tools }: CallHealth): Health {
  const hanging = tools.flatMap(({ name, timeouts, until }) =>
    until === undefined ? [] : [{ name, timeouts, suspended_until: isoTime(until) }],
  );
  const serverHangs = server?.until !== undefined;
  if (!isUsable(health.outcome) || (!serverHangs && hanging.length === 0)) return health;

  const marked = { ...health, hanging_tools: hanging };
  // On trial it counts as up, or no model would make the call that shows whether it is.
  if (serverHangs && isSuspended(server) && server.tried_by === undefined) {
    const error = `Suspended after ${server.timeouts} calls in a row timed out`;
    return { ...marked, outcome: "timeout", error };
  }
  const note = serverHangs
    ? `Its last ${server.timeouts} calls timed out. The next shows whether it has recovered.`
    : `Calls keep timing out for: ${hanging.map(({ name }) => name).join(", ")}.`;
  const warning = clip([note, health.warning].filter(Boolean).join(" "), MAX_WARNING_BYTES);
  return { ...marked, warning };
}
