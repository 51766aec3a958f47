import { toBase64 } from "../text/base64.ts";

/** The header that carries a key, or none where there is no key. */
export function bearer(key: string | undefined): Record<string, string> {
  return key ? { authorization: `Bearer ${key}` } : {};
}

/** The key in a request's `Authorization` header. */
export function bearerToken({ headers }: Pick<Request, "headers">): string | undefined {
  return /^Bearer\s+(.+)$/i.exec(headers.get("authorization") ?? "")?.[1];
}

/** A password may hold a bare `%`, which is no escape. */
export function decodeUserInfo(part: string): string {
  return part.replace(
    /(%[0-9a-f]{2})+/gi,
    (escapes) => new URLSearchParams(`=${escapes}`).get("") ?? "",
  );
}

/** `fetch` ignores a URL's user info, so it travels the way a browser would send it. */
export function basicAuth({ username, password }: URL): Record<string, string> {
  if (!username && !password) return {};
  const pair = `${decodeUserInfo(username)}:${decodeUserInfo(password)}`;
  return { authorization: `Basic ${toBase64(new TextEncoder().encode(pair))}` };
}
