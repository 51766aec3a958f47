import { withRetries } from "../client/retry.ts";
import { ApiError } from "./deployment.ts";

const RETRIES = 3;

function isPassing(error: unknown): boolean {
  if (!(error instanceof ApiError)) return true;
  return [429, 502, 503, 504].includes(error.status) || error.code === "chat_changed";
}

/** For a request that may be repeated, and so is when it meets a passing fault. */
export function patiently<T>(request: () => Promise<T>): Promise<T> {
  return withRetries({ retries: RETRIES, isPassing }, request);
}

export function ifGone(error: unknown): null {
  if (error instanceof ApiError && error.code === "not_found") return null;
  throw error;
}
