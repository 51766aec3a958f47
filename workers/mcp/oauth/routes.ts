import { type Route, route } from "../../../lib/http/route.ts";
import { Refusal } from "../../../lib/runtime/refusal.ts";
import { PageQuery } from "../../../schema/common.ts";
import {
  Consent,
  ConsentDecision,
  ConsentQuery,
  Decided,
  GrantPage,
} from "../../../schema/grants.ts";
import { decide, readConsent } from "./consent.ts";
import { listGrants, revokeGrant } from "./grants.ts";
import { askProvider } from "./provider.ts";
import { METADATA_PATH, resourceMetadata } from "./resource.ts";

export const oauthRoutes: Route[] = [
  ...[`${METADATA_PATH}/mcp`, METADATA_PATH].map((path) =>
    route({
      method: "GET",
      path,
      access: "open",
      summary: "Say where tokens for /mcp come from (RFC 9728)",
      handle: async (context) => resourceMetadata(context),
    }),
  ),

  route({
    method: "GET",
    path: "/.well-known/oauth-authorization-server",
    access: "open",
    summary: "Describe the OAuth server (RFC 8414)",
    handle: askProvider,
  }),

  route({
    method: "POST",
    path: "/oauth/register",
    access: "open",
    summary: "Register an OAuth client (RFC 7591)",
    status: 201,
    async handle(context) {
      // Each registration is a write to KV by someone unknown. No owner's name has a colon.
      const key = `register:${context.request.headers.get("cf-connecting-ip")}`;
      if ((await context.env.TURN_LIMIT?.limit({ key }))?.success === false)
        throw new Refusal(429, "rate_limited", "Too many clients were registered from here.");
      return askProvider(context);
    },
  }),

  route({
    method: "POST",
    path: "/oauth/token",
    access: "open",
    summary: "Exchange a code, or refresh or revoke a token",
    handle: askProvider,
  }),

  route({
    method: "GET",
    path: "/api/consent",
    access: "member",
    summary: "Describe an OAuth client's request, for the consent page",
    query: ConsentQuery,
    response: Consent,
    handle: async (context) => (await readConsent(context, context.query.request)).consent,
  }),

  // As on every route, a browser's sign-in counts here only from Dunlin's own pages.
  route({
    method: "POST",
    path: "/api/consent",
    access: "member",
    summary: "Allow or deny an OAuth client's request",
    body: ConsentDecision,
    response: Decided,
    handle: async (context) => ({ redirect_to: await decide(context, context.body) }),
  }),

  route({
    method: "GET",
    path: "/api/grants",
    access: "member",
    summary: "List the caller's OAuth grants, or everyone's for an admin",
    query: PageQuery,
    response: GrantPage,
    handle: (context) => listGrants(context, context.query),
  }),

  route({
    method: "DELETE",
    path: "/api/grants/:id",
    access: "member",
    summary: "Revoke an OAuth grant",
    status: 204,
    handle: (context) => revokeGrant(context, context.params.id),
  }),
];
