import type { Acceptance } from "../../../lib/runtime/chat-api.ts";
import { conflict, invalid, notFound, Refusal } from "../../../lib/runtime/refusal.ts";
import { matchesAny } from "../../../lib/text/glob.ts";
import type { OpenCall, TurnState } from "../../../schema/chat-state.ts";
import type { Decision, ToolResults } from "../../../schema/chats.ts";
import type { Caller } from "../../../schema/keys.ts";
import { reportToParent } from "../agents/child.ts";
import { awaitNextReport } from "../agents/parent.ts";
import { endTurnAndContinue, resumeTurn, scheduleExpiry } from "../lifecycle.ts";
import type { LiveChat } from "../live-chat.ts";
import { grantAlways } from "../tools/approval.ts";
import { failed, recordResult, setStage } from "../turn/results.ts";
import { actionId, latestCalls, pendingActions } from "../view.ts";
import { maySee } from "./manage.ts";
import { acceptance } from "./send.ts";

// The answers that a turn in `requires_action` waits for.

function pendingCall(chat: LiveChat, id: string): OpenCall | undefined {
  const { turn } = chat.state;
  return turn?.paused ? turn.calls.find((call) => actionId(call) === id) : undefined;
}

function notPending(id: string, what: string): Refusal {
  return conflict(
    "not_pending",
    `The call_id ${JSON.stringify(id.slice(0, 64))} is not waiting for ${what}.`,
  );
}

/** The turn goes on once the last pending action has its answer. */
export function afterAnswer(chat: LiveChat, turn: TurnState): Acceptance {
  const pending_actions = pendingActions(chat);
  if (pending_actions.length === 0) {
    resumeTurn(chat, turn);
  } else {
    scheduleExpiry(chat, turn);
    reportToParent(chat, turn, { outcome: "requires_action", reply: null });
    chat.post({ type: "publish" });
    chat.save();
    chat.stream.emit({ type: "action_required", pending_actions });
  }
  return acceptance(chat, turn.ticket);
}

/** A server's approvers may decide even in a chat that they cannot read. */
export function decide(
  chat: LiveChat,
  caller: Caller,
  { call_id, decision }: Decision,
): Acceptance {
  const { turn } = chat.state;
  const call = pendingCall(chat, call_id);
  const approvers = call?.stage === "approval" ? call.approvers : null;
  const allowed = approvers
    ? matchesAny(approvers, caller.actor)
    : caller.role === "admin" || caller.actor === turn?.actor;
  if (!allowed && !maySee(chat, caller)) throw notFound("chat");
  if (!turn || call?.stage !== "approval") throw notPending(call_id, "an approval");
  if (!allowed) {
    const who = approvers ? "this server's approvers" : "the person who asked and admins";
    throw new Refusal(403, "not_an_approver", `Only ${who} can decide on this call.`);
  }

  if (call.agent) {
    const order = {
      do: "decide",
      caller,
      decision: { call_id: call.agent.call_id, decision },
    } as const;
    chat.post({ type: "to_agent", agent_id: call.agent.agent_id, actor: turn.actor, order });
    awaitNextReport(chat, turn, call.agent.agent_id);
    return afterAnswer(chat, turn);
  }
  if (decision === "deny")
    recordResult(chat, turn, call_id, failed("A person denied this call. It was not run."));
  else setStage(turn, call_id, { stage: "approved", server: call.server });
  // "Always" cannot approve a later plan, which nobody has read.
  if (decision === "always" && call.server !== "builtin") {
    const calls = latestCalls(chat);
    const tool = calls.get(call_id)?.name ?? "";
    grantAlways(chat, { actor: turn.actor, server: call.server, tool });
    // The grant also answers the calls of that tool that wait beside this one.
    for (const { id, stage } of turn.calls) {
      if (stage === "approval" && calls.get(id)?.name === tool)
        setStage(turn, id, { stage: "approved", server: call.server });
    }
  }
  return afterAnswer(chat, turn);
}

export function giveResults(chat: LiveChat, results: ToolResults["results"]): Acceptance {
  const { turn } = chat.state;
  const stray = results.find(({ call_id }) => pendingCall(chat, call_id)?.stage !== "tool_result");
  if (!turn || stray) throw notPending(stray?.call_id ?? "", "a result");
  if (new Set(results.map(({ call_id }) => call_id)).size < results.length) {
    throw invalid("results", "has two entries with the same call_id");
  }
  for (const { call_id, output, is_error } of results)
    recordResult(chat, turn, call_id, { text: output, is_error });
  return afterAnswer(chat, turn);
}

/** The turn's actor has written again. The model sees the denials and that message together. */
export function denyApprovals(chat: LiveChat): void {
  const { turn } = chat.state;
  const denied = turn?.paused ? turn.calls.filter(({ stage }) => stage === "approval") : [];
  if (!turn || denied.length === 0) return;
  for (const { id } of denied) {
    recordResult(
      chat,
      turn,
      id,
      failed("The user sent a new message instead of approving this call. It was not run."),
    );
  }
  if (turn.calls.length > 0) afterAnswer(chat, turn);
  else endTurnAndContinue(chat, { outcome: "interrupted" });
}

export function expireActions(chat: LiveChat): void {
  const { turn } = chat.state;
  if (!turn?.paused) return;
  for (const call of turn.calls.filter(
    (open) => "expires_at" in open && open.expires_at <= Date.now(),
  )) {
    // The sub-agent's own timer denies it.
    if (call.stage === "approval" && call.agent) {
      awaitNextReport(chat, turn, call.agent.agent_id);
      continue;
    }
    const reason =
      call.stage === "approval"
        ? "Nobody approved this call in time, which counts as a denial. It was not run."
        : "The caller gave no result for this call in time. Its outcome is unknown.";
    recordResult(chat, turn, call.id, failed(reason));
  }
  afterAnswer(chat, turn);
}
