import { parseJsonBody, readText } from "../../lib/http/input.ts";
import type { CallerContext } from "../../lib/http/route.ts";
import { invalid } from "../../lib/runtime/refusal.ts";
import { clip } from "../../lib/text/text.ts";
import { namesItsRevision, REVISION_2026 } from "../../schema/mcp-2026.ts";
import { fetchTool } from "./fetch.ts";
import { refuseOtherPages } from "./origin.ts";
import { readingTools } from "./reading-tools.ts";
import { searchTool } from "./search.ts";
import { serve2025 } from "./serve-2025.ts";
import { serve2026 } from "./serve-2026.ts";
import type { McpTool } from "./tool.ts";
import { turnTools } from "./turn-tools.ts";

const TOOLSETS = new Map([
  ["standard", [...turnTools, ...readingTools]],
  // Exactly these two: ChatGPT may refuse a connector that has more.
  ["chatgpt", [searchTool, fetchTool]],
]);

export function toolsetOf(request: Request): McpTool[] {
  const name = new URL(request.url).searchParams.get("toolset") || "standard";
  const tools = TOOLSETS.get(name);
  if (tools) return tools;
  const known = [...TOOLSETS.keys()].join(" or ");
  throw invalid("toolset", `must be ${known}, not "${clip(name, 100)}"`);
}

/**
 * Answers one Streamable HTTP request, of either era, from a caller who has been authenticated.
 * Nothing is kept between requests. Without `mayWrite`, only the read-only tools exist.
 */
export async function serveMcp(
  context: CallerContext,
  { mayWrite }: { mayWrite: boolean },
): Promise<Response> {
  const { request } = context;
  refuseOtherPages(context);
  const tools = toolsetOf(request).filter(
    ({ annotations }) => mayWrite || annotations.readOnlyHint,
  );
  const parsedBody = parseJsonBody(await readText(request));
  // MCP dropped batches in 2025-06-18, and one would let a single request fan out without bound.
  if (Array.isArray(parsedBody))
    throw invalid("The request body", "must be one message, not a batch");

  const revision = request.headers.get("mcp-protocol-version") ?? "";
  return revision >= REVISION_2026 || namesItsRevision(parsedBody)
    ? serve2026(context, { tools, parsedBody, mayWrite })
    : serve2025(context, { tools, parsedBody });
}
