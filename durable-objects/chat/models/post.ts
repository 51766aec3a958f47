// The providers' SDKs give only their types. Retries and deadlines are the turn's, so that the run
// shows them, and for the one POST that is left their clients would be a quarter of the bundle.

import { USER_AGENT } from "../../../lib/runtime/version.ts";
import { ProviderError } from "./failures.ts";
import { requestJson } from "./request-json.ts";
import type { ModelRequest } from "./wire.ts";

const MAX_ERROR_LENGTH = 16_000;

/** Sends a request to a provider's API, and gives its event stream. It throws for any other answer. */
export type Post = (path: string, body: object, options: PostOptions) => Promise<Response>;

interface PostOptions extends Pick<ModelRequest, "signal" | "session"> {
  /** Is added to what a gateway's headers have under the same name. */
  listHeader?: [name: string, value: string];
}

export async function requireStream(response: Response): Promise<Response> {
  const { status, headers } = response;
  if (status >= 400) {
    const body = (await response.text()).slice(0, MAX_ERROR_LENGTH) || "The answer was empty";
    throw new ProviderError("The provider refused the request", { status, body, headers });
  }
  const type = headers.get("content-type") ?? "";
  if (response.ok && !/^(text\/html|application\/json)/.test(type)) return response;
  await response.body?.cancel();
  throw new ProviderError(`The base URL gave HTTP ${status} ${type} in place of an event stream`, {
    kind: "not_found",
  });
}

/** A query in `baseUrl` is kept, as Azure's `api-version` must be. */
export function postTo(baseUrl: string, ownHeaders: Record<string, string>): Post {
  return async (path, params, { signal, listHeader }) => {
    const headers = new Headers({
      accept: "application/json",
      "content-type": "application/json",
      "user-agent": USER_AGENT,
      ...ownHeaders,
    });
    if (listHeader) headers.append(...listHeader);
    const url = new URL(baseUrl);
    url.pathname = url.pathname.replace(/\/$/, "") + path;
    const body = requestJson(params);
    // A redirect that was followed would carry the key to wherever it leads.
    const request = { method: "POST", headers, body, signal, redirect: "manual" } as const;
    const response = await fetch(url, request).catch((cause: unknown) => {
      throw new Error("The provider could not be reached", { cause });
    });
    return requireStream(response);
  };
}
