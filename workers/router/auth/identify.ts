import { isSameSecret } from "../../../lib/crypto/hash.ts";
import { findKey, keyHashOf } from "../../../lib/db/keys.ts";
import { findSession } from "../../../lib/db/sessions.ts";
import { bearerToken } from "../../../lib/http/authorization.ts";
import type { RequestContext, Route } from "../../../lib/http/route.ts";
import { ADMIN_OWNER, formatActor } from "../../../lib/identity/actor.ts";
import { hasExpired } from "../../../lib/identity/keys.ts";
import { refuseSuspended } from "../../../lib/identity/people.ts";
import { checkRole } from "../../../lib/identity/roles.ts";
import { isVisitorToken } from "../../../lib/identity/visitor-tokens.ts";
import { Refusal, unauthorized } from "../../../lib/runtime/refusal.ts";
import { readTrace } from "../../../lib/traces/context.ts";
import type { Caller, Key } from "../../../schema/keys.ts";
import type { Session } from "../../../schema/session.ts";
import { isoTime } from "../../../schema/time.ts";
import { isListedOrigin } from "../cors.ts";
import { accessSession, usesAccess } from "./cloudflare-access.ts";
import { cookiesNamed, crossOrigin, isSameOrigin, readCookie } from "./cookie.ts";

// Finds out who on the team sent a request: a visitor is never one of them. What they may do is
// for lib/identity to say.

/** A key, or `ADMIN_TOKEN`, which has no hash. */
type Holder = Pick<Key, "owner" | "role" | "workspace" | "assistants" | "expires_at"> & {
  id?: string;
  key_hash: string | null;
};
export type Identity = Session & Partial<Pick<Holder, "workspace" | "assistants" | "key_hash">>;

export const ADMIN: Holder = {
  owner: ADMIN_OWNER,
  role: "admin",
  workspace: null,
  assistants: null,
  expires_at: null,
  key_hash: null,
};

export async function checkToken(
  { env, settings }: RequestContext,
  token: string,
): Promise<Holder> {
  if (isSameSecret(token, settings.ADMIN_TOKEN)) return ADMIN;
  if (isVisitorToken(token)) throw unauthorized("This needs a key, not a visitor's token.");
  const key_hash = await keyHashOf(token);
  const key = key_hash === null ? null : await findKey(env, key_hash);
  if (!key) throw unauthorized("The key is not valid.");
  if (hasExpired(key)) throw unauthorized("The key has expired.");
  await refuseSuspended(env, callerOf(key).actor, 401);
  return { ...key, key_hash };
}

/** A session never outlasts its key's expiry, and the key is looked up in case it was revoked. */
export async function cookieSession(
  { env }: RequestContext,
  secret: string,
): Promise<Identity | null> {
  const session = await findSession(env, secret);
  if (!session || session.expires_at <= Date.now()) return null;
  const { key_hash } = session;
  const holder = key_hash === null ? ADMIN : await findKey(env, key_hash);
  return holder && { ...holder, key_hash, via: "cookie", expires_at: isoTime(session.expires_at) };
}

async function browserSession(context: RequestContext): Promise<Identity> {
  const { request, settings } = context;
  const secret = readCookie(context);
  const session = secret && (await cookieSession(context, secret));
  if (session) return session;
  const assertion = request.headers.get("cf-access-jwt-assertion");
  if (assertion && usesAccess(settings)) return accessSession(context, assertion);
  throw unauthorized(
    secret
      ? "The session has ended. Sign in again."
      : "Send a key in the header `Authorization: Bearer KEY`.",
  );
}

/** Who sent the request: by its key, else by its cookie, else by Cloudflare Access. */
export async function identify(context: RequestContext): Promise<Identity> {
  const { method, headers } = context.request;
  const token = bearerToken(context.request);
  if (token) return { ...(await checkToken(context, token)), via: "key" };

  // A browser adds these credentials by itself, also to what another site's page asks for. That
  // page cannot read the answer to a GET, but it can read a WebSocket. A page of
  // `CORS_ORIGINS` is kept from reading too, so that this does not rest on the browser alone.
  const session = await browserSession(context);
  await refuseSuspended(context.env, callerOf(session).actor, 401);
  const isListed = isListedOrigin(context.settings.CORS_ORIGINS, headers.get("origin"));
  const onlyReads = method === "GET" && !headers.has("upgrade") && !isListed;
  if (!onlyReads && !isSameOrigin(context)) throw crossOrigin();
  return session;
}

export function callerOf({
  owner,
  role,
  workspace,
  assistants,
  key_hash,
}: Pick<Identity, "owner" | "role" | "workspace" | "assistants" | "key_hash">): Caller {
  const actor = formatActor({ kind: "key", owner });
  return {
    owner,
    role,
    actor,
    workspace: workspace ?? undefined,
    assistants: assistants ?? undefined,
    key_hash: key_hash ?? undefined,
  };
}

export async function authorize(
  context: RequestContext,
  route: Pick<Route, "access" | "viewers">,
): Promise<Caller> {
  const identity = await identify(context);
  checkRole(identity, route);
  return { ...callerOf(identity), trace: readTrace(context.settings, context.request.headers) };
}

/**
 * Who is signed in, for an open route that also serves people who are not. Cloudflare Access adds
 * no header on a path that bypasses it, but the browser still sends its cookie there.
 */
export async function signedInCaller(context: RequestContext): Promise<Caller | null> {
  const { request, settings } = context;
  const [accessToken] = usesAccess(settings) ? cookiesNamed(request, "CF_Authorization") : [];
  const nobody = (error: unknown): null => {
    if (error instanceof Refusal && error.status === 401) return null;
    throw error;
  };
  const identity =
    (await identify(context).catch(nobody)) ??
    (accessToken ? await accessSession(context, accessToken).catch(nobody) : null);
  return identity && callerOf(identity);
}
