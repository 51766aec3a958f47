import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { CfWorkerJsonSchemaValidator } from "@modelcontextprotocol/sdk/validation/cfworker";
import { VERSION } from "../version.ts";

/** An `McpServer` that runs in workerd, which forbids the code that the default validator generates. */
export function createMcpServer(name: string): McpServer {
  return new McpServer(
    { name, version: VERSION },
    { jsonSchemaValidator: new CfWorkerJsonSchemaValidator() },
  );
}

export function textResult(text: string): { content: [{ type: "text"; text: string }] } {
  return { content: [{ type: "text", text }] };
}

export function errorResult(text: string): ReturnType<typeof textResult> & { isError: true } {
  return { ...textResult(text), isError: true };
}
