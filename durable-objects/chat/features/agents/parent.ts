// A chat's side of its sub-agents: what it has ordered them to do, and what they have reported.

import { chatObject, chatSetup } from "../../../../lib/chat/client.ts";
import type { AgentReport } from "../../../../lib/runtime/chat-api.ts";
import type { Answer } from "../../../../lib/runtime/refusal.ts";
import type { Decision } from "../../../../schema/chat-requests.ts";
import type {
  AgentAction,
  Author,
  ChatSetup,
  OpenCall,
  TurnState,
} from "../../../../schema/chat-state.ts";
import type { Caller } from "../../../../schema/keys.ts";
import type { Input } from "../../../../schema/questions.ts";
import { noUsage, USAGE_FIELDS } from "../../../../schema/runs.ts";
import type { TraceContext } from "../../../../schema/traces.ts";
import type { Chat } from "../../core/chat.ts";
import type { Relay } from "../../core/hooks.ts";
import { moveOn } from "../../core/lifecycle.ts";
import { setStage } from "../../core/open-calls.ts";
import { publish } from "../../core/publish.ts";
import { markUntrusted } from "../../core/untrusted.ts";
import type { Store } from "../../store/store.ts";

const PREFIX = "agent/";

/** Each is harmless when it comes twice. */
type Order =
  | { do: "start"; setup: ChatSetup; task: string; trace?: TraceContext }
  | { do: "decide"; caller: Caller; decision: Decision }
  | { do: "answer"; caller: Caller; input: Input }
  | { do: "interrupt" | "explore" | "delete" };

export interface OrderJob extends Author {
  type: "to_agent";
  agent_id: string;
  order: Order;
}

export function orderJob(
  agent_id: string,
  { actor, key_hash }: Author,
  order: Order,
): [OrderJob, to: string] {
  return [{ type: "to_agent", agent_id, actor, key_hash, order }, `agent:${agent_id}`];
}

function postOrder(chat: Chat, agentId: string, turn: TurnState, order: Order): void {
  const [job, to] = orderJob(agentId, turn, order);
  chat.post(job, { to });
}

/** Only a 503 is retried. Any other refusal means that the sub-agent was deleted, or that the matter is settled. */
export async function sendOrder(chat: Chat, job: OrderJob): Promise<void> {
  const answer = await askAgent(chat, job);
  if ("refusal" in answer && answer.refusal.status === 503) throw new Error(answer.refusal.message);
}

function askAgent(
  { env, config }: Chat,
  { agent_id, actor, key_hash, order }: OrderJob,
): Promise<Answer<unknown>> {
  const caller = { owner: config.owner, actor, key_hash, role: "member" } as const;
  const agent = chatObject({ env, chatId: agent_id });
  switch (order.do) {
    case "start": {
      const receipt = { key: "spawn", request_hash: "" };
      const asker = { ...caller, trace: order.trace };
      // The order's own copies may be sealed under a key that has gone since.
      const setup = { ...order.setup, inline_servers: config.inline_servers };
      return agent.submit(asker, { setup, message: { text: order.task }, receipt });
    }
    case "decide":
      return agent.decide(order.caller, order.decision);
    case "answer":
      // The parent has found that they may be in its chat, which a sub-agent knows only by its owner.
      return agent.answer({ ...order.caller, owner: config.owner }, order.input);
    case "interrupt":
      return agent.interrupt(caller);
    case "explore":
      return agent.update(caller, { mode: "explore" });
    case "delete":
      return agent.remove(caller);
  }
}

/** A sub-agent's latest report, or null while it has made none. */
export function reportOf({ documents }: Store, agentId: string): AgentReport | null | undefined {
  return documents.get<AgentReport | null>(PREFIX + agentId);
}

export function allAgents({ documents }: Store): string[] {
  return documents.names(PREFIX).map((name) => name.slice(PREFIX.length));
}

export function agentsOf(turn: TurnState): string[] {
  return Object.values(turn.agents ?? {});
}

export function runningAgents(store: Store, turn: TurnState): string[] {
  return agentsOf(turn).filter((id) =>
    ["running", "requires_action"].includes(reportOf(store, id)?.outcome ?? "running"),
  );
}

export function orderRunningAgents(chat: Chat, turn: TurnState, order: Order): void {
  for (const id of runningAgents(chat, turn)) postOrder(chat, id, turn, order);
}

/** A sub-agent has its parent's author, servers and guards, and no channel or caller function. */
export function spawn(
  chat: Chat,
  turn: TurnState,
  {
    id,
    callId,
    task,
    explore,
    trace,
  }: { id: string; callId: string; task: string; explore: boolean; trace?: TraceContext },
): void {
  const { config } = chat;
  const mode = explore || chat.effective.mode !== "normal" ? "explore" : "normal";
  const setup = chatSetup({
    ...config,
    title: null,
    tools: [],
    channels: {},
    mode,
    parent_id: config.id,
  });
  if (chat.state.first_readable_file) setup.parent_has_files = true;
  chat.commit(() => {
    chat.documents.put(PREFIX + id, null);
    turn.agents = { ...turn.agents, [callId]: id };
    // The turn may end before the first report, which brings the id of the sub-agent's run.
    const { summary } = turn.run;
    const started = { chat_id: id, run_id: "", outcome: "running", usage: noUsage() };
    summary.agents = [...(summary.agents ?? []), started];
    postOrder(chat, id, turn, { do: "start", setup, task, trace });
  });
}

/** Lets the calls that stood in for approvals which are now settled go back to waiting for their agents. */
function releaseCalls(
  chat: Chat,
  turn: TurnState,
  isSettled: (action: AgentAction) => boolean,
): boolean {
  const settled = turn.calls.filter(
    (call) => "agent" in call && call.agent && isSettled(call.agent),
  );
  for (const { id } of settled) setStage(chat, turn, id, { stage: "new" });
  return settled.length > 0;
}

/** A call of `wait_agent` stands in for a sub-agent's approval or question, so that people answer in one chat. */
export function relayOf(chat: Chat, call: OpenCall): Relay | undefined {
  const { turn } = chat.state;
  if (!turn || !("agent" in call) || !call.agent) return undefined;
  const { agent_id, call_id, name, input, input_json, server, asks } = call.agent;
  return {
    action: { call_id: `${agent_id}-${call_id}`, name, input, input_json, ...asks },
    server,
    answer(given) {
      // Without an answer, the sub-agent's own timer denies the call.
      if (given) {
        const { caller } = given;
        const order: Order =
          "input" in given
            ? { do: "answer", caller, input: { ...given.input, call_id, question: asks?.question } }
            : { do: "decide", caller, decision: { call_id, decision: given.decision } };
        postOrder(chat, agent_id, turn, order);
      }
      // One answer may settle others, so none is offered again until the sub-agent has said which stand.
      const report = reportOf(chat, agent_id);
      if (report) chat.documents.put(PREFIX + agent_id, { ...report, approvals: [] });
      releaseCalls(chat, turn, (action) => action.agent_id === agent_id);
    },
  };
}

/** A report holds totals, so one that comes twice adds nothing. */
export function takeReport(chat: Chat, report: AgentReport): void {
  const { agent_id: chat_id, run_id, outcome, usage } = report;
  const earlier = reportOf(chat, chat_id);
  if (earlier === undefined || (earlier && earlier.serial >= report.serial)) return;
  chat.commit(({ turn, usage: total }) => {
    for (const name of USAGE_FIELDS) total[name] += usage[name] - (earlier?.usage[name] ?? 0);
    chat.documents.put(PREFIX + chat_id, report);
    markUntrusted(chat, report.untrusted_sources);
    if (!turn || !agentsOf(turn).includes(chat_id)) return publish(chat);

    const { summary } = turn.run;
    const agents = summary.agents ?? [];
    const index = agents.findIndex((agent) => agent.chat_id === chat_id);
    summary.agents = agents.toSpliced(index < 0 ? agents.length : index, 1, {
      chat_id,
      run_id,
      outcome,
      usage,
    });
    // Someone may have answered in the sub-agent's own chat.
    const isSettled = ({ agent_id, call_id, asks }: AgentAction): boolean =>
      agent_id === chat_id &&
      !report.approvals.some(
        (each) => each.call_id === call_id && each.asks?.question === asks?.question,
      );
    if (releaseCalls(chat, turn, isSettled) && turn.requires_action) moveOn(chat, turn);
  });
  chat.wakeWaiters();
}
