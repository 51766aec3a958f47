import * as z from "zod";
import { type Route, route } from "../../lib/http/route.ts";
import { serveMcp } from "./serve.ts";

export const mcpRoutes: Route[] = [
  route({
    method: "POST",
    path: "/mcp",
    access: "member",
    summary: "Dunlin as a stateless MCP server; `toolset` is standard or chatgpt",
    // Not strict: clients and gateways add parameters of their own to a server's URL.
    query: z.object({ toolset: z.string().optional() }),
    handle: (context) => serveMcp(context, context.caller, { mayWrite: true }),
  }),
];
