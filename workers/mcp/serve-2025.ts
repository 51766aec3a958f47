import { WebStandardStreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js";
import type { CallerContext } from "../../lib/http/route.ts";
import { createMcpServer } from "../../lib/mcp/serve.ts";
import { definitionOf, failureOf, resultOf, traced } from "./call.ts";
import type { McpTool } from "./tool.ts";

/** It asks no questions. In these revisions they need a session, in which the answer comes back. */
export async function serve2025(
  context: CallerContext,
  { tools, parsedBody }: { tools: McpTool[]; parsedBody: unknown },
): Promise<Response> {
  const server = createMcpServer("dunlin");
  for (const tool of tools) {
    server.registerTool(tool.name, definitionOf(tool), async (input, { _meta }) => {
      try {
        return resultOf(tool, await tool.run(traced(context, _meta), input));
      } catch (error) {
        return failureOf(tool, context, error);
      }
    });
  }
  // The SDK would promise notices of changed tools, which need a session.
  server.server.registerCapabilities({ tools: { listChanged: false } });
  const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
  await server.connect(transport);

  // The answer is always JSON, so a client need not accept an event stream as the SDK demands.
  const { url, method } = context.request;
  const headers = new Headers(context.request.headers);
  headers.set("accept", "application/json, text/event-stream");
  return transport.handleRequest(new Request(url, { method, headers }), { parsedBody });
}
