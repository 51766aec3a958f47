import { parseInput } from "../../../lib/http/input.ts";
import type { InternalContext } from "../../../lib/interfaces/internal-server.ts";
import { SendMessage } from "../../../schema/chats.ts";
import { accept } from "../commands/send.ts";
import { chatContext } from "../context.ts";
import type { LiveChat } from "../live-chat.ts";
import { destinationOf, type Errand } from "../outbox/errands.ts";

export function internalContext(chat: LiveChat, slug: string, actor: string): InternalContext {
  return {
    ...chatContext(chat, `server/${slug}`),
    actor,

    setTimer(name, at) {
      if (at && Number.isNaN(at.getTime())) throw new Error("The timer's time is not a valid date");
      if (chat.state.deleted) return;
      const errand: Errand = { type: "timer", slug, name, actor };
      chat.outbox.cancel(destinationOf(errand));
      if (at) chat.post(errand, at.getTime());
      chat.save();
    },

    enqueue(text, { key } = {}) {
      if (chat.state.deleted) return;
      const receipt =
        key === undefined ? undefined : { key: `server/${slug}/${key}`, request_hash: "" };
      accept(chat, actor, {
        message: { ...parseInput(SendMessage, { text }), automatic: true },
        receipt,
      });
    },
  };
}
