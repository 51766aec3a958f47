import type { Credentials, Target, Transport } from "../../schema/servers.ts";
import type { Settings } from "../../schema/settings.ts";
import { acrossReset } from "../async/resets.ts";
import { unseal } from "../crypto/seal.ts";
import { basicAuth, decodeUserInfo } from "../http/authorization.ts";
import type { Destination } from "../http/redirects.ts";
import { type Env, settingsOf } from "../runtime/env.ts";
import type { Identity } from "../runtime/upstream-api.ts";
import { headerValues, isCredential, Redactor, secretsOf } from "../text/redact.ts";
import { describeError } from "../text/text.ts";
import { Bearer, type TokenSource } from "./bearer.ts";
import { expandPlaceholders } from "./placeholders.ts";
import type { Spool } from "./spool.ts";

/** A target with its secrets open. It lives only in the memory of the object that connects. */
export interface Endpoint extends Destination {
  url: URL;
  transport: Transport | null;
  /** Read it when it is needed: it grows with each token that is sent. */
  readonly redactor: Redactor;
  bearer?: Bearer;
  /** Without it, a large answer waits in memory while it arrives. */
  spools?: { open(): Spool };
}

/** Their values are common words, and taking those out of results would only do damage. */
const PLAIN_HEADERS = /^(accept.*|content-type|user-agent)$/i;

function redactorOf(
  settings: Settings,
  url: URL,
  headers: Record<string, string>,
): (tokens: string[]) => Redactor {
  const given = [
    ...Object.entries(headers).filter(([name]) => !PLAIN_HEADERS.test(name)),
    ...url.searchParams,
  ];
  const credentials = given.filter(isCredential);
  const userInfo = [url.username, url.password].flatMap((part) => [part, decodeUserInfo(part)]);
  const secrets = [...secretsOf(settings), ...headerValues(credentials), ...userInfo];
  const options = [...headerValues(given), url.search.slice(1)];
  return (tokens) => new Redactor([...secrets, ...tokens], options);
}

export function fetcherNamed(env: Env, binding: string): Fetcher | null {
  const candidate = env[binding] as Partial<Fetcher> | undefined;
  return typeof candidate?.fetch === "function" ? (candidate as Fetcher) : null;
}

/** An object that cannot be asked is a token that cannot be had: the request was not sent. */
function tokensFromUpstream(env: Env, target: Target): TokenSource {
  return (rejection) =>
    acrossReset(() => env.UPSTREAM.getByName(target.upstream).accessToken(target, rejection)).catch(
      (error: unknown) => ({ error: `The token could not be read: ${describeError(error)}` }),
    );
}

/**
 * Throws an error that is safe to show where the target cannot be opened. `tokens` is for the
 * Upstream object, which need not ask itself over RPC.
 */
export async function openEndpoint(
  env: Env,
  target: Target,
  identity?: Identity,
  tokens: TokenSource = tokensFromUpstream(env, target),
): Promise<Endpoint> {
  const settings = settingsOf(env);
  const credentials = await unseal<Credentials>(settings, target.sealed);
  if (!credentials)
    throw new Error("ENCRYPTION_KEY has changed; enter this server's URL and headers again");

  // A member who could write placeholders could send the deployment's secrets anywhere.
  const expand = (text: string): string =>
    target.source === "admin" ? expandPlaceholders(text, settings.serverSecrets) : text;
  const url = URL.parse(expand(credentials.url));
  if (!url) throw new Error("The server's URL is not valid once its placeholders are filled in");
  const given = Object.entries(credentials.headers).map(
    ([name, value]) => [name.toLowerCase(), expand(value)] as const,
  );
  const headers = {
    ...basicAuth(url),
    ...Object.fromEntries(given.filter(([, value]) => value !== "")),
  };
  const redactorWith = redactorOf(settings, url, headers);
  const redactor = redactorWith([]);
  const bearer = target.auth && new Bearer(tokens);
  url.username = "";
  url.password = "";

  const fetcher = target.binding === null ? undefined : fetcherNamed(env, target.binding);
  if (fetcher === null)
    throw new Error(`The Worker has no service or VPC binding named ${target.binding}`);

  if (target.identity_headers && identity) {
    headers["x-dunlin-chat-id"] = identity.chat_id;
    headers["x-dunlin-actor"] = encodeURI(identity.actor);
    if (identity.visitor !== undefined)
      headers["x-dunlin-visitor"] = encodeURIComponent(identity.visitor);
  }
  return {
    url,
    origin: url.origin,
    secretHeaders: headers,
    publicOnly: target.source === "inline" && !settings.ALLOW_PRIVATE_URLS,
    fetcher,
    transport: target.transport,
    bearer,
    get redactor() {
      return bearer ? redactorWith([...bearer.sent]) : redactor;
    },
  };
}
