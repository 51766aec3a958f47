// Sub-agents. Each is a chat of its own that lives as long as the turn that spawned it. All that
// passes between the two goes through their outboxes, in order.

import { isToolAllowed } from "../../../../lib/identity/tools.ts";
import type { AgentReport } from "../../../../lib/runtime/chat-api.ts";
import type { TurnState } from "../../../../schema/chat-state.ts";
import type { Rpc } from "../../core/access.ts";
import type { Chat } from "../../core/chat.ts";
import { filesOfTurn } from "../../core/files.ts";
import type { HookEvent } from "../../core/hooks.ts";
import { pendingActions, replyText } from "../../core/view.ts";
import type { TurnHooks } from "../../turn/parts.ts";
import type { Feature } from "../feature.ts";
import {
  agentsOf,
  allAgents,
  type OrderJob,
  orderJob,
  orderRunningAgents,
  relayOf,
  sendOrder,
  takeReport,
} from "./parent.ts";
import { spawnAgent, waitAgent } from "./tools.ts";

const TO_PARENT = "to_parent";

/** Tells a sub-agent's parent how its turn stands. */
function reportToParent(
  chat: Chat,
  turn: TurnState,
  outcome: AgentReport["outcome"],
  replyId: number | null = null,
): void {
  const { id: agent_id, parent_id, untrusted_sources } = chat.config;
  if (parent_id === null) return;
  const approvals = pendingActions(chat).map(
    ({ server: slug, question, message, schema, url, ...action }) => {
      const call = turn.calls.find(({ id }) => id === action.call_id);
      return {
        ...action,
        approvers: call?.stage === "approval" ? call.approvers : null,
        server: call && "server" in call ? call.server : undefined,
        asks:
          action.kind === "input" ? { server: slug, question, message, schema, url } : undefined,
      };
    },
  );
  const { error, usage } = chat.state;
  const result = {
    outcome,
    reply: replyText(chat, replyId),
    error,
    usage,
    approvals,
    untrusted_sources,
    files: filesOfTurn(chat, turn).files,
  };
  const report: AgentReport = { agent_id, serial: chat.nextId(), run_id: turn.run.id, ...result };
  chat.post({ type: TO_PARENT, parent_id, report });
}

function onEvent(chat: Chat, event: HookEvent): void {
  const { turn } = chat.state;
  switch (event.type) {
    case "turn_running":
      return reportToParent(chat, event.turn, "running");
    case "actions_changed":
      return reportToParent(chat, event.turn, "requires_action");
    case "turn_stopped":
      if (!turn) orderRunningAgents(chat, event.turn, { do: "interrupt" });
      return reportToParent(chat, event.turn, event.outcome, event.reply_id);
    case "configured":
      // A sub-agent never has more rights than its parent.
      if (turn && (event.changes.mode ?? "normal") !== "normal")
        orderRunningAgents(chat, turn, { do: "explore" });
      return;
    case "deleting":
      // A parent must not be left waiting, and sub-agents hold this chat's words too.
      for (const report of chat.outbox.waiting(TO_PARENT, 1)) event.leave(report, TO_PARENT);
      for (const id of allAgents(chat))
        event.leave(...orderJob(id, { actor: "" }, { do: "delete" }));
  }
}

const turnHooks: TurnHooks = {
  /** An assistant that may not spawn has nothing to wait for, unless this turn spawned before that. */
  withholds({ assistant, state }, { name }) {
    if (!assistant || name !== waitAgent.name || agentsOf(state).length > 0) return undefined;
    return isToolAllowed(assistant, spawnAgent.name) ? undefined : "assistant";
  },
};

export const agents: Feature = {
  tools: [spawnAgent, waitAgent],
  inReplay: { inChat: () => turnHooks },
  inChat: (chat) => ({
    ...turnHooks,
    onEvent: (event) => onEvent(chat, event),
    relayOf: (call) => relayOf(chat, call),
    jobs: {
      to_agent: (job: OrderJob) => sendOrder(chat, job),
      [TO_PARENT]: ({ parent_id, report }: { parent_id: string; report: AgentReport }) =>
        chat.env.CHAT.getByName(parent_id).hearFromAgent(report),
    },
  }),
};

export const agentsRpc: Rpc<"hearFromAgent"> = {
  async hearFromAgent(access, report) {
    const chat = await access.wake();
    if (chat) takeReport(chat, report);
  },
};
