import { ProtocolError } from "@modelcontextprotocol/client";
import { DeadlineError } from "../../../lib/async/deadline.ts";
import type { Call } from "../../../lib/mcp/call.ts";
import { explainMcpError, wasRefused } from "../../../lib/mcp/errors.ts";
import { OversizedError } from "../../../lib/mcp/fetch.ts";
import type { Redactor } from "../../../lib/text/redact.ts";
import type { CallStage } from "../../../schema/chat-state.ts";
import type { Approval } from "../../../schema/servers.ts";
import type { ToolResult } from "../../../schema/tools.ts";
import { failed, outcomeUnknown } from "../turn/results.ts";

export interface CallOutcome {
  result: ToolResult;
  timedOut?: boolean;
}

/** Whatever answers a tool's calls, whichever source the tool is from. */
export interface Callee {
  /** Changes when the same tool name comes to mean another server or credential. */
  identity: string;
  approval: Approval;
  approvers: string[] | null;
  /** A failure is a result for the model. A stage says that the call must wait for someone. */
  call(call: Call): Promise<CallOutcome | CallStage>;
}

/** Tells the model what is known of a call that was sent and brought no result. */
export function explainFailedCall(error: unknown, redactor: Redactor): CallOutcome {
  const reason = explainMcpError(error, redactor);
  if (error instanceof OversizedError)
    return {
      result: failed(`${reason}. The call ran, but its result was not kept. Ask for less.`),
    };
  if (error instanceof ProtocolError || wasRefused(error)) return { result: failed(reason) };
  return {
    result: outcomeUnknown(reason.replace(/\.$/, "")),
    timedOut: error instanceof DeadlineError,
  };
}
