import { type Destination, fetchGuarded } from "../http/redirects.ts";
import type { Rejection, TokenAnswer } from "../runtime/upstream-api.ts";
import { NeedsAuthError, TokenError } from "./errors.ts";
import { loadSdk } from "./sdk.ts";

export const NOT_CONNECTED = "No account is connected to this server";
export const REJECTED = "The server rejects even a new token. Connect it again";

export type TokenSource = (rejection?: Rejection) => Promise<TokenAnswer>;

/** Asks for the token at each request, so that a refresh or a disconnect holds at once. */
export class Bearer {
  /** What a server could echo. */
  readonly sent = new Set<string>();
  readonly #source: TokenSource;

  constructor(source: TokenSource) {
    this.#source = source;
  }

  async token(rejection?: Rejection): Promise<string> {
    const answer = await this.#source(rejection);
    if ("needs_auth" in answer) throw new NeedsAuthError(answer.needs_auth);
    if ("error" in answer) throw new TokenError(answer.error);
    this.sent.add(answer.token);
    return answer.token;
  }
}

/** A 401 means that the request was not acted on, so it is sent once more with a new token. */
export async function fetchAuthorized(
  url: URL,
  init: RequestInit,
  destination: Destination & { bearer?: Bearer },
): Promise<Response> {
  const { bearer } = destination;
  if (!bearer) return fetchGuarded(url, init, destination);

  const { extractWWWAuthenticateParams } = await loadSdk();
  let rejection: Rejection | undefined;
  for (let tries = 0; tries < 2; tries++) {
    const token = await bearer.token(rejection);
    const secretHeaders = { ...destination.secretHeaders, authorization: `Bearer ${token}` };
    const response = await fetchGuarded(url, init, { ...destination, secretHeaders });
    const { error, scope = "" } = extractWWWAuthenticateParams(response);
    const lacksScope = response.status === 403 && error === "insufficient_scope";
    if (response.status !== 401 && !lacksScope) return response;
    void response.body?.cancel().catch(() => {});
    if (lacksScope) await bearer.token({ missing_scope: scope });
    rejection = { token, isNew: tries > 0 };
  }
  // This tells the token store that even a new token failed, so it stops refreshing for a while.
  await bearer.token(rejection);
  throw new NeedsAuthError(REJECTED);
}
