import { fanOut } from "../../../lib/async/fan-out.ts";
import type { CallStage, OpenCall } from "../../../schema/chat-state.ts";
import { APPROVAL_TIMEOUT_MS, MAX_CALLS_IN_FLIGHT } from "../../../schema/limits.ts";
import type { ToolCallPart } from "../../../schema/messages.ts";
import type { Tool, ToolResult } from "../../../schema/tools.ts";
import { builtinCallee } from "../builtin/index.ts";
import { modeAllows, modeNotice } from "../modes.ts";
import { endSpan, startSpan } from "../run.ts";
import { needsApproval } from "../tools/approval.ts";
import type { Callee } from "../tools/callee.ts";
import { activate } from "../tools/search.ts";
import { latestCalls } from "../view.ts";
import { failed, isWaiting, outcomeUnknown, recordResult, setStage } from "./results.ts";
import type { Turn } from "./turn.ts";

async function findCallee(turn: Turn, tool: Tool, callId: string): Promise<Callee | null> {
  if (tool.source === "builtin") return builtinCallee(turn, tool, callId);
  return tool.source === "internal" ? turn.internal.callee(tool) : turn.remote.callee(tool);
}

/** Stores the call as started, sends it, and returns what came of it. */
async function send(
  turn: Turn,
  callee: Callee,
  tool: Tool,
  call: ToolCallPart,
): Promise<ToolResult | CallStage> {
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
  activate(turn, [tool.name]);
  chat.save();

  const outcome = await callee.call({
    tool,
    input: call.input,
    input_json: call.input_json,
    signal: turn.signal,
  });
  if ("stage" in outcome) {
    endSpan(run, span);
    return outcome;
  }
  const { result, timedOut } = outcome;
  if (result.is_error)
    endSpan(run, span, {
      status: timedOut ? "timeout" : "error",
      error: chat.redactor.error(result.text),
    });
  else endSpan(run, span);
  return result;
}

/** Returns the call's result, or the stage in which it must wait for someone. */
async function attempt(
  turn: Turn,
  open: OpenCall,
  call: ToolCallPart,
  tool: Tool | undefined,
): Promise<ToolResult | CallStage> {
  const { config, settings } = turn.chat;
  const callee = tool && tool.source !== "caller" ? await findCallee(turn, tool, open.id) : null;
  turn.signal.throwIfAborted();
  const allowed = tool && modeAllows(config.mode, tool);

  if (open.stage === "started") {
    // It was sent before a restart. Only a harmless call is sent again, and only to the same server.
    const repeat =
      allowed &&
      open.repeatable &&
      callee?.identity === open.server &&
      (tool.read_only || tool.idempotent);
    return repeat
      ? send(turn, callee, tool, call)
      : outcomeUnknown("The chat was restarted during this call");
  }
  if (!allowed) {
    return failed(
      `The call was not run: there is no tool named ${call.name} in this chat now. ${modeNotice(config.mode) ?? ""}`.trim(),
    );
  }
  if (tool.source === "caller")
    return { stage: "tool_result", expires_at: Date.now() + settings.CALLER_TOOL_TIMEOUT_MS };
  if (!callee)
    return failed(`The call was not run: ${call.name} is no longer available to this user.`);

  const approved = open.stage === "approved" && open.server === callee.identity;
  if (approved || !needsApproval(turn, callee, tool)) return send(turn, callee, tool, call);
  return {
    stage: "approval",
    server: callee.identity,
    approvers: callee.approvers,
    expires_at: Date.now() + APPROVAL_TIMEOUT_MS,
  };
}

/** Runs the open calls, a few at a time. Those that are open afterwards wait for someone. */
export async function runToolCalls(turn: Turn, tools: readonly Tool[]): Promise<void> {
  const { chat, state } = turn;
  const calls = latestCalls(chat);
  const ready = state.calls.filter((call) => !isWaiting(call));
  const settle = async (open: OpenCall): Promise<void> => {
    const call = calls.get(open.id);
    if (!call) throw new Error(`The open call ${open.id} is not in the transcript`);
    const tool = tools.find(({ name }) => name === call.name);
    const result = await attempt(turn, open, call, tool);
    turn.signal.throwIfAborted();
    if ("stage" in result) setStage(state, open.id, result);
    else recordResult(chat, state, open.id, result);
    chat.save();
  };
  await fanOut(ready, settle, MAX_CALLS_IN_FLIGHT);
}
