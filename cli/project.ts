import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { type Unstable_Config, unstable_readConfig } from "wrangler";
import { buildDashboard } from "./dashboard-build.ts";
import { PACKAGE_ROOT } from "./installation.ts";
import { CONFIG_NAMES, deriveConfig } from "./wrangler-config.ts";

/** wrangler works in the folder of its config, and an installed package's may be read-only. */
const STOCK_CONFIG = ".wrangler/stock/wrangler.toml";

/** The Worker that `dev` serves and `deploy` uploads. */
interface Project {
  /** The absolute path for wrangler's `--config`. */
  config: string;
  vars: Unstable_Config["vars"];
}

function writeStockConfig(): string {
  mkdirSync(dirname(STOCK_CONFIG), { recursive: true });
  writeFileSync(STOCK_CONFIG, deriveConfig(PACKAGE_ROOT));
  return STOCK_CONFIG;
}

/** Finds the project of the current directory, and sees to it that its dashboard is built. */
export async function openProject(): Promise<Project> {
  const own = CONFIG_NAMES.find((name) => existsSync(name));
  const config = resolve(own ?? writeStockConfig());
  const { vars, durable_objects, assets }: Unstable_Config = unstable_readConfig(
    { config },
    { hideWarnings: true },
  );
  // Another Worker must not get our migrations and secrets.
  if (!durable_objects.bindings.some(({ name }: { name: string }) => name === "CHAT"))
    throw new Error(
      `${config} has no CHAT binding, so it is not Dunlin's. Use another directory, or make a project with \`dunlin init\`.`,
    );
  await buildDashboard();
  if (assets?.directory && !existsSync(resolve(dirname(config), assets.directory)))
    throw new Error(`The dashboard is not at ${assets.directory}. Run \`npm install\` here first.`);
  if (!own) console.log("There is no wrangler config here, so this is Dunlin as it is shipped.");
  return { config, vars };
}
