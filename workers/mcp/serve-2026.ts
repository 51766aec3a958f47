import type { InputRequiredResult } from "@modelcontextprotocol/server";
import type { CallerContext } from "../../lib/http/route.ts";
import { VERSION } from "../../lib/runtime/version.ts";
import { roundOf } from "../../schema/mcp-2026.ts";
import { definitionOf, failureOf, resultOf, traced } from "./call.ts";
import { runAndAsk } from "./questions.ts";
import type { McpTool } from "./tool.ts";

/** The library checks no token, `Origin` or `Host`, so all of that comes before this. */
export async function serve2026(
  context: CallerContext,
  { tools, parsedBody, mayWrite }: { tools: McpTool[]; parsedBody: unknown; mayWrite: boolean },
): Promise<Response> {
  const { createMcpHandler, McpServer } = await import("./sdk-2026.ts");
  const server = new McpServer(
    { name: "dunlin", version: VERSION },
    { capabilities: { tools: { listChanged: false } } },
  );
  for (const tool of tools) {
    server.registerTool(tool.name, definitionOf(tool), async (input, { mcpReq }) => {
      const inTrace = traced(context, mcpReq._meta);
      try {
        if (!tool.awaitsTurn || !mayWrite) return resultOf(tool, await tool.run(inTrace, input));
        const { reply, question } = await runAndAsk(inTrace, { tool, input }, roundOf(mcpReq));
        return (question as InputRequiredResult | undefined) ?? resultOf(tool, reply);
      } catch (error) {
        return failureOf(tool, context, error);
      }
    });
  }
  const handler = createMcpHandler(() => server, { legacy: "reject" });
  return handler.fetch(context.request, { parsedBody });
}
