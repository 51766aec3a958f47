// A chat's own life: it is made, woken, changed and deleted here.

import { chatSetup } from "../../../lib/chat/client.ts";
import { Refusal } from "../../../lib/runtime/refusal.ts";
import type { ChatConfig, ChatSetup, ChatState, TurnState } from "../../../schema/chat-state.ts";
import { noUsage } from "../../../schema/runs.ts";
import { hasDatabase, openDatabase } from "../store/database.ts";
import { Documents } from "../store/documents.ts";
import { stagedUpTo } from "../store/rows.ts";
import { Chat, type Host } from "./chat.ts";
import { endTurn, recoverTurn } from "./lifecycle.ts";
import type { OutboxJob } from "./outbox.ts";
import { D1, indexUpdated, publish, sideRunsOf, unpublishedRuns } from "./publish.ts";
import { Recorder } from "./run.ts";

/** A first request to the model is not to share its thread with the work of indexing the chat. */
const FIRST_ENTRY_DELAY_MS = 20;

function blankState(updated_at: number): ChatState {
  const ids = { version: 0, last_id: 0, last_message_id: 0, last_run_id: null };
  return { ...ids, updated_at, usage: noUsage(), error: null, queue: [], turn: null };
}

/** 0.1.0 stored `requires_action` as `paused`, which now means what an admin does. */
export function renameOldFields(turn: TurnState & { paused?: boolean }): void {
  turn.requires_action ??= turn.paused ?? false;
  delete turn.paused;
}

/** Wakes a stored chat and takes up whatever it was doing. Null if there is none. */
export async function loadChat(host: Host): Promise<Chat | null> {
  if (!hasDatabase(host.ctx.storage) || stagedUpTo(host.ctx.storage)) return null;
  const db = await openDatabase(host.ctx.storage);
  const documents = new Documents(db);
  const config = documents.get<ChatConfig>("config");
  const state = documents.get<ChatState>("state");
  if (!config || !state) return null;
  if (state.turn) renameOldFields(state.turn);

  const chat = new Chat(host, { db, documents, config, state });
  recoverTurn(chat);
  chat.outbox.schedule();
  return chat;
}

type NewChat = ChatSetup & { owner: string; draft: boolean };

async function buildChat(host: Host, setup: NewChat, state?: Partial<ChatState>): Promise<Chat> {
  if (stagedUpTo(host.ctx.storage))
    throw new Refusal(503, "import_in_progress", "This chat is being imported. Try again shortly.");
  const db = await openDatabase(host.ctx.storage);
  const created_at = host.clock.now();
  const id = host.ctx.id.name ?? "";
  const config = { ...setup, id, archived: false, first_message: null, created_at };
  return new Chat(host, {
    db,
    documents: new Documents(db),
    config,
    state: { ...blankState(created_at), has_no_results: true, ...state },
  });
}

/** A chat to look at before it exists. It counts as deleted, so no session or timer is stored for it. */
export function imagineChat(host: Host, setup: ChatSetup, owner: string): Promise<Chat> {
  return buildChat(host, { ...setup, owner, draft: true }, { deleted: true });
}

export async function createChat(host: Host, setup: NewChat): Promise<Chat> {
  const chat = await buildChat(host, setup);
  updateChat(chat, {});
  return chat;
}

function changeConfig(chat: Chat, changes: Partial<ChatConfig>): void {
  chat.configure(changes);
  chat.notify({ type: "configured", changes });
}

export function updateChat(chat: Chat, given: Partial<ChatConfig>): void {
  const changes = Object.fromEntries(
    Object.entries(given).filter(([, value]) => value !== undefined),
  );
  chat.commit(() => {
    changeConfig(chat, changes);
    if (!chat.config.draft) publish(chat);
  });
}

/**
 * Ends a chat's time as a draft, as its first turn begins. It needs no job: a turn is published
 * when it stops or has lasted a while, also after a crash.
 */
export function enterIndex(chat: Chat): void {
  changeConfig(chat, { draft: false });
  chat.clock.after(FIRST_ENTRY_DELAY_MS, () => {
    if (chat.loop) publish(chat);
  });
}

/** Leaves only the mark that keeps the id from being used again. */
export async function deleteChat(chat: Chat, by: string): Promise<void> {
  chat.commit((state) => {
    endTurn(chat, { outcome: "interrupted" });
    for (const run of sideRunsOf(chat)) {
      chat.sideRuns.get(run)?.abort(new Error("The chat was deleted"));
      new Recorder(run, chat.clock).finish("interrupted");
      chat.notify({ type: "run_ended", run });
    }
    // Their tokens were spent all the same, and publishing is what counts them.
    const uncounted = unpublishedRuns(chat);
    const left: [OutboxJob, string][] = [];
    chat.notify({
      type: "deleting",
      by,
      leave: (job, destination) => left.push([job, destination]),
    });

    chat.sideRuns.clear();
    chat.outbox.cancel();
    chat.transcript.dropFrom(0);
    chat.ledger.clear();
    chat.documents.deleteRange("");
    const { version, last_id, usage, updated_at } = state;
    for (const name of Object.keys(state)) Reflect.deleteProperty(state, name);
    Object.assign(state, blankState(updated_at), { version, last_id, usage, deleted: true });
    chat.configure({ ...chatSetup(), first_message: null });

    for (const run of uncounted) publish(chat, run);
    chat.post({ type: "unpublish" }, { to: D1 });
    for (const [job, to] of left) chat.post(job, { to });
  });
  for (const socket of chat.ctx.getWebSockets()) socket.close(1000, "The chat was deleted");
  chat.wakeWaiters();
  await indexUpdated(chat);
}
