// Asks the router for a turn's remote tools. Most chats of an isolate have the same ones, so they
// share one copy, and the router is not asked again for what cannot have changed.

import { withDeadline } from "../../../lib/async/deadline.ts";
import { Recent } from "../../../lib/async/recent.ts";
import { freshCatalog } from "../../../lib/db/servers.ts";
import type {
  Assembly,
  RemoteTools,
  ToolRequest,
  ToolRouterApi,
} from "../../../lib/runtime/tool-router-api.ts";
import { MAX_TURN_TOOL_BYTES } from "../../../schema/limits.ts";
import type { ConnectEntry } from "../../../schema/runs.ts";
import type { Turn } from "../turn/turn.ts";

/** What the router may take beyond the connect budget: one read of D1, and some to spare. */
export const ROUTER_MARGIN_MS = 7000;
/** A listing and a cached copy of the one before it are both over within this time. */
const CHANGE_SETTLES_MS = 60_000;
const MAX_ANSWERS = 200;

/** By version. */
const recentTools = new Recent<RemoteTools>(8, MAX_TURN_TOOL_BYTES);
/** The answers that were made from a catalog alone, by their question. They go when it does. */
const answers = new WeakMap<object, Recent<{ version: string; connects: ConnectEntry[] }>>();
/** When each Upstream object's server last told a chat of this isolate that its tools had changed. */
const changedAt = new Recent<number>(100);

export type ToolQuestion = Omit<ToolRequest, "chat_id" | "run_id" | "known_versions" | "changed">;

/** `remote` is null where D1 could not be read. */
type Assembled = Pick<Assembly, "connects" | "is_from_catalog"> & { remote: RemoteTools | null };

export function noteToolsChanged(upstream: string): void {
  changedAt.set(upstream, Date.now());
}

function latelyChanged(): string[] {
  const since = Date.now() - CHANGE_SETTLES_MS;
  return [...changedAt].flatMap(([upstream, at]) => (at > since ? [upstream] : []));
}

async function askRouter(
  { chat, state, signal }: Turn,
  question: ToolQuestion & Pick<ToolRequest, "changed">,
): Promise<Assembled> {
  const { ToolRouter } = chat.ctx.exports as unknown as { ToolRouter: ToolRouterApi };
  const known = new Map(recentTools);
  const asker = { chat_id: chat.config.id, run_id: state.run.id };
  const ms = chat.settings.MCP_CONNECT_TIMEOUT_MS + ROUTER_MARGIN_MS;
  const assembly = await withDeadline({ ms, what: "Assembling the tools", signal }, () =>
    ToolRouter.assemble({ ...question, ...asker, known_versions: [...known.keys()] }),
  );
  const given = assembly.remote;
  // Chats that asked at the same time were each sent a copy, and keep only the first.
  const held = given && (known.get(given.version) ?? recentTools.get(given.version));
  const remote = held ?? (given && "tools" in given ? given : null);
  if (remote) recentTools.set(remote.version, remote);
  return { ...assembly, remote };
}

export async function assemble(turn: Turn, question: ToolQuestion): Promise<Assembled> {
  const changed = latelyChanged();
  const catalog = freshCatalog();
  if (!catalog || changed.length > 0) return askRouter(turn, { ...question, changed });

  const known = answers.get(catalog) ?? new Recent(MAX_ANSWERS);
  answers.set(catalog, known);
  const key = JSON.stringify(question);
  const answer = known.get(key);
  const held = answer && recentTools.get(answer.version);
  if (held) return { remote: held, connects: answer.connects };

  const assembled = await askRouter(turn, question);
  const { remote, connects, is_from_catalog } = assembled;
  if (remote && is_from_catalog) known.set(key, { version: remote.version, connects });
  return assembled;
}
