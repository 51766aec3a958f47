import type { RequestContext } from "../../lib/http/route.ts";
import { Refusal } from "../../lib/runtime/refusal.ts";
import { isSameOrigin } from "../router/auth/cookie.ts";

/** HTTPS or loopback. Any other name could have been pointed here by a stranger's DNS. */
export function isSecureOrigin(origin: string): boolean {
  return /^(https:|http:\/\/(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$)/.test(origin);
}

export function refuseOtherPages(context: RequestContext): void {
  const origin = context.request.headers.get("origin");
  if (isSameOrigin(context) === false || (origin !== null && !isSecureOrigin(origin)))
    throw new Refusal(403, "cross_origin", "/mcp takes no requests from another site's pages.");
}
