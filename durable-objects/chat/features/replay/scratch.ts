// The scratch chat in which a turn is replayed. It holds a copy of the history while it runs, and
// afterwards only the comparison, for as long as runs are kept.

import { waitAtMost } from "../../../../lib/async/deadline.ts";
import { acrossReset } from "../../../../lib/async/resets.ts";
import { chatIdOfRun } from "../../../../lib/crypto/ids.ts";
import type { ChatApi } from "../../../../lib/runtime/chat-api.ts";
import { notFound } from "../../../../lib/runtime/refusal.ts";
import type { Original, Recording } from "../../../../lib/runtime/replay-api.ts";
import type { ReplayOrder } from "../../../../schema/chat-state.ts";
import { filesOf, isReadable } from "../../../../schema/messages.ts";
import type { Replay } from "../../../../schema/replays.ts";
import { DAY_MS } from "../../../../schema/time.ts";
import type { Chat } from "../../core/chat.ts";
import type { ChatHooks, HookEvent } from "../../core/hooks.ts";
import { beginTurn } from "../../core/lifecycle.ts";
import { deleteChat } from "../../core/manage.ts";
import { conductOf, differencesOf } from "./compare.ts";

export const ORIGINAL = "original";
const RESULT = "replay";
const EXPIRE = "expire_replay";

export function askOriginal<T>(
  { env }: Chat,
  { of }: ReplayOrder,
  ask: (chat: ChatApi) => Promise<T>,
): Promise<T> {
  return acrossReset(() => ask(env.CHAT.getByName(chatIdOfRun(of))));
}

export async function startReplay(
  chat: Chat,
  order: ReplayOrder,
  recording: Recording,
  actor: string,
): Promise<void> {
  const { history, summary, original } = recording;
  const { documents, clock } = chat;
  // First, so that a copy which is cut short is deleted too.
  chat.post({ type: EXPIRE }, { at: clock.now() + chat.settings.DEBUG_RETENTION_DAYS * DAY_MS });
  for (const name of recording.documents) {
    const value = await askOriginal(chat, order, (source) => source.recordedDocument(name));
    if (chat.state.deleted) throw notFound("run");
    if (value !== undefined) documents.put(name, value);
  }
  chat.commit((state) => {
    for (const message of history) chat.transcript.append(message);
    state.last_message_id = history.at(-1)?.id ?? 0;
    state.last_id = Math.max(state.last_id, state.last_message_id);
    state.first_readable_file = history.find(({ parts }) => filesOf(parts).some(isReadable))?.id;
    if (history.some(({ role }) => role === "tool")) state.has_no_results = undefined;
    state.summaries = summary === undefined ? [] : [summary];
    documents.put(ORIGINAL, original);
    const asked_by = order.by.actor;
    beginTurn(chat, {
      ticket: chat.nextId(),
      actor,
      asked_by,
      accepted_at: clock.now(),
      content: null,
    });
  });
}

function standing({ documents, state }: Chat, { of }: ReplayOrder): Replay {
  const original = documents.get<Original>(ORIGINAL);
  if (!original || !state.last_run_id) throw notFound("replay");
  const { reply, output, calls } = original;
  const nothing = { error: null, reply: null, calls: [], differences: [] };
  return {
    run_id: state.last_run_id,
    replay_of: of,
    outcome: "running",
    ...nothing,
    original: { reply, output, calls },
  };
}

function onEvent(chat: Chat, order: ReplayOrder, event: HookEvent): void {
  if (event.type === "turn_started") {
    const { run } = event.turn;
    run.kind = "replay";
    run.summary.replay_of = order.of;
    run.summary.first_message = chat.documents.get<Original>(ORIGINAL)?.first_message ?? "";
  }
  // A draft has no version.
  if (event.type === "run_ended") event.run.assistant_version ||= undefined;
  if (event.type !== "turn_stopped" || event.outcome === "requires_action") return;

  const { transcript, documents, state } = chat;
  const before = standing(chat, order);
  const replies = [...transcript.ofRun(before.run_id, "assistant")];
  const conduct = conductOf(replies);
  const differences = differencesOf(before.original, conduct);
  documents.put(RESULT, {
    ...before,
    ...conduct,
    outcome: event.outcome,
    error: state.error,
    differences,
  } satisfies Replay);
  transcript.dropFrom(0);
  documents.delete(ORIGINAL);
  // An internal server may have queued a message, which must start no turn.
  Object.assign(state, { queue: [], last_message_id: 0 });
}

export async function replayResult(chat: Chat, order: ReplayOrder, ms: number): Promise<Replay> {
  if (chat.state.turn && ms > 0) await waitAtMost(ms, chat.nextChange(), chat.clock);
  return chat.documents.get<Replay>(RESULT) ?? standing(chat, order);
}

export function scratch(chat: Chat, order: ReplayOrder): ChatHooks {
  return {
    onEvent: (event) => onEvent(chat, order, event),
    jobs: { [EXPIRE]: () => deleteChat(chat, order.by.actor) },
  };
}
