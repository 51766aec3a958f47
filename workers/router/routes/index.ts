import type { Route } from "../../../lib/http/route.ts";
import { chatRoutes } from "./chats.ts";
import { keyRoutes } from "./keys.ts";
import { runRoutes } from "./runs.ts";
import { serverRoutes } from "./servers.ts";
import { turnRoutes } from "./turns.ts";

export const apiRoutes: Route[] = [
  ...chatRoutes,
  ...turnRoutes,
  ...runRoutes,
  ...serverRoutes,
  ...keyRoutes,
];
