import type { ChatEvent } from "../../../schema/events.ts";
import { MAX_PAGE_SIZE } from "../../../schema/limits.ts";
import type { LiveChat } from "../live-chat.ts";
import { publicMessage } from "../store/transcript.ts";
import { send } from "../stream.ts";
import { pendingActions, statusEvent } from "../view.ts";

/** A socket buffers without limit, so a client that is far behind catches up in several visits. */
const MAX_REPLAY_LENGTH = 8_000_000;
const TRY_AGAIN = 1013;

function* missedEvents(chat: LiveChat, cursor: number | undefined): Generator<ChatEvent> {
  const { transcript, state, stream } = chat;
  let after = cursor ?? state.turn?.after_message_id ?? state.last_message_id;
  // Ids are never used again, so a cursor that names no message was dropped by an edit.
  if (after > 0 && !transcript.get(after)) {
    after = transcript.idBefore(after);
    yield { type: "reset", after };
  }
  while (after < state.last_message_id) {
    const { messages } = transcript.page(MAX_PAGE_SIZE, { after });
    for (const message of messages) yield { type: "message", message: publicMessage(message) };
    after = messages.at(-1)?.id ?? state.last_message_id;
  }
  if (state.queue.length > 0 || cursor !== undefined) yield { type: "queue", queue: state.queue };
  if (state.error) yield { type: "error", error: state.error, run_id: state.last_run_id };
  if (state.turn?.paused) yield { type: "action_required", pending_actions: pendingActions(chat) };
  yield statusEvent(chat);
  if (stream.partial) yield { type: "delta", text: stream.partial };
}

/** Opens a hibernating WebSocket, and first sends it what it has missed since `after`. */
export function subscribe(chat: LiveChat, after: number | undefined): Response {
  const { 0: client, 1: socket } = new WebSocketPair();
  // Text that is still on its way to the others must not reach this socket twice.
  chat.stream.flush();
  chat.ctx.acceptWebSocket(socket);

  let sent = 0;
  for (const event of missedEvents(chat, after)) {
    if (sent > MAX_REPLAY_LENGTH) {
      socket.close(TRY_AGAIN, "Reconnect for the rest");
      break;
    }
    const json = JSON.stringify(event);
    sent += json.length;
    send(socket, json);
  }
  return new Response(null, { status: 101, webSocket: client });
}
