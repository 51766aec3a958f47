import { setImmediate } from "node:timers/promises";
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import {
  CallToolRequestSchema,
  type CallToolResult,
  ErrorCode,
  ListToolsRequestSchema,
  McpError,
  type Tool,
} from "@modelcontextprotocol/sdk/types.js";
import { waitAtMost } from "../../lib/async/deadline.ts";
import { VERSION } from "../../lib/runtime/version.ts";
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
  readonly #answering = new Set<Promise<unknown>>();
  #listed = false;

  constructor() {
    this.mcp.setRequestHandler(ListToolsRequestSchema, () => this.#track(this.#list()));
    this.mcp.setRequestHandler(CallToolRequestSchema, ({ params }, { signal }) =>
      this.#track(this.#call(params.name, params.arguments ?? {}, signal)),
    );
  }

  has(name: string): boolean {
    return this.#tools.has(name);
  }

  offer(tools: OfferedTool[]): void {
    for (const tool of tools) this.#tools.set(tool.definition.name, tool);
    // It can fail only because the client has gone.
    if (this.#listed && tools.length > 0) this.mcp.sendToolListChanged().catch(() => {});
  }

  /** Waits at most `ms` for the answers that are owed, as to a script that pipes in its requests. */
  async finish(ms: number): Promise<void> {
    // The SDK takes some ticks to start a handler, and again to write its answer.
    await setImmediate();
    await waitAtMost(ms, Promise.allSettled(this.#answering));
    await setImmediate();
  }

  #track<T>(answer: Promise<T>): Promise<T> {
    this.#answering.add(answer);
    return answer.finally(() => this.#answering.delete(answer));
  }

  async #list(): Promise<{ tools: Tool[] }> {
    await waitAtMost(LISTING_WAIT_MS, this.ready);
    this.#listed = true;
    return { tools: Array.from(this.#tools.values(), (tool) => tool.definition) };
  }

  async #call(name: string, input: JsonObject, signal: AbortSignal): Promise<CallToolResult> {
    if (!this.has(name)) await waitAtMost(LISTING_WAIT_MS, this.ready);
    const tool = this.#tools.get(name);
    if (!tool) throw new McpError(ErrorCode.InvalidParams, `There is no tool named ${name}.`);
    return tool.call(input, signal);
  }
}
