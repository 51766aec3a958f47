// `/mcp` as OAuth's protected resource. No other route knows these tokens.

import { bearerToken } from "../../../lib/http/authorization.ts";
import type { RequestContext } from "../../../lib/http/route.ts";
import { Refusal, unauthorized } from "../../../lib/runtime/refusal.ts";
import type { JsonObject } from "../../../schema/common.ts";
import type { Caller } from "../../../schema/keys.ts";
import { authorize } from "../../router/auth/identify.ts";
import { refuse } from "../../router/router.ts";
import { toolsetOf } from "../serve.ts";
import { callerBehind, Grantor } from "./grantor.ts";
import { issuerOf, oauthApi, oauthProblem, READ, resourcesOf, WRITE } from "./provider.ts";

export const METADATA_PATH = "/.well-known/oauth-protected-resource";

interface Admission {
  caller: Caller;
  mayWrite: boolean;
}

function scopesFor(request: Request): string[] {
  const onlyReads = toolsetOf(request).every(({ annotations }) => annotations.readOnlyHint);
  return onlyReads ? [READ] : [READ, WRITE];
}

/** It repeats the query, since a client compares `resource` with the URL that its user typed. */
export function resourceMetadata(context: RequestContext): JsonObject {
  return {
    resource: resourcesOf(context).standard + new URL(context.request.url).search,
    resource_name: "Dunlin",
    authorization_servers: [issuerOf(context)],
    scopes_supported: scopesFor(context.request),
    bearer_methods_supported: ["header"],
  };
}

/** The 401 from which a client finds its way to the consent page. */
function challenge(context: RequestContext): Response {
  const { request } = context;
  // A URL's query has its quotes escaped, but not its backslashes.
  const query = new URL(request.url).search.replaceAll("\\", "%5C");
  const hasToken = bearerToken(request) !== undefined;
  const parameters = [
    `resource_metadata="${issuerOf(context)}${METADATA_PATH}/mcp${query}"`,
    `scope="${scopesFor(request).join(" ")}"`,
    ...(hasToken ? ['error="invalid_token"'] : []),
  ];
  const message = hasToken
    ? "The key or token is not valid, has expired or was revoked."
    : "Connect with OAuth, or send a key in the header `Authorization: Bearer KEY`.";
  const response = refuse(unauthorized(message));
  response.headers.set("www-authenticate", `Bearer ${parameters.join(", ")}`);
  return response;
}

async function admitByGrant(context: RequestContext): Promise<Admission | null> {
  const bearer = bearerToken(context.request) ?? "";
  // The token becomes part of a key's name, and KV throws at one of over 512 bytes.
  if (!/^[!-~]{1,440}$/.test(bearer) || oauthProblem(context)) return null;
  const token = await oauthApi(context).unwrapToken<unknown>(bearer);
  if (!token || !Object.values(resourcesOf(context)).includes(String(token.audience))) return null;
  const caller = await callerBehind(context, Grantor.parse(token.grant.props));
  return caller && { caller, mayWrite: token.scope.includes(WRITE) };
}

/** Admits a key, as any route does, or else a grant's token. */
export async function admit(context: RequestContext): Promise<Admission | Response> {
  try {
    return { caller: await authorize(context, { access: "member" }), mayWrite: true };
  } catch (error) {
    if (!(error instanceof Refusal && error.status === 401)) throw error;
    return (await admitByGrant(context)) ?? challenge(context);
  }
}
