// Channels and internal servers are guests: code from outside the core that runs inside a chat.
// Each gets a context with private storage and timers, and never the chat itself.

import type { ChannelContext, ChannelMessage } from "../../../lib/chat/channel.ts";
import { chatObject } from "../../../lib/chat/client.ts";
import type { ChatContext, ChatFacts, ChatStorage } from "../../../lib/chat/context.ts";
import type { InternalContext } from "../../../lib/chat/internal-server.ts";
import { makeRunId } from "../../../lib/crypto/ids.ts";
import { parseInput } from "../../../lib/http/input.ts";
import { parseActor } from "../../../lib/identity/actor.ts";
import type { Acceptance } from "../../../lib/runtime/chat-api.ts";
import type { Env } from "../../../lib/runtime/env.ts";
import { notFound } from "../../../lib/runtime/refusal.ts";
import { SendMessage } from "../../../schema/chat-requests.ts";
import type { Store } from "../store/store.ts";
import { decide } from "./actions.ts";
import type { Chat } from "./chat.ts";
import { accept, acceptance, interrupt } from "./inbox.ts";
import { updateChat } from "./manage.ts";
import { answerQuestion, questionFor } from "./questions.ts";
import { pauseOf, statusOf } from "./view.ts";

/** A channel, or an internal server on behalf of an actor. */
export type Guest = { channel: string } | { server: string; actor: string };

function scopeOf(guest: Guest): string {
  return "channel" in guest ? `channel/${guest.channel}/` : `server/${guest.server}/`;
}

const guestEnvs = new WeakMap<Env, Env>();

/** `ADMIN_TOKEN` may be the caller's own token, and `ENCRYPTION_KEY` opens everyone's. */
function guestEnv(env: Env): Env {
  const known = guestEnvs.get(env);
  if (known) return known;
  const { ADMIN_TOKEN: _token, ENCRYPTION_KEY: _key, ENCRYPTION_KEY_PREVIOUS: _old, ...rest } = env;
  guestEnvs.set(env, rest);
  return rest;
}

function scopedStorage({ documents, state }: Store, scope: string): ChatStorage {
  return {
    get: (key) => documents.get(scope + key),
    put(key, value) {
      // A handler may still be running when its chat is deleted.
      if (!state.deleted) documents.put(scope + key, value);
    },
    delete: (key) => documents.delete(scope + key),
    keys: (prefix = "") => documents.names(scope + prefix).map((name) => name.slice(scope.length)),
  };
}

export function factsOf(chat: Chat): ChatFacts {
  const { id, owner, title, archived, parent_id, labels, channels } = chat.config;
  return {
    id,
    owner,
    title,
    archived,
    parent_id,
    status: statusOf(chat),
    assistant: chat.config.assistant ?? null,
    mode: chat.effective.mode,
    pause: pauseOf(chat),
    labels: { ...labels },
    channels: structuredClone(channels),
  };
}

function chatContext(chat: Chat, guest: Guest): ChatContext {
  return {
    chat: factsOf(chat),
    storage: scopedStorage(chat, scopeOf(guest)),
    env: guestEnv(chat.env),
    setTimer(name, at) {
      if (at && Number.isNaN(at.getTime())) throw new Error("The timer's time is not a valid date");
      if (chat.state.deleted) return;
      const to = `timer:${scopeOf(guest)}${name}`;
      chat.commit(() => {
        chat.outbox.cancel(to);
        if (at) chat.post({ type: "timer", name, ...guest }, { to, at: at.getTime() });
      });
    },
  };
}

export function unlessDeleted(chat: Chat): Chat {
  if (chat.state.deleted) throw notFound("chat");
  return chat;
}

function send(
  chat: Chat,
  guest: Guest,
  { actor, message, key }: { actor: string; message: ChannelMessage; key?: string },
): Acceptance {
  parseInput(SendMessage, { text: message.text });
  const receipt = key === undefined ? undefined : { key: scopeOf(guest) + key, request_hash: "" };
  return accept(unlessDeleted(chat), { actor, trace: message.trace }, { message, receipt });
}

export function channelContext(chat: Chat, channel: string): ChannelContext {
  const context = chatContext(chat, { channel });
  const memory = chat.memories.get(channel) ?? new Map<string, unknown>();
  chat.memories.set(channel, memory);
  return {
    ...context,
    ...chat.parts.channelActions(),
    data: context.chat.channels[channel] ?? {},
    settings: chat.settings,
    memory,
    send: (actor, message, key) => send(chat, { channel }, { actor, message, key }),
    interrupt: () => interrupt(chat),
    file: (id) => chat.transcript.attachment(id),
    decide: (caller, decision) => acceptance(chat, decide(unlessDeleted(chat), caller, decision)),
    question: (caller, id) => questionFor(unlessDeleted(chat), caller, id),
    answer: async (caller, input) =>
      acceptance(chat, await answerQuestion(unlessDeleted(chat), caller, input)),
    configure: (changes) => updateChat(unlessDeleted(chat), changes),
  };
}

/** Asks the channel that an actor is named after whether it still lets them use this chat. */
export async function isAdmitted(chat: Chat, actor: string): Promise<boolean> {
  const person = parseActor(actor);
  const name = person.kind === "channel" ? person.channel : person.kind;
  const channel = chat.app.channels.find((each) => each.name === name);
  if (!channel?.admits) return true;
  const { parent_id } = chat.config;
  if (parent_id === null) return channel.admits(actor, channelContext(chat, name));
  return chatObject({ env: chat.env, chatId: parent_id }).isAdmitted(actor);
}

/** The run that answers the message with this receipt, or that will once it leaves the queue. */
function runOfReceipt({ config, state, ledger }: Store, key: string): string | null {
  const ticket = ledger.receipt(key)?.ticket;
  if (!ticket) return null;
  if (state.turn?.ticket === ticket) return state.turn.run.id;
  const queued = state.queue.find(({ id }) => id === ticket);
  if (queued) return makeRunId(Date.parse(queued.created_at), config.id, ticket);
  return ledger.ending(ticket)?.run_id ?? null;
}

export function internalContext(chat: Chat, server: string, actor: string): InternalContext {
  const guest = { server, actor };
  return {
    ...chatContext(chat, guest),
    actor,
    enqueue: (text, { key } = {}) =>
      void send(chat, guest, { actor, message: { text, automatic: true }, key }),
    runOf: (key) => runOfReceipt(chat, scopeOf(guest) + key),
    isAdmitted: () => isAdmitted(chat, actor),
  };
}
