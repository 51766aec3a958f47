import * as z from "zod";
import { type Route, route } from "../../lib/http/route.ts";
import { admit } from "./oauth/resource.ts";
import { oauthRoutes } from "./oauth/routes.ts";
import { serveMcp } from "./serve.ts";

export const mcpRoutes: Route[] = [
  route({
    method: "POST",
    path: "/mcp",
    // It takes a grant's token as well as a key, and so checks the caller itself.
    access: "open",
    summary:
      "Dunlin as a stateless MCP server, for a key or an OAuth token; `toolset` is standard or chatgpt",
    // Not strict: clients and gateways add parameters of their own to a server's URL.
    query: z.object({ toolset: z.string().optional() }),
    async handle(context) {
      const admission = await admit(context);
      if (admission instanceof Response) return admission;
      const { caller, mayWrite } = admission;
      return serveMcp({ ...context, caller }, { mayWrite });
    },
  }),
  ...oauthRoutes,
];
