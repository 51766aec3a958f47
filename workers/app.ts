import { ChatObject } from "../durable-objects/chat/object.ts";
import { Library } from "../durable-objects/library/object.ts";
import { Upstream } from "../durable-objects/upstream/object.ts";
import { Workspace } from "../durable-objects/workspace/object.ts";
import type { Channel } from "../lib/chat/channel.ts";
import type { InternalServer } from "../lib/chat/internal-server.ts";
import type { Env } from "../lib/runtime/env.ts";
import { Slug } from "../schema/common.ts";
import { createRouter, type RouteGroup } from "./router/router.ts";
import { ToolRouter } from "./tool-router/entrypoint.ts";

export { notes, schedule } from "../durable-objects/chat/compose.ts";
export type {
  Attempt,
  Channel,
  ChannelContext,
  ChannelMessage,
  Delivery,
  TurnOutput,
} from "../lib/chat/channel.ts";
export {
  type ChatAddress,
  chatObject,
  chatSetup,
  receive,
  submit,
  waitForTurn,
} from "../lib/chat/client.ts";
export type { ChatFacts, ChatStorage } from "../lib/chat/context.ts";
export {
  type InternalContext,
  type InternalServer,
  listedOnce,
} from "../lib/chat/internal-server.ts";
export { resolveSetup } from "../lib/chat/setup.ts";
export { chatIdFor } from "../lib/crypto/ids.ts";
export { type Route, route } from "../lib/http/route.ts";
export { createMcpServer, textResult } from "../lib/mcp/serve.ts";
export type { Acceptance, Inbound, Reception, Submission } from "../lib/runtime/chat-api.ts";
export type { Env } from "../lib/runtime/env.ts";
export { fromAnswer, Refusal } from "../lib/runtime/refusal.ts";
export type { Decision } from "../schema/chat-requests.ts";
export type { ChatSetup } from "../schema/chat-state.ts";
export type { PendingAction, Progress } from "../schema/chats.ts";
export type { JsonObject } from "../schema/common.ts";
export type { ChatEvent } from "../schema/events.ts";
export type { Caller } from "../schema/keys.ts";
export type { Attachment, Message } from "../schema/messages.ts";
export type { Input } from "../schema/questions.ts";
export type { Run } from "../schema/runs.ts";
export { followChat } from "./api/chats/follow.ts";
export { hooks } from "./hooks/channel.ts";
export { slack } from "./slack/channel.ts";

export interface AppOptions {
  internalServers?: InternalServer[];
  channels?: Channel[];
}

/** A Worker's entry exports each of the classes under its name here, and `handler` as its default. */
export interface App {
  Chat: new (ctx: DurableObjectState, env: Env) => ChatObject;
  Upstream: typeof Upstream;
  Workspace: typeof Workspace;
  Library: typeof Library;
  ToolRouter: typeof ToolRouter;
  handler: ExportedHandler<Env>;
}

function checkNames(what: string, names: string[]): void {
  for (const [index, name] of names.entries()) {
    const problem =
      Slug.safeParse(name).error?.issues[0]?.message ??
      (names.indexOf(name) < index && "is used twice");
    if (problem) throw new Error(`The ${what} ${JSON.stringify(name)} ${problem}`);
  }
}

/**
 * Composes a Worker. It throws at start-up if two internal servers or two channels share a name.
 *
 * @example
 * const app = createApp({ internalServers: [notes, myServer] });
 * export const { Chat, Upstream, Workspace, Library, ToolRouter } = app;
 * export default app.handler;
 */
export function createApp(options: AppOptions = {}): App {
  const { channels = [] } = options;
  const internalServers = [options, ...channels].flatMap((part) => part.internalServers ?? []);
  checkNames(
    "internal server slug",
    internalServers.map(({ slug }) => slug),
  );
  checkNames(
    "channel name",
    channels.map(({ name }) => name),
  );
  const routes: RouteGroup[] = [
    async () => (await import("./api/conversation-routes.ts")).conversationRoutes,
    async () => (await import("./api/routes.ts")).apiRoutes,
    async () => (await import("./mcp/routes.ts")).mcpRoutes,
    async () => channels.flatMap((channel) => channel.routes ?? []),
    async () => (await import("./api/later-routes.ts")).laterRoutes,
    async () => (await import("./openai/routes.ts")).openAiRoutes,
  ];

  class Chat extends ChatObject {
    constructor(ctx: DurableObjectState, env: Env) {
      super(ctx, env, { internalServers, channels });
    }
  }

  return {
    Chat,
    Upstream,
    Workspace,
    Library,
    ToolRouter,
    handler: {
      fetch: createRouter(routes, channels),
      async scheduled(controller, env) {
        const { runScheduled } = await import("./scheduled.ts");
        await runScheduled(env, controller.scheduledTime);
      },
    },
  };
}
