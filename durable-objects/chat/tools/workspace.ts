// Tools and skills on a person's own machine, reached through the Workspace object and its host.

import { randomHex } from "../../../lib/crypto/hash.ts";
import { type Conversation, withCallTimeout } from "../../../lib/mcp/conversation.ts";
import { explainFailedCall } from "../../../lib/mcp/session.ts";
import type { WorkspacePlace } from "../../../lib/runtime/tool-router-api.ts";
import { failed, outcomeUnknown } from "../../../lib/tools/results.ts";
import type { HostRequest, Skill } from "../../../schema/workspace-host.ts";
import type { Callee, CallOutcome } from "../turn/parts.ts";
import type { Turn } from "../turn/turn.ts";
import type { SkillSource } from "./read-skill.ts";

/** The Workspace object keeps the call's budget itself. This is for one that does not answer. */
const OBJECT_MARGIN_MS = 2000;

type Address = Pick<WorkspacePlace, "id" | "options">;

/** Passes a request to the workspace's host, once. It never throws. */
async function askWorkspace(
  { chat }: Turn,
  place: Address,
  request: HostRequest,
  { signal, ask, onProgress }: Conversation,
): Promise<CallOutcome> {
  const workspace = chat.env.WORKSPACE.getByName(place.id);
  const id = randomHex(12);
  const timeout_ms = place.options.call_timeout_ms ?? chat.settings.MCP_CALL_TIMEOUT_MS;
  try {
    const answer = await withCallTimeout(
      { ms: timeout_ms + OBJECT_MARGIN_MS },
      { signal, ask, onProgress },
      (timed) =>
        workspace.ask(
          { id, request, timeout_ms },
          { ask: timed.ask, onProgress: timed.onProgress },
        ),
    );
    if ("lost" in answer)
      return {
        result: outcomeUnknown(answer.lost),
        timedOut: answer.timed_out,
        outcome: "unreachable",
      };
    return { result: { ...answer.result, text: chat.redactor.data(answer.result.text) } };
  } catch (error) {
    // A signal does not cross RPC, and a stub that has lost its connection stays broken.
    chat.env.WORKSPACE.getByName(place.id)
      .cancel(id)
      .catch(() => {});
    return explainFailedCall(error, chat.redactor);
  }
}

/** `identity` is the host's own for the server. */
export function workspaceCallee(turn: Turn, place: Address, identity: string): Callee {
  return {
    identity: `workspace:${place.id}:${identity}`,
    approval: place.options.approval,
    approvers: place.options.approvers,
    call({ tool: { server_name, method }, signal, ask, onProgress, ...call }) {
      // A host of 0.1.0 would take a poll for a new call of the tool, so a poll names none.
      const tool = call.resume?.via === "task" ? "" : server_name;
      const request = { ...call, kind: "call", identity, tool, method } as const;
      return askWorkspace(turn, place, request, { signal, ask, onProgress });
    },
  };
}

export function workspaceSkills(
  turn: Turn,
  remote: { skills: readonly Skill[]; workspace(): Promise<WorkspacePlace | null> },
): SkillSource {
  return {
    label: "workspace",
    list: () => remote.skills,
    async read(request) {
      const place = await remote.workspace();
      if (!place) return failed("The workspace is no longer available to this user.");
      return (await askWorkspace(turn, place, { kind: "skill", ...request }, turn)).result;
    },
  };
}
