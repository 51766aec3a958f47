import { parseInput } from "../../lib/http/input.ts";
import type { CallerContext } from "../../lib/http/route.ts";
import { checkRole } from "../../lib/identity/roles.ts";
import type { Chat, ChatPage } from "../../schema/chats.ts";
import type { MessagePage } from "../../schema/messages.ts";
import type { Run, RunPage } from "../../schema/runs.ts";
import type { Server, ServerPage } from "../../schema/servers.ts";
import { conversationRoutes } from "../api/conversation-routes.ts";
import { apiRoutes } from "../api/routes.ts";

interface Answers {
  "/api/chats": ChatPage;
  "/api/chats/:id": Chat;
  "/api/chats/:id/messages": MessagePage;
  "/api/chats/:id/runs": RunPage;
  "/api/runs": RunPage;
  "/api/runs/:id": Run;
  "/api/servers": ServerPage;
  "/api/servers/:slug": Server;
}

type Query = Record<string, string | number | boolean | undefined>;

/**
 * Reads through the HTTP API's own route, with its checks. What a caller may see is then decided in
 * one place, and `/mcp` can never show more.
 */
export async function readApi<Path extends keyof Answers>(
  context: CallerContext,
  path: Path,
  { params = {}, query = {} }: { params?: Record<string, string>; query?: Query },
): Promise<Answers[Path]> {
  const route = [...conversationRoutes, ...apiRoutes].find(
    (route) => route.method === "GET" && route.path === path,
  );
  if (!route) throw new Error(`There is no route GET ${path}`);
  checkRole(context.caller, route);
  const asText = Object.entries(query).flatMap(([name, value]) =>
    value === undefined ? [] : [[name, String(value)]],
  );
  const parsed = route.query && parseInput(route.query, Object.fromEntries(asText));
  return (await route.handle({
    ...context,
    params,
    query: parsed,
    body: undefined,
  })) as Answers[Path];
}
