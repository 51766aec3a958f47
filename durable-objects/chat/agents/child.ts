import type { AgentReport } from "../../../lib/runtime/chat-api.ts";
import type { TurnState } from "../../../schema/chat-state.ts";
import type { LiveChat } from "../live-chat.ts";
import { pendingActions } from "../view.ts";

/** Tells a sub-agent's parent how its turn stands. */
export function reportToParent(
  chat: LiveChat,
  turn: TurnState,
  result: Pick<AgentReport, "outcome" | "reply">,
): void {
  const { config, state } = chat;
  if (config.parent_id === null) return;
  const approvals = pendingActions(chat).map((action) => {
    const call = turn.calls.find(({ id }) => id === action.call_id);
    return { ...action, approvers: call?.stage === "approval" ? call.approvers : null };
  });
  const report = {
    ...result,
    agent_id: config.id,
    serial: chat.nextId(),
    run_id: turn.run.id,
    error: state.error,
    usage: state.usage,
    approvals,
  };
  chat.post({ type: "to_parent", parent_id: config.parent_id, report });
}
