import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  unstable_getMiniflareWorkerOptions,
  unstable_readConfig,
  unstable_splitSqlQuery,
} from "wrangler";
import { runWrangler } from "../../cli/wrangler.ts";

const MIGRATIONS = "schema/migrations/d1";

/** The bundle with the bindings of wrangler.toml, less the remote AI binding and any .dev.vars. */
function workerOptions(folder: string) {
  const config = {
    ...unstable_readConfig({ config: "wrangler.toml" }, { hideWarnings: true }),
    ai: undefined,
  };
  const { modulesRules: _, ...options } = unstable_getMiniflareWorkerOptions(config)
    .workerOptions as any;
  const texts = readdirSync(folder).filter((name) => name.endsWith(".sql"));
  const modules = [
    { type: "ESModule", path: join(folder, "worker.js") },
    ...texts.map((name) => ({ type: "Text", path: join(folder, name) })),
  ];
  return { ...options, modulesRoot: folder, modules, bindings: {} };
}

function migrationStatements() {
  const files = readdirSync(MIGRATIONS).filter((name) => name.endsWith(".sql"));
  return files
    .sort()
    .flatMap((name) => unstable_splitSqlQuery(readFileSync(join(MIGRATIONS, name), "utf8")));
}

/**
 * Bundles the test Worker once, exactly as a deploy would. All that needs wrangler is done here,
 * since loading it would cost each test file seconds.
 */
export default async function build({ provide }) {
  const folder = mkdtempSync(join(tmpdir(), "dunlin-bundle-"));
  await runWrangler(["deploy", "test/support/worker.ts", "--dry-run", "--outdir", folder]);
  provide("build", { worker: workerOptions(folder), migrations: migrationStatements() });
  return () => rmSync(folder, { recursive: true, force: true });
}
