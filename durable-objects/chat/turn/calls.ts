import type { OpenCall } from "../../../schema/chat-state.ts";
import { APPROVAL_TIMEOUT_MS, MAX_CALLS_IN_FLIGHT } from "../../../schema/limits.ts";
import type { ToolCallPart } from "../../../schema/messages.ts";
import type { Tool, ToolResult } from "../../../schema/tools.ts";
import { builtinCallee } from "../builtin/index.ts";
import { endSpan, startSpan } from "../run.ts";
import { needsApproval } from "../tools/approval.ts";
import type { Callee } from "../tools/callee.ts";
import { latestCalls } from "../view.ts";
import { failed, outcomeUnknown, recordResult, setStage } from "./results.ts";
import type { Turn } from "./turn.ts";

async function findCallee(turn: Turn, tool: Tool): Promise<Callee | null> {
  if (tool.source === "builtin") return builtinCallee(turn);
  return tool.source === "internal" ? turn.internal.callee(tool) : turn.remote.callee(tool);
}

/** Stores the call as started, sends it, and returns what came of it. */
async function send(
  turn: Turn,
  callee: Callee,
  tool: Tool,
  call: ToolCallPart,
): Promise<ToolResult> {
  const { chat, state, run } = turn;
  const { source, server } = tool;
  const step = run.summary.step_count;
  const span = startSpan(run, {
    kind: "tool",
    name: tool.name,
    step,
    call_id: call.id,
    source,
    server: server ?? undefined,
  });
  setStage(state, call.id, {
    stage: "started",
    server: callee.identity,
    repeatable: tool.read_only || tool.idempotent,
  });
  chat.save();

  const { result, timedOut } = await callee.call({ tool, input: call.input, signal: turn.signal });
  if (result.is_error)
    endSpan(run, span, {
      status: timedOut ? "timeout" : "error",
      error: chat.redactor.error(result.text),
    });
  else endSpan(run, span);
  return result;
}

/** Returns the call's result, or null where it has been set to wait for someone. */
async function attempt(
  turn: Turn,
  open: OpenCall,
  call: ToolCallPart,
  tool: Tool | undefined,
): Promise<ToolResult | null> {
  const { chat, state } = turn;
  if (tool?.source === "caller" && open.stage === "new") {
    setStage(state, open.id, {
      stage: "tool_result",
      expires_at: Date.now() + chat.settings.CALLER_TOOL_TIMEOUT_MS,
    });
    return null;
  }
  const callee = tool && (await findCallee(turn, tool));
  turn.signal.throwIfAborted();

  if (open.stage === "started") {
    // It was sent before a restart. Only a harmless call is sent again, and only to the same server.
    const repeat =
      open.repeatable && callee?.identity === open.server && (tool?.read_only || tool?.idempotent);
    return repeat
      ? send(turn, callee, tool, call)
      : outcomeUnknown("The chat was restarted during this call");
  }
  if (!tool)
    return failed(`The call was not run: there is no tool named ${call.name} in this chat now.`);
  if (!callee)
    return failed(`The call was not run: ${call.name} is no longer available to this user.`);

  const approved = open.stage === "approved" && open.server === callee.identity;
  if (approved || !needsApproval(turn, callee, tool)) return send(turn, callee, tool, call);
  const { identity: server, approvers } = callee;
  setStage(state, open.id, {
    stage: "approval",
    server,
    approvers,
    expires_at: Date.now() + APPROVAL_TIMEOUT_MS,
  });
  return null;
}

/** Runs the open calls, a few at a time. Those that are open afterwards wait for someone. */
export async function runToolCalls(turn: Turn, tools: readonly Tool[]): Promise<void> {
  const { chat, state } = turn;
  const calls = latestCalls(chat);
  const remaining = state.calls.values();

  const work = async (): Promise<void> => {
    for (const open of remaining) {
      const call = calls.get(open.id);
      if (!call) throw new Error(`The open call ${open.id} is not in the transcript`);
      const result = await attempt(
        turn,
        open,
        call,
        tools.find(({ name }) => name === call.name),
      );
      turn.signal.throwIfAborted();
      if (!result) continue;
      recordResult(chat, state, open.id, result);
      chat.save();
    }
  };
  await Promise.all(Array.from({ length: MAX_CALLS_IN_FLIGHT }, work));
}
