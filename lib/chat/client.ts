// The way into a chat from outside its object. Every route and channel sends messages through here.

import type { ChatSetup } from "../../schema/chat-state.ts";
import type { Chat, Progress } from "../../schema/chats.ts";
import type { Caller } from "../../schema/keys.ts";
import type { PromptRequest } from "../../schema/prompts.ts";
import type { Settings } from "../../schema/settings.ts";
import { sleep } from "../async/deadline.ts";
import { acrossReset } from "../async/resets.ts";
import { isChatId } from "../crypto/ids.ts";
import { hasTurnLimit } from "../identity/roles.ts";
import type { Acceptance, ChatApi, Inbound, Reception, Submission } from "../runtime/chat-api.ts";
import type { Env } from "../runtime/env.ts";
import { fromAnswer, notFound, Refusal } from "../runtime/refusal.ts";
import { inspectAll, takeUploads } from "./uploads.ts";

const WAIT_RETRY_MS = 250;

/** A chat as one caller addresses it. */
export interface ChatAddress {
  env: Env;
  caller: Caller;
  chatId: string;
}

export function chatObject({ env, chatId }: Omit<ChatAddress, "caller">): ChatApi {
  if (!isChatId(chatId)) throw notFound("chat");
  // Not through `settingsOf`, which would refuse the env that a channel gets inside a chat: that one
  // lacks the two required secrets. The router and the object have both checked the value already.
  const hint = typeof env.CHAT_LOCATION_HINT === "string" ? env.CHAT_LOCATION_HINT.trim() : "";
  return env.CHAT.getByName(chatId, {
    locationHint: (hint || undefined) as Settings["CHAT_LOCATION_HINT"],
  });
}

/** A chat's setup, with the defaults for whatever is not given. */
export function chatSetup(given: Partial<ChatSetup> = {}): ChatSetup {
  return {
    title: given.title ?? null,
    labels: given.labels ?? {},
    assistant: given.assistant ?? null,
    assistant_copy: given.assistant_copy,
    visitor: given.visitor,
    model: given.model ?? null,
    member_named_model: given.member_named_model,
    system_prompt: given.system_prompt ?? null,
    params: given.params ?? {},
    output_schema: given.output_schema ?? null,
    servers: given.servers ?? null,
    only_named_servers: given.only_named_servers ?? false,
    approve_writes: given.approve_writes ?? false,
    untrusted_sources: given.untrusted_sources,
    audience: given.audience ?? "owner",
    workspace: given.workspace ?? null,
    mode: given.mode ?? "normal",
    plan_approved: given.plan_approved,
    parent_id: given.parent_id ?? null,
    inline_servers: given.inline_servers ?? [],
    tools: given.tools ?? [],
    client: given.client,
    channels: given.channels ?? {},
  };
}

/** Counts a new turn against the caller's rate limit. Admins have none. */
export async function limitTurns({ env, caller }: Omit<ChatAddress, "chatId">): Promise<void> {
  const limiter = (caller.visitor && env.VISITOR_LIMIT) ?? env.TURN_LIMIT;
  if (!hasTurnLimit(caller) || !limiter) return;
  const { success } = await limiter.limit({ key: caller.actor });
  if (!success) {
    throw new Refusal(
      429,
      "rate_limited",
      "You have passed the limit of new turns per minute. Try again shortly.",
    );
  }
}

/** The message with a prompt's text and files. A repeat needs none, and asks no server. */
async function withPrompt(
  address: ChatAddress,
  prompt: PromptRequest,
  { setup, message, receipt }: Submission,
): Promise<Submission["message"]> {
  const request = { prompt, setup, receipt };
  const fetched = await fromAnswer(chatObject(address).fetchPrompt(address.caller, request));
  if (!fetched) return undefined;
  const { text, files, untrusted_sources } = fetched;
  const uploads = [...(takeUploads(files) ?? []), ...(message?.uploads ?? [])];
  return { ...message, text, uploads, untrusted_sources };
}

/**
 * Makes a chat, sends it a message, or both. Once this returns, the message is stored and will be
 * answered. Every entry comes through here. A `prompt` is fetched first, and becomes the text.
 */
export async function submit(
  address: ChatAddress,
  { prompt, ...submission }: Submission & { prompt?: PromptRequest },
): Promise<Acceptance & { chat: Chat }> {
  const chat = chatObject(address);
  await limitTurns(address);
  let message = prompt ? await withPrompt(address, prompt, submission) : submission.message;
  // Here, and not in the object: a bad file leaves no chat behind, and a slow PDF stalls no turn.
  if (message?.uploads) message = { ...message, uploads: await inspectAll(message.uploads) };
  return fromAnswer(chat.submit(address.caller, { ...submission, message }));
}

/**
 * Stores a channel's event in its chat, for the channel's `receive` to take from there. Once this
 * returns, the event cannot be lost.
 */
export function receive(address: ChatAddress, inbound: Inbound): Promise<Reception> {
  return fromAnswer(acrossReset(() => chatObject(address).receive(address.caller, inbound)));
}

/** Waits for a ticket's turn, across any restart of the chat's object. */
export async function waitForTurn(
  address: ChatAddress,
  ticket: number,
  ms: number,
): Promise<Progress> {
  const until = Date.now() + ms;
  for (;;) {
    try {
      return await fromAnswer(
        chatObject(address).wait(address.caller, ticket, Math.max(0, until - Date.now())),
      );
    } catch (error) {
      if (error instanceof Refusal) throw error;
      // The message is stored, so an error here would only invite the caller to send it again.
      if (Date.now() >= until) {
        return {
          status: "running",
          outcome: "running",
          reply: null,
          run_id: null,
          error: null,
          pending_actions: [],
        };
      }
      await sleep(WAIT_RETRY_MS);
    }
  }
}
