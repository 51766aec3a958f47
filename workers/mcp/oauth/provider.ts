import {
  OAuthAuthorizationServer,
  OAuthError,
  type OAuthHelpers,
} from "@cloudflare/workers-oauth-provider";
import { readBody } from "../../../lib/http/input.ts";
import { publicUrl } from "../../../lib/http/links.ts";
import type { RequestContext } from "../../../lib/http/route.ts";
import type { Env } from "../../../lib/runtime/env.ts";
import { log } from "../../../lib/runtime/log.ts";
import { Refusal } from "../../../lib/runtime/refusal.ts";
import { isSecureOrigin } from "../origin.ts";
import { callerBehind, Grantor } from "./grantor.ts";
import { withRetryingKv } from "./kv.ts";

export const READ = "mcp:read";
export const WRITE = "mcp:write";

/** A grant that is not refreshed for this long ends. */
export const IDLE_SECONDS = 90 * 24 * 60 * 60;
/** Anyone may register a client, and what they send is stored. */
const MAX_REQUEST_BYTES = 16 * 1024;

export function issuerOf({ settings, request }: RequestContext): string {
  return new URL(publicUrl(settings, request)).origin;
}

/** What a token can be for. The library maps a URL with further parameters to one of these. */
export function resourcesOf(context: RequestContext): { standard: string; chatgpt: string } {
  const standard = `${issuerOf(context)}/mcp`;
  return { standard, chatgpt: `${standard}?toolset=chatgpt` };
}

/** Why this deployment cannot offer OAuth, if it cannot. Keys work all the same. */
export function oauthProblem(context: RequestContext): string | null {
  if (!context.env.OAUTH_KV) return "OAuth needs a KV namespace bound as OAUTH_KV.";
  if (!isSecureOrigin(issuerOf(context)))
    return "OAuth needs HTTPS. Set PUBLIC_URL to the https address at which clients reach Dunlin.";
  return null;
}

export function requireOAuth(context: RequestContext): void {
  const problem = oauthProblem(context);
  if (problem) throw new Refusal(503, "bad_settings", problem);
}

/** Made for each request, since only a request tells a Worker its own address. */
function authorizationServer(context: RequestContext): OAuthAuthorizationServer<Env> {
  requireOAuth(context);
  const { standard, chatgpt } = resourcesOf(context);
  return new OAuthAuthorizationServer<Env>({
    issuer: issuerOf(context),
    resources: [standard, chatgpt],
    defaultResource: standard,
    scopesSupported: [READ, WRITE],
    authorizeEndpoint: "/authorize",
    tokenEndpoint: "/oauth/token",
    clientRegistrationEndpoint: "/oauth/register",
    clientIdMetadataDocumentEnabled: true,
    refreshTokenTTL: IDLE_SECONDS,
    refreshTokenIdleTTL: IDLE_SECONDS,
    // A registration is renewed only in the second half of its life, and must outlast its grants.
    clientRegistrationTTL: 2 * IDLE_SECONDS,
    async tokenExchangeCallback({ props }) {
      if (await callerBehind(context, Grantor.parse(props))) return;
      // The library then deletes the grant.
      throw new OAuthError("invalid_grant", {
        description: "The sign-in that gave this grant has ended. Connect again.",
      });
    },
    onError({ code, internal }) {
      log("warn", "OAuth request refused", { code, reason: internal.reason });
    },
  });
}

export function oauthApi(context: RequestContext): OAuthHelpers {
  return authorizationServer(context).getOAuthApi(withRetryingKv(context.env));
}

/** The library looks up whatever id or token it is sent, and KV throws at a name past its limit. */
export function isOverlongName(error: unknown): boolean {
  return String(error).includes("KV GET failed: 414");
}

/** Has the library answer. It knows only the issuer's address, which a proxy may have changed. */
export async function askProvider(context: RequestContext): Promise<Response> {
  const { request, env, ctx } = context;
  const { method, headers } = request;
  const url = issuerOf(context) + new URL(request.url).pathname;
  const body = method === "POST" ? await readBody(request, MAX_REQUEST_BYTES) : null;
  try {
    const forwarded = new Request(url, { method, headers, body });
    return await authorizationServer(context).fetch(forwarded, withRetryingKv(env), ctx);
  } catch (error) {
    if (!isOverlongName(error)) throw error;
    const error_description = "The client_id, code or token is too long.";
    return Response.json({ error: "invalid_request", error_description }, { status: 400 });
  }
}
