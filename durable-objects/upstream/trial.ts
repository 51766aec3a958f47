import { ProtocolError } from "@modelcontextprotocol/client";
import { DeadlineError, withDeadline } from "../../lib/async/deadline.ts";
import { callTool } from "../../lib/mcp/call.ts";
import { type Connected, connect, endSession } from "../../lib/mcp/connect.ts";
import { type Endpoint, openEndpoint } from "../../lib/mcp/endpoint.ts";
import { explainMcpError, NeedsAuthError, wasRefused } from "../../lib/mcp/errors.ts";
import { OversizedError } from "../../lib/mcp/fetch.ts";
import { type Env, settingsOf } from "../../lib/runtime/env.ts";
import type { CallReport, Trial } from "../../lib/runtime/upstream-api.ts";
import { decodedSize } from "../../lib/text/base64.ts";
import { redactorFor } from "../../lib/text/redact.ts";
import { cutToBytes } from "../../lib/text/text.ts";
import { MAX_SHOWN_RESULT_BYTES } from "../../schema/limits.ts";
import type { Target, TriedTool } from "../../schema/servers.ts";
import type { ToolResult } from "../../schema/tools.ts";

interface Outcome {
  result: ToolResult;
  outcome: CallReport["outcome"];
}

function failure(outcome: CallReport["outcome"], text: string): Outcome {
  return { outcome, result: { text, is_error: true } };
}

async function attempt(
  env: Env,
  target: Target,
  { tool, input, identity, known }: Trial,
): Promise<Outcome> {
  const settings = settingsOf(env);
  let endpoint: Endpoint | undefined;
  let line: Connected | undefined;
  try {
    const opened = (endpoint = await openEndpoint(env, target, identity));
    const connectBudget = { ms: settings.MCP_CONNECT_TIMEOUT_MS, what: "Connecting" };
    line = await withDeadline(connectBudget, (signal) => connect(opened, known, signal));
    const { connection } = line;
    const offered = { ...tool, source: target.source, server: target.slug, server_name: tool.name };
    const budget = { ms: target.call_timeout_ms ?? settings.MCP_CALL_TIMEOUT_MS, what: "The call" };
    const result = await withDeadline(budget, (signal) =>
      callTool(connection, { tool: offered, input, signal }),
    );
    return { outcome: "answered", result: opened.redactor.json(result) };
  } catch (error) {
    const reason = explainMcpError(error, endpoint?.redactor ?? redactorFor(settings));
    if (error instanceof NeedsAuthError)
      return failure("needs_auth", `The call was not made: ${reason}`);
    if (!line) return failure("unreachable", `The call was not made: ${reason}`);
    if (error instanceof ProtocolError || error instanceof OversizedError || wasRefused(error))
      return failure("answered", reason);
    const outcome = error instanceof DeadlineError ? "timeout" : "unreachable";
    return failure(outcome, `${reason}. The tool may have run all the same.`);
  } finally {
    line?.connection.close();
    // Not awaited: a server that ignored the call may ignore the goodbye too.
    if (endpoint && line) void endSession(endpoint, line.protocol);
  }
}

/** Calls a tool once, in a session of its own and within a chat's budgets. It never throws. */
export async function runTrial(
  env: Env,
  target: Target,
  trial: Trial,
): Promise<{ tried: TriedTool; report: CallReport }> {
  const startedAt = Date.now();
  const { outcome, result } = await attempt(env, target, trial);
  const duration_ms = Date.now() - startedAt;
  const text = cutToBytes(result.text, MAX_SHOWN_RESULT_BYTES);
  const attachments = (result.attachments ?? []).map(({ media_type, data }) => ({
    media_type,
    bytes: decodedSize(data),
  }));
  const { is_error } = result;
  return {
    tried: { text, is_error, truncated: text !== result.text, attachments, duration_ms },
    report: { tool: trial.tool.name, outcome, duration_ms, error: is_error ? text : undefined },
  };
}
