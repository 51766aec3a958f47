import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { bundle } from "./bundle.ts";

/** Bundles the test Worker once, since loading wrangler would cost each test file seconds. */
export default async function build({ provide }) {
  const folder = mkdtempSync(join(tmpdir(), "dunlin-bundle-"));
  provide("build", await bundle("test/support/worker.ts", folder));
  return () => rmSync(folder, { recursive: true, force: true });
}
