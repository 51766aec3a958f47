import { log } from "../../lib/runtime/log.ts";
import { preview } from "../../lib/text/text.ts";
import type { TurnState } from "../../schema/chat-state.ts";
import { MAX_RECOVERIES } from "../../schema/limits.ts";
import { type Content, textOf } from "../../schema/messages.ts";
import type { RunSummary } from "../../schema/runs.ts";
import { reportToParent } from "./agents/child.ts";
import { orderRunningAgents } from "./agents/parent.ts";
import { dequeue } from "./commands/queue.ts";
import type { LiveChat } from "./live-chat.ts";
import { postOutput } from "./output.ts";
import { elapsed, endOpenSpans, finishRun, startRun, startSpan } from "./run.ts";
import { countCutAttempt } from "./spending.ts";
import { watchTask } from "./task.ts";
import { nameChat } from "./title.ts";
import { runTurn } from "./turn/loop.ts";
import { abandonCalls } from "./turn/results.ts";
import { Turn, TurnFailure } from "./turn/turn.ts";
import { pendingActions, statusEvent } from "./view.ts";

// Every change of a chat's status is one of the synchronous functions here. A turn's loop only
// reports how it ended, so an interrupt, an edit or a deletion never has to wait for it.

export type Ending =
  | { outcome: "completed" | "interrupted" }
  | { outcome: "error"; error: NonNullable<RunSummary["error"]> };

export interface TurnRequest {
  ticket: number;
  actor: string;
  accepted_at: number;
  /** Null to go on from the transcript as it is. */
  content: Content | null;
}

export function newTurnState(
  chat: LiveChat,
  request: Omit<TurnRequest, "content">,
  gist: string,
): TurnState {
  const { ticket, actor, accepted_at } = request;
  const run = startRun({
    chat_id: chat.config.id,
    owner: chat.config.owner,
    actor,
    kind: "chat_turn",
    model: chat.modelId,
    serial: ticket,
    started_at: accepted_at,
    first_message: preview(gist),
  });
  if (chat.config.mode !== "normal") run.summary.mode = chat.config.mode;
  const queued = elapsed(run);
  if (queued > 0)
    startSpan(run, {
      kind: "queue",
      name: "queue",
      start_ms: 0,
      duration_ms: queued,
      status: "ok",
    });
  const after_message_id = chat.state.last_message_id;
  return {
    ticket,
    actor,
    after_message_id,
    reply_id: null,
    calls: [],
    paused: false,
    recoveries: 0,
    outcomes: {},
    run,
  };
}

export function beginTurn(chat: LiveChat, { content, ...request }: TurnRequest): void {
  const { config, state, transcript } = chat;
  const { ticket, actor } = request;
  const text =
    content?.text ?? textOf(transcript.get(transcript.idBefore(ticket, "user"))?.parts ?? []);
  state.turn = newTurnState(chat, request, content?.gist ?? text);
  const { run } = state.turn;
  state.last_run_id = run.id;
  state.error = null;
  watchTask(state, "prompted");
  if (content) {
    const id = chat.nextId();
    const parts = [{ type: "text" as const, text }, ...transcript.attach(id, content.attachments)];
    chat.append({ id, role: "user", parts, actor, run_id: run.id });
    if (config.first_message === null) nameChat(chat, content.gist ?? text, actor);
  }
  startLoop(chat, state.turn);
}

/** Ends the turn, whatever it is doing. What was written of an interrupted reply is kept. */
export function endTurn(chat: LiveChat, ending: Ending): void {
  const { turn } = chat.state;
  if (!turn) return;
  const { run, ticket } = turn;
  const text = stopLoop(chat);
  let reply_id = ending.outcome === "completed" ? turn.reply_id : null;
  if (ending.outcome === "interrupted" && text.trim()) {
    reply_id = chat.nextId();
    const parts = [{ type: "text" as const, text }];
    chat.append({
      id: reply_id,
      role: "assistant",
      parts,
      model: run.model,
      run_id: run.id,
      interrupted: true,
    });
  }
  abandonCalls(chat, turn);
  orderRunningAgents(chat, turn, { do: "interrupt" });
  chat.outbox.cancel("expire_actions");

  const failure = ending.outcome === "error" ? ending.error : undefined;
  const error = failure ? { kind: failure.kind, message: failure.message } : null;
  finishRun(run, ending.outcome, failure);
  chat.ledger.addEnding({ ticket, outcome: ending.outcome, run_id: run.id, reply_id, error });
  Object.assign(chat.state, { turn: null, error });
  watchTask(chat.state, "stable");
  chat.post({ type: "publish", run });
  postOutput(chat, turn, ending.outcome, reply_id);
  chat.save();

  if (error) chat.stream.emit({ type: "error", error, run_id: run.id });
  chat.stream.emit(statusEvent(chat));
  chat.wakeWaiters();
}

/** Ends the turn and starts on the head of the queue. */
export function endTurnAndContinue(chat: LiveChat, ending: Ending): void {
  endTurn(chat, ending);
  const next = dequeue(chat);
  if (next) beginTurn(chat, next);
}

/** Goes on with a paused turn, all of whose pending actions have their answer. */
export function resumeTurn(chat: LiveChat, turn: TurnState): void {
  endOpenSpans(turn.run, "ok");
  turn.paused = false;
  chat.outbox.cancel("expire_actions");
  chat.post({ type: "publish" });
  startLoop(chat, turn);
}

/** Takes up a turn that was running when its object died. */
export function recoverTurn(chat: LiveChat): void {
  const { turn, updated_at } = chat.state;
  if (!turn || turn.paused) return;
  const { run } = turn;
  turn.recoveries++;
  log("warn", "turn recovered", {
    chat_id: run.chat_id,
    run_id: run.id,
    recoveries: turn.recoveries,
  });
  if (turn.compaction?.status === "in_progress") {
    countCutAttempt(chat, turn.compaction, { mayBeAsking: false });
    finishRun(turn.compaction, "interrupted");
    chat.post({ type: "publish", run: turn.compaction });
  }
  countCutAttempt(chat, run, { mayBeAsking: turn.calls.length === 0 });
  chat.spools.sweep();
  // Nothing is known of the time since the last write, so the restart stands for all of it.
  endOpenSpans(run, "interrupted", updated_at);
  const start_ms = elapsed(run, updated_at);
  startSpan(run, {
    kind: "recovery",
    name: "restart",
    start_ms,
    duration_ms: elapsed(run) - start_ms,
    status: "ok",
  });

  if (turn.recoveries > MAX_RECOVERIES) {
    const message = `The turn was taken up ${MAX_RECOVERIES} times after a restart and made no progress. Retry it, or edit the message.`;
    return endTurnAndContinue(chat, { outcome: "error", error: { kind: "crash_loop", message } });
  }
  chat.stream.emit({
    type: "retry",
    attempt: turn.recoveries,
    delay_ms: 0,
    reason: "The chat was restarted",
  });
  // The count must be durable before the work that may be what kills the object.
  startLoop(chat, turn, () => chat.ctx.storage.sync());
}

/** Sets the one timer that ends the wait for whichever pending action runs out first. */
export function scheduleExpiry(chat: LiveChat, turn: TurnState): void {
  chat.outbox.cancel("expire_actions");
  chat.post(
    { type: "expire_actions" },
    Math.min(...turn.calls.flatMap((call) => ("expires_at" in call ? call.expires_at : []))),
  );
}

function pauseTurn(chat: LiveChat, turn: TurnState): void {
  stopLoop(chat);
  turn.paused = true;
  const approval = turn.calls.some(({ stage }) => stage === "approval");
  startSpan(turn.run, { kind: "wait", name: approval ? "approval" : "tool_result" });
  scheduleExpiry(chat, turn);
  chat.post({ type: "publish" });
  postOutput(chat, turn, "requires_action", turn.reply_id);
  chat.save();

  chat.stream.emit({ type: "action_required", pending_actions: pendingActions(chat) });
  chat.stream.emit(statusEvent(chat));
  chat.wakeWaiters();
}

function failureOf(chat: LiveChat, error: unknown): Ending {
  if (error instanceof TurnFailure) return { outcome: "error", error: error.error };
  const detail = chat.redactor.error(error);
  log("error", "turn failed unexpectedly", { chat_id: chat.config.id, error: detail });
  return {
    outcome: "error",
    error: {
      kind: "internal",
      message: "The turn failed unexpectedly. Its run has the detail.",
      detail,
    },
  };
}

function startLoop(chat: LiveChat, state: TurnState, ready?: () => Promise<void>): void {
  reportToParent(chat, state, { outcome: "running", reply: null });
  chat.save();
  chat.stream.emit(statusEvent(chat));

  const turn = new Turn(chat, state);
  turn.startCheckpoints();
  const done = Promise.resolve()
    .then(ready)
    .then(() => runTurn(turn))
    .catch((error: unknown) => (turn.signal.aborted ? null : failureOf(chat, error)))
    .then((ending) => {
      if (ending === null || turn.signal.aborted) return;
      if (ending === "paused") pauseTurn(chat, state);
      else endTurnAndContinue(chat, ending);
    })
    // Memory and storage may now disagree. A restart recovers from what is stored.
    .catch((error: unknown) =>
      chat.ctx.abort(`Could not end a turn: ${chat.redactor.error(error)}`),
    );
  chat.loop = { turn, done };
}

/** Returns the text of the reply that was being written. */
function stopLoop(chat: LiveChat): string {
  chat.loop?.turn.stop();
  chat.loop = null;
  chat.spools.clear();
  return chat.stream.takePartial();
}
