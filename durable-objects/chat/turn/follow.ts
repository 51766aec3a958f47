// Goes on with the calls that are suspended, as jobs of the outbox. So a task is polled from the
// alarm while its turn sleeps, and a restart finds each call where it stood.

import type { Delivery } from "../../../lib/chat/channel.ts";
import type { Suspended, TurnState } from "../../../schema/chat-state.ts";
import { MAX_CALLS_PER_STEP } from "../../../schema/limits.ts";
import { SILENT_TIMEOUTS_PER_TASK, TASK_TIMEOUT_MS } from "../../../schema/questions.ts";
import type { Chat } from "../core/chat.ts";
import type { ChatHooks, HookEvent } from "../core/hooks.ts";
import { endTurnAndContinue, moveOn } from "../core/lifecycle.ts";
import { latestCalls, recordResult, setStage } from "../core/open-calls.ts";
import type { Item } from "../core/outbox.ts";
import { goOnOrPark } from "../core/parking.ts";
import { TurnFailure } from "../core/run.ts";
import { type FollowJob, storeSuspended, suspend, suspendedCall } from "../core/suspended.ts";
import { isHarmless, requireRights } from "./calls.ts";
import type { Callee, TurnParts } from "./parts.ts";
import { type Leg, nextLeg, sendLeg, settleLeg } from "./send.ts";
import { Turn, unrunState } from "./turn.ts";

const CANCEL = "cancel_task";
/** Together about half a minute. A server that is down for longer has most likely lost its task. */
const MAX_CANCEL_FAILURES = 5;

interface CancelJob {
  type: typeof CANCEL;
  actor: string;
  call: Suspended;
}

interface Following {
  chat: Chat;
  partsOf(turn: Turn): TurnParts;
}

/** Gives `work` the call's server on the terms of this moment, or null if it is no longer that one. */
async function reaching<T>(
  { chat, partsOf }: Following,
  { state, call }: { state: TurnState; call: Suspended },
  work: (callee: Callee | null, turn: Turn, parts: TurnParts) => Promise<T>,
): Promise<T> {
  const turn = new Turn(chat, state, new AbortController().signal);
  const parts = partsOf(turn);
  const source = parts.toolSources.find(({ serves }) => serves.includes(call.tool.source));
  try {
    const callee = await source?.reach?.(call);
    return await work(callee?.identity === call.server ? callee : null, turn, parts);
  } finally {
    source?.close?.();
  }
}

/** Sends a stored call's answers, or polls its task. */
function sendAgain(
  following: Following,
  state: TurnState,
  id: string,
  call: Suspended,
): Promise<Leg> {
  const { chat } = following;
  const { tool, resume } = call;
  return reaching(following, { state, call }, async (callee, turn, { hooks }) => {
    const [refusals] = await Promise.all([
      Promise.all(hooks.flatMap((each) => each.refusesCall?.(turn, tool) ?? [])),
      requireRights(turn),
      goOnOrPark(chat),
    ]);
    const part = turn.isReal && latestCalls(chat.transcript, state).get(id);
    const refusal = refusals.find(Boolean);
    if (!part || !callee || refusal) {
      const reason = refusal ?? `${tool.name} has changed, or is no longer available to this user`;
      return { lost: `The call could not go on: ${reason}` };
    }
    if (resume?.via !== "task") {
      if (call.sent && !isHarmless(tool))
        return { lost: "The chat was restarted during this call" };
      storeSuspended(chat, id, { ...call, sent: true });
    }
    return sendLeg(chat, callee, part, { tool, resume, signal: turn.signal });
  });
}

/** A poll that failed is made again, until the server has been silent for too long. */
function afterPoll({ clock, settings }: Chat, call: Suspended, leg: Leg): Leg | Suspended {
  if (call.resume?.via !== "task" || !("result" in leg) || leg.result.ends_task) return leg;
  if (clock.now() - call.since > TASK_TIMEOUT_MS)
    return { lost: "The task was given up after a day" };
  if (leg.result.suspension) return leg;
  const { silent_since = clock.now() } = call;
  return clock.now() - silent_since < settings.MCP_CALL_TIMEOUT_MS * SILENT_TIMEOUTS_PER_TASK
    ? { ...call, silent_since }
    : { lost: `The server ${call.tool.server} stopped answering about its task` };
}

function store(chat: Chat, turn: TurnState, id: string, leg: Leg): void {
  const call = suspendedCall(chat, id);
  const before = turn.calls.find((open) => open.id === id);
  if (chat.state.turn !== turn || !call || !before) return;
  chat.commit(() => {
    const next = afterPoll(chat, call, leg);
    const outcome =
      "since" in next ? suspend(chat, turn, id, next) : settleLeg(chat, turn, { id, call }, next);
    if ("stage" in outcome) {
      setStage(chat, turn, id, outcome);
      const isPoll = call.resume?.via === "task" && outcome.stage === "working";
      if (!isPoll) moveOn(chat, turn, { hasNews: outcome.stage === "input" });
      return;
    }
    const span = turn.run.timeline.findLast(
      ({ kind, call_id }) => kind === "tool" && call_id === id,
    );
    if (span && outcome.is_error)
      Object.assign(span, { status: "error", error: chat.redactor.error(outcome.text) });
    recordResult(chat, turn, id, outcome);
    moveOn(chat, turn);
  });
}

async function follow(following: Following, { run_id, call_id: id }: FollowJob): Promise<void> {
  const { chat } = following;
  const { turn } = chat.state;
  const call = suspendedCall(chat, id);
  if (turn?.run.id !== run_id || !call) return;
  try {
    store(
      chat,
      turn,
      id,
      await (call.resume ? sendAgain(following, turn, id, call) : nextLeg(chat, id)),
    );
  } catch (error) {
    if (!(error instanceof TurnFailure)) throw error;
    if (chat.state.turn === turn)
      endTurnAndContinue(chat, { outcome: "error", error: error.error });
  }
}

function cancel(
  following: Following,
  { actor, call }: CancelJob,
  { failures }: Item,
): Promise<Delivery> {
  const { chat } = following;
  const state = unrunState(chat, actor);
  return reaching(following, { state, call }, async (callee, { signal }) => {
    const { tool, resume } = call;
    const leg = await callee?.call({ tool, resume, signal, input: {}, cancels: true });
    if (leg && "result" in leg && leg.result.ends_task) return { outcome: "delivered" };
    const error = `A task of ${tool.server} could not be cancelled`;
    return { outcome: callee && failures < MAX_CANCEL_FAILURES ? "retry" : "failed", error };
  });
}

function onEvent(chat: Chat, event: HookEvent): void {
  if (event.type === "call_abandoned" && event.call.resume?.via === "task")
    chat.post({ type: CANCEL, actor: event.turn.actor, call: event.call } satisfies CancelJob);
  if (event.type === "deleting")
    for (const job of chat.outbox.waiting(CANCEL, MAX_CALLS_PER_STEP)) event.leave(job, CANCEL);
}

export function suspendedCalls(chat: Chat, partsOf: Following["partsOf"]): ChatHooks {
  return {
    onEvent: (event) => onEvent(chat, event),
    jobs: {
      follow_call: (job: FollowJob) => follow({ chat, partsOf }, job),
      [CANCEL]: (job: CancelJob, item) => cancel({ chat, partsOf }, job, item),
    },
  };
}
