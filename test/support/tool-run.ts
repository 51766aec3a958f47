import { makeRunId } from "../../lib/crypto/ids.ts";
import { noUsage, type Run, type Span } from "../../schema/runs.ts";

const usage = { ...noUsage(), input_tokens: 100, output_tokens: 10 };

export function modelSpan(name: string): Span {
  return { kind: "model", name, start_ms: 0, duration_ms: 400, status: "ok", usage };
}

/** A whole run of two steps, with a call to `wiki`. It also had the server `jira`. */
export function toolRun(time: number, changes: Partial<Run> = {}): Run {
  const listing = { source: "admin", outcome: "connected", duration_ms: time % 997 } as const;
  const call = { kind: "tool", name: "wiki__find", server: "wiki", status: "ok" } as const;
  return {
    id: makeRunId(time, "abc", 0),
    chat_id: "abc",
    owner: "ada",
    actor: "key:ada",
    assistant: null,
    assistant_version: null,
    kind: "chat_turn",
    status: "completed",
    model: "openai/m",
    started_at: new Date(time).toISOString(),
    duration_ms: 1000,
    summary: {
      first_message: "Où est le café?",
      step_count: 2,
      ...noUsage(),
      input_tokens: 200,
      output_tokens: 20,
      mcp_connect: ["wiki", "jira"].map((slug) => {
        return { slug, ...listing, waited_ms: 0, tool_count: 7, cached: true };
      }),
      mcp_connect_dropped: 0,
      withheld_tools: [{ name: "jira__close", source: "admin", server: "jira", reason: "mode" }],
      withheld_tools_dropped: 0,
      timeline_dropped: 0,
    },
    timeline: [
      modelSpan("openai/m"),
      { ...call, start_ms: 400, duration_ms: 200, call_id: `call_${time}` },
      { ...modelSpan("openai/m"), start_ms: 600 },
    ],
    ...changes,
  };
}
