import { chatSetup } from "../../../lib/chat/client.ts";
import type { AgentReport } from "../../../lib/runtime/chat-api.ts";
import type { AgentAction, TurnState } from "../../../schema/chat-state.ts";
import { addUsage, noUsage, type RunSummary, Usage } from "../../../schema/runs.ts";
import { afterAnswer } from "../commands/actions.ts";
import type { LiveChat } from "../live-chat.ts";
import type { Order } from "../outbox/errands.ts";
import { setStage } from "../turn/results.ts";

// A chat's side of its sub-agents. Each is a chat of its own that lives as long as the turn that
// spawned it. All that passes between the two goes through their outboxes, in order.

const PREFIX = "agent/";

/** A sub-agent's latest report, or null while it has made none. */
export function reportOf({ documents }: LiveChat, agentId: string): AgentReport | null | undefined {
  return documents.get<AgentReport | null>(PREFIX + agentId);
}

export function allAgents({ documents }: LiveChat): string[] {
  return documents.names(PREFIX).map((name) => name.slice(PREFIX.length));
}

export function agentsOf(turn: TurnState): string[] {
  return Object.values(turn.agents ?? {});
}

export function runningAgents(chat: LiveChat, turn: TurnState): string[] {
  return agentsOf(turn).filter((id) =>
    ["running", "requires_action"].includes(reportOf(chat, id)?.outcome ?? "running"),
  );
}

function noteInRun(
  { run: { summary } }: TurnState,
  agent: NonNullable<RunSummary["agents"]>[number],
): void {
  const agents = summary.agents ?? [];
  const index = agents.findIndex(({ chat_id }) => chat_id === agent.chat_id);
  summary.agents = index < 0 ? [...agents, agent] : agents.with(index, agent);
}

/** A sub-agent has its parent's actor, servers and guards, and no channel or caller function. */
export function spawn(
  chat: LiveChat,
  turn: TurnState,
  agent: { id: string; callId: string; task: string; explore: boolean },
): void {
  const { config } = chat;
  const mode = agent.explore || config.mode !== "normal" ? "explore" : "normal";
  const setup = chatSetup({
    ...config,
    title: null,
    tools: [],
    channels: {},
    mode,
    parent_id: config.id,
  });
  chat.documents.put(PREFIX + agent.id, null);
  turn.agents = { ...turn.agents, [agent.callId]: agent.id };
  chat.post({
    type: "to_agent",
    agent_id: agent.id,
    actor: turn.actor,
    order: { do: "start", setup, task: agent.task },
  });
  chat.save();
}

export function orderRunningAgents(chat: LiveChat, turn: TurnState, order: Order): void {
  for (const agent_id of runningAgents(chat, turn))
    chat.post({ type: "to_agent", agent_id, actor: turn.actor, order });
}

/** The first approval that one of the turn's sub-agents waits for. */
export function firstAgentAction(
  chat: LiveChat,
  turn: TurnState,
): (AgentReport["approvals"][number] & { agent_id: string }) | undefined {
  return agentsOf(turn).flatMap(
    (agent_id) =>
      reportOf(chat, agent_id)?.approvals.map((approval) => ({ ...approval, agent_id })) ?? [],
  )[0];
}

function releaseCalls(turn: TurnState, isSettled: (action: AgentAction) => boolean): boolean {
  const settled = turn.calls.filter(
    (call) => call.stage === "approval" && call.agent && isSettled(call.agent),
  );
  for (const { id } of settled) setStage(turn, id, { stage: "new" });
  return settled.length > 0;
}

/**
 * Lets the calls that stood in for a sub-agent's approval go back to waiting for it. One answer may
 * settle others, so none is offered again until the sub-agent has said which still stand.
 */
export function awaitNextReport(chat: LiveChat, turn: TurnState, agentId: string): void {
  const report = reportOf(chat, agentId);
  if (report) chat.documents.put(PREFIX + agentId, { ...report, approvals: [] });
  releaseCalls(turn, ({ agent_id }) => agent_id === agentId);
}

/** A report holds totals, so one that comes twice adds nothing. */
export function takeAgentReport(chat: LiveChat, report: AgentReport): void {
  const earlier = reportOf(chat, report.agent_id);
  if (earlier === undefined || (earlier && earlier.serial >= report.serial)) return;
  const added = noUsage();
  for (const name of Usage.keyof().options)
    added[name] = report.usage[name] - (earlier?.usage[name] ?? 0);
  addUsage(chat.state.usage, added);
  chat.documents.put(PREFIX + report.agent_id, report);

  const { turn } = chat.state;
  if (turn && agentsOf(turn).includes(report.agent_id)) {
    const { agent_id: chat_id, run_id, outcome, usage } = report;
    noteInRun(turn, { chat_id, run_id, outcome, usage });
    // Someone may have answered in the sub-agent's own chat.
    const stands = ({ call_id }: AgentAction): boolean =>
      report.approvals.some((approval) => approval.call_id === call_id);
    if (
      releaseCalls(turn, (action) => action.agent_id === chat_id && !stands(action)) &&
      turn.paused
    )
      afterAnswer(chat, turn);
  } else {
    chat.post({ type: "publish" });
  }
  chat.save();
  chat.wakeWaiters();
}
