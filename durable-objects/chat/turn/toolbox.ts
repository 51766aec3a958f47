// One step's tools. Where their definitions would crowd the model's window, those of servers are
// deferred: the model can call them, but sees a definition only once it has found or used the tool.

import type { Settings } from "../../../schema/settings.ts";
import type { Tool } from "../../../schema/tools.ts";
import { type Store, WITH_NEXT_COMMIT } from "../store/store.ts";
import type { ModelLimits } from "./model.ts";
import { BYTES_PER_TOKEN, toolSize, toolsSize } from "./window.ts";

/** The share of the window that definitions may take before they are deferred, and found tools after. */
const TOOL_SHARE = 0.1;
const MAX_ACTIVE_TOOLS = 64;

function roomForTools({ window }: ModelLimits): number {
  return window * BYTES_PER_TOKEN * TOOL_SHARE;
}

/** All the tools that may be deferred, or none. */
export function toDefer(
  tools: readonly Tool[],
  setting: Settings["TOOL_SEARCH"],
  limits: ModelLimits,
): Tool[] {
  const defers =
    setting === "auto"
      ? tools.length > limits.maxTools || toolsSize(tools) > roomForTools(limits)
      : setting === "on";
  return defers ? tools.filter(({ source }) => source === "admin" || source === "workspace") : [];
}

export class Toolbox {
  /** All that can be called, in the order in which the model sees them. */
  readonly tools: readonly Tool[];
  readonly deferred: ReadonlyMap<string, Tool>;
  /** What the sources have to say in the system prompt. */
  readonly notices: readonly string[];
  /** What the model was known to take as the step began. */
  readonly limits: ModelLimits;

  constructor(
    private readonly store: Store,
    contents: { tools: Tool[]; deferred: Tool[]; notices: string[]; limits: ModelLimits },
  ) {
    this.tools = contents.tools;
    this.deferred = new Map(contents.deferred.map((tool) => [tool.name, tool]));
    this.notices = contents.notices;
    this.limits = contents.limits;
  }

  find(name: string): Tool | undefined {
    return this.tools.find((tool) => tool.name === name);
  }

  /** Has the chat's later requests carry these deferred tools' definitions. */
  activate(names: readonly string[]): void {
    const found = names.filter((name) => this.deferred.has(name));
    if (found.length === 0) return;
    this.store.commit((state) => {
      state.active_tools = [...new Set([...found, ...(state.active_tools ?? [])])].slice(
        0,
        MAX_ACTIVE_TOOLS,
      );
    }, WITH_NEXT_COMMIT);
  }

  /**
   * The follow-up tools, while there is nothing to follow up. Adding them later voids the provider's
   * cache, so a chat with an assistant or with tools from elsewhere is sent them from the start.
   */
  get unneeded(): Tool[] {
    const { tools, store } = this;
    if (!store.state.has_no_results || store.config.assistant) return [];
    const areOurs = tools.every(({ source }) => source === "builtin" || source === "internal");
    return areOurs ? tools.filter((tool) => tool.is_follow_up) : [];
  }

  /** The tools whose definitions are sent: those not deferred, and the latest found that fit. */
  visible(limits = this.limits): readonly Tool[] {
    const { tools, deferred, unneeded } = this;
    if (deferred.size === 0) return tools.filter((tool) => !unneeded.includes(tool));
    const active = new Set<Tool>();
    let bytes = 0;
    for (const tool of (this.store.state.active_tools ?? []).flatMap(
      (name) => deferred.get(name) ?? [],
    )) {
      bytes += toolSize(tool);
      const isFull =
        bytes > roomForTools(limits) ||
        tools.length - deferred.size + active.size >= limits.maxTools;
      // The newest always fits, or a large tool could never be used.
      if (isFull && active.size > 0) break;
      active.add(tool);
    }
    return tools.filter((tool) => !deferred.has(tool.name) || active.has(tool));
  }
}
