// The standard tools that start, await or stop a turn.

import { chatObject, waitForTurn } from "../../lib/chat/client.ts";
import { createChat, sendMessage } from "../../lib/chat/submissions.ts";
import type { CallerContext } from "../../lib/http/route.ts";
import { fromAnswer } from "../../lib/runtime/refusal.ts";
import {
  ChatId,
  LinkedChat,
  Reply,
  SendToChat,
  StartChat,
  WaitForReply,
} from "../../schema/mcp.ts";
import { dashboardLink, READS, tool } from "./tool.ts";

/** A turn may call any tool that its chat has. */
const STARTS_A_TURN = {
  readOnlyHint: false,
  destructiveHint: true,
  idempotentHint: false,
  openWorldHint: true,
};

const OUTCOMES =
  "While `outcome` is queued or running, call wait_for_reply with the `ticket`. If it is requires_action, a person must answer at `url`. If there is a `pause`, an admin has stopped the assistant, maybe for hours: the message is kept and will be answered, so tell the user, and neither wait nor send it again.";

export async function awaitReply(
  context: CallerContext,
  {
    chat_id,
    ticket,
    wait_seconds,
  }: { chat_id: string; ticket: number | null; wait_seconds: number },
): Promise<Reply> {
  if (ticket === null) throw new Error("A message was accepted without a ticket");
  const progress = await waitForTurn({ ...context, chatId: chat_id }, ticket, wait_seconds * 1000);
  return { chat_id, ticket, url: dashboardLink(context, "chats", chat_id), ...progress };
}

export const turnTools = [
  tool({
    name: "start_chat",
    title: "Start a chat",
    description: `Starts a chat with Dunlin's assistant, which has the team's MCP servers as its tools, and waits for the reply. ${OUTCOMES}`,
    input: StartChat,
    output: Reply,
    awaitsTurn: true,
    annotations: STARTS_A_TURN,
    async run(context, { wait_seconds, idempotency_key: key, ...asked }) {
      const { chat, ticket } = await createChat(context, asked, { entry: "mcp", key });
      return awaitReply(context, { chat_id: chat.id, ticket, wait_seconds });
    },
  }),

  tool({
    name: "send_message",
    title: "Send a message",
    description: `Sends a message to a chat and waits for the reply. ${OUTCOMES}`,
    input: SendToChat,
    output: Reply,
    awaitsTurn: true,
    annotations: STARTS_A_TURN,
    async run(context, { chat_id, wait_seconds, idempotency_key: key, ...message }) {
      const { ticket } = await sendMessage({ ...context, chatId: chat_id }, message, key);
      return awaitReply(context, { chat_id, ticket, wait_seconds });
    },
  }),

  tool({
    name: "wait_for_reply",
    title: "Wait for a reply",
    description:
      "Goes on waiting for the reply to a message that start_chat or send_message has sent.",
    input: WaitForReply,
    output: Reply,
    awaitsTurn: true,
    annotations: READS,
    run: awaitReply,
  }),

  tool({
    name: "interrupt_chat",
    title: "Interrupt a chat",
    description:
      "Stops a chat's turn and keeps its partial reply. The next queued message, if there is one, then runs.",
    input: ChatId.strict(),
    output: LinkedChat,
    annotations: { ...STARTS_A_TURN, openWorldHint: false },
    async run(context, { chat_id }) {
      const chat = await fromAnswer(
        chatObject({ ...context, chatId: chat_id }).interrupt(context.caller),
      );
      return { ...chat, url: dashboardLink(context, "chats", chat_id) };
    },
  }),
];
