import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PACKAGE_ROOT } from "./installation.ts";

/** In the order that wrangler looks for them. */
export const CONFIG_NAMES = ["wrangler.json", "wrangler.jsonc", "wrangler.toml"];

/** The package's wrangler.toml for another folder, from which the package is at `packagePath`. */
export function deriveConfig(packagePath: string, values: Record<string, string> = {}): string {
  const source = readFileSync(join(PACKAGE_ROOT, "wrangler.toml"), "utf8");
  // The text is edited in place, since a TOML writer would drop its comments.
  return source.replace(/^(\w+) = "(.*)"/gm, (line, key: string, value: string) => {
    const isPath = ["main", "directory", "migrations_dir"].includes(key);
    const derived = values[key] ?? (isPath ? `${packagePath}/${value}` : undefined);
    return derived === undefined ? line : `${key} = ${JSON.stringify(derived)}`;
  });
}

