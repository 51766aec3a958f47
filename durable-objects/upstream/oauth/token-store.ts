import type { OAuthTokens } from "@modelcontextprotocol/client";
import { withDeadline } from "../../../lib/async/deadline.ts";
import { canOpen, reseal, seal, unseal } from "../../../lib/crypto/seal.ts";
import { NOT_CONNECTED, REJECTED } from "../../../lib/mcp/bearer.ts";
import { isSdkError, loadSdk } from "../../../lib/mcp/sdk.ts";
import { type Env, settingsOf } from "../../../lib/runtime/env.ts";
import { log } from "../../../lib/runtime/log.ts";
import type { ResealResult } from "../../../lib/runtime/rotation-api.ts";
import type { Rejection, TokenAnswer } from "../../../lib/runtime/upstream-api.ts";
import { clip } from "../../../lib/text/text.ts";
import type { Target } from "../../../schema/servers.ts";
import { MINUTE_MS } from "../../../schema/time.ts";
import {
  type AuthServer,
  explainOAuthError,
  type Grant,
  openAuthServer,
  revokeGrant,
} from "./provider.ts";

const GRANT = "grant";
const WANTED_SCOPE = "wanted_scope";
const COOLDOWN_UNTIL = "no_refresh_until";
/** A server that rejects even a new token would otherwise cause a refresh at every request. */
const COOLDOWN_MS = 5 * MINUTE_MS;
const MAX_SCOPE_LENGTH = 2048;

/** Longer than whoever waits for it: a refresh that is cut off may lose a single-use token. */
const REFRESH_DEADLINE_MS = 30_000;
const EXPIRY_MARGIN_MS = 30_000;
const TRANSIENT_ERRORS = ["server_error", "temporarily_unavailable", "too_many_requests"];

const ENDED = "The connection has ended. Connect the server again";

function isExpired({ tokens, obtained_at }: Grant): boolean {
  if (!tokens.expires_in) return false;
  const life = tokens.expires_in * 1000;
  return Date.now() >= obtained_at + life - Math.min(EXPIRY_MARGIN_MS, life / 2);
}

function checkTokens(tokens: OAuthTokens): void {
  if (!/^[\x21-\x7e]+$/.test(tokens.access_token))
    throw new Error("The provider's access token cannot be sent in a header");
}

/** Keeps a grant encrypted, and is the only place that refreshes it. */
export class TokenStore {
  /** The refresh in flight, by the sealed grant that it replaces. Whoever needs it joins it. */
  readonly #refreshes = new Map<string, Promise<TokenAnswer | null>>();

  get #cooldownUntil(): number {
    return this.kv.get<number>(COOLDOWN_UNTIL) ?? 0;
  }

  set #cooldownUntil(time: number) {
    if (time > this.#cooldownUntil + COOLDOWN_MS / 2 || time === 0)
      this.kv.put(COOLDOWN_UNTIL, time);
  }

  constructor(
    private readonly env: Env,
    private readonly kv: SyncKvStorage,
  ) {}

  get isConnected(): boolean {
    return this.#sealed !== undefined;
  }

  /** The scopes that the server has missed, with those that were granted at the time. */
  get wantedScope(): string | undefined {
    return this.kv.get<string>(WANTED_SCOPE);
  }

  async keep(grant: Grant): Promise<void> {
    checkTokens(grant.tokens);
    this.#cooldownUntil = 0;
    this.kv.put(GRANT, await seal(settingsOf(this.env), grant));
  }

  async token(target: Target, rejection?: Rejection): Promise<TokenAnswer> {
    const sealed = this.#sealed;
    if (sealed === undefined) return { needs_auth: NOT_CONNECTED };
    const grant = await unseal<Grant>(settingsOf(this.env), sealed);
    if (sealed !== this.#sealed) return this.token(target, rejection);
    if (!grant) return { needs_auth: "ENCRYPTION_KEY has changed. Connect the server again" };
    if (rejection && "missing_scope" in rejection)
      return this.#want(grant, rejection.missing_scope);

    const { access_token: token, refresh_token } = grant.tokens;
    if (rejection?.token === token && rejection.isNew)
      this.#cooldownUntil = Date.now() + COOLDOWN_MS;
    if (rejection?.token === token && Date.now() < this.#cooldownUntil)
      return { needs_auth: REJECTED };
    if (rejection?.token !== token && !isExpired(grant)) return { token };
    // One 401 may be the server's slip, so the token is kept, and the next listing tries it again.
    if (!refresh_token) return rejection?.token === token ? { needs_auth: ENDED } : { token };
    const refresh =
      this.#refreshes.get(sealed) ??
      this.#refresh(target, sealed, grant).finally(() => this.#refreshes.delete(sealed));
    this.#refreshes.set(sealed, refresh);
    return (await refresh) ?? this.token(target);
  }

  /** The tokens are gone before this first waits. */
  async revoke(target: Target): Promise<void> {
    const sealed = this.#sealed;
    this.kv.delete(GRANT);
    this.kv.delete(WANTED_SCOPE);
    const grant = sealed && (await unseal<Grant>(settingsOf(this.env), sealed));
    if (grant) await revokeGrant(this.env, target, grant);
  }

  async isUnreadable(): Promise<boolean> {
    const sealed = this.#sealed;
    return sealed !== undefined && !(await canOpen(settingsOf(this.env), [sealed]));
  }

  async reseal(): Promise<ResealResult> {
    const sealed = this.#sealed;
    if (sealed === undefined) return { resealed: 0, isUnreadable: false };
    const { fresh, isUnreadable } = await reseal(settingsOf(this.env), [sealed]);
    // A refresh would take a new text for a new grant, and drop the one token that still works.
    const refresh = this.#refreshes.get(sealed);
    if (refresh || sealed !== this.#sealed) {
      await refresh;
      return this.reseal();
    }
    if (fresh.size > 0) this.kv.put(GRANT, fresh.get(sealed));
    return { resealed: fresh.size, isUnreadable };
  }

  get #sealed(): string | undefined {
    return this.kv.get<string>(GRANT);
  }

  async #want({ tokens }: Grant, missing: string): Promise<TokenAnswer> {
    const { computeScopeUnion } = await loadSdk();
    const wanted = computeScopeUnion(tokens.scope, this.wantedScope, missing) ?? "";
    if (wanted.length <= MAX_SCOPE_LENGTH) this.kv.put(WANTED_SCOPE, wanted);
    const named = missing && ` (${clip(missing, 200)})`;
    return { needs_auth: `The server wants more permission${named}. Connect it again to give it` };
  }

  /** Null where the grant was replaced or erased meanwhile. Whatever happened then stands. */
  async #refresh(target: Target, sealed: string, grant: Grant): Promise<TokenAnswer | null> {
    const { discovery, client, tokens: old } = grant;
    let authServer: AuthServer | undefined;
    try {
      const deadline = { ms: REFRESH_DEADLINE_MS, what: "The refresh" };
      const tokens = await withDeadline(deadline, async (signal) => {
        authServer = await openAuthServer(this.env, target, signal);
        const { refreshAuthorization } = await loadSdk();
        return refreshAuthorization(discovery.authorizationServerUrl, {
          metadata: discovery.authorizationServerMetadata,
          clientInformation: authServer.client ?? client,
          refreshToken: old.refresh_token ?? "",
          resource: discovery.resourceMetadata?.resource,
          fetchFn: authServer.fetchFn,
        });
      });
      checkTokens(tokens);
      const next = { ...grant, tokens: { scope: old.scope, ...tokens }, obtained_at: Date.now() };
      const resealed = await seal(settingsOf(this.env), next);
      if (sealed !== this.#sealed) {
        if (!this.isConnected) void revokeGrant(this.env, target, next);
        return null;
      }
      this.kv.put(GRANT, resealed);
      return { token: tokens.access_token };
    } catch (error) {
      if (sealed !== this.#sealed) return null;
      const secrets = [old.access_token, old.refresh_token, client.client_secret];
      const reason = `The token could not be refreshed: ${explainOAuthError(error, authServer, secrets)}`;
      log("warn", "OAuth refresh failed", { server: target.slug, error: reason });
      if (!isSdkError(error, "OAuthError") || TRANSIENT_ERRORS.includes(error.code))
        return { error: reason };
      // Any other refusal may be about the client's secret, which an admin can mend.
      if (error.code !== "invalid_grant") return { needs_auth: reason };
      this.kv.delete(GRANT);
      return { needs_auth: ENDED };
    }
  }
}
