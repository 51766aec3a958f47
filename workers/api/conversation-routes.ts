import type { Route } from "../../lib/http/route.ts";
import { chatRoutes } from "./chats/routes.ts";
import { streamRoute } from "./chats/stream.ts";
import { turnRoutes } from "./chats/turns.ts";

/** All that a conversation needs, so that a cold isolate can hold one and load no other route. */
export const conversationRoutes: Route[] = [...chatRoutes, streamRoute, ...turnRoutes];
