import { toBase64 } from "../text/base64.ts";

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
