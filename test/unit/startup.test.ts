import { build } from "esbuild";
import { expect, test } from "vitest";

const ENTRY = "workers/index.ts";

const { metafile } = await build({
  entryPoints: [ENTRY],
  bundle: true,
  format: "esm",
  packages: "external",
  external: ["*.mjs", "*.sql"],
  metafile: true,
  write: false,
});

/** Each file and package that loads with `entry`, and the chain of imports that brings it. */
function loadedWith(entry: string) {
  const chains = new Map([[entry, entry]]);
  for (const [file, chain] of chains)
    for (const { path, kind } of metafile.inputs[file]?.imports ?? [])
      if (kind !== "dynamic-import" && !chains.has(path)) chains.set(path, `${chain} > ${path}`);
  return chains;
}

const everything = Object.values(metafile.inputs).flatMap(({ imports }) =>
  imports.map(({ path }) => path),
);

test.each([
  "@modelcontextprotocol/client",
  "@modelcontextprotocol/server",
  "@cloudflare/workers-oauth-provider",
  "./pdf.parser.mjs",
  "./html.parser.mjs",
  "./yaml.parser.mjs",
  "jsonc-parser",
  "smol-toml",
  "schema/named.ts",
  "workers/api/routes.ts",
  "workers/api/later-routes.ts",
  "workers/mcp/routes.ts",
  "workers/openai/routes.ts",
])("neither a start nor a conversation's routes load %s", (heavy) => {
  expect(everything).toContain(heavy);
  for (const entry of [ENTRY, "workers/api/conversation-routes.ts"])
    expect(loadedWith(entry).get(heavy)).toBeUndefined();
});

test("the bundle has no second copy of a parser", () => {
  expect(everything.filter((path) => /^(yaml|htmlparser2|unpdf|pdfjs-dist)\b/.test(path))).toEqual(
    [],
  );
});
