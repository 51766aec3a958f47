import type { Mode } from "../../schema/chats.ts";
import type { Tool } from "../../schema/tools.ts";

const NOTICES: Record<Mode, string | null> = {
  normal: null,
  plan: "This chat is in plan mode: only read-only tools work. Look into the task, then offer a plan with propose_plan. Once a person approves it, the other tools appear.",
  explore: "This chat is in explore mode: it has no MCP tools.",
};

/** What the model is told of the chat's mode. */
export function modeNotice(mode: Mode): string | null {
  return NOTICES[mode];
}

/** Checked when tools are listed, and again at each call, since the mode can change in between. */
export function modeAllows(mode: Mode, tool: Tool): boolean {
  if (tool.source === "builtin" || mode === "normal") return true;
  return mode === "plan" ? tool.read_only : tool.source === "caller";
}
