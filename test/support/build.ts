import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buildDashboard } from "../../cli/dashboard-build.ts";
import { bundle } from "./bundle.ts";

/** Bundles the test Worker once, since loading wrangler would cost each test file seconds. */
export default async function build({ provide }) {
  const folder = mkdtempSync(join(tmpdir(), "dunlin-bundle-"));
  // Every process that the tests start inherits this, so wrangler, npm and the `dunlin` command
  // are compiled once in a run.
  process.env.NODE_COMPILE_CACHE = join(folder, "compile-cache");
  await buildDashboard();
  provide("build", await bundle("test/support/worker.ts", join(folder, "worker")));
  return () => rmSync(folder, { recursive: true, force: true });
}
