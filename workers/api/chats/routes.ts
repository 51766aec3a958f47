import { chatObject, waitForTurn } from "../../../lib/chat/client.ts";
import { checkServers } from "../../../lib/chat/setup.ts";
import { createChat, IDEMPOTENCY_HEADER, idempotencyKey } from "../../../lib/chat/submissions.ts";
import {
  chatForVisitor,
  chatsForVisitor,
  createdChatForVisitor,
  marksForVisitor,
  messagesForVisitor,
} from "../../../lib/chat/visitor-view.ts";
import { listChats } from "../../../lib/db/chats.ts";
import { download } from "../../../lib/http/download.ts";
import { route } from "../../../lib/http/route.ts";
import { maySeeRecordsOf, visibleOwner } from "../../../lib/identity/roles.ts";
import { VISITOR_OPTIONS } from "../../../lib/identity/visitors.ts";
import { fromAnswer, Refusal } from "../../../lib/runtime/refusal.ts";
import {
  ChatQuery,
  CreateChat,
  MessageQuery,
  UpdateChat,
  WaitQuery,
} from "../../../schema/chat-requests.ts";
import {
  Chat,
  ChatGrants,
  ChatPage,
  ChatTools,
  CreatedChat,
  TurnMarks,
} from "../../../schema/chats.ts";
import { MessagePage } from "../../../schema/messages.ts";
import { addressOf, numberIn } from "./address.ts";
import { downloadFile } from "./download.ts";
import { dropStaleEntry } from "./reindex.ts";

export const chatRoutes = [
  route({
    method: "POST",
    path: "/api/chats",
    access: "member",
    summary: "Make a chat, and with `text` or `files`, start its first turn",
    headers: IDEMPOTENCY_HEADER,
    query: WaitQuery,
    body: CreateChat,
    takesFiles: true,
    response: CreatedChat,
    visitor: {
      body: ["text", "files", ...VISITOR_OPTIONS],
      query: ["wait"],
      view: createdChatForVisitor,
    },
    status: 201,
    async handle(context) {
      const { request, env, caller, body, query } = context;
      const key = idempotencyKey(request);
      const { ticket, chat } = await createChat(context, body, { entry: "http", key });
      if (query.wait === undefined || ticket === null) return chat;
      const address = { env, caller, chatId: chat.id };
      const progress = await waitForTurn(address, ticket, query.wait * 1000);
      return {
        ...(await fromAnswer(chatObject(address).describe(caller)).catch(() => chat)),
        ...progress,
      };
    },
  }),

  route({
    method: "GET",
    path: "/api/chats",
    access: "member",
    summary: "List chats, the most recently active first",
    query: ChatQuery,
    response: ChatPage,
    visitor: { query: ["limit", "cursor"], view: chatsForVisitor },
    async handle({ env, caller, query }) {
      if (caller.visitor) {
        const { id: visitor, assistant: started_with } = caller.visitor;
        // Archiving tidies the team's list, and takes no chat from its visitor.
        const own = { owner: caller.owner, visitor, started_with, archived: "any" } as const;
        return listChats(env, { ...query, ...own });
      }
      const owner = query.owner ?? visibleOwner(caller);
      if (owner !== undefined && !maySeeRecordsOf(caller, owner))
        return { chats: [], next_cursor: null };
      return listChats(env, { ...query, owner });
    },
  }),

  route({
    method: "GET",
    path: "/api/chats/:id",
    access: "member",
    summary: "Describe a chat",
    response: Chat,
    visitor: { view: chatForVisitor },
    handle: (context) => fromAnswer(chatObject(addressOf(context)).describe(context.caller)),
  }),

  route({
    method: "PATCH",
    path: "/api/chats/:id",
    access: "member",
    summary: "Change a chat's title, labels or servers, or archive it",
    body: UpdateChat,
    response: Chat,
    async handle(context) {
      await checkServers(context, context.body.servers);
      return fromAnswer(chatObject(addressOf(context)).update(context.caller, context.body));
    },
  }),

  route({
    method: "DELETE",
    path: "/api/chats/:id",
    access: "member",
    summary: "Delete a chat and its runs",
    status: 204,
    async handle(context) {
      const address = addressOf(context);
      await fromAnswer(chatObject(address).remove(context.caller)).catch(async (error: unknown) => {
        const isAbsent = error instanceof Refusal && error.code === "not_found";
        if (!isAbsent || !(await dropStaleEntry(address))) throw error;
      });
    },
  }),

  route({
    method: "GET",
    path: "/api/chats/:id/messages",
    access: "member",
    summary: "Read the newest messages, oldest first; `next_cursor` leads to earlier ones",
    query: MessageQuery,
    response: MessagePage,
    visitor: { query: ["limit", "cursor"], view: messagesForVisitor },
    handle(context) {
      const { limit, cursor } = context.query;
      const page = { limit, before: cursor === undefined ? undefined : Number(cursor) };
      return fromAnswer(chatObject(addressOf(context)).messages(context.caller, page));
    },
  }),

  route({
    method: "GET",
    path: "/api/chats/:id/tools",
    access: "member",
    summary: "List the tools that the chat's model sees, and those that it does not",
    response: ChatTools,
    handle: (context) => fromAnswer(chatObject(addressOf(context)).tools(context.caller)),
  }),

  route({
    method: "GET",
    path: "/api/chats/:id/grants",
    access: "member",
    summary: 'List the "always" approvals that still hold in a chat',
    response: ChatGrants,
    handle: async (context) => ({
      grants: await fromAnswer(chatObject(addressOf(context)).grants(context.caller)),
    }),
  }),

  route({
    method: "DELETE",
    path: "/api/chats/:id/grants/:grant",
    access: "member",
    summary: 'Revoke an "always" approval, so that the tool is asked about again',
    status: 204,
    handle: (context) =>
      fromAnswer(chatObject(addressOf(context)).revokeGrant(context.caller, context.params.grant)),
  }),

  route({
    method: "GET",
    path: "/api/chats/:id/files/:file",
    access: "member",
    summary: "Download the bytes of a `file` part",
    // The chat gives a visitor only the files that they sent, and those written for them.
    visitor: { view: "by_handler" },
    async handle(context) {
      const { caller, params } = context;
      return downloadFile(
        await fromAnswer(chatObject(addressOf(context)).download(caller, params.file)),
      );
    },
  }),

  route({
    method: "GET",
    path: "/api/chats/:id/messages/:message/result",
    access: "member",
    summary: "Download the whole text of a tool's result",
    async handle(context) {
      const id = numberIn(context.params.message, "tool result");
      const text = await fromAnswer(chatObject(addressOf(context)).result(context.caller, id));
      return download(text, "text/plain; charset=utf-8");
    },
  }),

  route({
    method: "GET",
    path: "/api/chats/:id/marks",
    access: "member",
    summary: "List where in the transcript turns failed or were stopped",
    response: TurnMarks,
    visitor: { view: marksForVisitor },
    handle: async (context) => ({
      marks: await fromAnswer(chatObject(addressOf(context)).marks(context.caller)),
    }),
  }),
];
