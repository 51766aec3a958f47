// Counts each model attempt's tokens once, in its run and its chat. Providers report them only at
// the end of a reply, so an attempt's span carries an estimate until then. The estimate is stored
// with the run at no extra write, and stands if the report never comes.

import { mayName } from "../../lib/identity/models.ts";
import { byteLength } from "../../schema/common.ts";
import { addUsage, noUsage, type Run, type Span, type Usage } from "../../schema/runs.ts";
import type { LiveChat } from "./live-chat.ts";
import type { ModelRequest } from "./models/model.ts";
import { endSpan } from "./run.ts";
import { TurnFailure } from "./turn/turn.ts";
import { BYTES_PER_TOKEN, historySize } from "./turn/window.ts";

/** What decides whether a chat may spend, and hears what it has spent. */
export interface Allowance {
  /** Asked before each attempt. It throws a `TurnFailure` to end the run. */
  require(run: Run): Promise<void>;
  /** Told after each attempt, and once more when D1 has the finished run. It never rejects. */
  charge(run: Run, published?: true): Promise<void>;
}

/** The runs that a restart cut at an attempt of which nothing was stored. */
const cutUnrecorded = new WeakSet<Run>();

export function tokensIn(bytes: number): number {
  return Math.ceil(bytes / BYTES_PER_TOKEN);
}

export function estimateInput({ system, history, tools }: ModelRequest): number {
  return tokensIn(byteLength(system + JSON.stringify(tools)) + historySize(history));
}

/** `ALLOWED_MODELS` may have changed since a member named the chat's model. */
export function requireAllowedModel({ config, settings }: LiveChat, model: string): void {
  if (!config.member_named_model || model !== config.model || mayName(settings, model)) return;
  const message = `${model} is no longer among ALLOWED_MODELS. Start a chat with another model.`;
  throw new TurnFailure({ kind: "model_refused", message });
}

function spend(chat: LiveChat, run: Run, usage: Usage): void {
  addUsage(run.summary, usage);
  addUsage(chat.state.usage, usage);
  void chat.allowance.charge(run);
}

/** Ends an attempt's span, and counts the usage that it then has. A second call does nothing. */
export function endAttempt(chat: LiveChat, run: Run, span: Span, fields: Partial<Span>): void {
  if (span.status !== "in_progress") return;
  endSpan(run, span, fields);
  if (span.usage) spend(chat, run, span.usage);
}

/**
 * Counts the attempt that a restart or a deletion has cut, before the run's open spans are ended.
 * `mayBeAsking` says that one may have begun since the run was last stored.
 */
export function countCutAttempt(
  chat: LiveChat,
  run: Run,
  { mayBeAsking }: { mayBeAsking: boolean },
): void {
  const open = run.timeline.filter(({ status }) => status === "in_progress");
  const usage = open.find(({ kind }) => kind === "model")?.usage;
  if (usage) spend(chat, run, usage);
  else if (mayBeAsking && open.every(({ kind }) => kind === "model")) cutUnrecorded.add(run);
}

/** The first attempt after a restart sends what the lost one sent, and so gives its size. */
export function countLostAttempt(chat: LiveChat, run: Run, input_tokens: number): void {
  if (!cutUnrecorded.delete(run)) return;
  spend(chat, run, { ...noUsage(), input_tokens });
  chat.save();
}
