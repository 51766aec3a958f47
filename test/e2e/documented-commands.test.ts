import { execFile } from "node:child_process";
import { globSync, readFileSync } from "node:fs";
import { promisify } from "node:util";
import { beforeAll, expect, test } from "vitest";
import { codeOf, faultsInCode, PAGES } from "../manual/pages.ts";
import { LAUNCHER } from "../support/process.ts";

const FLAG = /(?<![\w-])--[a-z][a-z-]*/g;
const { scripts, dependencies } = JSON.parse(readFileSync("package.json", "utf8"));

/** The flags of each command, by its words: "dunlin", "dunlin mcp" and so on. */
const commands = new Map<string, string[]>();

async function readHelp(words: string[]) {
  const args = ["--", LAUNCHER, ...words, "--help"];
  const { stdout } = await promisify(execFile)(process.execPath, args);
  const [options, below = ""] = stdout.split("\nCommands:\n");
  commands.set(["dunlin", ...words].join(" "), options.match(/(?<=^ {2}(-\w, )?)--[a-z-]+/gm)!);
  const names = (below.match(/(?<=^ {2})[a-z-]+/gm) ?? []).filter((name) => name !== "help");
  await Promise.all(names.map((name) => readHelp([...words, name])));
}

beforeAll(() => readHelp([]));

/** The calls of `dunlin` in a line. An npm script that runs it counts as what it runs. */
function callsIn(code: string) {
  const expanded = code.replace(/\bnpm (?:run )?(\w+)(?: --(?= ))?/g, (whole, script) => {
    const [, command] = /launcher\.js (\w+)$/.exec(scripts[script] ?? "") ?? [];
    return command ? `dunlin ${command}` : whole;
  });
  // `--exec` is the launcher's, and what follows it is another program's.
  const calls = expanded.match(/(?<=^|npx |[|;&] |=\S+ )dunlin (?!--exec )[^|;&#)]+/g) ?? [];
  return calls.map((call) => {
    const words = call.trim().split(/\s+/);
    const isNested = commands.has(words.slice(0, 3).join(" "));
    const command = words.slice(0, words[1].startsWith("-") ? 1 : isNested ? 3 : 2).join(" ");
    return { command, flags: call.match(FLAG) ?? [] };
  });
}

test("every command that the manual names exists, and takes the flags that it is given", () => {
  const faults = faultsInCode(callsIn, ({ command, flags }) => {
    const known = commands.get(command);
    if (!known) return command;
    return flags.filter((flag) => !known.includes(flag)).map((flag) => `${command} ${flag}`);
  });
  expect(faults).toEqual([]);
});

test("wrangler can be run through the launcher, as the manual advises on an old Node", async () => {
  const args = ["--", LAUNCHER, "--exec", "wrangler", "--version"];
  const { stdout } = await promisify(execFile)(process.execPath, args);
  expect(stdout).toContain(dependencies.wrangler);
});

test("every flag that the manual names by itself is one of a command or script", () => {
  const known = new Set([...commands.values()].flat());
  // The scripts under test/ read theirs with commander or `parseArgs`, or straight from `argv`.
  const ofScripts = globSync("test/{bench,chaos,upgrades}/*.ts")
    .map((path) => readFileSync(path, "utf8"))
    .join("");
  const isUnknown = (flag: string) =>
    !known.has(flag) && !new RegExp(`"${flag}[" ]|\\b${flag.slice(2)}"?: \\{`).test(ofScripts);
  // The section on importing names a flag of another program's.
  const faults = faultsInCode(
    (code) => (/^(--|npm run (?!vitest))/.test(code) ? code.match(FLAG) : []),
    (flag) => (isUnknown(flag) ? flag : []),
  ).filter((fault) => !fault.startsWith("docs/servers.md: --ignore-tool"));
  expect(faults).toEqual([]);
});

test("every npm script that the manual names exists, here or in a new project", () => {
  const ofProject = readFileSync("cli/init/files.ts", "utf8");
  const faults = faultsInCode(
    (code) => code.match(/(?<=\bnpm run )[\w:-]+/g),
    (name) => (name in scripts || ofProject.includes(` ${name}: "`) ? [] : name),
  );
  expect(faults).toEqual([]);
});

test("every command is in the manual, with each of its flags on a page that names it", () => {
  const pages = [...PAGES.values()].map(codeOf);
  const ofAll = ["--help", "--version", "--url", "--token", "--env"];
  const missing = [...commands].flatMap(([command, flags]) => {
    const about = pages.filter((code) =>
      code.flatMap(callsIn).some((call) => call.command.startsWith(command)),
    );
    if (about.length === 0) return command;
    const named = about.flat().flatMap((code) => code.match(FLAG) ?? []);
    return flags
      .filter((flag) => !ofAll.includes(flag) && !named.includes(flag))
      .map((flag) => `${command} ${flag}`);
  });
  expect(commands.get("dunlin mcp configure")).toContain("--task");
  expect(missing).toEqual([]);
});
