import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { PACKAGE_ROOT } from "./installation.ts";

/** In the order that wrangler looks for them. */
export const CONFIG_NAMES = ["wrangler.json", "wrangler.jsonc", "wrangler.toml"];

const PATH_KEYS = [
  "main",
  "base_dir",
  "ajv",
  "ajv-formats",
  '"@modelcontextprotocol/client/_shims"',
  '"@modelcontextprotocol/server/_shims"',
  "directory",
  "migrations_dir",
];

/** Changes the first value of that key. A TOML writer would drop the comments. */
function changeValue(toml: string, key: string, change: (value: string) => string): string {
  const value = new RegExp(`(?<=^${key} = )"(.*)"`, "m");
  return toml.replace(value, (_quoted, text: string) => JSON.stringify(change(text)));
}

/**
 * The package's wrangler.toml for another folder, from which the package is at `packagePath`. That
 * must be absolute or start with `./`, or an alias would be taken for the name of a package.
 */
export function deriveConfig(packagePath: string, values: Record<string, string> = {}): string {
  let toml = readFileSync(join(PACKAGE_ROOT, "wrangler.toml"), "utf8");
  for (const key of PATH_KEYS)
    toml = changeValue(toml, key, (path) => `${packagePath}/${posix.normalize(path)}`);
  for (const [key, value] of Object.entries(values)) toml = changeValue(toml, key, () => value);
  return toml;
}
