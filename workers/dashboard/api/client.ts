import { Dunlin } from "../../../client/dunlin.ts";
import { ApiError, ConnectionError } from "../../../client/errors.ts";

export { type Query, withQuery } from "../../../client/paths.ts";
export { ApiError };

/** It uses the sign-in's cookie. The pages decide for themselves what to try again. */
export const dunlin = new Dunlin({ url: location.origin, retries: 0 });

/** What was asked for has been deleted, or is not for whoever is signed in now. */
export function isGone(error: unknown): boolean {
  return error instanceof ApiError && (error.status === 403 || error.status === 404);
}

/**
 * Builds a path in which each value stays one segment.
 *
 * @example path`/api/chats/${id}/runs`
 */
export function path(pieces: TemplateStringsArray, ...values: (string | number)[]): string {
  return String.raw(pieces, ...values.map(encodeURIComponent));
}

/** The header that has a write refused if the thing has changed since `updated_at`. */
export function ifMatch(updated_at: string | undefined): Record<string, string> {
  return updated_at ? { "if-match": `"${updated_at}"` } : {};
}

/** The header that has a write refused if the thing exists. */
export const ONLY_IF_NEW = { "if-none-match": "*" };

/** Words a failure for a person. Its `status` is 0 where no answer came. */
export function explain(error: unknown): never {
  if (!(error instanceof ConnectionError)) throw error;
  throw new ApiError(0, "Dunlin could not be reached. Check the connection and try again.");
}

/** A Blob is sent as its bytes, a form as a form, and any other body as JSON. */
export function api<Answer = unknown>(
  method: "GET" | "POST" | "PUT" | "PATCH" | "DELETE",
  url: string,
  body?: unknown,
  headers?: Record<string, string>,
): Promise<Answer> {
  return dunlin.request<Answer>(method, url, { body, headers }).catch(explain);
}
