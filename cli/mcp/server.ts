import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import {
  CallToolRequestSchema,
  type CallToolResult,
  ErrorCode,
  ListToolsRequestSchema,
  McpError,
  type Tool,
} from "@modelcontextprotocol/sdk/types.js";
import { waitAtMost } from "../../lib/deadline.ts";
import { VERSION } from "../../lib/version.ts";
import type { JsonObject } from "../../schema/common.ts";

/** Keeps a silent deployment from holding up the agent's start. */
const LISTING_WAIT_MS = 5000;

export interface OfferedTool {
  definition: Tool;
  call(input: JsonObject, signal: AbortSignal): Promise<CallToolResult>;
}

/**
 * An MCP server whose tools may arrive after it has started. It is the SDK's low-level one, since
 * the deployment's definitions are passed on as they are, in JSON Schema.
 */
export class ToolServer {
  readonly mcp = new Server(
    { name: "dunlin", version: VERSION },
    { capabilities: { tools: { listChanged: true } } },
  );
  /** Settles once the tools are all there, or waiting for the rest is no use. */
  ready: Promise<unknown> = Promise.resolve();
  readonly #tools = new Map<string, OfferedTool>();
  #listed = false;

  constructor() {
    this.mcp.setRequestHandler(ListToolsRequestSchema, async () => {
      await waitAtMost(LISTING_WAIT_MS, this.ready);
      this.#listed = true;
      return { tools: Array.from(this.#tools.values(), (tool) => tool.definition) };
    });
    this.mcp.setRequestHandler(CallToolRequestSchema, async ({ params }, { signal }) => {
      if (!this.#tools.has(params.name)) await waitAtMost(LISTING_WAIT_MS, this.ready);
      const tool = this.#tools.get(params.name);
      if (!tool)
        throw new McpError(ErrorCode.InvalidParams, `There is no tool named ${params.name}.`);
      return tool.call(params.arguments ?? {}, signal);
    });
  }

  has(name: string): boolean {
    return this.#tools.has(name);
  }

  offer(tools: OfferedTool[]): void {
    for (const tool of tools) this.#tools.set(tool.definition.name, tool);
    // It can fail only because the client has gone.
    if (this.#listed && tools.length > 0) this.mcp.sendToolListChanged().catch(() => {});
  }
}
