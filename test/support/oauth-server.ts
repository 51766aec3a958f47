import { createHash, randomUUID } from "node:crypto";
import { sendJson } from "./http.ts";
import { type McpOptions, startMcp } from "./mcp.ts";
import { serveForTest } from "./site.ts";

interface Access {
  account: string;
  scope: string;
}

/**
 * An MCP server behind a strict OAuth provider on another origin, for the length of one test.
 * Codes and refresh tokens work once, and every secret that it issues starts with `planted-`.
 */
export async function startOAuthMcp(options: McpOptions = {}) {
  const codes = new Map<string, Access & { challenge: string }>();
  const issue = <T>(kind: string, store: Map<string, T>, value: T) => {
    const secret = `planted-${kind}-${randomUUID()}`;
    store.set(secret, value);
    return secret;
  };
  const provider = {
    accessTokens: new Map<string, Access>(),
    refreshTokens: new Map<string, Access>(),
    /** More fields for its metadata, and for its token answers. */
    metadata: {} as object,
    tokenFields: {} as object,
    /** Sees each request first. It returns true where it has taken the request over. */
    intercept: undefined as undefined | ((path: string, params: any, response: any) => unknown),
    requests: [] as { path: string; params: any; headers: any }[],
    seen: (path: string) => provider.requests.filter((request) => request.path === path),
    refreshes: () => provider.seen("/token").filter(({ params }) => params.refresh_token).length,
  };

  function redeem({ code, code_verifier = "", refresh_token }: any) {
    const proof = createHash("sha256").update(code_verifier).digest("base64url");
    const byCode = codes.get(code)?.challenge === proof ? codes.get(code) : undefined;
    const access = byCode ?? provider.refreshTokens.get(refresh_token);
    codes.delete(code);
    provider.refreshTokens.delete(refresh_token);
    return access;
  }

  const issuer = await serveForTest(async ({ url = "", headers }, response, body) => {
    const { pathname: path, searchParams } = new URL(url, issuer.url);
    const params =
      typeof body === "string"
        ? Object.fromEntries(body ? new URLSearchParams(body) : searchParams)
        : body;
    provider.requests.push({ path, params, headers });
    if (await provider.intercept?.(path, params, response)) return;

    if (path === "/.well-known/oauth-authorization-server")
      return sendJson(response, 200, {
        issuer: issuer.url,
        authorization_endpoint: `${issuer.url}/authorize`,
        token_endpoint: `${issuer.url}/token`,
        registration_endpoint: `${issuer.url}/register`,
        revocation_endpoint: `${issuer.url}/revoke`,
        response_types_supported: ["code"],
        code_challenge_methods_supported: ["S256"],
        ...provider.metadata,
      });
    if (path === "/register")
      return sendJson(response, 201, { ...params, client_id: randomUUID() });
    if (path === "/authorize") {
      const { account = "somebody", scope = "", code_challenge: challenge, state } = params;
      const code = issue("code", codes, { account, scope, challenge });
      const location = `${params.redirect_uri}?${new URLSearchParams({ code, state }).toString()}`;
      return response.writeHead(302, { location }).end();
    }
    if (path === "/revoke")
      return sendJson(response, 200, provider.refreshTokens.delete(params.token));
    const access = path === "/token" && redeem(params);
    if (!access) return sendJson(response, 400, { error: "invalid_grant" });
    sendJson(response, 200, {
      token_type: "Bearer",
      access_token: issue("access", provider.accessTokens, access),
      refresh_token: issue("refresh", provider.refreshTokens, access),
      ...provider.tokenFields,
    });
  });

  const accessOf = ({ headers }: any) => provider.accessTokens.get(headers.authorization?.slice(7));
  const mcp = await startMcp({
    tools: ["whoami"],
    onCall: (_name, _input, request) => accessOf(request)?.account,
    ...options,
    intercept(request, response) {
      if (request.url === "/resource") {
        sendJson(response, 200, { resource: mcp.url, authorization_servers: [issuer.url] });
        return true;
      }
      if (accessOf(request)) return options.intercept?.(request, response);
      const challenge = `Bearer resource_metadata="${new URL("/resource", mcp.url).href}", scope="read"`;
      return response.writeHead(401, { "www-authenticate": challenge }).end();
    },
  });
  return Object.assign(mcp, { provider, accessOf });
}

/** Presses a button on a connect link's page, as a browser would. */
export function press(link: string, action = "connect") {
  const headers = { "sec-fetch-site": "same-origin" };
  return fetch(link, { method: "POST", headers, body: `action=${action}`, redirect: "manual" });
}

/** Goes from a connect link through the provider's consent, and stops before the callback. */
export async function consent(link: string, account?: string) {
  const started = await press(link);
  if (started.status !== 303) throw new Error(await started.text());
  const page = new URL(started.headers.get("location")!);
  if (account) page.searchParams.set("account", account);
  const back = await fetch(page, { redirect: "manual" });
  return {
    callback: back.headers.get("location")!,
    headers: { cookie: started.headers.get("set-cookie")!.split(";")[0] },
  };
}

/** Follows a connect link to its end, and returns the last page. */
export async function followLink(link: string, account?: string) {
  const { callback, headers } = await consent(link, account);
  const response = await fetch(callback, { headers });
  const text = await response.text();
  if (!response.ok) throw new Error(text);
  return text;
}
