import type { CallStage, OpenCall, TurnState } from "../../../schema/chat-state.ts";
import { MAX_SHOWN_RESULT_BYTES } from "../../../schema/limits.ts";
import type { ToolResult } from "../../../schema/tools.ts";
import { excerpt } from "../excerpt.ts";
import type { LiveChat } from "../live-chat.ts";

export function failed(text: string): ToolResult {
  return { text, is_error: true };
}

/** For a call that was sent and never answered. The model must not take it to have done nothing. */
export function outcomeUnknown(reason: string): ToolResult {
  return failed(
    `${reason}. The outcome is unknown: the call may or may not have taken effect. Check before repeating it.`,
  );
}

export function isWaiting(
  call: OpenCall,
): call is OpenCall & { stage: "approval" | "tool_result" } {
  return "expires_at" in call;
}

export function setStage(turn: TurnState, id: string, stage: CallStage): void {
  turn.calls = turn.calls.map((call) => (call.id === id ? { id, ...stage } : call));
}

/** Gives an open call its one result. A long one is cut, and kept whole for `read_result`. */
export function recordResult(
  chat: LiveChat,
  turn: TurnState,
  callId: string,
  result: ToolResult,
): void {
  const id = chat.nextId();
  const whole = result.text.toWellFormed();
  const text = excerpt({ callId, text: whole, offset: 0, maxBytes: MAX_SHOWN_RESULT_BYTES });
  if (text !== whole) chat.transcript.keepFullText(id, whole);
  const files = chat.transcript.attach(id, result.attachments);
  const part = { type: "tool_result" as const, call_id: callId, text, is_error: result.is_error };
  chat.append({ id, role: "tool", parts: [part, ...files], run_id: turn.run.id });
  turn.calls = turn.calls.filter((call) => call.id !== callId);
  turn.recoveries = 0;
}

/** Closes the calls of a turn that is ending, so that the history stays valid. */
export function abandonCalls(chat: LiveChat, turn: TurnState): void {
  for (const { id, stage } of turn.calls) {
    const sent = stage === "started" || stage === "tool_result";
    const result = sent
      ? outcomeUnknown("The turn was interrupted during this call")
      : failed("The turn ended before this call was run.");
    recordResult(chat, turn, id, result);
  }
}
