import type { TurnOutput } from "../../lib/chat/channel.ts";
import type { TurnState } from "../../schema/chat-state.ts";
import { textOf } from "../../schema/messages.ts";
import { reportToParent } from "./agents/child.ts";
import type { LiveChat } from "./live-chat.ts";
import { serversNeedingAuth, unavailableServers } from "./turn/turn.ts";
import { pendingActions } from "./view.ts";

export function replyText(chat: LiveChat, replyId: number | null): string | null {
  const message = replyId === null ? undefined : chat.transcript.get(replyId);
  return message ? textOf(message.parts) : null;
}

/** Tells the chat's parent and its channels, through the outbox, how a turn has ended or paused. */
export function postOutput(
  chat: LiveChat,
  turn: TurnState,
  outcome: TurnOutput["outcome"],
  replyId: number | null,
): void {
  const reply = replyText(chat, replyId);
  reportToParent(chat, turn, { outcome, reply });
  for (const channel of chat.app.channels) {
    if (!channel.deliver || !Object.hasOwn(chat.config.channels, channel.name)) continue;
    const unconnected = serversNeedingAuth(turn);
    const output: TurnOutput = {
      outcome,
      run_id: turn.run.id,
      actor: turn.actor,
      reply,
      error: chat.state.error,
      pending_actions: pendingActions(chat),
      unavailable_servers: unavailableServers(turn),
      needs_auth: unconnected.length > 0 ? unconnected : undefined,
    };
    chat.post({ type: "output", channel: channel.name, output });
  }
}
