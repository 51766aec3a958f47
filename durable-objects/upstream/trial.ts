import { Session } from "../../lib/mcp/session.ts";
import type { Env } from "../../lib/runtime/env.ts";
import type { CallReport, Trial } from "../../lib/runtime/upstream-api.ts";
import { decodedSize } from "../../lib/text/base64.ts";
import { cutToBytes } from "../../lib/text/text.ts";
import { MAX_SHOWN_RESULT_BYTES } from "../../schema/limits.ts";
import type { Target, TriedTool } from "../../schema/servers.ts";

/** Calls a tool once for an admin, in a session of its own and within a chat's budgets. */
export async function runTrial(
  env: Env,
  target: Target,
  { tool, input, identity, known }: Trial,
): Promise<{ tried: TriedTool; report: CallReport }> {
  const startedAt = Date.now();
  const session = new Session({ env, target, identity, known });
  const offered = { ...tool, source: target.source, server: target.slug, server_name: tool.name };
  const { outcome, result } = await session.call({
    tool: offered,
    input,
    signal: new AbortController().signal,
  });
  // Not awaited: a server that ignored the call may ignore the goodbye too.
  void session.end();

  const duration_ms = Date.now() - startedAt;
  const text = cutToBytes(result.text, MAX_SHOWN_RESULT_BYTES);
  const attachments = (result.attachments ?? []).map(({ media_type, data }) => ({
    media_type,
    bytes: decodedSize(data),
  }));
  const { is_error } = result;
  return {
    tried: { text, is_error, truncated: text !== result.text, attachments, duration_ms },
    report: { tool: tool.name, outcome, duration_ms, error: is_error ? text : undefined },
  };
}
