import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../support/process.ts";

const MAY_IMPORT = {
  schema: [],
  lib: ["schema"],
  "durable-objects": ["lib", "schema"],
  workers: ["durable-objects", "lib", "schema", "workers/dashboard"],
  "workers/dashboard": ["schema"],
  cli: ["lib", "schema"],
} as Record<string, string[]>;

test("the linter allows the design's import directions and no others", () => {
  const cwd = scratchFolder();
  const { rules, overrides, plugins } = JSON.parse(readFileSync(".oxlintrc.json", "utf8"));
  writeFileSync(join(cwd, ".oxlintrc.json"), JSON.stringify({ rules, overrides, plugins }));
  const forbidden: string[] = [];
  for (const from of Object.keys(MAY_IMPORT)) {
    mkdirSync(join(cwd, from), { recursive: true });
    for (const to of Object.keys(MAY_IMPORT).filter((name) => name !== from)) {
      const file = `${from}/${to.replace("/", "-")}.ts`;
      const target = to === "workers" ? "workers/router" : to;
      writeFileSync(
        join(cwd, file),
        `import "./${relative(from, target)}/x.ts";\n`.replace("./..", ".."),
      );
      if (!MAY_IMPORT[from].includes(to)) forbidden.push(file);
    }
  }
  const { stdout } = spawnSync(resolve("node_modules/.bin/oxlint"), ["--format", "unix"], {
    cwd,
    encoding: "utf8",
  });
  const refused = [...stdout.matchAll(/^(\S+\.ts):.*no-restricted-imports/gm)].map(
    ([, file]) => file,
  );
  expect(refused.sort()).toEqual(forbidden.sort());
});
