import * as z from "zod";
import { waitAtMost } from "../../../../lib/async/deadline.ts";
import { randomChatId } from "../../../../lib/crypto/ids.ts";
import { answered, failed } from "../../../../lib/tools/results.ts";
import { MAX_AGENTS_AT_ONCE, MAX_AGENTS_PER_TURN } from "../../../../schema/limits.ts";
import { goOnOrPark } from "../../core/parking.ts";
import type { Store } from "../../store/store.ts";
import type { BuiltinTool } from "../../tools/builtin.ts";
import type { Turn } from "../../turn/turn.ts";
import { collectFiles } from "./files.ts";
import { agentsOf, reportOf, runningAgents, spawn } from "./parent.ts";

const RECHECK_MS = 60_000;

/** Sub-agents go one level deep. */
function isParent({ chat }: Turn): boolean {
  return chat.config.parent_id === null;
}

const Spawn = z.object({
  task: z.string().trim().min(1).describe("It sees nothing else of this chat"),
  explore: z.boolean().optional().describe("True gives it no MCP tools"),
});

export const spawnAgent: BuiltinTool<z.infer<typeof Spawn>> = {
  name: "spawn_agent",
  description:
    "Starts a sub-agent on a large, separate task. Call wait_agent next, as ending your turn stops it.",
  input: Spawn,
  read_only: false,
  idempotent: true,
  applies: isParent,
  details: (_others, { chat }) =>
    chat.state.first_readable_file ? "It can read this chat's files, if the task names them." : "",

  run({ task, explore = false }, { turn: { chat, state }, callId, trace }) {
    // A call that is repeated after a restart finds its sub-agent, and spawns no twin.
    let id = state.agents?.[callId];
    if (id === undefined) {
      if (runningAgents(chat, state).length >= MAX_AGENTS_AT_ONCE)
        return failed(`${MAX_AGENTS_AT_ONCE} sub-agents are running already. Wait for one first.`);
      if (agentsOf(state).length >= MAX_AGENTS_PER_TURN)
        return failed(`One turn may start ${MAX_AGENTS_PER_TURN} sub-agents.`);
      id = randomChatId();
      spawn(chat, state, { id, callId, task, explore, trace });
    }
    return answered(`Started the sub-agent ${id}.`);
  },
};

function describeEnd(chat: Store, id: string): string {
  const report = reportOf(chat, id);
  if (report?.outcome === "completed")
    return `The sub-agent ${id} answered:\n${report.reply ?? ""}`;
  return report?.error
    ? `The sub-agent ${id} failed: ${report.error.message}`
    : `The sub-agent ${id} was interrupted.`;
}

const Wait = z.object({
  agent_ids: z.array(z.string()).optional().describe("Leave out for all of this turn's"),
});

export const waitAgent: BuiltinTool<z.infer<typeof Wait>> = {
  name: "wait_agent",
  description: "Waits for sub-agents, and returns their answers.",
  input: Wait,
  read_only: true,
  is_follow_up: true,
  applies: isParent,

  async run({ agent_ids }, { turn }) {
    const { chat, state, signal } = turn;
    const ids = agent_ids?.length ? agent_ids : agentsOf(state);
    const unknown = ids.find((id) => reportOf(chat, id) === undefined);
    if (unknown !== undefined || ids.length === 0) return failed("There is no such sub-agent.");

    while (runningAgents(chat, state).some((id) => ids.includes(id))) {
      const [action] = agentsOf(state).flatMap(
        (agent_id) =>
          reportOf(chat, agent_id)?.approvals.map((each) => ({ ...each, agent_id })) ?? [],
      );
      if (action) {
        const { kind, untrusted_sources: _, approvers, expires_at, ...agent } = action;
        const wait = { server: "builtin", expires_at: Date.parse(expires_at), agent };
        return kind === "input"
          ? { stage: "input", ...wait }
          : { stage: "approval", approvers, ...wait };
      }
      const change = chat.nextChange();
      // Its sub-agents are parked too, and it must not stay awake for them.
      await goOnOrPark(chat);
      await waitAtMost(RECHECK_MS, change, chat.clock);
      signal.throwIfAborted();
    }
    const { written, notes } = await collectFiles(turn, ids);
    const text = [...ids.map((id) => describeEnd(chat, id)), ...notes].join("\n\n");
    return { ...answered(text), written };
  },
};
