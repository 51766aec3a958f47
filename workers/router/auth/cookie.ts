import type { RequestContext } from "../../../lib/http/route.ts";
import { Refusal } from "../../../lib/runtime/refusal.ts";

/** Behind a proxy that ends TLS, the browser's origin is `PUBLIC_URL` and not the request's. */
function ownOrigins({ request, settings }: RequestContext): URL[] {
  return [request.url, settings.PUBLIC_URL].flatMap((url) => (url ? new URL(url) : []));
}

function isSecure(context: RequestContext): boolean {
  const { host } = new URL(context.request.url);
  return ownOrigins(context).some((url) => url.protocol === "https:" && url.host === host);
}

/**
 * Browsers share cookies between ports, so the name has the port in it. `__Host-` keeps a
 * neighbouring subdomain from planting a session of its own.
 */
function cookieName(context: RequestContext): string {
  const { port } = new URL(context.request.url);
  return `${isSecure(context) ? "__Host-" : ""}dunlin_session${port && `_${port}`}`;
}

/** The values of the request's cookies of that name. A proxy may join two headers with a comma. */
export function cookiesNamed({ headers }: Request, name: string): string[] {
  return (headers.get("cookie") ?? "")
    .split(/[;,]/)
    .map((pair) => pair.trim())
    .flatMap((pair) => (pair.startsWith(`${name}=`) ? pair.slice(name.length + 1) : []));
}

export function readCookie(context: RequestContext): string | undefined {
  return cookiesNamed(context.request, cookieName(context)).find((value) =>
    /^[0-9a-f]{64}$/.test(value),
  );
}

/** The headers that set the session's cookie. A lifetime of zero removes it. */
export function cookieHeaders(context: RequestContext, secret: string, ms: number): HeadersInit {
  const attributes = `Path=/; Max-Age=${Math.ceil(ms / 1000)}; HttpOnly; SameSite=Strict`;
  const secure = isSecure(context) ? "; Secure" : "";
  return {
    "set-cookie": `${cookieName(context)}=${secret}; ${attributes}${secure}`,
    "cache-control": "no-store",
  };
}

/** Null where the request does not say, as one from outside a browser does not. */
export function isSameOrigin(context: RequestContext): boolean | null {
  const { headers } = context.request;
  const site = headers.get("sec-fetch-site");
  if (site !== null) return site === "same-origin";
  const origin = headers.get("origin");
  return origin === null ? null : ownOrigins(context).some((url) => url.origin === origin);
}

export function crossOrigin(): Refusal {
  return new Refusal(
    403,
    "cross_origin",
    "A browser's sign-in works only from Dunlin's own pages. From anywhere else, send a key in the header `Authorization: Bearer KEY`.",
  );
}
