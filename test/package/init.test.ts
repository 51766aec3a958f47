import { execFileSync } from "node:child_process";
import {
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join, resolve } from "node:path";
import { parse } from "smol-toml";
import { expect, onTestFinished, test, vi } from "vitest";
import { init } from "../../cli/init/command.ts";
import { runCommand, scratchFolder } from "../support/process.ts";

const readToml = (path: string): any => parse(readFileSync(path, "utf8"));

/** Returns what the command printed. */
function runInit(folder: string) {
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  init(folder);
  return log.mock.lastCall![0];
}

test("a project's wrangler.toml is the package's own, but for its names and paths", () => {
  const folder = join(scratchFolder(), "a/b/team-chat");
  runInit(folder);
  const own = readToml("wrangler.toml");
  expect(readToml(join(folder, "wrangler.toml"))).toEqual({
    ...own,
    name: "team-chat",
    main: "src/index.ts",
    base_dir: "./node_modules/dunlin/lib/documents/parsers",
    alias: {
      ajv: "./node_modules/dunlin/workers/no-ajv.ts",
      "ajv-formats": "./node_modules/dunlin/workers/no-ajv.ts",
      "@modelcontextprotocol/client/_shims": "./node_modules/dunlin/workers/mcp-shims.ts",
      "@modelcontextprotocol/server/_shims": "./node_modules/dunlin/workers/mcp-shims.ts",
    },
    assets: { ...own.assets, directory: "./node_modules/dunlin/workers/dashboard/dist" },
    d1_databases: [
      {
        binding: "DB",
        database_name: "team-chat",
        migrations_dir: "./node_modules/dunlin/schema/migrations/d1",
      },
    ],
  });
  const { dependencies } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  expect(dependencies.dunlin).toBe(`file:${resolve(".")}`);
});

test.each([
  ["Crème Brûlée_2", "creme-brulee-2"],
  [`--it's "$HOME" &`, "it-s-home"],
  ["聊天", "dunlin-app"],
  [`${"a".repeat(53)} and more`, "a".repeat(53)],
])("the folder %s gives a legal name, and a cd that works", (odd, name) => {
  const folder = join(scratchFolder(), odd);
  const [cd] = /cd .*(?= && npm install)/.exec(runInit(folder))!;
  expect(execFileSync("sh", ["-c", `${cd} && pwd -P`], { encoding: "utf8" })).toBe(
    `${realpathSync(folder)}\n`,
  );
  expect(readToml(join(folder, "wrangler.toml")).name).toBe(name);
  expect(JSON.parse(readFileSync(join(folder, "package.json"), "utf8")).name).toBe(name);
});

test("whatever is in the way is named, and nothing is written", () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, "README.md"), "mine");
  writeFileSync(join(folder, "wrangler.jsonc"), "{}");
  symlinkSync("nowhere", join(folder, ".gitignore"));
  expect(() => init(folder)).toThrow("already has .gitignore, README.md, wrangler.jsonc.");
  expect(() => init(join(folder, "README.md"))).toThrow("README.md is not a directory");
  writeFileSync(join(folder, "src"), "");
  expect(() => init(folder)).toThrow("src is not a directory");
  expect(() => init("")).toThrow("Name a directory");
  expect(readdirSync(folder).sort()).toEqual([".gitignore", "README.md", "src", "wrangler.jsonc"]);
  expect(readFileSync(join(folder, "README.md"), "utf8")).toBe("mine");
});

test("a folder's other files stay, and before npm install dev says to run it", async () => {
  const cwd = scratchFolder();
  mkdirSync(join(cwd, "src"));
  writeFileSync(join(cwd, "src/mine.ts"), "");
  runInit(cwd);
  expect(readdirSync(join(cwd, "src")).sort()).toEqual(["counter.ts", "index.ts", "mine.ts"]);
  expect((await runCommand(["dev"], { cwd })).stderr).toContain("Run `npm install` here first");
});

test("dev leaves another Worker's project alone", async () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "wrangler.jsonc"), '{ "name": "shop" }');
  expect(await runCommand(["dev"], { cwd })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("wrangler.jsonc has no CHAT binding"),
  });
  expect(readdirSync(cwd)).toEqual(["wrangler.jsonc"]);
});
