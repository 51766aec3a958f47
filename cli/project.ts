import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { buildDashboard } from "./dashboard-build.ts";
import { PACKAGE_ROOT } from "./installation.ts";

/** In the order that wrangler looks for them. */
export const CONFIG_NAMES = ["wrangler.json", "wrangler.jsonc", "wrangler.toml"];
/** wrangler works in the folder of its config, and an installed package's may be read-only. */
const STOCK_CONFIG = ".wrangler/stock/wrangler.toml";

/** The Worker that `dev` serves and `deploy` uploads. */
export interface Project {
  /** The absolute path for wrangler's `--config`. */
  config: string;
  /** The directory has no config of its own, so this is Dunlin as it is shipped. */
  stock: boolean;
}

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

/** Finds the project of the current directory, and sees to it that its dashboard is built. */
export async function openProject(): Promise<Project> {
  await buildDashboard();
  const own = CONFIG_NAMES.find((name) => existsSync(name));
  if (own) return { config: resolve(own), stock: false };
  mkdirSync(dirname(STOCK_CONFIG), { recursive: true });
  writeFileSync(STOCK_CONFIG, deriveConfig(PACKAGE_ROOT));
  return { config: resolve(STOCK_CONFIG), stock: true };
}
