// The routes that start, stop or feed a turn in a chat that exists.

import { type ChatAddress, chatObject, limitTurns, waitForTurn } from "../../../lib/chat/client.ts";
import { IDEMPOTENCY_HEADER, idempotencyKey, sendMessage } from "../../../lib/chat/submissions.ts";
import { takeUploads } from "../../../lib/chat/uploads.ts";
import { acceptedForVisitor, chatForVisitor } from "../../../lib/chat/visitor-view.ts";
import { NoBody } from "../../../lib/http/input.ts";
import { route } from "../../../lib/http/route.ts";
import type { Acceptance } from "../../../lib/runtime/chat-api.ts";
import { fromAnswer } from "../../../lib/runtime/refusal.ts";
import {
  Decision,
  EditMessage,
  Interrupt,
  SendMessage,
  ToolResults,
  WaitQuery,
} from "../../../schema/chat-requests.ts";
import { Accepted, Chat } from "../../../schema/chats.ts";
import { Input } from "../../../schema/questions.ts";
import { addressOf, numberIn } from "./address.ts";

async function answer(
  address: ChatAddress,
  { ticket, queued, status, pause }: Acceptance,
  wait?: number,
): Promise<Accepted> {
  const accepted = { queued, status, queue_id: (queued && ticket) || undefined };
  if (wait === undefined || ticket === null) return { ...accepted, pause };
  return { ...accepted, ...(await waitForTurn(address, ticket, wait * 1000)) };
}

const ACCEPTS = { access: "member", query: WaitQuery, response: Accepted, status: 202 } as const;

export const sendRoute = route({
  ...ACCEPTS,
  method: "POST",
  path: "/api/chats/:id/messages",
  summary: "Send a message",
  headers: IDEMPOTENCY_HEADER,
  body: SendMessage,
  takesFiles: true,
  visitor: {
    body: ["text", "files", "busy_behavior"],
    query: ["wait"],
    view: acceptedForVisitor,
  },
  async handle(context) {
    const { request, body, query } = context;
    const address = addressOf(context);
    const { text = "", files, ...rest } = body;
    const key = idempotencyKey(request);
    const accepted = await sendMessage(
      address,
      { ...rest, text, uploads: takeUploads(files) },
      key,
    );
    return answer(address, accepted, query.wait);
  },
});

export const turnRoutes = [
  sendRoute,

  route({
    ...ACCEPTS,
    method: "PATCH",
    path: "/api/chats/:id/messages/:message",
    summary: "Edit a user message, drop what came after it, and run from there",
    body: EditMessage,
    async handle(context) {
      const { caller, params, body, query } = context;
      const address = addressOf(context);
      await limitTurns(address);
      const edited = chatObject(address).editMessage(caller, {
        messageId: numberIn(params.message, "message"),
        text: body.text,
        removeFiles: body.remove_files,
      });
      return answer(address, await fromAnswer(edited), query.wait);
    },
  }),

  route({
    ...ACCEPTS,
    method: "POST",
    path: "/api/chats/:id/retry",
    summary: "Ask the model again, keeping the tool calls that were made",
    body: NoBody,
    visitor: { query: ["wait"], view: acceptedForVisitor },
    async handle(context) {
      const address = addressOf(context);
      await limitTurns(address);
      return answer(
        address,
        await fromAnswer(chatObject(address).retry(context.caller)),
        context.query.wait,
      );
    },
  }),

  route({
    method: "POST",
    path: "/api/chats/:id/interrupt",
    access: "member",
    summary: "Stop the turn, keep its partial reply, and go on with the queue",
    body: Interrupt,
    response: Chat,
    visitor: { view: chatForVisitor },
    handle: (context) =>
      fromAnswer(chatObject(addressOf(context)).interrupt(context.caller, context.body?.run_id)),
  }),

  route({
    method: "DELETE",
    path: "/api/chats/:id/queue/:entry",
    access: "member",
    summary: "Withdraw a queued message",
    body: NoBody,
    visitor: { view: () => undefined },
    status: 204,
    handle(context) {
      const ticket = numberIn(context.params.entry, "queued message");
      return fromAnswer(chatObject(addressOf(context)).withdraw(context.caller, ticket));
    },
  }),

  route({
    ...ACCEPTS,
    method: "POST",
    path: "/api/chats/:id/tool-results",
    summary: "Give the results of caller functions",
    body: ToolResults,
    async handle(context) {
      const { caller, body, query } = context;
      const address = addressOf(context);
      return answer(
        address,
        await fromAnswer(chatObject(address).giveResults(caller, body.results)),
        query.wait,
      );
    },
  }),

  route({
    ...ACCEPTS,
    method: "POST",
    path: "/api/chats/:id/inputs",
    summary: "Answer a server's question",
    body: Input,
    async handle(context) {
      const { caller, body, query } = context;
      const address = addressOf(context);
      return answer(
        address,
        await fromAnswer(chatObject(address).answer(caller, body)),
        query.wait,
      );
    },
  }),

  route({
    ...ACCEPTS,
    method: "POST",
    path: "/api/chats/:id/approvals",
    summary: "Approve or deny a tool call",
    body: Decision,
    async handle(context) {
      const { caller, body, query } = context;
      const address = addressOf(context);
      const decided = await fromAnswer(chatObject(address).decide(caller, body));
      // An approver may decide in a chat that they cannot read, and then has nothing to wait for.
      return answer(address, decided, query.wait).catch(() => answer(address, decided));
    },
  }),
];
