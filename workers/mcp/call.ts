// What is the same about a tool in both eras.

import type { CallToolResult } from "@modelcontextprotocol/sdk/types.js";
import type { CallerContext } from "../../lib/http/route.ts";
import { errorResult, textResult } from "../../lib/mcp/serve.ts";
import { log } from "../../lib/runtime/log.ts";
import { Refusal } from "../../lib/runtime/refusal.ts";
import { redactorFor } from "../../lib/text/redact.ts";
import { readTrace } from "../../lib/traces/context.ts";
import type { JsonObject } from "../../schema/common.ts";
import type { McpTool } from "./tool.ts";

type Definition = Pick<McpTool, "title" | "description" | "annotations"> & {
  inputSchema: McpTool["input"];
  outputSchema: McpTool["output"];
};

export function definitionOf({
  title,
  description,
  input,
  output,
  annotations,
}: McpTool): Definition {
  return { title, description, inputSchema: input, outputSchema: output, annotations };
}

/** The header is about the HTTP request and `_meta` is about the call, so `_meta` comes first. */
export function traced(context: CallerContext, meta: JsonObject | undefined): CallerContext {
  const { settings, request, caller } = context;
  const trace = readTrace(settings, meta) ?? readTrace(settings, request.headers);
  return { ...context, caller: { ...caller, trace } };
}

export function resultOf(
  tool: McpTool,
  output: unknown,
): ReturnType<typeof textResult> & Pick<CallToolResult, "structuredContent"> {
  const structuredContent = tool.output.parse(output);
  return { ...textResult(JSON.stringify(structuredContent)), structuredContent };
}

/** A failure is a result, so that the model reads it. Only a refusal's words are meant for callers. */
export function failureOf(
  tool: McpTool,
  { settings }: CallerContext,
  error: unknown,
): ReturnType<typeof errorResult> {
  if (error instanceof Refusal) return errorResult(error.message);
  log("error", "MCP tool failed", { tool: tool.name, error: redactorFor(settings).error(error) });
  return errorResult("The call failed unexpectedly. The Worker's log has the detail.");
}
