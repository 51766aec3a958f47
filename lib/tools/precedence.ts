import {
  SOURCES,
  type Source,
  type Tool,
  type ToolDefinition,
  type WithheldTool,
} from "../../schema/tools.ts";
import { compareText } from "../text/text.ts";
import { toolName } from "./names.ts";

/** Gives definitions their source and the model's names for them. */
export function nameTools(
  source: Source,
  server: string | null,
  definitions: readonly ToolDefinition[],
): Tool[] {
  return definitions.map((definition) => ({
    ...definition,
    name: server === null ? definition.name : toolName(server, definition.name),
    source,
    server,
    server_name: definition.name,
  }));
}

export function withhold(
  tool: Tool,
  reason: WithheldTool["reason"],
  detail?: string,
): WithheldTool {
  return { name: tool.name, source: tool.source, server: tool.server, reason, detail };
}

function byPrecedence(a: Tool, b: Tool): number {
  return (
    SOURCES.indexOf(a.source) - SOURCES.indexOf(b.source) ||
    compareText(a.server ?? "", b.server ?? "") ||
    compareText(a.server_name, b.server_name)
  );
}

/**
 * Orders tools by source, server and name, and lets the first holder of each name keep it.
 * The order they come in makes no difference, so a prompt's prefix stays the same bytes.
 */
export function applyPrecedence(candidates: readonly Tool[]): {
  tools: Tool[];
  withheld: WithheldTool[];
} {
  const holders = new Map<string, Tool>();
  const withheld: WithheldTool[] = [];
  for (const tool of candidates.toSorted(byPrecedence)) {
    const holder = holders.get(tool.name);
    if (!holder) holders.set(tool.name, tool);
    else
      withheld.push(
        withhold(tool, "name_taken", `Held by ${holder.source} ${holder.server ?? "tools"}`),
      );
  }
  return { tools: [...holders.values()], withheld };
}
