import { withDeadline } from "../../lib/async/deadline.ts";
import { Recent } from "../../lib/async/recent.ts";
import { workspaceOfActor } from "../../lib/identity/workspaces.ts";
import { failureOutcome } from "../../lib/mcp/errors.ts";
import { type Env, settingsOf } from "../../lib/runtime/env.ts";
import type { WorkspacePlace } from "../../lib/runtime/tool-router-api.ts";
import type { WorkspaceOffer } from "../../lib/runtime/workspace-api.ts";
import { redactorFor } from "../../lib/text/redact.ts";
import { nameTools } from "../../lib/tools/precedence.ts";
import type { ConnectEntry } from "../../schema/runs.ts";
import type { Tool } from "../../schema/tools.ts";
import { MAX_WORKSPACE_TOOL_BYTES } from "../../schema/workspace-host.ts";
import { type Lookup, waitFor } from "./listings.ts";

/** The object answers from its own storage. This is for one that does not answer at all. */
const OBJECT_DEADLINE_MS = 3000;

/** Spares sending a workspace's tools again while they stay the same. */
const recentOffers = new Recent<WorkspaceOffer>(8, MAX_WORKSPACE_TOOL_BYTES);

export interface WorkspaceTools {
  connects: ConnectEntry[];
  /** Missing where the workspace gives this turn nothing. */
  usable?: { place: WorkspacePlace; hash: string; tools: () => Tool[] };
}

async function currentOffer(env: Env, id: string): Promise<WorkspaceOffer | undefined> {
  const known = recentOffers.get(id);
  const answer = await withDeadline({ ms: OBJECT_DEADLINE_MS, what: "Asking the workspace" }, () =>
    env.WORKSPACE.getByName(id).offer(known?.hash),
  );
  if (answer === "offline") return undefined;
  if (answer === "unchanged") return known;
  recentOffers.set(id, answer);
  return answer;
}

const ENTRY = { source: "workspace", cached: true, waited_ms: 0 } as const;

function unavailable(slug: string, error: string): ConnectEntry {
  return { ...ENTRY, slug, outcome: "error", duration_ms: 0, tool_count: 0, error };
}

function connectsOf({ servers, starting }: WorkspaceOffer): ConnectEntry[] {
  const listed = servers.map(({ name: slug, health }) => {
    const { outcome, duration_ms, tool_count, error, warning } = health;
    return { ...ENTRY, slug, outcome, duration_ms, tool_count, error, warning };
  });
  return [...listed, ...starting.map((source) => unavailable(source, "It is still starting"))];
}

/** Never waits for the agent. A workspace that gives nothing is one entry under its own name. */
export async function workspaceTools(lookup: Lookup, name: string): Promise<WorkspaceTools> {
  const { env, identity } = lookup;
  const startedAt = Date.now();
  try {
    const workspace = await workspaceOfActor(env, identity.actor, name);
    if (!workspace)
      return { connects: [unavailable(name, "There is no such workspace that this user may use")] };
    const { id, options } = workspace;
    const offer = await waitFor(lookup, name, currentOffer(env, id));
    if (!offer)
      return {
        connects: [unavailable(name, "The workspace is offline: its agent is not connected")],
      };

    const { servers, skills, hash } = offer;
    const identities = servers.map((server) => ({
      slug: server.name,
      identity: server.identity,
      offers: server.health.offers,
    }));
    return {
      connects: connectsOf(offer),
      usable: {
        place: { id, name, options, skills, servers: identities },
        hash,
        tools: () => servers.flatMap((server) => nameTools("workspace", server.name, server.tools)),
      },
    };
  } catch (error) {
    const entry = unavailable(name, redactorFor(settingsOf(env)).error(error));
    const waited_ms = Date.now() - startedAt;
    return { connects: [{ ...entry, outcome: failureOutcome(error), waited_ms }] };
  }
}
