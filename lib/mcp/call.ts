import type { Tool as McpTool } from "@modelcontextprotocol/client";
import type { JsonObject } from "../../schema/common.ts";
import type { Tool, ToolResult } from "../../schema/tools.ts";
import { parseExactJson } from "../text/exact-json.ts";
import { type Connection, NO_SDK_TIMEOUT } from "./connection.ts";
import { readResult } from "./result.ts";

export interface Call {
  tool: Tool;
  input: JsonObject;
  /** The same digit for digit, where `input` cannot be. */
  input_json?: string;
  signal: AbortSignal;
}

export async function callTool(
  connection: Connection,
  { tool, input, input_json, signal }: Call,
): Promise<ToolResult> {
  // Given a definition, the SDK lists nothing. It has no output schema, so nothing is compiled.
  const toolDefinition = { name: tool.server_name, inputSchema: tool.input_schema } as McpTool;
  const options = { signal, toolDefinition, timeout: NO_SDK_TIMEOUT };
  const exact = input_json ? (parseExactJson(input_json) as JsonObject) : input;
  const standIn = await connection.guard(
    connection.client.callTool({ name: tool.server_name, arguments: exact }, options),
  );
  return readResult(connection.takeResult(standIn));
}
