// Does what a request of `useChat` asks for. Only one message is read: the chat's own transcript
// is the history. Whatever has been done already is not done again, so a request can be repeated.

import { type ChatAddress, chatObject, limitTurns } from "../../../lib/chat/client.ts";
import { type Asker, resolveSetup } from "../../../lib/chat/setup.ts";
import { sendMessage } from "../../../lib/chat/submissions.ts";
import { takeUploads } from "../../../lib/chat/uploads.ts";
import { parseInput } from "../../../lib/http/input.ts";
import { conflict, forbidden, fromAnswer, invalid, Refusal } from "../../../lib/runtime/refusal.ts";
import { type ChatOptions, EditMessage, ToolResults } from "../../../schema/chat-requests.ts";
import { type Chat } from "../../../schema/chats.ts";
import { textOf } from "../../../schema/messages.ts";
import {
  LastMessage,
  type SentReply,
  type SentUserMessage,
  type UiChatRequest,
} from "../../../schema/ui-chat.ts";
import { changeOf, contentOf } from "./content.ts";
import type { Target } from "./follower.ts";
import { describe, type Found, findUserMessage, isOurId, uiIdOf, userIdOf } from "./transcript.ts";

/** The reply to stream. */
type Outcome = Target & { chat: Chat };

function notInChat(): Refusal {
  return conflict("unknown_message", "The chat does not have this message. Load the chat again.");
}

/** For a request that may have been made before, or twice at once. */
async function unlessDone(code: string, work: Promise<unknown>): Promise<boolean> {
  try {
    await work;
    return true;
  } catch (error) {
    if (error instanceof Refusal && error.code === code) return false;
    throw error;
  }
}

async function send(
  asker: Asker,
  address: ChatAddress,
  sent: SentUserMessage,
  options: ChatOptions,
): Promise<Outcome> {
  if (isOurId(sent.id)) throw notInChat();
  const { text, files } = contentOf(sent, address.caller);
  const message = { text, uploads: takeUploads(files), client_id: sent.id };
  const setup = await resolveSetup(asker, options);
  const sending = sendMessage(address, message, `ui/${sent.id}`, setup);
  const { chat, ticket } = await sending.catch((error: unknown) => {
    if (!(error instanceof Refusal && error.code === "idempotency_conflict")) throw error;
    throw conflict(
      error.code,
      "Another message has had this id. One that is queued or was dropped cannot be edited.",
    );
  });
  // Ids and tickets come from one counter, and a message is stored after its ticket is drawn.
  return { chat, ticket, userId: sent.id, after: ticket ?? 0 };
}

async function edit(address: ChatAddress, { message }: Found, change: EditMessage): Promise<void> {
  const { caller } = address;
  if (caller.visitor)
    throw forbidden("A visitor can regenerate only the last reply, and cannot edit.");
  const { text, remove_files } = parseInput(EditMessage, change);
  await limitTurns(address);
  const edited = chatObject(address).editMessage(caller, {
    messageId: message.id,
    text,
    removeFiles: remove_files,
    clientId: uiIdOf(message),
  });
  await unlessDone("not_found", fromAnswer(edited));
}

/** A turn that is running already is followed. An earlier reply goes with all that came after it. */
async function regenerate(address: ChatAddress, found: Found): Promise<void> {
  if (!found.isLast) return edit(address, found, { text: textOf(found.message.parts) });
  await limitTurns(address);
  await unlessDone("chat_busy", fromAnswer(chatObject(address).retry(address.caller)));
}

/** Gives the chat those of the reply's answers that it waits for. Returns the calls that it denied. */
async function answer(
  address: ChatAddress,
  chat: Chat,
  { parts }: SentReply,
): Promise<Set<string>> {
  const { caller } = address;
  const denied = new Set<string>();
  for (const { kind, call_id } of caller.visitor ? [] : chat.pending_actions) {
    const part = parts.find(({ toolCallId }) => toolCallId === call_id);
    const approved = part?.approval?.approved;
    if (kind === "approval" && part?.state === "approval-responded" && approved !== undefined) {
      const decision = { call_id, decision: approved ? "once" : "deny" } as const;
      const decided = fromAnswer(chatObject(address).decide(caller, decision));
      if ((await unlessDone("not_pending", decided)) && !approved) denied.add(call_id);
    } else if (kind === "tool_result" && part?.state?.startsWith("output-")) {
      const is_error = part.state !== "output-available";
      const result = {
        call_id,
        is_error,
        output: (is_error ? part.errorText : part.output) ?? null,
      };
      const { results } = parseInput(ToolResults, { results: [result] });
      await unlessDone("not_pending", fromAnswer(chatObject(address).giveResults(caller, results)));
    }
  }
  return denied;
}

async function carryOn(address: ChatAddress, reply: SentReply): Promise<Outcome> {
  const userId = userIdOf(reply.id);
  const chat = await describe(address);
  const found = chat && userId !== null && (await findUserMessage(address, userId));
  if (!found) throw notInChat();
  const continued = { parts: reply.parts, denied: await answer(address, chat, reply) };
  return { chat, userId, after: found.message.id - 1, continued };
}

export async function act(
  asker: Asker,
  address: ChatAddress,
  body: UiChatRequest,
): Promise<Outcome> {
  const { id: _, messages, trigger, messageId, ...options } = body;
  const meant = trigger === "submit-message" ? messageId : null;
  // Taken out of the list, which would keep the history's files in memory while the reply streams.
  const message = messages.splice(0).findLast((each) => !meant || Object(each).id === meant);
  if (message === undefined) throw invalid("messageId", "names none of the messages");
  const { message: sent } = parseInput(LastMessage, { message });
  if (sent.role === "assistant") return carryOn(address, sent);

  // A page's button to try again calls `regenerate`, also where the message never arrived.
  const isAgain = trigger === "regenerate-message";
  const chat = isAgain || messageId ? await describe(address) : null;
  const found = chat && (await findUserMessage(address, sent.id));
  if (!found) return send(asker, address, sent, options);

  const change = changeOf(sent, found.message, chat.id);
  if (change) await edit(address, found, change);
  else if (isAgain) await regenerate(address, found);
  return { chat, userId: sent.id, after: found.message.id - 1 };
}
