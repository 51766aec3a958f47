// The chats of clients that send their whole conversation with each request, as OpenAI's do.

import { DIRECTORY_PREFIX } from "../../../../lib/chat/services.ts";
import type { ExchangeApi } from "../../../../lib/runtime/exchange-api.ts";
import type { Rpc } from "../../core/access.ts";
import type { Chat } from "../../core/chat.ts";
import { deleteChat } from "../../core/manage.ts";
import type { Feature } from "../feature.ts";
import { openDirectory, SIDE_LIFE_MS } from "./directory.ts";
import { Exchanges } from "./exchanges.ts";
import { termHooks } from "./terms.ts";

const awake = new WeakMap<Chat, Exchanges>();

/** The hooks and the RPC methods must share one, since it remembers what it has stored. */
function exchangesOf(chat: Chat): Exchanges {
  const all = awake.get(chat) ?? new Exchanges(chat);
  awake.set(chat, all);
  return all;
}

export const exchanges: Feature = {
  inReplay: { inChat: ({ config }) => (config.client ? termHooks : {}) },
  inChat(chat) {
    const { config } = chat;
    if (!config.client) return {};
    const all = exchangesOf(chat);
    return {
      ...termHooks,
      accept: (caller, submission) =>
        submission.exchange && all.open(caller, submission, submission.exchange),
      onEvent(event) {
        if (event.type === "turn_started") all.turnStarted(event.turn);
        if (event.type === "turn_stopped" && event.outcome !== "requires_action")
          all.turnEnded(event.turn, event.outcome);
        if (
          event.type === "call_started" &&
          !event.tool.read_only &&
          event.tool.source !== "caller"
        )
          all.wrote();
        if (event.type === "parked") all.parked();
        if (event.type === "edited") all.edited();
        if (event.type === "first_message" && config.client?.is_side)
          chat.post({ type: "expire_side" }, { at: chat.clock.now() + SIDE_LIFE_MS });
      },
      jobs: { expire_side: () => deleteChat(chat, config.owner) },
    };
  },
  services: { [DIRECTORY_PREFIX]: ({ ctx }) => openDirectory(ctx.storage) },
};

export const exchangesRpc: Rpc<keyof ExchangeApi> = {
  stopOfExchange: (access, caller, id) =>
    access.read(caller, (chat) => exchangesOf(chat).stopOf(id)),

  closeExchange: (access, caller, id, answer) =>
    access.change(caller, (chat) => exchangesOf(chat).close(id, answer)),
};
