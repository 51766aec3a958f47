import type { Server } from "@modelcontextprotocol/sdk/server/index.js";
import type { Approval } from "../../schema/servers.ts";
import type { ChatContext, ChatFacts } from "./context.ts";

export interface InternalContext extends ChatContext {
  /** Whose turn this is. */
  actor: string;
  /** Sends the chat a message as `actor`. A `key` that was used before sends nothing. */
  enqueue(text: string, options?: { key?: string }): void;
  /** The id of the run that answers the message which was enqueued with `key`. */
  runOf(key: string): string | null;
  /** Asks the channel that `actor` is named after whether it still lets them use this chat. */
  isAdmitted(): Promise<boolean>;
}

/** An `McpServer` or a `Server` of `@modelcontextprotocol/sdk`. */
export type ConnectableServer = Pick<Server, "connect">;

/**
 * An MCP server that is compiled into the Worker and runs inside each chat's object.
 *
 * @example
 * const clock: InternalServer = {
 *   slug: "clock",
 *   serverForChat() {
 *     const server = createMcpServer("clock");
 *     server.registerTool("now", { annotations: { readOnlyHint: true } }, () => ({
 *       content: [{ type: "text", text: new Date().toISOString() }],
 *     }));
 *     return server;
 *   },
 * };
 */
export interface InternalServer {
  slug: string;
  /** Asked at every step, for a new server each time. Null means none; a throw fails the turn. */
  serverForChat(
    context: InternalContext,
  ): ConnectableServer | null | Promise<ConnectableServer | null>;
  /** Its tools that only work on what an earlier call has left, such as one that deletes it. */
  followUps?: string[];
  approval?: Approval;
  /** Its writes need approval in a chat whose messages a stranger can write, such as a hook's. */
  guarded?: boolean;
  /** Called at least once for each timer, as the actor who set it. A throw is retried. */
  onTimer?(context: InternalContext, name: string): void | Promise<void>;
}

type Factory = InternalServer["serverForChat"];

/** By factory, so that a server which copies another and replaces its factory promises nothing. */
export const listingKeys = new WeakMap<Factory, (chat: ChatFacts) => string>();

/**
 * Promises that a factory gives the same tools to all chats with the same key. They are then listed
 * once in an isolate, and the factory is asked only in a step that calls one.
 *
 * @example
 * const clock: InternalServer = { slug: "clock", serverForChat: listedOnce(makeClockServer) };
 */
export function listedOnce(
  factory: Factory,
  keyOf: (chat: ChatFacts) => string = () => "",
): Factory {
  listingKeys.set(factory, keyOf);
  return factory;
}
