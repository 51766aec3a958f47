import { withDeadline } from "../../../lib/async/deadline.ts";
import { isSameSecret } from "../../../lib/crypto/hash.ts";
import { reseal, seal, unseal } from "../../../lib/crypto/seal.ts";
import { CONSENT_MS, spentLink } from "../../../lib/identity/connect-links.ts";
import { loadSdk, type Sdk } from "../../../lib/mcp/sdk.ts";
import { type Env, settingsOf } from "../../../lib/runtime/env.ts";
import { Refusal } from "../../../lib/runtime/refusal.ts";
import type { ConnectReturn, ConnectStart } from "../../../lib/runtime/upstream-api.ts";
import type { Target } from "../../../schema/servers.ts";
import { connectAndList } from "../attempt.ts";
import {
  type AuthServer,
  explainOAuthError,
  type Flow,
  openAuthServer,
  providerFor,
  revokeGrant,
} from "./provider.ts";
import type { TokenStore } from "./token-store.ts";

const PENDING = "pending_consent";
const SPENT_THROUGH = "links_spent_through";
const PROVIDER_MS = 30_000;

type Challenge = ReturnType<Sdk["extractWWWAuthenticateParams"]>;

/** A flow that waits for the browser to come back. */
interface Pending {
  state: string;
  expires_at: number;
  sealed: string;
}

/** A server says where to get a token, and for which scopes, when it refuses a request with none. */
async function challengeOf(
  target: Target,
  { endpoint }: AuthServer,
  signal: AbortSignal,
): Promise<Challenge> {
  const { extractWWWAuthenticateParams } = await loadSdk();
  let challenge: Challenge = {};
  const listen = async (url: URL, init: RequestInit): Promise<Response> => {
    const response = await (endpoint.fetcher?.fetch(url, init) ?? fetch(url, init));
    if (response.status === 401) challenge = extractWWWAuthenticateParams(response);
    return response;
  };
  const fetcher = { fetch: listen } as Pick<Fetcher, "fetch">;
  await connectAndList({ ...endpoint, fetcher }, { target, known: null }, signal).catch(() => {});
  return challenge;
}

function checkConsentPage({ consent_url = "", discovery }: Flow): URL {
  const metadata = discovery?.authorizationServerMetadata;
  if (metadata && !metadata.code_challenge_methods_supported)
    throw new Error("The provider does not say that it supports PKCE");
  const url = new URL(consent_url);
  const isLocal =
    url.protocol === "http:" && /^(localhost|127\.0\.0\.1|\[::1\])$/.test(url.hostname);
  if (url.protocol !== "https:" && !isLocal)
    throw new Error("The provider's consent page is not https");
  return url;
}

/** Takes a person from a connect link to a grant. Only their latest attempt can finish. */
export class Consent {
  /** Lets a code exchange notice a disconnect that came while it waited for the provider. */
  #cancellations = 0;
  /** A browser that is reloaded while it waits brings the code again, and gets the same outcome. */
  #exchange: { state: string; outcome: Promise<void> } | null = null;

  constructor(
    private readonly env: Env,
    private readonly kv: SyncKvStorage,
    private readonly tokenStore: TokenStore,
  ) {}

  isSpent(issuedAt: number): boolean {
    return issuedAt <= this.#spentThrough;
  }

  cancel(issuedAt = 0): void {
    this.#cancellations++;
    this.#exchange = null;
    this.kv.delete(PENDING);
    if (!this.isSpent(issuedAt)) this.kv.put(SPENT_THROUGH, issuedAt);
  }

  async start(target: Target, { issued_at, base, state }: ConnectStart): Promise<string> {
    if (this.isSpent(issued_at)) throw spentLink();
    this.cancel(issued_at);
    const flow: Flow = { base, state };
    const url = await this.#withProvider(target, flow, async (authServer, signal) => {
      const { auth, computeScopeUnion } = await loadSdk();
      const { scope, resourceMetadataUrl } = await challengeOf(target, authServer, signal);
      const { serverUrl, fetchFn } = authServer;
      flow.client = authServer.client;
      await auth(providerFor(flow), {
        serverUrl,
        resourceMetadataUrl,
        fetchFn,
        scope: computeScopeUnion(
          target.auth?.scopes?.join(" ") || scope,
          this.tokenStore.wantedScope,
        ),
      });
      return checkConsentPage(flow);
    });
    const sealed = await seal(settingsOf(this.env), flow);
    this.kv.put<Pending>(PENDING, { state, sealed, expires_at: Date.now() + CONSENT_MS });
    return url.href;
  }

  async finish(target: Target, given: ConnectReturn): Promise<void> {
    const { state } = given;
    if (this.#exchange && isSameSecret(state, this.#exchange.state)) return this.#exchange.outcome;
    const pending = this.kv.get<Pending>(PENDING);
    if (!pending || !isSameSecret(state, pending.state)) throw spentLink();
    this.kv.delete(PENDING);
    this.#exchange = { state, outcome: this.#tradeCode(target, pending, given) };
    return this.#exchange.outcome;
  }

  async reseal(): Promise<void> {
    const pending = this.kv.get<Pending>(PENDING);
    if (!pending) return;
    const sealed = (await reseal(settingsOf(this.env), [pending.sealed])).fresh.get(pending.sealed);
    if (sealed && this.kv.get<Pending>(PENDING)?.sealed === pending.sealed)
      this.kv.put<Pending>(PENDING, { ...pending, sealed });
  }

  async #tradeCode(target: Target, pending: Pending, { code, iss }: ConnectReturn): Promise<void> {
    const cancellations = this.#cancellations;
    const flow = await unseal<Flow>(settingsOf(this.env), pending.sealed);
    if (!flow || pending.expires_at <= Date.now()) throw spentLink();

    await this.#withProvider(target, flow, async ({ serverUrl, fetchFn }) => {
      const { auth } = await loadSdk();
      await auth(providerFor(flow), { serverUrl, fetchFn, authorizationCode: code, iss });
      const { discovery, client, tokens } = flow;
      if (!discovery || !client || !tokens) throw new Error("The provider gave no token");
      // A provider that names no scope has granted what was asked for.
      const scope = tokens.scope ?? checkConsentPage(flow).searchParams.get("scope") ?? undefined;
      const grant = { discovery, client, tokens: { ...tokens, scope }, obtained_at: Date.now() };
      if (cancellations === this.#cancellations) return this.tokenStore.keep(grant);
      await revokeGrant(this.env, target, grant);
      throw new Error("It was disconnected meanwhile");
    });
  }

  get #spentThrough(): number {
    return this.kv.get<number>(SPENT_THROUGH) ?? 0;
  }

  async #withProvider<T>(
    target: Target,
    flow: Flow,
    work: (authServer: AuthServer, signal: AbortSignal) => Promise<T>,
  ): Promise<T> {
    let authServer: AuthServer | undefined;
    try {
      return await withDeadline({ ms: PROVIDER_MS, what: "The provider" }, async (signal) => {
        authServer = await openAuthServer(this.env, target, signal);
        return work(authServer, signal);
      });
    } catch (error) {
      const reason = explainOAuthError(error, authServer, [
        flow.verifier,
        flow.client?.client_secret,
      ]);
      const advice = /dynamic client registration/i.test(reason)
        ? ". An admin can register a client with the provider, and set auth.client_id"
        : "";
      throw new Refusal(
        502,
        "oauth_failed",
        `${target.slug} could not be connected: ${reason}${advice}.`,
      );
    }
  }
}
