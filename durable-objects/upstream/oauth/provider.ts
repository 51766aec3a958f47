// Talks to the OAuth provider of an MCP server. consent.ts and token-store.ts both go through it.

import type {
  FetchLike,
  OAuthClientMetadata,
  OAuthClientProvider,
  OAuthDiscoveryState,
  OAuthTokens,
  StoredOAuthClientInformation,
  StoredOAuthTokens,
} from "@modelcontextprotocol/client";
import { withDeadline } from "../../../lib/async/deadline.ts";
import { unseal } from "../../../lib/crypto/seal.ts";
import { fetchGuarded } from "../../../lib/http/redirects.ts";
import {
  clientDocumentUrl,
  clientMetadata,
  redirectUrl,
} from "../../../lib/identity/connect-links.ts";
import { type Endpoint, openEndpoint } from "../../../lib/mcp/endpoint.ts";
import { expandPlaceholders } from "../../../lib/mcp/placeholders.ts";
import { loadSdk } from "../../../lib/mcp/sdk.ts";
import { type Env, settingsOf } from "../../../lib/runtime/env.ts";
import { log } from "../../../lib/runtime/log.ts";
import { Redactor } from "../../../lib/text/redact.ts";
import { parseJson } from "../../../lib/text/text.ts";
import { isJsonObject } from "../../../schema/common.ts";
import type { Credentials, Target } from "../../../schema/servers.ts";

/** Metadata and tokens are small, and four such answers are stored in one row. */
const MAX_ANSWER_BYTES = 64 * 1024;
/** Keeps a provider that does not answer from holding up a disconnect. */
const REVOKE_MS = 3000;

/** What the SDK has found out and been given, from discovery up to the tokens. */
export interface Flow {
  base: string;
  state: string;
  discovery?: OAuthDiscoveryState;
  client?: StoredOAuthClientInformation;
  verifier?: string;
  consent_url?: string;
  tokens?: StoredOAuthTokens;
}

/** One account's tokens, with all that it takes to refresh them. */
export interface Grant {
  discovery: OAuthDiscoveryState;
  client: StoredOAuthClientInformation;
  tokens: OAuthTokens;
  obtained_at: number;
}

/** Lets the SDK's `auth` fill in a flow. Storing it is the caller's job. */
export function providerFor(flow: Flow): OAuthClientProvider {
  const metadata: OAuthClientMetadata = clientMetadata(flow.base);
  return {
    redirectUrl: redirectUrl(flow.base),
    clientMetadata: metadata,
    clientMetadataUrl: flow.base.startsWith("https:") ? clientDocumentUrl(flow.base) : undefined,
    // Its warnings quote the provider's answers, which may hold tokens.
    sdkLogger: {},
    state: () => flow.state,
    discoveryState: () => flow.discovery,
    saveDiscoveryState: (discovery) => void (flow.discovery = discovery),
    clientInformation: () => flow.client,
    saveClientInformation: (client) => void (flow.client = client),
    codeVerifier: () => flow.verifier ?? "",
    saveCodeVerifier: (verifier) => void (flow.verifier = verifier),
    redirectToAuthorization: (url) => void (flow.consent_url = url.href),
    tokens: () => undefined,
    saveTokens: (tokens) => void (flow.tokens = tokens),
  };
}

/** All that it takes to send requests to an MCP server's authorization server. */
export interface AuthServer {
  /** It sends no token. */
  endpoint: Endpoint;
  /** The server's URL without its query, which may be secret. */
  serverUrl: URL;
  fetchFn: FetchLike;
  /** The client that the admin registered by hand, if any. */
  client?: StoredOAuthClientInformation;
}

function capped(response: Response): Response {
  let size = 0;
  const meter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      size += chunk.length;
      if (size > MAX_ANSWER_BYTES)
        controller.error(new Error("The provider's answer is too large"));
      else controller.enqueue(chunk);
    },
  });
  return response.body ? new Response(response.body.pipeThrough(meter), response) : response;
}

/**
 * Puts an answer into the shape that the SDK insists on. Refusing a token answer for a detail would
 * lose a refresh token that the provider has already replaced, and an outage is no refusal.
 */
async function normalized(response: Response): Promise<Response> {
  const { status } = response;
  const isOutage = status >= 500 || status === 408 || status === 429;
  if (status !== 200 && !isOutage) return response;
  const text = await response.text();
  const answer = parseJson(text);
  if (isOutage) {
    const said = isJsonObject(answer) && answer.error_description;
    const error_description = typeof said === "string" ? said : `HTTP ${status}`;
    return Response.json({ error: "temporarily_unavailable", error_description }, { status });
  }
  if (!isJsonObject(answer) || !("access_token" in answer)) return new Response(text, response);
  const fields = Object.fromEntries(Object.entries(answer).filter(([, value]) => value !== null));
  return Response.json({
    ...fields,
    ...(Array.isArray(fields.scope) && { scope: fields.scope.join(" ") }),
  });
}

async function registeredClient(env: Env, { auth, sealed }: Target): Promise<AuthServer["client"]> {
  if (!auth?.client_id) return undefined;
  const settings = settingsOf(env);
  const secret = (await unseal<Credentials>(settings, sealed))?.client_secret;
  return {
    client_id: expandPlaceholders(auth.client_id, settings.serverSecrets),
    client_secret: secret && expandPlaceholders(secret, settings.serverSecrets),
  };
}

export async function openAuthServer(
  env: Env,
  target: Target,
  signal: AbortSignal,
): Promise<AuthServer> {
  const endpoint = await openEndpoint(env, { ...target, auth: undefined });
  const { origin, url: serverUrl, secretHeaders, fetcher } = endpoint;
  // The server chooses these addresses, so off its own origin they must be public.
  const publicOnly = !settingsOf(env).ALLOW_PRIVATE_URLS;
  const fetchFn: FetchLike = async (input, { method, headers, body } = {}) => {
    const url = new URL(input);
    const way =
      url.origin === origin
        ? { secretHeaders, fetcher, publicOnly: false }
        : { secretHeaders: {}, publicOnly };
    // A redirect must not take a code or a refresh token to another origin.
    const fetchOnce = (next: URL, init: RequestInit): Promise<Response> => {
      if (next.origin !== url.origin) throw new Error(`${url.origin} redirects to another origin`);
      return way.fetcher?.fetch(next, init) ?? fetch(next, init);
    };
    const destination = {
      ...way,
      origin: url.origin,
      fetcher: { fetch: fetchOnce } as Pick<Fetcher, "fetch">,
    };
    const response = capped(
      await fetchGuarded(url, { method, headers, body, signal }, destination),
    );
    return method === "POST" ? normalized(response) : response;
  };
  return {
    endpoint,
    serverUrl: new URL(serverUrl.pathname, origin),
    fetchFn,
    client: await registeredClient(env, target),
  };
}

/** A provider's error may quote what it was sent. */
export function explainOAuthError(
  error: unknown,
  authServer: AuthServer | undefined,
  secrets: (string | undefined)[],
): string {
  const known = [...secrets, authServer?.client?.client_secret].filter(
    (secret) => secret !== undefined,
  );
  // An answer that the SDK cannot read is quoted whole, and may be a token in another format.
  const text = new Redactor(known)
    .error(error)
    .replace(
      /Invalid OAuth error response.*|Unexpected token.*/s,
      "the answer is not OAuth's JSON",
    );
  return authServer?.endpoint.redactor.error(text) ?? text;
}

/** Asks the provider to end a grant (RFC 7009), where it offers that. It never throws. */
export async function revokeGrant(env: Env, target: Target, grant: Grant): Promise<void> {
  const metadata = grant.discovery.authorizationServerMetadata;
  const url = metadata && "revocation_endpoint" in metadata && metadata.revocation_endpoint;
  if (typeof url !== "string") return;

  const revoked = await withDeadline({ ms: REVOKE_MS, what: "Revoking" }, async (signal) => {
    const { fetchFn, client = grant.client } = await openAuthServer(env, target, signal);
    const { client_id, client_secret = "" } = client;
    const { selectClientAuthMethod } = await loadSdk();
    const method = selectClientAuthMethod(
      client,
      metadata?.token_endpoint_auth_methods_supported ?? [],
    );
    const body = new URLSearchParams({
      token: grant.tokens.refresh_token ?? grant.tokens.access_token,
    });
    const headers = new Headers();
    if (method === "client_secret_basic")
      headers.set("authorization", `Basic ${btoa(`${client_id}:${client_secret}`)}`);
    else body.set("client_id", client_id);
    if (method === "client_secret_post") body.set("client_secret", client_secret);
    const response = await fetchFn(url, { method: "POST", headers, body });
    await response.body?.cancel();
    return response.ok;
  }).catch(() => false);
  if (!revoked) log("warn", "OAuth revocation failed", { server: target.slug });
}
