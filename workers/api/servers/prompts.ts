// The routes that list servers' prompts. A message sends one through `submit`, as it does text.

import { chatObject } from "../../../lib/chat/client.ts";
import { type Asker, resolveSetup } from "../../../lib/chat/setup.ts";
import { chatIdFor } from "../../../lib/crypto/ids.ts";
import { findAssistant } from "../../../lib/db/assistants.ts";
import { type AdminServer, serverCatalog } from "../../../lib/db/servers.ts";
import { route } from "../../../lib/http/route.ts";
import { mayUseAssistant } from "../../../lib/identity/assistants.ts";
import { isWithinServers, mayUseServer } from "../../../lib/identity/servers.ts";
import { fromAnswer, notFound, Refusal } from "../../../lib/runtime/refusal.ts";
import {
  type ChatOptions,
  NewChatPromptQuery,
  PromptQuery,
} from "../../../schema/chat-requests.ts";
import { ChatPrompts, ServerPrompts } from "../../../schema/prompts.ts";

async function promptsUnder(
  asker: Asker,
  options: ChatOptions,
  server?: string,
): Promise<ChatPrompts> {
  const { env, caller } = asker;
  const setup = await resolveSetup(asker, options);
  const chatId = await chatIdFor("prompts", caller.owner);
  return fromAnswer(chatObject({ env, chatId }).prompts(caller, { setup, server }));
}

/** A key that is limited to assistants has a server only through one of them. */
async function assistantWith(
  { env, caller }: Asker,
  server: AdminServer,
): Promise<string | undefined> {
  if (!caller.assistants) return undefined;
  for (const slug of caller.assistants) {
    const assistant = await findAssistant(env, slug);
    if (!assistant || !isWithinServers(assistant.servers, server)) continue;
    if (await mayUseAssistant(env, assistant, caller)) return slug;
  }
  throw notFound("server");
}

export const promptRoutes = [
  route({
    method: "GET",
    path: "/api/servers/:slug/prompts",
    access: "member",
    summary: "List a server's prompts",
    response: ServerPrompts,
    async handle(context) {
      const { env, caller, params } = context;
      const server = (await serverCatalog(env)).find(({ slug }) => slug === params.slug);
      if (!server || !(await mayUseServer(env, server.options, caller.actor)))
        throw notFound("server");
      const options = { servers: [server.slug], assistant: await assistantWith(context, server) };
      const {
        prompts,
        unavailable: [failure],
      } = await promptsUnder(context, options, server.slug);
      if (failure) throw new Refusal(502, "server_unavailable", failure.error);
      return { prompts: prompts.map(({ server: _, ...prompt }) => prompt) };
    },
  }),

  route({
    method: "GET",
    path: "/api/prompts",
    access: "member",
    summary: "List the prompts that a new chat with these options could use",
    query: NewChatPromptQuery,
    response: ChatPrompts,
    handle(context) {
      const { server, ...options } = context.query;
      return promptsUnder(context, options, server);
    },
  }),

  route({
    method: "GET",
    path: "/api/chats/:id/prompts",
    access: "member",
    summary: "List the prompts that the caller could use in a chat",
    query: PromptQuery,
    response: ChatPrompts,
    handle: ({ env, caller, params, query }) =>
      fromAnswer(chatObject({ env, chatId: params.id }).prompts(caller, query)),
  }),
];
