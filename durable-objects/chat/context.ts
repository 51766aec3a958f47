import type { ChannelContext } from "../../lib/chat/channel.ts";
import type { ChatContext, ChatStorage } from "../../lib/chat/context.ts";
import type { InternalContext } from "../../lib/chat/internal-server.ts";
import { parseInput } from "../../lib/http/input.ts";
import type { Acceptance, Submission } from "../../lib/runtime/chat-api.ts";
import type { Env } from "../../lib/runtime/env.ts";
import { log } from "../../lib/runtime/log.ts";
import { notFound } from "../../lib/runtime/refusal.ts";
import { SendMessage } from "../../schema/chats.ts";
import type { ChatEvent } from "../../schema/events.ts";
import { decide } from "./commands/actions.ts";
import { updateChat } from "./commands/manage.ts";
import { accept, interrupt } from "./commands/send.ts";
import { requestCompaction } from "./compaction/compact.ts";
import type { LiveChat } from "./live-chat.ts";
import { destinationOf, type Errand, type Guest, scopeOf } from "./outbox/errands.ts";
import { statusOf } from "./view.ts";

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

function chatContext(chat: LiveChat, guest: Guest): ChatContext {
  const { id, owner, title, mode, archived, parent_id, labels, channels } = chat.config;
  return {
    chat: {
      id,
      owner,
      title,
      mode,
      archived,
      parent_id,
      status: statusOf(chat),
      labels: { ...labels },
      channels: structuredClone(channels),
    },
    storage: scopedStorage(chat, scopeOf(guest)),
    env: guestEnv(chat.env),
    setTimer(name, at) {
      if (at && Number.isNaN(at.getTime())) throw new Error("The timer's time is not a valid date");
      if (chat.state.deleted) return;
      const errand: Errand = { type: "timer", name, ...guest };
      chat.outbox.cancel(destinationOf(errand));
      if (at) chat.post(errand, at.getTime());
      chat.save();
    },
  };
}

function unlessDeleted(chat: LiveChat): LiveChat {
  if (chat.state.deleted) throw notFound("chat");
  return chat;
}

function send(
  chat: LiveChat,
  guest: Guest,
  sent: { actor: string; message: Submission["message"]; key?: string },
): Acceptance {
  const { actor, message, key } = sent;
  parseInput(SendMessage, { text: message?.text });
  const receipt = key === undefined ? undefined : { key: scopeOf(guest) + key, request_hash: "" };
  return accept(unlessDeleted(chat), actor, { message, receipt });
}

export function internalContext(chat: LiveChat, server: string, actor: string): InternalContext {
  const guest = { server, actor };
  return {
    ...chatContext(chat, guest),
    actor,
    enqueue: (text, { key } = {}) =>
      void send(chat, guest, { actor, message: { text, automatic: true }, key }),
    async isAdmitted() {
      const channel = chat.app.channels.find(({ name }) => actor.startsWith(`${name}:`));
      return (await channel?.admits?.(actor, channelContext(chat, channel.name))) ?? true;
    },
  };
}

export function channelContext(chat: LiveChat, channel: string): ChannelContext {
  const context = chatContext(chat, { channel });
  const memory = chat.memories.get(channel) ?? new Map<string, unknown>();
  chat.memories.set(channel, memory);
  return {
    ...context,
    data: context.chat.channels[channel] ?? {},
    settings: chat.settings,
    memory,
    send: (actor, message, key) => send(chat, { channel }, { actor, message, key }),
    compact: (actor) => requestCompaction(unlessDeleted(chat), actor),
    interrupt: () => interrupt(chat),
    decide: (caller, decision) => decide(unlessDeleted(chat), caller, decision),
    configure: (changes) => updateChat(unlessDeleted(chat), changes),
  };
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
