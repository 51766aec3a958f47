import { wellFormedJson } from "../../../lib/text.ts";

const MAX_ERROR_LENGTH = 16_000;

function asError(message: string, status: number, from: Response): Response {
  const headers = new Headers();
  for (const [name, value] of from.headers)
    if (name.startsWith("retry-after")) headers.set(name, value);
  return Response.json({ error: { message } }, { status, headers });
}

/** The SDKs drop an error body that is not in their maker's shape, so every one is put into it. */
export async function checkResponse(response: Response): Promise<Response> {
  if (response.status >= 400) {
    return asError(
      (await response.text()).slice(0, MAX_ERROR_LENGTH) || "The answer was empty",
      response.status,
      response,
    );
  }
  const type = response.headers.get("content-type") ?? "";
  if (response.ok && !/^(text\/html|application\/json)/.test(type)) return response;
  await response.body?.cancel();
  return asError(
    `The base URL gave HTTP ${response.status} ${type} in place of an event stream`,
    404,
    response,
  );
}

/** What both SDKs are given. Retries and deadlines are the turn's, so that the run shows them. */
export const CLIENT_OPTIONS = {
  maxRetries: 0,
  timeout: 2 ** 31 - 1,
  logLevel: "off",
  async fetch(input: RequestInfo | URL, init?: RequestInit): Promise<Response> {
    const body = typeof init?.body === "string" ? wellFormedJson(init.body) : init?.body;
    // A redirect that was followed would carry the key to wherever it leads.
    return checkResponse(await fetch(input, { ...init, body, redirect: "manual" }));
  },
} as const;
