import type { Route } from "../../../lib/http/route.ts";
import { connectLinkRoutes } from "../oauth-out/link-routes.ts";
import { chatRoutes } from "./chats.ts";
import { checksRoute } from "./checks.ts";
import { connectionRoutes } from "./connections.ts";
import { keyRoutes } from "./keys.ts";
import { overviewRoute } from "./overview.ts";
import { runRoutes } from "./runs.ts";
import { serverRoutes } from "./servers.ts";
import { sessionRoutes } from "./session.ts";
import { statusRoute } from "./status.ts";
import { streamRoute } from "./stream.ts";
import { taskRoutes } from "./tasks.ts";
import { turnRoutes } from "./turns.ts";
import { usageRoutes } from "./usage.ts";
import { workspaceRoutes } from "./workspaces.ts";

export const apiRoutes: Route[] = [
  ...chatRoutes,
  streamRoute,
  ...turnRoutes,
  ...runRoutes,
  ...serverRoutes,
  ...connectionRoutes,
  ...connectLinkRoutes,
  ...keyRoutes,
  ...usageRoutes,
  ...workspaceRoutes,
  ...taskRoutes,
  ...sessionRoutes,
  overviewRoute,
  statusRoute,
  checksRoute,
];
