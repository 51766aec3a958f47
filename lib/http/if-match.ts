// Lets a client say which version it is changing. A resource's version is its `updated_at`.

import { isoTime } from "../../schema/time.ts";
import { Refusal } from "../runtime/refusal.ts";

/** For the `headers` of a route that calls `requireMatch`. */
export const IF_MATCH = {
  "If-Match": "The updated_at that was read, in quotes. If it has changed, the answer is 412.",
};

/**
 * Refuses a request whose `If-Match` names another version. A request without one passes. The
 * write that follows must itself be conditional on `updatedAt`.
 */
export function requireMatch(request: Request, what: string, updatedAt: number): void {
  const versions = request.headers.get("if-match")?.split(",");
  const accepted = ["*", isoTime(updatedAt)];
  if (!versions || versions.some((tag) => accepted.includes(tag.trim().replaceAll('"', ""))))
    return;
  throw new Refusal(412, "changed_meanwhile", `The ${what} was changed meanwhile. Try again.`);
}

/** Whether the request says, with `If-None-Match: *`, that it must replace nothing. */
export function mustBeNew({ headers }: Request): boolean {
  return headers.get("if-none-match") === "*";
}

/** Later than the last version, even within one millisecond. */
export function nextVersion(updatedAt: number): number {
  return Math.max(Date.now(), updatedAt + 1);
}
