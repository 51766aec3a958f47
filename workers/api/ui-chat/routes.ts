// The routes of the AI SDK's `useChat`. Each `:id` here is the client's own name for its chat.

import type { ChatAddress } from "../../../lib/chat/client.ts";
import { nameIn } from "../../../lib/http/input.ts";
import { publicUrl } from "../../../lib/http/links.ts";
import { type RequestContext, type Route, route } from "../../../lib/http/route.ts";
import { VISITOR_OPTIONS } from "../../../lib/identity/visitors.ts";
import { MessageQuery } from "../../../schema/chat-requests.ts";
import { type Chat, isInTurn } from "../../../schema/chats.ts";
import {
  MAX_VISITOR_HISTORY_BYTES,
  ResumeQuery,
  UiChatRequest,
  UiMessagePage,
} from "../../../schema/ui-chat.ts";
import { watchKey } from "../../router/key-watch.ts";
import { act } from "./act.ts";
import { readHistory } from "./history.ts";
import { streamReply } from "./stream.ts";
import { addressFor, describe, findUserMessage, uiIdOf } from "./transcript.ts";
import { type View, viewOf } from "./view.ts";

function viewFor(context: RequestContext & Pick<ChatAddress, "caller">, chat: Chat): View {
  return viewOf(context.caller, chat, publicUrl(context.settings, context.request));
}

const askRoute: Route = route({
  method: "POST",
  path: "/api/ui/chat",
  access: "member",
  summary: "Take a request of the AI SDK's `useChat`, and stream the reply",
  body: UiChatRequest,
  takesFiles: true,
  visitor: {
    body: ["id", "messages", "trigger", "messageId", ...VISITOR_OPTIONS],
    maxBodyBytes: MAX_VISITOR_HISTORY_BYTES,
    view: "by_handler",
  },
  async handle(context) {
    const address = await addressFor(context, context.body.id);
    const { chat, ...target } = await act(context, address, context.body);
    return streamReply(address, viewFor(context, chat), target, watchKey(context, askRoute));
  },
});

const resumeRoute: Route = route({
  method: "GET",
  path: "/api/ui/chat/:id/stream",
  access: "member",
  summary: "Stream the reply in progress to `useChat` from its start, or answer 204",
  query: ResumeQuery,
  visitor: { query: ["always"], view: "by_handler" },
  async handle(context) {
    const address = await addressFor(context, nameIn(context.params.id));
    const chat = await describe(address);
    const isWanted = chat && (context.query.always || isInTurn(chat));
    const found = isWanted && (await findUserMessage(address));
    if (!found) return new Response(null, { status: 204 });
    const target = { userId: uiIdOf(found.message), after: found.message.id - 1 };
    return streamReply(address, viewFor(context, chat), target, watchKey(context, resumeRoute));
  },
});

const historyRoute = route({
  method: "GET",
  path: "/api/ui/chat/:id/messages",
  access: "member",
  summary: "Read the newest turns as the messages of `useChat`, oldest first",
  query: MessageQuery,
  response: UiMessagePage,
  visitor: { query: ["limit", "cursor"], view: "by_handler" },
  async handle(context) {
    const address = await addressFor(context, nameIn(context.params.id));
    const chat = await describe(address);
    const page = chat
      ? await readHistory(address, viewFor(context, chat), chat, context.query)
      : { messages: [], next_cursor: null };
    return { chat_id: address.chatId, ...page };
  },
});

export const uiChatRoutes = [askRoute, resumeRoute, historyRoute];
