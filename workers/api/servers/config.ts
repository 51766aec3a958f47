// Turns what an admin writes about a server into what is stored.

import { randomHex } from "../../../lib/crypto/hash.ts";
import { unreadable } from "../../../lib/crypto/rotation.ts";
import { seal, unseal } from "../../../lib/crypto/seal.ts";
import { requireFitsRow } from "../../../lib/db/row-size.ts";
import type { ServerConfig } from "../../../lib/db/servers.ts";
import { withHiddenParts } from "../../../lib/http/hidden-url.ts";
import { nextVersion } from "../../../lib/http/if-match.ts";
import { fetcherNamed } from "../../../lib/mcp/endpoint.ts";
import { replacePlaceholders } from "../../../lib/mcp/placeholders.ts";
import { type Env, settingsOf } from "../../../lib/runtime/env.ts";
import { invalid, type Refusal } from "../../../lib/runtime/refusal.ts";
import { displayUrl } from "../../../lib/text/redact.ts";
import { canonicalJson } from "../../../lib/text/text.ts";
import {
  type CreateServer,
  type Credentials,
  DEFAULT_SERVER_OPTIONS,
  type EditQuery,
  type ServerOptions,
  type UpdateServer,
} from "../../../schema/servers.ts";

/** A change to one of these makes the last listing meaningless. */
const CONNECTION_OPTIONS = ["transport", "binding", "enabled", "cache"] as const;
/** A server shares its row with its listing, and every isolate holds all of them. */
const MAX_CONFIG_BYTES = 128 * 1024;

/** A URL's origin as written. A placeholder stands for itself, or for its default where it has one. */
export function originOf(url: string): string {
  const filled = replacePlaceholders(url, (name, fallback) => fallback ?? `${name}.placeholder`);
  const parsed = URL.parse(
    url.startsWith("${") && !filled.includes("://") ? `https://${filled}` : filled,
  );
  if (!parsed || !/^https?:$/.test(parsed.protocol))
    throw invalid("url", "must be an http or https URL");
  return parsed.origin;
}

function checkOptions(env: Env, options: ServerOptions): ServerOptions {
  if (options.binding !== null && !fetcherNamed(env, options.binding)) {
    throw invalid("binding", "must name a service or VPC binding of this Worker");
  }
  return options;
}

function checkSize(config: ServerConfig): ServerConfig {
  requireFitsRow("The server", config, MAX_CONFIG_BYTES);
  return config;
}

/** A new Upstream object starts with no listing and no sessions, and the old one retires itself. */
async function connectionOf(
  env: Env,
  slug: string,
  credentials: Credentials,
): Promise<Pick<ServerConfig, "upstream" | "url" | "header_names" | "sealed">> {
  originOf(credentials.url);
  return {
    upstream: `admin:${slug}:${randomHex(8)}`,
    url: displayUrl(credentials.url),
    header_names: Object.keys(credentials.headers),
    sealed: await seal(settingsOf(env), credentials),
  };
}

function withoutSecret(auth: UpdateServer["auth"]): ServerOptions["auth"] {
  if (!auth) return null;
  const { client_secret: _, ...shown } = auth;
  return shown;
}

/** What is stored in the clear, and what is sealed. */
interface Parts {
  options: ServerOptions;
  credentials: Credentials;
}

function partsOf(env: Env, { slug: _, url, headers = {}, auth, ...given }: CreateServer): Parts {
  return {
    options: checkOptions(env, { ...DEFAULT_SERVER_OPTIONS, ...given, auth: withoutSecret(auth) }),
    credentials: { url, headers, client_secret: auth?.client_secret },
  };
}

export async function newServerConfig(env: Env, server: CreateServer): Promise<ServerConfig> {
  const { slug } = server;
  const { options, credentials } = partsOf(env, server);
  return checkSize({
    slug,
    options,
    ...(await connectionOf(env, slug, credentials)),
    created_at: Date.now(),
    updated_at: Date.now(),
  });
}

function withKeptValues(
  headers: Record<string, string | true>,
  stored: Credentials["headers"],
): Credentials["headers"] {
  const kept = (name: string): string => {
    const found = Object.entries(stored).find(([key]) => key.toLowerCase() === name.toLowerCase());
    if (found) return found[1];
    throw invalid(
      `headers.${name}`,
      "has no stored value for this host. Give it one, or remove it",
    );
  };
  return Object.fromEntries(
    Object.entries(headers).map(([name, value]) => [name, value === true ? kept(name) : value]),
  );
}

function unreadableServer(): Refusal {
  return unreadable("this server's credentials", "enter its URL and headers again");
}

export async function changedServerConfig(
  env: Env,
  before: ServerConfig,
  { url, headers, auth: givenAuth, ...given }: UpdateServer,
  { keep_hidden }: Partial<EditQuery> = {},
): Promise<ServerConfig> {
  const auth = givenAuth === undefined ? before.options.auth : withoutSecret(givenAuth);
  const options = checkOptions(env, { ...before.options, ...given, auth });
  const old = await unseal<Credentials>(settingsOf(env), before.sealed);
  if (!old && url === undefined && headers === undefined) {
    // Credentials that are out of reach stay, for the key that may turn up. So it can be disabled.
    if (givenAuth !== undefined) throw unreadableServer();
    return checkSize({ ...before, options, updated_at: nextVersion(before.updated_at) });
  }
  if (!old && headers === undefined && before.header_names.length > 0) throw unreadableServer();
  const storedUrl = old?.url ?? before.url;
  const editedUrl = url && keep_hidden ? withHiddenParts(url, storedUrl) : url;
  // A client that sends back the URL that it was shown does not mean to drop the hidden query.
  const nextUrl = editedUrl === undefined || url === before.url ? storedUrl : editedUrl;
  const sameOrigin = old !== null && originOf(nextUrl) === originOf(old.url);
  const sameClient = auth?.client_id === before.options.auth?.client_id;
  const storedHeaders = sameOrigin ? old.headers : {};
  const credentials = {
    url: nextUrl,
    headers: headers ? withKeptValues(headers, storedHeaders) : storedHeaders,
    client_secret:
      givenAuth?.client_secret ?? (sameOrigin && sameClient ? old.client_secret : undefined),
  };
  return withParts(env, { before, old }, { options, credentials });
}

/** `server` says all that there is to say, its secrets too. */
export async function replacedServerConfig(
  env: Env,
  before: ServerConfig,
  server: CreateServer,
): Promise<ServerConfig> {
  const old = await unseal<Credentials>(settingsOf(env), before.sealed);
  return withParts(env, { before, old }, partsOf(env, server));
}

async function withParts(
  env: Env,
  { before, old }: { before: ServerConfig; old: Credentials | null },
  { options, credentials }: Parts,
): Promise<ServerConfig> {
  const { auth } = options;
  // Tokens are good for one address and one client. No other change makes people connect again.
  const sameGrants =
    auth?.client_id === before.options.auth?.client_id &&
    auth?.scope === before.options.auth?.scope &&
    credentials.url === old?.url;

  const reconnect =
    !sameGrants ||
    canonicalJson(credentials) !== canonicalJson(old) ||
    CONNECTION_OPTIONS.some((name) => options[name] !== before.options[name]);
  return checkSize({
    ...before,
    options,
    updated_at: nextVersion(before.updated_at),
    ...(reconnect && (await connectionOf(env, before.slug, credentials))),
    ...(auth && sameGrants && { upstream: before.upstream }),
  });
}
