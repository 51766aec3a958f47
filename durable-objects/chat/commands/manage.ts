import { waitAtMost } from "../../../lib/async/deadline.ts";
import { chatSetup } from "../../../lib/chat/client.ts";
import type { ChatConfig, ChatSetup } from "../../../schema/chat-state.ts";
import type { Caller } from "../../../schema/keys.ts";
import { MAX_PAGE_SIZE } from "../../../schema/limits.ts";
import { noUsage, type Run } from "../../../schema/runs.ts";
import { allAgents, orderRunningAgents } from "../agents/parent.ts";
import { endTurn, recoverTurn } from "../lifecycle.ts";
import { type Host, LiveChat, type Stored } from "../live-chat.ts";
import { D1 } from "../outbox/errands.ts";
import { finishRun } from "../run.ts";
import { hasDatabase, openDatabase } from "../store/database.ts";
import { Documents } from "../store/documents.ts";

/** Long enough for a healthy D1, so that a list right after a change shows it. */
const INDEX_WAIT_MS = 500;

export function maySee({ config }: LiveChat, caller: Caller): boolean {
  return caller.role === "admin" || caller.owner === config.owner;
}

/** Wakes a stored chat and takes up whatever it was doing. Null if there is none. */
export async function loadChat(host: Host): Promise<LiveChat | null> {
  if (!hasDatabase(host.ctx.storage)) return null;
  const db = await openDatabase(host.ctx.storage);
  const documents = new Documents(db);
  const config = documents.get<Stored["config"]>("config");
  const state = documents.get<Stored["state"]>("state");
  if (!config || !state) return null;

  const chat = new LiveChat(host, { db, documents, config, state });
  recoverTurn(chat);
  chat.outbox.schedule();
  return chat;
}

export async function createChat(
  host: Host,
  setup: ChatSetup & { owner: string; draft: boolean },
): Promise<LiveChat> {
  const db = await openDatabase(host.ctx.storage);
  const now = Date.now();
  const chat = new LiveChat(host, {
    db,
    documents: new Documents(db),
    config: {
      ...setup,
      id: host.ctx.id.name ?? "",
      archived: false,
      first_message: null,
      created_at: now,
    },
    state: {
      version: 0,
      last_id: 0,
      last_message_id: 0,
      last_run_id: null,
      updated_at: now,
      usage: noUsage(),
      error: null,
      queue: [],
      turn: null,
    },
  });
  updateChat(chat, {});
  return chat;
}

export function indexUpdated(chat: LiveChat): Promise<void> {
  return waitAtMost(INDEX_WAIT_MS, chat.outbox.flush(D1));
}

export function updateChat(chat: LiveChat, changes: Partial<ChatConfig>): void {
  Object.assign(
    chat.config,
    Object.fromEntries(Object.entries(changes).filter(([, value]) => value !== undefined)),
  );
  chat.saveConfig();
  const { turn } = chat.state;
  // A sub-agent never has more rights than its parent.
  if (turn && (changes.mode ?? "normal") !== "normal")
    orderRunningAgents(chat, turn, { do: "explore" });
  if (!chat.config.draft) chat.post({ type: "publish" });
  chat.save();
}

/** Leaves only the mark that keeps the id from being used again. */
export async function deleteChat(chat: LiveChat): Promise<void> {
  endTurn(chat, { outcome: "interrupted" });
  const agents = allAgents(chat);
  const reports = chat.outbox.waiting("to_parent", 1);
  chat.deletion.abort(new Error("The chat was deleted"));
  for (const run of chat.sideRuns) finishRun(run, "interrupted");
  const uncounted = unpublishedRuns(chat).filter(({ status }) => status !== "in_progress");
  chat.sideRuns.clear();
  chat.outbox.cancel();
  chat.transcript.dropFrom(0);
  chat.ledger.clear();
  chat.documents.deleteRange("");
  Object.assign(chat.config, chatSetup(), { first_message: null });
  Object.assign(chat.state, {
    deleted: true,
    queue: [],
    error: null,
    lessons: undefined,
    task: undefined,
    active_tools: undefined,
    side_runs: undefined,
  });
  chat.saveConfig();
  // Their tokens were spent all the same, and publishing is what counts them.
  for (const run of uncounted) chat.post({ type: "publish", run });
  chat.post({ type: "unpublish" });
  // A parent must not be left waiting, and sub-agents hold this chat's words too.
  for (const report of reports) chat.post(report);
  for (const agent_id of agents)
    chat.post({ type: "to_agent", agent_id, actor: "", order: { do: "delete" } });
  chat.save();

  for (const socket of chat.ctx.getWebSockets()) socket.close(1000, "The chat was deleted");
  chat.wakeWaiters();
  await indexUpdated(chat);
}

export function unpublishedRuns(chat: LiveChat): Run[] {
  const finished = chat.outbox
    .waiting(D1, MAX_PAGE_SIZE)
    .flatMap((errand) => (errand.type === "publish" && errand.run) || []);
  return [...finished, ...chat.runsInProgress()];
}
