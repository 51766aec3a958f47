import type { Env } from "../../lib/env.ts";
import type { ChannelContext } from "../../lib/interfaces/channel.ts";
import type { ChatContext, ChatStorage } from "../../lib/interfaces/chat-context.ts";
import { log } from "../../lib/log.ts";
import type { ChatEvent } from "../../schema/events.ts";
import type { LiveChat } from "./live-chat.ts";

const guestEnvs = new WeakMap<Env, Env>();

/** `ADMIN_TOKEN` may be the caller's own token, and `ENCRYPTION_KEY` opens everyone's. */
function guestEnv(env: Env): Env {
  const known = guestEnvs.get(env);
  if (known) return known;
  const { ADMIN_TOKEN: _token, ENCRYPTION_KEY: _key, ...rest } = env;
  guestEnvs.set(env, rest);
  return rest;
}

function scopedStorage(chat: LiveChat, scope: string): ChatStorage {
  const { documents } = chat;
  return {
    get: (key) => documents.get(scope + key),
    put(key, value) {
      // A handler may still be running when its chat is deleted.
      if (!chat.state.deleted) documents.put(scope + key, value);
    },
    delete: (key) => documents.delete(scope + key),
    keys: (prefix = "") => documents.names(scope + prefix).map((name) => name.slice(scope.length)),
  };
}

/** What an internal server or a channel is given. `scope` keeps its storage apart from the others'. */
export function chatContext(chat: LiveChat, scope: string): ChatContext {
  const { id, owner, title, labels, channels } = chat.config;
  return {
    chat: { id, owner, title, labels: { ...labels }, channels: structuredClone(channels) },
    storage: scopedStorage(chat, `${scope}/`),
    env: guestEnv(chat.env),
  };
}

export function channelContext(chat: LiveChat, name: string): ChannelContext {
  const context = chatContext(chat, `channel/${name}`);
  return { ...context, data: context.chat.channels[name] ?? {}, settings: chat.settings };
}

export function notifyChannels(chat: LiveChat, event: ChatEvent): void {
  for (const channel of chat.app.channels) {
    if (!channel.onEvent || !Object.hasOwn(chat.config.channels, channel.name)) continue;
    // Deferred, so that a channel sees the change that caused the event whole, and cannot break it.
    Promise.resolve()
      .then(() => channel.onEvent?.(event, channelContext(chat, channel.name)))
      .catch((error: unknown) => {
        log("warn", "channel event failed", {
          chat_id: chat.config.id,
          channel: channel.name,
          error: chat.redactor.error(error),
        });
      });
  }
}
