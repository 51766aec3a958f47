import type { Route } from "../../../lib/http/route.ts";
import { overviewRoute } from "./overview.ts";
import { sessionRoutes } from "./session.ts";
import { statusRoute } from "./status.ts";

export const dashboardRoutes: Route[] = [...sessionRoutes, overviewRoute, statusRoute];
