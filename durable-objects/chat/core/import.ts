// Makes a chat of an export's rows. The chat that was exported has gone on since, so whatever it had
// in hand may have been done there. None of that is done again here unless a person asks for it.

import type { ChannelContext } from "../../../lib/chat/channel.ts";
import { damaged } from "../../../lib/crypto/archive.ts";
import type { ImportBatch } from "../../../lib/runtime/backup-api.ts";
import type { Inbound } from "../../../lib/runtime/chat-api.ts";
import { conflict } from "../../../lib/runtime/refusal.ts";
import { outcomeUnknown } from "../../../lib/tools/results.ts";
import type { ImportedChat, Unfinished } from "../../../schema/backup.ts";
import type { ChatConfig, ChatState } from "../../../schema/chat-state.ts";
import { APPROVAL_TIMEOUT_MS } from "../../../schema/limits.ts";
import { HOUR_MS } from "../../../schema/time.ts";
import { hasDatabase, openDatabase } from "../store/database.ts";
import { Documents } from "../store/documents.ts";
import { dropStaged, endStaging, HEART, STAGED, stagedUpTo, stageRows } from "../store/rows.ts";
import { QUIETLY } from "../store/store.ts";
import { Chat, type Host } from "./chat.ts";
import { noteAttempt, type OutputJob } from "./failed-deliveries.ts";
import { channelContext } from "./guests.ts";
import type { ChatHooks } from "./hooks.ts";
import { beginTurn, endTurn, endTurnAndContinue } from "./lifecycle.ts";
import { renameOldFields } from "./manage.ts";
import { isWaiting, recordResult } from "./open-calls.ts";
import type { Item, OutboxJob } from "./outbox.ts";
import { publish, sideRunsOf } from "./publish.ts";
import { dequeue } from "./queue.ts";
import { postReindex } from "./reindex.ts";
import { Recorder } from "./run.ts";
import { describeChat } from "./view.ts";

/** Ids also name deliveries, and a receiver drops one whose id the other chat has used since. */
const ID_GAP = 1_000_000;
/** After this long without more rows, an import is dropped. */
const ABANDONED_MS = HOUR_MS;
const LAST_IMPORT = "last_import";
/** It takes the place of the job that ends a wait, which would go on with the turn. */
const GIVE_UP = { job: { type: "give_up_imported_turn" }, to: "expire_actions" };

/** Jobs that reach nobody, and do no harm when they are done twice. Any other kind is dropped. */
const HARMLESS = new Set([
  "publish",
  "failed_deliveries",
  "failed_delivery",
  "forget_quotes",
  "audit",
  "expire_bodies",
  "reseal",
  "drop_replay",
]);

const UNANSWERED = {
  outcome: "error",
  error: {
    kind: "imported",
    message:
      "This message had no answer when the chat was exported. It may have had one since, where the chat came from. Retry to answer it here.",
  },
} as const;
const UNSENT = {
  outcome: "failed",
  error: "It was still to be sent when the chat was exported, and may have been sent since.",
} as const;

interface LastImport {
  receipt?: string;
  sha256: string;
  unfinished: Unfinished;
}

/** Drops the jobs that may have been done since. It gives the events that no channel had read. */
function sortJobs(chat: Chat, unfinished: Unfinished): Inbound[] {
  const unread: Inbound[] = [];
  const isAhead = ({ due_at, failures }: Item): boolean =>
    due_at > chat.clock.now() && failures === 0;
  const stays = (job: OutboxJob, item: Item): boolean =>
    HARMLESS.has(job.type) || (job.type === "timer" && isAhead(item));
  chat.outbox.keepOnly(stays, (job, { id }) => {
    if (job.type === "inbound") unread.push(job as OutboxJob & Inbound);
    if (job.type !== "output") return;
    noteAttempt(chat, job as OutputJob, id, UNSENT);
    unfinished.deliveries++;
  });
  return unread;
}

/** A turn that only people's approvals can move may go on waiting for them. */
function mayKeepWaiting({ state: { turn, queue }, config }: Chat): boolean {
  if (!turn?.requires_action || queue.length > 0 || turn.agents || config.parent_id) return false;
  return turn.calls.every(({ stage }) => ["new", "approval", "approved"].includes(stage));
}

/** Leaves every message that has no answer in the transcript, each with a turn that has ended. */
function endTurns(chat: Chat, unfinished: Unfinished): void {
  for (let turn = chat.state.turn; turn; turn = chat.state.turn) {
    for (const { id } of turn.calls)
      recordResult(chat, turn, id, outcomeUnknown("The chat was exported during this step"));
    endTurn(chat, UNANSWERED);
    unfinished.messages++;
    const next = dequeue(chat);
    if (next) beginTurn(chat, next);
  }
}

function settleTurn(chat: Chat, unfinished: Unfinished): void {
  const { turn, updated_at } = chat.state;
  if (!turn) return;
  if (mayKeepWaiting(chat)) {
    const at = chat.clock.now() + APPROVAL_TIMEOUT_MS;
    for (const call of turn.calls.filter(isWaiting)) call.expires_at = at;
    return chat.post(GIVE_UP.job, { to: GIVE_UP.to, at });
  }
  // Or else the step that it was in would be blamed for all the time since.
  const recorder = new Recorder(turn.run, chat.clock);
  recorder.endOpenSpans("interrupted", updated_at);
  recorder.addSpan({ kind: "recovery", name: "import", start_ms: recorder.elapsed(updated_at) });
  endTurns(chat, unfinished);
}

function endSideRuns(chat: Chat, state: ChatState): void {
  for (const run of sideRunsOf(chat)) {
    new Recorder(run, chat.clock).finish("interrupted");
    publish(chat, run);
  }
  delete state.side_runs;
}

/** What a channel sends through this is stored, and not answered. */
function quietContext(
  chat: Chat,
  name: string,
  { channels, unfinished }: { channels: ChatConfig["channels"]; unfinished: Unfinished },
): ChannelContext {
  const context = channelContext(chat, name);
  return {
    ...context,
    chat: { ...context.chat, channels },
    data: channels[name] ?? {},
    send(...message) {
      endTurns(chat, unfinished);
      const acceptance = context.send(...message);
      endTurns(chat, unfinished);
      return acceptance;
    },
  };
}

/** Has each channel hand over the messages that it holds, or had yet to read. */
function takeHeldMessages(
  chat: Chat,
  channels: ChatConfig["channels"],
  unread: Inbound[],
  unfinished: Unfinished,
): void {
  const contextOf = (name: string): ChannelContext =>
    quietContext(chat, name, { channels, unfinished });
  for (const { channel: name, event } of unread) {
    const channel = chat.app.channels.find((each) => each.name === name);
    if (!channel?.keepUnread?.(event, contextOf(name))) unfinished.events++;
  }
  for (const channel of chat.app.channels.filter(({ name }) => Object.hasOwn(channels, name)))
    channel.onImport?.(contextOf(channel.name));
}

function settle(chat: Chat, state: ChatState): Unfinished {
  const unfinished = { messages: 0, deliveries: 0, schedules: 0, events: 0 };
  state.last_id += ID_GAP;
  delete state.last_pause;
  const unread = sortJobs(chat, unfinished);
  endSideRuns(chat, state);

  // Nobody is told of the turns that end here.
  const { channels } = chat.config;
  chat.configure({ channels: {} });
  settleTurn(chat, unfinished);
  takeHeldMessages(chat, channels, unread, unfinished);
  chat.configure({ channels });
  chat.outbox.keepOnly(
    ({ type }) => HARMLESS.has(type) || type === "timer" || type === GIVE_UP.job.type,
  );
  for (const hooks of chat.parts.hooks) hooks.settleImport?.(unfinished);
  return unfinished;
}

/** The answer for a file whose chat is there already: the first answer again, or a refusal. */
export function repeatedImport(chat: Chat, { receipt, finish, sha256 }: ImportBatch): ImportedChat {
  const last = chat.documents.get<LastImport>(LAST_IMPORT);
  // A large file is answered at its first batch, where its checksum is not known yet.
  if (receipt !== undefined && receipt === last?.receipt && (!finish || sha256 === last.sha256))
    return { ...describeChat(chat), unfinished: last.unfinished };
  throw conflict(
    "chat_exists",
    `The chat ${chat.config.id} is here already. Delete it first, if the file is to take its place.`,
  );
}

/** For an object that has no chat, or a deleted one. It gives the chat once the last rows are in. */
export async function importRows(
  host: Host,
  batch: ImportBatch,
  by: string,
): Promise<{ chat: Chat; unfinished: Unfinished } | null> {
  const { storage } = host.ctx;
  const db = await openDatabase(storage);
  stageRows(storage, batch);
  if (!batch.finish) {
    void storage.setAlarm(host.clock.now() + ABANDONED_MS);
    return null;
  }

  const documents = new Documents(db);
  const config = documents.get<ChatConfig>(`${STAGED}config`);
  const state = documents.get<ChatState>(`${STAGED}state`);
  if (!state || !config || config.id !== host.ctx.id.name) {
    dropStaged(storage);
    throw damaged("does not hold the chat that it names");
  }
  for (const name of HEART) {
    documents.delete(name);
    documents.move(STAGED + name, name);
  }
  endStaging(storage);
  if (state.turn) renameOldFields(state.turn);

  const chat = new Chat(host, { db, documents, config, state });
  const { receipt, finish } = batch;
  const unfinished = chat.commit(() => {
    const left = settle(chat, state);
    documents.put(LAST_IMPORT, {
      receipt,
      sha256: batch.sha256,
      unfinished: left,
    } satisfies LastImport);
    if (finish.isAudited) chat.notify({ type: "imported", by });
    postReindex(chat);
    return left;
  }, QUIETLY);
  return { chat, unfinished };
}

/** With `sha256`, an import that has got further since is left alone. */
export function abandonImport(storage: DurableObjectStorage, sha256?: string): void {
  const staged = hasDatabase(storage) ? stagedUpTo(storage) : undefined;
  if (staged !== undefined && staged === (sha256 ?? staged)) dropStaged(storage);
}

export function importing(chat: Chat): ChatHooks {
  return {
    jobs: {
      [GIVE_UP.job.type]() {
        if (chat.state.turn?.requires_action) endTurnAndContinue(chat, UNANSWERED);
      },
    },
  };
}
