import * as fs from "node:fs";
import { join } from "node:path";
import { parse } from "jsonc-parser";
import { describe, expect, test } from "vitest";
import { setJsonValue } from "../../cli/mcp/json-edit.ts";
import { editTextFile } from "../../cli/text-file.ts";
import { dunlinForTest } from "../support/dunlin.ts";
import { commandEnv, runCommand, scratchFolder } from "../support/process.ts";
import { connectStdio, statusesOf, workspaceKey } from "./support.ts";

const PATH = ["mcpServers", "dunlin"];

function configure(home: string, args: string[], env = {}) {
  const deployment = { DUNLIN_URL: "http://127.0.0.1:1", DUNLIN_TOKEN: "key" };
  return runCommand(["mcp", "configure", ...args], {
    env: {
      HOME: home,
      USERPROFILE: home,
      CLAUDE_CONFIG_DIR: undefined,
      DUNLIN_AGENTAPI_URL: undefined,
      ...deployment,
      ...env,
    },
  });
}

const readJson = (path: string) => parse(fs.readFileSync(path, "utf8"));

/** Whether `after` is `before` with one stretch put in. */
function onlyInserts(before: string, after: string) {
  let same = 0;
  while (same < before.length && before[same] === after[same]) same++;
  return after.endsWith(before.slice(same));
}

describe("dunlin mcp configure", () => {
  test.for([
    ["claude-code", ".claude.json"],
    ["cursor", ".cursor/mcp.json"],
  ])("gives %s a server that starts anywhere and reports", async ([client, file]) => {
    const home = scratchFolder();
    const key = await workspaceKey((await dunlinForTest()).admin, "laptop");
    const { code, stdout, stderr } = await configure(
      home,
      [client, "--task", "fix", "--workspace", "laptop"],
      commandEnv(key),
    );
    expect([code, stderr]).toEqual([0, ""]);
    expect(stdout).toContain(join(home, file));
    expect(stdout).not.toContain(key.token);
    expect(fs.statSync(join(home, file)).mode & 0o777).toBe(0o600);

    const agent = await connectStdio({
      ...readJson(join(home, file)).mcpServers.dunlin,
      cwd: home,
    });
    await agent.report("complete", "Configured");
    await expect
      .poll(() => statusesOf(key, "laptop", "fix"))
      .toEqual([["complete", "Configured", null]]);
  });

  test("replaces its own flags and key on a second run, and keeps what the user added", async () => {
    const home = scratchFolder();
    const path = join(home, ".claude.json");
    const dunlin = {
      command: "old",
      args: ["--task", "old"],
      timeout: 5,
      env: { MINE: "1", DUNLIN_TOKEN: "old" },
    };
    fs.writeFileSync(path, JSON.stringify({ mcpServers: { dunlin, other: { command: "x" } } }));
    fs.chmodSync(path, 0o644);
    const flags = [
      "--agentapi-url",
      "http://localhost:3284",
      "--allowed-tools",
      "report_task,list_chats",
    ];
    const { stderr } = await configure(
      scratchFolder(),
      ["claude-code", ...flags, "--token", "new"],
      { CLAUDE_CONFIG_DIR: home },
    );

    const { mcpServers } = readJson(path);
    expect(mcpServers).toMatchObject({
      other: { command: "x" },
      dunlin: { timeout: 5, env: { MINE: "1", DUNLIN_TOKEN: "new" } },
    });
    expect(mcpServers.dunlin.args.slice(2)).toEqual(["mcp", ...flags]);
    expect(stderr).toContain("chmod 600");
  });

  test.for([
    ['{\n  "a": 1\n  "b": 2\n}', [], "not valid JSON at line 3"],
    ['{ "mcpServers": [] }', [], "mcpServers is not an object"],
    ["{}", ["--agentapi-url", "nowhere"], "--agentapi-url"],
  ] as const)("leaves %j alone with the flags %j", async ([text, flags, message]) => {
    const home = scratchFolder();
    fs.writeFileSync(join(home, ".claude.json"), text);
    const { code, stderr } = await configure(home, ["claude-code", ...flags]);
    expect([code, stderr]).toEqual([1, expect.stringContaining(message)]);
    expect(fs.readFileSync(join(home, ".claude.json"), "utf8")).toBe(text);
  });
});

describe("the rest of the file", () => {
  test.for([
    "",
    "// nothing yet",
    "{}",
    '{"big":12345678901234567890,"mcpServers":{"a":{"command":"x"}}}',
    '{\r\n\t"mcpServers": { // mine\r\n\t\t/* first */ "a": {}, // about a\r\n\t},\r\n}\r\n',
    '{\n  "mcpServers": {\n    // none\n  }\n}',
    '{ "mcpServers": { "shadowed": {} }, "mcpServers": {} }',
    '{ "projects": { "/x": { "mcpServers": { "dunlin": 1 } } } }',
  ])("stays character for character in %j", (before) => {
    const entry = { command: "C:\\Users\\Zoë\\$&" };
    const after = setJsonValue(before, PATH, () => entry);
    const errors: any[] = [];
    expect(parse(after, errors, { allowTrailingComma: true }).mcpServers.dunlin).toEqual(entry);
    expect(errors).toEqual([]);
    expect(onlyInserts(before, after)).toBe(true);
    expect(setJsonValue(after, PATH, () => entry)).toBe(after);
  });

  test("lends the new entry its indentation and line ends", () => {
    expect(
      setJsonValue('{\r\n\t"mcpServers": { // mine\r\n\t\t"a": 1 // one\r\n\t}\r\n}', PATH, () => ({
        b: 2,
      })),
    ).toBe(
      '{\r\n\t"mcpServers": { // mine\r\n\t\t"dunlin": {\r\n\t\t\t"b": 2\r\n\t\t},\r\n\t\t"a": 1 // one\r\n\t}\r\n}',
    );
  });

  test.for<[string, (text: string) => Buffer]>([
    ["UTF-8", (text) => Buffer.from(text)],
    ["UTF-8 with a mark", (text) => Buffer.from(`\ufeff${text}`)],
    ["UTF-16LE", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
    ["UTF-16BE", (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16()],
    ["Latin-1", (text) => Buffer.from(text, "latin1")],
  ])("stays in %s", ([, encode]) => {
    const path = join(scratchFolder(), "mcp.json");
    const edit = (text: string) => setJsonValue(text, PATH, () => "🐦");
    fs.writeFileSync(path, encode('{ "name": "Zoë" }'));
    editTextFile(path, edit);
    expect(fs.readFileSync(path)).toEqual(encode(edit('{ "name": "Zoë" }')));
  });

  test("is reached through a link, which stays one, and keeps its mode", () => {
    const folder = scratchFolder();
    const [link, target] = [join(folder, "mcp.json"), join(folder, "dotfile.json")];
    fs.symlinkSync("dotfile.json", link);
    editTextFile(link, () => "one");
    fs.chmodSync(target, 0o640);
    editTextFile(link, (text) => `${text} two`);
    expect(fs.lstatSync(link).isSymbolicLink()).toBe(true);
    expect([fs.readFileSync(target, "utf8"), fs.statSync(target).mode & 0o777]).toEqual([
      "one two",
      0o640,
    ]);
    expect(fs.readdirSync(folder)).toHaveLength(2);
  });
});
