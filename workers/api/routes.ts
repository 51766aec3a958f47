import type { Route } from "../../lib/http/route.ts";
import { checksRoute } from "./checks/routes.ts";
import { connectLinkRoutes } from "./connections/link-routes.ts";
import { connectionRoutes } from "./connections/routes.ts";
import { keyRoutes } from "./keys/routes.ts";
import { overviewRoute } from "./runs/overview.ts";
import { runRoutes } from "./runs/routes.ts";
import { serverRoutes } from "./servers/routes.ts";
import { sessionRoutes } from "./session/routes.ts";
import { statusRoute } from "./status/routes.ts";
import { taskRoutes } from "./tasks/routes.ts";
import { usageRoutes } from "./usage/routes.ts";
import { workspaceRoutes } from "./workspaces/routes.ts";

export const apiRoutes: Route[] = [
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
