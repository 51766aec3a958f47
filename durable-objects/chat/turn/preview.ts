import { Refusal } from "../../../lib/runtime/refusal.ts";
import type { ChatTools } from "../../../schema/chats.ts";
import { TurnFailure } from "../core/run.ts";
import { listTools } from "./list-tools.ts";
import type { TurnParts } from "./parts.ts";
import { buildPrompt } from "./prompt.ts";
import type { Turn } from "./turn.ts";

export function previewTools(turn: Turn, parts: TurnParts): Promise<ChatTools> {
  return preview(turn, parts, async () => {
    const toolbox = await listTools(turn, parts);
    const { tools, fit } = buildPrompt(turn, {
      toolbox,
      limits: toolbox.limits,
      hooks: parts.hooks,
    });
    const { withheld_tools, mcp_connect } = turn.state.run.summary;
    const offered = new Set([...tools, ...toolbox.unneeded]);
    return {
      tools: toolbox.tools
        .filter((tool) => offered.has(tool))
        .map(({ name, description, input_schema, source, server }) => {
          return { name, description, input_schema, source, server };
        }),
      deferred: [...toolbox.deferred.values()]
        .filter((tool) => !offered.has(tool))
        .map(({ name, source, server }) => ({ name, source, server })),
      withheld: [...withheld_tools, ...fit.withheld],
      mcp_connect,
    };
  });
}

/** Prepares a turn that is never run, so that what `look` sees cannot differ from what a real one gets. */
export async function preview<T>(
  turn: Turn,
  parts: Pick<TurnParts, "hooks" | "toolSources">,
  look: () => Promise<T>,
): Promise<T> {
  try {
    for (const hooks of parts.hooks) await hooks.beforeSteps?.(turn);
    return await look();
  } catch (error) {
    if (!(error instanceof TurnFailure)) throw error;
    if (error.error.kind === "not_allowed") throw new Refusal(403, "not_allowed", error.message);
    throw new Refusal(
      503,
      "preparation",
      `The chat's tools could not be prepared: ${error.error.detail}`,
    );
  } finally {
    for (const source of parts.toolSources) source.close?.();
  }
}
