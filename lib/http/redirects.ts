import { USER_AGENT } from "../runtime/version.ts";
import { publicUrlProblem } from "./public-url.ts";

const MAX_REDIRECTS = 5;

export interface Destination {
  /** The only origin that gets `secretHeaders`. */
  origin: string;
  secretHeaders: Record<string, string>;
  /** Set for URLs that members supply: every hop must then be public HTTPS. */
  publicOnly: boolean;
  /** A service or VPC binding to fetch through. */
  fetcher?: Pick<Fetcher, "fetch">;
}

/** Headers that a caller sets per request, and that are as good as a credential. */
const SESSION_HEADERS = ["authorization", "cookie", "mcp-session-id"];

function headersFor(url: URL, init: RequestInit, destination: Destination): Headers {
  if (url.origin !== destination.origin) {
    const headers = new Headers(init.headers);
    for (const name of SESSION_HEADERS) headers.delete(name);
    return headers;
  }
  const headers = new Headers(destination.secretHeaders);
  for (const [name, value] of new Headers(init.headers)) headers.set(name, value);
  return headers;
}

/** Follows redirects by hand, because `fetch` would carry custom key headers to any origin. */
export async function fetchGuarded(
  start: URL,
  init: RequestInit,
  destination: Destination,
): Promise<Response> {
  let url = start;
  for (let hop = 0; hop <= MAX_REDIRECTS; hop++) {
    const problem = destination.publicOnly && publicUrlProblem(url);
    if (problem) throw new Error(`${url.origin} ${problem}`);

    const headers = headersFor(url, init, destination);
    if (!headers.has("user-agent")) headers.set("user-agent", USER_AGENT);
    const request = { ...init, headers, redirect: "manual" } as const;
    const response = await (destination.fetcher?.fetch(url, request) ?? fetch(url, request));
    const location = response.headers.get("location");
    if (![301, 302, 303, 307, 308].includes(response.status) || !location) return response;

    void response.body?.cancel().catch(() => {});
    url = new URL(location, url);
    // The other redirects turn a POST into a GET, and sending it again might repeat its effect.
    if (response.status < 307 && (init.method ?? "GET") !== "GET") {
      throw new Error(
        `The server redirects (HTTP ${response.status}) to ${url.origin}${url.pathname}; use that URL`,
      );
    }
  }
  throw new Error(`The server redirected more than ${MAX_REDIRECTS} times`);
}
