// Plants imports in an empty copy of the project, and sees which of them the linter refuses.

import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { parse } from "jsonc-parser";
import { expect, test } from "vitest";
import { scratchFolder } from "../support/process.ts";

/** The files in which `rule` finds a fault, sorted. */
function refusedBy(rule: string, files: Record<string, string>): string[] {
  const cwd = scratchFolder();
  // Checking types would need the whole project, and no rule of structure uses them.
  const config = { ...parse(readFileSync(".oxlintrc.json", "utf8")), options: {} };
  writeFileSync(join(cwd, ".oxlintrc.json"), JSON.stringify(config));
  for (const plugin of config.jsPlugins) cpSync(plugin, join(cwd, plugin));
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(join(cwd, dirname(file)), { recursive: true });
    writeFileSync(join(cwd, file), text);
  }
  const oxlint = resolve("node_modules/.bin/oxlint");
  const { stdout } = spawnSync(oxlint, ["--format", "json"], { cwd, encoding: "utf8" });
  const faults: { code: string; filename: string }[] = JSON.parse(stdout).diagnostics;
  return faults.flatMap(({ code, filename }) => (code === rule ? filename : [])).sort();
}

const CHAT = "durable-objects/chat";
const under = (parent: string, names: string) =>
  names.split(" ").map((name) => `${parent}/${name}`);

/** Each may import those after it, and none before it. */
const CHAINS = [
  ["workers/router", "durable-objects/upstream", "lib/db", "schema"],
  ["cli", "lib/mcp", "schema"],
  ["workers/dashboard/api", "schema"],
  under("lib", "chat identity db mcp-config mcp tools http crypto text async runtime"),
  ...["api", "slack", "hooks", "tool-router"].map((name) => under("workers", `mcp ${name} router`)),
  under(CHAT, "features/plans tools models/anthropic turn core store"),
];

/** None may import another. */
const STRANGERS = [
  ["cli", "workers/router"],
  ["cli", "durable-objects/upstream"],
  ["workers/dashboard/api", "lib/db"],
  ["workers/dashboard/api", "durable-objects/upstream"],
  under("workers", "api slack hooks tool-router"),
  under("durable-objects", "chat/core upstream workspace"),
  under(`${CHAT}/features`, "plans titles brand-new/deep"),
];

type Import = [from: string, to: string, allowed: boolean];

function pairsOf(folders: string[], downwards: boolean): Import[] {
  return folders.flatMap((from, i) =>
    folders.flatMap((to, j): Import[] =>
      i === j ? [] : [[`${from}/to-${to.replaceAll("/", "-")}.ts`, to, downwards && i < j]],
    ),
  );
}

function expectVerdicts(imports: Import[]) {
  const files = imports.map(([from, to]) => {
    const path = relative(dirname(from), to.endsWith(".ts") ? to : `${to}/x.ts`);
    return [from, `import "${path.startsWith(".") ? path : `./${path}`}";`];
  });
  const forbidden = new Set(imports.flatMap(([from, , allowed]) => (allowed ? [] : from)));
  expect(refusedBy("layers(direction)", Object.fromEntries(files))).toEqual([...forbidden].sort());
}

test("a folder imports only from those under it", () => {
  expectVerdicts([
    ...CHAINS.flatMap((folders) => pairsOf(folders, true)),
    ...STRANGERS.flatMap((folders) => pairsOf(folders, false)),
    ["lib/text/uses-tests.ts", "test/support", false],
    ["workers/dashboard/uses-router.ts", "workers/router", false],
    ["workers/mcp/uses-app.ts", "workers/app.ts", false],
    ["workers/app.ts", "workers/mcp", true],
    ["workers/index.ts", "workers/app.ts", true],
    [`${CHAT}/compose.ts`, `${CHAT}/features/plans`, true],
    [`${CHAT}/object.ts`, `${CHAT}/features/plans`, false],
    [`${CHAT}/features/plans/uses-compose.ts`, `${CHAT}/compose.ts`, false],
    [`${CHAT}/features/plans/deep/uses-own.ts`, `${CHAT}/features/plans`, true],
    // A folder's name means nothing outside its parent.
    [`${CHAT}/store/uses-lib.ts`, "lib/tools", true],
    ["workers/router/uses-lib.ts", "lib/mcp", true],
    // A new folder has to be given a place.
    ["lib/unplaced/uses-text.ts", "lib/text", false],
    ["lib/chat/uses-unplaced.ts", "lib/unplaced", false],
  ]);
});

test("a chat's object may import compose.ts", () => {
  expectVerdicts([[`${CHAT}/object.ts`, `${CHAT}/compose.ts`, true]]);
});

const SPELLINGS = {
  value: (path: string) => `import { a } from "${path}"; export const b = a;`,
  type: (path: string) => `import type { A } from "${path}"; export type B = A;`,
  marked: (path: string) => `import { type A } from "${path}"; export type B = A;`,
  passed: (path: string) => `export type { A } from "${path}";`,
  star: (path: string) => `export * from "${path}";`,
  dynamic: (path: string) => `export const b = import("${path}");`,
  inline: (path: string) => `export type B = import("${path}").A;`,
};

test("an import that runs the wrong way is refused however it is written", () => {
  const files = Object.fromEntries(
    Object.entries(SPELLINGS).map(([name, write]) => [
      `lib/text/${name}.ts`,
      write("../../lib/db/x.ts"),
    ]),
  );
  expect(refusedBy("layers(direction)", files)).toEqual(Object.keys(files).sort());
});

test("a cycle is refused, also where it is made of types alone", () => {
  const kinds = ["value", "type", "marked", "passed", "star"] as const;
  const cycles = kinds.flatMap((kind) =>
    ["ab", "bc", "ca"].map(([from, to]) => [
      `lib/db/${kind}/${from}.ts`,
      SPELLINGS[kind](`./${to}.ts`),
    ]),
  );
  const files = {
    ...Object.fromEntries(cycles),
    "lib/db/outside.ts": SPELLINGS.value("./value/a.ts"),
  };
  expect(refusedBy("import(no-cycle)", files)).toEqual(cycles.map(([file]) => file).sort());
});

test("a type may not be imported inline, where it would hide a cycle", () => {
  const files = {
    "lib/db/a.ts": SPELLINGS.inline("./b.ts"),
    "lib/db/b.ts": SPELLINGS.type("./a.ts"),
  };
  expect(refusedBy("typescript(consistent-type-imports)", files)).toEqual(["lib/db/a.ts"]);
});
