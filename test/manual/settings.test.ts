import { globSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { codeOf, faultsInCode, nodesOf, PAGES } from "./pages.ts";

const CONSTANT = /\b[A-Z][A-Z0-9]*(?:_[A-Z0-9]+)+\b/g;
/** wrangler's variables, a server's secret, and the names that examples make up. */
const NOT_OURS =
  /^(CLOUDFLARE_.*|MCP_(?!.*_MS$).*|GITHUB_TOKEN|TICKETS_URL|CALL_ID|ALERTS_SECRET|SERVER_DOCS_URL_QUERY|CHAT_ID|ENABLE_.*_GENERATION|LIBRECHAT_.*)$/;

const read = (path: string) => readFileSync(path, "utf8");

test("the tables of settings have every setting, and nothing else", () => {
  const [variables] = /const Variables = .*?\n\}\)/s.exec(read("schema/settings.ts"))!;
  const settings = variables.match(/(?<=^ {2})[A-Z_]+(?=:)/gm)!;
  const listed = nodesOf(PAGES.get("docs/settings.md"), "tableRow")
    .flatMap((row) => codeOf(row.children[0]))
    .filter((name) => /^[A-Z_]+$/.test(name));
  expect(listed.toSorted()).toEqual(settings.toSorted());
});

test("every variable, binding and constant that the manual names is in the source", () => {
  const sources = globSync(
    [
      "{cli,durable-objects,lib,schema,workers}/**/*.{ts,tsx,js}",
      "test/{bench,browser,chaos,properties,support,upgrades}/*.ts",
      "wrangler.toml",
    ],
    { exclude: ["**/node_modules", "**/dist"] },
  );
  const known = new Set(sources.flatMap((path) => read(path).match(CONSTANT) ?? []));
  const isUnknown = (name: string) => !known.has(name) && !NOT_OURS.test(name);
  const faults = faultsInCode(
    (code) => code.match(CONSTANT),
    (name) => (isUnknown(name) ? name : []),
  );
  expect(faults).toEqual([]);
});
