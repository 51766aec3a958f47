// The side of the chat whose turn is replayed. It only reads, but for a note of each scratch chat:
// those hold its words, and so must go when it is edited or deleted.

import { chatSetup } from "../../../../lib/chat/client.ts";
import { conflict, Refusal } from "../../../../lib/runtime/refusal.ts";
import type { Recording } from "../../../../lib/runtime/replay-api.ts";
import { filesOf, type StoredMessage } from "../../../../schema/messages.ts";
import { DAY_MS } from "../../../../schema/time.ts";
import type { ToolResult } from "../../../../schema/tools.ts";
import type { Chat } from "../../core/chat.ts";
import type { ChatHooks, HookEvent } from "../../core/hooks.ts";
import { keptTools } from "../../tools/kept-tools.ts";
import { callsIn, conductOf } from "./compare.ts";

const PREFIX = "replay/";
const DROP = "drop_replay";
/** A page of the transcript also ends at 8 MB, which is more than any model's window. */
const MAX_HISTORY_MESSAGES = 5000;

/** A turn's results may be megabytes each, and stay where they are until a call matches. */
function readTurn(
  { transcript }: Chat,
  runId: string,
): { asked?: number; replies: StoredMessage[]; results: Map<string, number> } {
  const turn = {
    asked: undefined as number | undefined,
    replies: [] as StoredMessage[],
    results: new Map<string, number>(),
  };
  for (const message of transcript.ofRun(runId)) {
    const [part] = message.parts;
    if (message.role === "user") turn.asked = message.id;
    else if (part?.type === "tool_result") turn.results.set(part.call_id, message.id);
    else turn.replies.push(message);
  }
  return turn;
}

function noteScratch({ documents, clock, settings }: Chat, scratchId: string): void {
  const expired = clock.now() - (settings.DEBUG_RETENTION_DAYS + 1) * DAY_MS;
  for (const name of documents.names(PREFIX))
    if ((documents.get<number>(name) ?? 0) < expired) documents.delete(name);
  documents.put(PREFIX + scratchId, clock.now());
}

/** `carried` names the features' documents that shape a prompt. */
export function recordTurn(
  chat: Chat,
  { run_id, scratch_id }: { run_id: string; scratch_id: string },
  carried: string[],
): Recording {
  const { transcript, documents, config, state } = chat;
  if (state.turn?.run.id === run_id)
    throw conflict("not_finished", "This run is still in progress. Replay it once it has ended.");
  const { asked, replies, results } = readTurn(chat, run_id);
  // A retry has no message of its own, and answers whatever came before its first reply.
  const end = asked ?? transcript.idBefore(replies[0]?.id ?? 0);
  if (!end)
    throw new Refusal(
      410,
      "input_gone",
      "This run cannot be replayed: an edit or a retry has replaced its messages.",
    );

  const summary = transcript.summaryInForce({ before: end, at: replies[0]?.id ?? end });
  const recent = transcript.page(MAX_HISTORY_MESSAGES, { before: end + 1 }).messages;
  const history = recent.filter(({ id }) => id >= (summary ?? 0));
  noteScratch(chat, scratch_id);
  return {
    setup: chatSetup(config),
    history,
    summary,
    documents: [...transcript.documentsBeside(summary ?? history[0]?.id ?? end, end), ...carried],
    original: {
      ...conductOf(replies),
      results: callsIn(replies).map(({ id }) => results.get(id) ?? null),
      tools: keptTools(documents)?.remote.tools ?? [],
    },
  };
}

/** The files that a call wrote for the person are no part of what the model saw. */
export function recordedResult({ transcript }: Chat, messageId: number): ToolResult | undefined {
  const { parts = [] } = transcript.get(messageId) ?? {};
  const [part] = parts;
  if (part?.type !== "tool_result") return undefined;
  const attachments = filesOf(parts).flatMap(
    ({ id, written }) => (!written && transcript.attachment(id)) || [],
  );
  return {
    text: transcript.wholeResult(messageId) ?? part.text,
    is_error: part.is_error,
    attachments,
  };
}

function dropReplays(chat: Chat, event: HookEvent): void {
  if (event.type !== "edited" && event.type !== "deleting") return;
  const jobs = chat.documents
    .names(PREFIX)
    .map((name) => ({ type: DROP, scratch_id: name.slice(PREFIX.length) }));
  chat.documents.deleteRange(PREFIX);
  if (event.type === "edited") for (const job of jobs) chat.post(job);
  else for (const job of [...chat.outbox.waiting(DROP, Infinity), ...jobs]) event.leave(job, DROP);
}

export function recording(chat: Chat): ChatHooks {
  return {
    onEvent: (event) => dropReplays(chat, event),
    jobs: {
      [DROP]: ({ scratch_id }: { scratch_id: string }) =>
        chat.env.CHAT.getByName(scratch_id).dropReplay(),
    },
  };
}
