// Takes a request that carries its whole conversation to the chat that has that history, or else to
// a new one. The owner's directory proposes a chat, and the chat itself has the last word.

import type { ToolResults } from "../../schema/chat-requests.ts";
import type { ChatSetup } from "../../schema/chat-state.ts";
import { sleep } from "../async/deadline.ts";
import { Recent } from "../async/recent.ts";
import { acrossReset } from "../async/resets.ts";
import { sha256 } from "../crypto/hash.ts";
import { idempotencyScope } from "../identity/visitors.ts";
import type { Submission } from "../runtime/chat-api.ts";
import { settingsOf } from "../runtime/env.ts";
import type { ChosenChat, OpenExchange, PastMessage, Stop } from "../runtime/exchange-api.ts";
import { log } from "../runtime/log.ts";
import { conflict, fromAnswer, Refusal } from "../runtime/refusal.ts";
import { redactorFor } from "../text/redact.ts";
import { canonicalJson } from "../text/text.ts";
import { type ChatAddress, chatObject, submit } from "./client.ts";
import { askDirectory } from "./services.ts";
import { inspectAll } from "./uploads.ts";

export const OTHER_HISTORY = "other_history";
/** Each chat that refuses is struck from the directory, so this only ends a race without end. */
const MAX_CHATS_TRIED = 12;
/** Most answers that are quicker than this spare the directory a write. */
const NOTE_AFTER_MS = 100;

/** The chats of the histories that this isolate has answered, which spares the way to the directory. */
const known = new Recent<string>(5000);

export interface Conversation {
  /** Requests with different scopes never share a chat. The owner and the assistant always count. */
  scope: unknown;
  /** They end with a person's messages, or with the results of the last reply's calls, or both. */
  messages: PastMessage[];
  setup: ChatSetup;
  key: string | undefined;
  isRetry: boolean;
}

export interface Exchange extends OpenExchange {
  address: ChatAddress;
  /** Null while the chat works on the answer. */
  askForStop(): Promise<Stop | null>;
  /** Comes once the client has all of `reply`, and before it is told that the answer is complete. */
  close(reply: PastMessage, stop: Stop): Promise<void>;
}

type Sender = Omit<ChatAddress, "chatId">;

/** What a client gets as a call's id. It names the chat, so two chats with calls never look alike. */
export function clientCallId(chatId: string, callId: string): string {
  return `call_${chatId}_${callId}`;
}

/** Clients trim text and write a call's arguments anew, so neither counts. */
async function essenceOf(message: PastMessage): Promise<string> {
  const text = message.text.trim();
  if (message.role === "tool") return JSON.stringify(["tool", message.call_id, text]);
  const rest =
    message.role === "user"
      ? await Promise.all((message.uploads ?? []).map(({ bytes }) => sha256(bytes)))
      : message.calls.map(({ id }) => id);
  return JSON.stringify([message.role, text, rest]);
}

/** A turn answers one message, so those at the end of a request become one. */
function newMessage(messages: PastMessage[]): Submission["message"] {
  const said = messages.filter((message) => message.role === "user");
  if (said.length === 0) return undefined;
  const uploads = said.flatMap((message) => message.uploads ?? []);
  const text = said.map((message) => message.text).join("\n\n");
  return { text, uploads: uploads.length > 0 ? uploads : undefined };
}

function resultsIn(messages: PastMessage[], chatId: string): ToolResults["results"] {
  return messages
    .filter((message) => message.role === "tool")
    .map(({ call_id, text }) => {
      return {
        call_id: call_id.replace(clientCallId(chatId, ""), ""),
        output: text,
        is_error: false,
      };
    });
}

async function inspected(messages: PastMessage[]): Promise<PastMessage[]> {
  const seed: PastMessage[] = [];
  for (const message of messages) {
    const hasFiles = message.role === "user" && message.uploads;
    seed.push(hasFiles ? { ...message, uploads: await inspectAll(hasFiles) } : message);
  }
  return seed;
}

/** With an idempotency key, a deleted chat is an error, as it is in the API. */
function isWrongChat(error: unknown, key: string | undefined): boolean {
  if (!(error instanceof Refusal)) return false;
  return [OTHER_HISTORY, "not_found", !key && "chat_deleted"].includes(error.code);
}

/** Once this returns, the request is stored and will be answered. A repeat of it starts nothing. */
export async function openExchange(
  sender: Sender,
  ctx: Pick<ExecutionContext, "waitUntil">,
  { scope, messages, setup, key, isRetry }: Conversation,
): Promise<Exchange> {
  const { system_prompt, params, output_schema, tools, client } = setup;
  const terms = { system_prompt, params, output_schema, tools, client };
  const { env } = sender;
  const owner = idempotencyScope(sender.caller);
  const whose = JSON.stringify([owner, setup.assistant, scope]);
  const essences = await Promise.all(messages.map(essenceOf));
  const digestOf = (lines: string[]): Promise<string> => sha256([whose, ...lines].join("\n"));
  const answered = messages.findLastIndex(({ role }) => role === "assistant") + 1;
  const history = answered > 0 ? await digestOf(essences.slice(0, answered)) : null;
  const news = messages.slice(answered);
  const id = await digestOf([
    history ?? "",
    ...essences.slice(answered),
    canonicalJson([terms, key]),
  ]);
  const name = key === undefined ? id : `key/${await sha256(key)}`;
  const request = { name, id, history };

  async function enter({ chat_id, is_new, untrusted_sources }: ChosenChat): Promise<OpenExchange> {
    const past = messages.filter(({ role }, index) => index < answered || role !== "user");
    const { exchange } = await submit(
      { ...sender, chatId: chat_id },
      {
        setup: is_new ? { ...setup, untrusted_sources } : undefined,
        message: newMessage(news),
        exchange: {
          id,
          history,
          isRetry: isRetry || key !== undefined,
          terms,
          results: is_new ? [] : resultsIn(news, chat_id),
          seed: is_new ? await inspected(past) : undefined,
        },
      },
    );
    if (!exchange) throw new Error("The chat took a request, and opened no exchange");
    return exchange;
  }

  async function askForRoute(not: string | undefined): Promise<ChosenChat> {
    const replies = essences.filter((_, index) => messages[index]?.role === "assistant");
    const digests = await Promise.all(replies.map(sha256));
    return askDirectory(env, owner, "findChat", {
      ...request,
      replies: digests,
      not,
      is_side: client?.is_side,
    });
  }

  function opened(chat_id: string, open: OpenExchange, isNoted: boolean): Exchange {
    const address = { ...sender, chatId: chat_id };
    const warn = (error: unknown): void => {
      const detail = redactorFor(settingsOf(env)).error(error);
      log("warn", "exchange not noted", { chat_id, error: detail });
    };
    let isClosed = false;
    if (!isNoted) {
      const note = (): unknown =>
        isClosed || askDirectory(env, owner, "noteChat", { ...request, chat_id });
      ctx.waitUntil(sleep(NOTE_AFTER_MS).then(note).catch(warn));
    }

    async function close(reply: PastMessage, stop: Stop): Promise<void> {
      isClosed = true;
      const essence = await essenceOf(reply);
      const next = await digestOf([...essences, essence]);
      const { untrusted_sources } = stop;
      const answer = { history: next, reply: await sha256(essence), untrusted_sources };
      const [isOnlyChat] = await Promise.all([
        askDirectory(env, owner, "noteChat", { ...request, chat_id, answer }),
        fromAnswer(
          acrossReset(() =>
            chatObject(address).closeExchange(sender.caller, id, { history: next, stop }),
          ),
        ),
      ]);
      if (isOnlyChat) known.set(next, chat_id);
      else known.delete(next);
    }

    return {
      ...open,
      address,
      askForStop: () =>
        fromAnswer(acrossReset(() => chatObject(address).stopOfExchange(sender.caller, id))),
      // The answer is good without it. The client's next request then starts a new chat.
      close: (reply, stop) => close(reply, stop).catch(warn),
    };
  }

  // Only the directory knows where a request went the first time.
  let hint = history && !isRetry && key === undefined ? known.get(history) : undefined;
  if (history) known.delete(history);
  let not: string | undefined;
  for (let tried = 0; tried < MAX_CHATS_TRIED; tried++) {
    const route: ChosenChat = hint ? { chat_id: hint, is_new: false } : await askForRoute(not);
    try {
      return opened(route.chat_id, await enter(route), !hint);
    } catch (error) {
      if (!isWrongChat(error, key)) throw error;
      not = route.chat_id;
      hint = undefined;
    }
  }
  throw conflict("chat_busy", "Many requests with this history came at once. Send it again.");
}
