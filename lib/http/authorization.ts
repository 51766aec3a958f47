/** The header that carries a key, or none where there is no key. */
export function bearer(key: string | undefined): Record<string, string> {
  return key ? { authorization: `Bearer ${key}` } : {};
}

/** The key in a request's `Authorization` header. */
export function bearerToken({ headers }: Pick<Request, "headers">): string | undefined {
  return /^Bearer\s+(.+)$/i.exec(headers.get("authorization") ?? "")?.[1];
}
