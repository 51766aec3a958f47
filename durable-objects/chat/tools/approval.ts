import type { Tool } from "../../../schema/tools.ts";
import type { LiveChat } from "../live-chat.ts";
import type { Turn } from "../turn/turn.ts";
import type { Callee } from "./callee.ts";

/** What one "always" covers, within its chat. */
interface Grant {
  actor: string;
  server: string;
  tool: string;
}

function documentOf({ actor, server, tool }: Grant): string {
  return `grant/${JSON.stringify([actor, server, tool])}`;
}

export function grantAlways(chat: LiveChat, grant: Grant): void {
  chat.documents.put(documentOf(grant), true);
}

export function needsApproval({ chat, state }: Turn, callee: Callee, tool: Tool): boolean {
  const raised = chat.config.approve_writes && !["builtin", "internal"].includes(tool.source);
  const approval = raised && callee.approval === "never" ? "writes" : callee.approval;
  if (approval === "never" || (approval === "writes" && tool.read_only)) return false;
  return (
    chat.documents.get(
      documentOf({ actor: state.actor, server: callee.identity, tool: tool.name }),
    ) === undefined
  );
}
