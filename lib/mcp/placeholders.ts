const PLACEHOLDER = /\$\{(\w+)(?::-([^}]*))?\}/g;

/** Puts what `lookup` gives in place of each `${NAME}` and `${NAME:-default}`. */
export function replacePlaceholders(
  text: string,
  lookup: (name: string, fallback?: string) => string,
): string {
  return text.replace(PLACEHOLDER, (_match, name: string, fallback?: string) =>
    lookup(name, fallback),
  );
}

/** `${NAME}` reads the secret `MCP_NAME`. An unset one throws, so that it is never sent as it is. */
export function expandPlaceholders(text: string, secrets: ReadonlyMap<string, string>): string {
  return replacePlaceholders(text, (name, fallback) => {
    const value = secrets.get(name) ?? secrets.get(name.replace(/^MCP_/, "")) ?? fallback;
    if (value === undefined)
      throw new Error(`The secret MCP_${name.replace(/^MCP_/, "")} is not set`);
    return value;
  });
}
