import { chatSetup } from "../../../lib/chats.ts";
import type { AgentReport } from "../../../lib/interfaces/chat-api.ts";
import type { AgentAction, TurnState } from "../../../schema/chat-state.ts";
import { addUsage, noUsage, Usage } from "../../../schema/runs.ts";
import { afterAnswer } from "../commands/actions.ts";
import type { LiveChat } from "../live-chat.ts";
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
  return agentsOf(turn).filter(
    (id) => (reportOf(chat, id)?.outcome ?? "requires_action") === "requires_action",
  );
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

export function interruptAgents(chat: LiveChat, turn: TurnState): void {
  for (const agent_id of runningAgents(chat, turn))
    chat.post({ type: "to_agent", agent_id, actor: turn.actor, order: { do: "interrupt" } });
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

/** Lets the calls that stood in for a sub-agent's approval go back to waiting for the sub-agent. */
export function releaseAgentAction(
  chat: LiveChat,
  turn: TurnState,
  { agent_id, call_id }: AgentAction,
): void {
  const report = reportOf(chat, agent_id);
  if (report)
    chat.documents.put(PREFIX + agent_id, {
      ...report,
      approvals: report.approvals.filter((approval) => approval.call_id !== call_id),
    });
  for (const call of turn.calls) {
    if (
      call.stage === "approval" &&
      call.agent?.agent_id === agent_id &&
      call.agent.call_id === call_id
    )
      setStage(turn, call.id, { stage: "new" });
  }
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
    const { summary } = turn.run;
    const { agent_id: chat_id, run_id, outcome, usage } = report;
    summary.agents = [
      ...(summary.agents ?? []).filter((agent) => agent.chat_id !== chat_id),
      { chat_id, run_id, outcome, usage },
    ];
    // Someone may have answered in the sub-agent's own chat.
    const settled = turn.calls
      .flatMap((call) =>
        call.stage === "approval" && call.agent?.agent_id === chat_id ? call.agent : [],
      )
      .filter(({ call_id }) => !report.approvals.some((approval) => approval.call_id === call_id));
    for (const action of settled) releaseAgentAction(chat, turn, action);
    if (settled.length > 0 && turn.paused) afterAnswer(chat, turn);
  } else {
    chat.post({ type: "publish" });
  }
  chat.save();
  chat.wakeWaiters();
}
