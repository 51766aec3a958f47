// Builds each library that reads documents into one module. lib/documents/parsers/load.ts says why.

import { createHash } from "node:crypto";
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "esbuild";
import { PACKAGE_ROOT } from "./installation.ts";

const FOLDER = join(PACKAGE_ROOT, "lib/documents/parsers");
const PARSERS = ["html", "pdf", "yaml"];
/** Of all that the modules hold, since the package ships them. */
const LICENSES = [
  "entities/LICENSE",
  "htmlparser2/LICENSE",
  "unpdf/LICENSE",
  "unpdf/dist/licenses/LICENSE_PDFJS",
  "yaml/LICENSE",
];

function read(...path: string[]): string {
  return readFileSync(join(...path), "utf8");
}

const TRIMMED_PDFJS: Plugin = {
  name: "trimmed-pdfjs",
  setup: ({ onLoad }) =>
    onLoad({ filter: /pdfjs\.mjs$/ }, async ({ path }) => {
      const { trimPdfJs } = await import("./pdfjs-trim.ts");
      return { contents: trimPdfJs(read(path)) };
    }),
};

/** Writes aside and then moves in, so that a copy that starts meanwhile finds no half file. */
function publish(name: string, text: string): void {
  const aside = join(FOLDER, `${name}.${process.pid}`);
  writeFileSync(aside, text);
  renameSync(aside, join(FOLDER, name));
}

/** Only for a checkout. It leaves alone what is up to date. */
export async function buildParsers(): Promise<void> {
  const inputs = read(PACKAGE_ROOT, "package-lock.json") + read(PACKAGE_ROOT, "cli/pdfjs-trim.ts");
  for (const parser of PARSERS) {
    const name = `${parser}.parser.mjs`;
    const contents = read(FOLDER, `${parser}.parser.d.mts`);
    const sources = createHash("sha256").update(inputs).update(contents).digest("hex");
    const stamp = `// Built from the sources ${sources}. See LICENSES.`;
    if (existsSync(join(FOLDER, name)) && read(FOLDER, name).startsWith(stamp)) continue;

    const { build } = await import("esbuild");
    const { outputFiles } = await build({
      stdin: { contents, resolveDir: FOLDER, loader: "ts" },
      bundle: true,
      format: "esm",
      minify: true,
      plugins: [TRIMMED_PDFJS],
      write: false,
    });
    const licenses = LICENSES.map(
      (path) => `${path}\n\n${read(PACKAGE_ROOT, "node_modules", path)}`,
    );
    publish("LICENSES", licenses.join("\n\n"));
    publish(name, `${stamp}\n${outputFiles[0]?.text}`);
  }
}
