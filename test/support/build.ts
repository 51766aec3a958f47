import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { runWrangler } from "../../cli/wrangler.ts";

/** Bundles the test Worker once, exactly as a deploy would. */
export default async function build({ provide }) {
  const folder = mkdtempSync(join(tmpdir(), "dunlin-bundle-"));
  await runWrangler(["deploy", "test/support/worker.ts", "--dry-run", "--outdir", folder]);
  provide("bundle", folder);
  return () => rmSync(folder, { recursive: true, force: true });
}
