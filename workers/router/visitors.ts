// Holds a visitor to what a route declares for visitors: that they may use it, what they may send,
// and what they get back. A route that declares nothing is closed to them.

import { bearerToken } from "../../lib/http/authorization.ts";
import type { RequestContext, Route, VisitorAccess } from "../../lib/http/route.ts";
import { isVisitorToken, visitorWith } from "../../lib/identity/visitor-tokens.ts";
import { checkVisitorFields } from "../../lib/identity/visitors.ts";
import { forbidden, Refusal, unauthorized } from "../../lib/runtime/refusal.ts";
import { isJsonObject } from "../../schema/common.ts";
import type { Caller } from "../../schema/keys.ts";
import { isSameOrigin } from "./auth/cookie.ts";
import { isListedOrigin } from "./cors.ts";

/** A browser can give a WebSocket or an EventSource no header, so their routes list `token`. */
function tokenOf({ request }: RequestContext, { visitor }: Route): string | undefined {
  const inQuery =
    visitor?.query?.includes("token") && new URL(request.url).searchParams.get("token");
  if (typeof inQuery !== "string") return bearerToken(request);
  if (isVisitorToken(inQuery)) return inQuery;
  const message =
    "token takes only a visitor's token, because logs keep URLs. Send a key in the header `Authorization: Bearer KEY`.";
  throw unauthorized(message);
}

/** A browser applies no CORS to a WebSocket, so the list is applied here. */
function checkSocketOrigin(context: RequestContext): void {
  const { headers } = context.request;
  if (!headers.has("upgrade") || isSameOrigin(context) !== false) return;
  if (!isListedOrigin(context.settings.CORS_ORIGINS, headers.get("origin")))
    throw new Refusal(403, "cross_origin", "This page's origin is not in CORS_ORIGINS.");
}

export interface Visit {
  caller: Caller;
  access: VisitorAccess;
}

/** Null for a request that carries no visitor's token. */
export async function admitVisitor(context: RequestContext, route: Route): Promise<Visit | null> {
  const token = route.access === "open" ? undefined : tokenOf(context, route);
  if (!token || !isVisitorToken(token) || token === context.settings.ADMIN_TOKEN) return null;
  const caller = await visitorWith(context.env, token);
  if (!route.visitor || route.access === "admin")
    throw forbidden("A visitor's token is not good for this route.");
  checkSocketOrigin(context);
  return { caller, access: route.visitor };
}

export function checkSent({ access }: Visit, where: "body" | "query", sent: unknown): void {
  if (isJsonObject(sent)) checkVisitorFields(sent, access[where] ?? []);
}

export function shownTo({ caller, access }: Visit, result: unknown): unknown {
  if (access.view === "by_handler") return result;
  if (result instanceof Response) throw new Error("A visitor's view cannot be made of a Response");
  return access.view(result, caller);
}
