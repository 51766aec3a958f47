// What a chat's mode leaves of its tools.

import type { Mode } from "../../../schema/chats.ts";
import type { Source, Tool } from "../../../schema/tools.ts";

const NOTICES: Record<Mode, string | null> = {
  normal: null,
  plan: "This chat is in plan mode: only read-only tools work. Look into the task, then offer a plan with propose_plan. Once a person approves it, the other tools appear.",
  explore: "This chat is in explore mode: it has no MCP tools.",
};

/** What the model is told of the chat's mode. */
export function modeNotice(mode: Mode): string | null {
  return NOTICES[mode];
}

/** Whether a source is worth listing at all. */
export function modeUses(mode: Mode, source: Source): boolean {
  return mode !== "explore" || source === "builtin" || source === "caller";
}

/** Checked when tools are listed, and again at each call, since the mode can change in between. */
export function modeAllows(mode: Mode, tool: Tool): boolean {
  if (mode === "plan") return tool.source === "builtin" || tool.read_only;
  return modeUses(mode, tool.source);
}
