import { execFileSync } from "node:child_process";
import { mkdirSync, symlinkSync } from "node:fs";
import { beforeEach, describe, expect, test } from "vitest";
import { type Folder, find, MCP_SCHEMA, STDIO, scratchWorkspace } from "../workspace/support.ts";

let folder: Folder;
beforeEach(() => {
  folder = scratchWorkspace();
});

describe("sources", () => {
  test("are .mcp.json, the directory, plugins/* and .agents/plugins/*, in a fixed order", () => {
    folder.plugin("hidden", { e: STDIO }, ".agents/plugins/a");
    folder.plugin("second", { d: STDIO }, "plugins/b");
    folder.plugin("zeta", { c: STDIO }, "plugins/a");
    folder.plugin("itself", { b: STDIO }, ".");
    folder.plugin("nested", { f: STDIO }, "plugins/group/nested");
    folder.config({ a: STDIO });
    expect(find(folder).started).toEqual(["a", "itself/b", "zeta/c", "second/d", "hidden/e"]);
  });

  test("may all be missing, and a folder without a manifest is no plugin", () => {
    folder.write("plugins/other/mcp.json", { $schema: MCP_SCHEMA, mcpServers: { a: STDIO } });
    folder.write("plugins/README.md", "Hello");
    expect(find(folder)).toMatchObject({ resources: [], servers: [], skills: [] });
  });

  test.each([
    ["other.json", "other"],
    [".mcp.json", "own"],
  ])(
    "with --mcp-config %s only that file gives servers, and plugins still give skills",
    (file, name) => {
      folder.config({ own: STDIO });
      folder.write("other.json", { mcpServers: { other: STDIO } });
      folder.plugin("kit", { tool: STDIO });
      folder.skill("plugins/kit", "deploy");
      const found = find(folder, { configFiles: [folder.path(file), folder.path(file)] });
      expect(found.servers.map(({ source }) => source)).toEqual([name]);
      expect(found.skillNames).toEqual(["deploy"]);
      expect(found.resource("kit")?.warning).toContain("--mcp-config");
    },
  );

  test("a file that --mcp-config names must exist", () => {
    const found = find(folder, { configFiles: [folder.path("gone.json")] });
    expect(found.resource("gone.json")?.error).toContain("does not exist");
  });

  test("plugins in the data directory give skills only", () => {
    folder.plugin("shared", { tool: STDIO }, "../data/plugins/shared");
    folder.skill("../data/plugins/shared", "review");
    expect(find(folder)).toMatchObject({ servers: [], skillNames: ["review"] });
  });

  test("a plugin may be a link, and one that is reached twice counts once", () => {
    folder.plugin("kit", { tool: STDIO }, "../kit");
    mkdirSync(folder.path("plugins"));
    for (const name of ["a", "b"])
      symlinkSync(folder.path("../kit"), folder.path(`plugins/${name}`));
    const { servers } = find(folder);
    expect(servers).toMatchObject([{ launch: { cwd: folder.path("../kit") } }]);
  });
});

describe(".mcp.json", () => {
  test("is read as forgivingly as an import", () => {
    const text = `\ufeff{ // mine\r\n "servers": { "a": { "command": "npx -y thing", }, "b": { "url": "http://127.0.0.1:1/mcp" }, "c": 7 } }`;
    folder.write(".mcp.json", Buffer.from(text, "utf16le"));
    const found = find(folder);
    expect(found.server("a").launch).toMatchObject({
      command: "npx",
      args: ["-y", "thing"],
      cwd: folder.dir,
    });
    expect(found.server("b").launch).toMatchObject({ kind: "http", transport: null });
    expect(found.server("c").error).toContain("must be an object");
  });

  test("fills in variables and an envFile, and an unset variable costs its server", () => {
    folder.write(".env", "FROM_FILE=1\nBOTH=file\n");
    const args = ["${HOME_TOWN}", "${NONE:-else}", "${workspaceFolder}"];
    folder.config({
      a: { ...STDIO, args, envFile: ".env", env: { BOTH: "entry" } },
      b: { ...STDIO, args: ["${NONE}"] },
    });
    const found = find(folder, { env: { HOME_TOWN: "Oulu" } });
    expect(found.server("a").launch).toMatchObject({
      args: ["Oulu", "else", folder.dir],
      env: { FROM_FILE: "1", BOTH: "entry" },
    });
    expect(found.server("b").error).toContain("NONE is not set");
    expect(found.started).toEqual(["a"]);
  });

  test("a server that is switched off is not started", () => {
    folder.config({ a: { ...STDIO, disabled: true } });
    expect(find(folder)).toMatchObject({
      started: [],
      servers: [{ warning: "It is switched off." }],
    });
  });

  test("a broken one is reported with its line, and costs no plugin", () => {
    folder.write(".mcp.json", '{\n"mcpServers": {\n"a": oops');
    folder.plugin("kit", { tool: STDIO });
    expect(find(folder).resource(".mcp.json")).toMatchObject({
      kind: "mcp_config",
      error: expect.stringContaining("line 3"),
    });
    expect(find(folder).started).toEqual(["kit/tool"]);
  });

  test("a named pipe in its place is an error, and blocks nothing", () => {
    execFileSync("mkfifo", [folder.path(".mcp.json")]);
    expect(find(folder).resource(".mcp.json")?.error).toContain("not a regular file");
  });
});

describe("server names", () => {
  test(".mcp.json wins, then the first plugin, and each loser names the winner", () => {
    folder.config({ db: STDIO });
    folder.plugin("a", { db: STDIO, web: STDIO });
    folder.plugin("b", { web: STDIO });
    const found = find(folder);
    expect(found.started).toEqual(["db", "a/web"]);
    expect(found.server("a/db")).toMatchObject({
      conflict: "db",
      error: expect.stringContaining(".mcp.json"),
    });
    expect(found.server("b/web")).toMatchObject({
      conflict: "a/web",
      error: expect.stringContaining("a/web"),
    });
  });

  test("a loser's own error is not hidden", () => {
    folder.config({ db: STDIO });
    folder.plugin("a", { db: { command: "node" } });
    expect(find(folder).server("a/db").error).toMatch(/type is required.*Name conflict/);
  });

  test("a broken entry keeps its name in .mcp.json, and not in a plugin", () => {
    folder.config({ db: {} });
    folder.plugin("a", { db: STDIO, web: {} });
    folder.plugin("b", { web: STDIO });
    expect(find(folder).started).toEqual(["b/web"]);
  });

  test("a server whose source is a name in .mcp.json is reported and not started", () => {
    folder.config({ "kit/db": STDIO });
    folder.plugin("kit", { db: STDIO });
    expect(find(folder).servers).toMatchObject([
      { file: ".mcp.json", launch: { command: "node" } },
      { plugin: "kit", launch: undefined, error: expect.stringContaining("Source conflict") },
    ]);
  });

  test("a source may have 1,024 bytes and no more", () => {
    const longest = "é".repeat(510);
    folder.plugin("kit", { [longest]: STDIO, [`${longest}x`]: STDIO });
    expect(find(folder).started).toEqual([`kit/${longest}`]);
    expect(find(folder).server(`kit/${longest}x`).error).toContain("1024 bytes");
  });

  test("the same limit holds for a name in .mcp.json", () => {
    folder.config({ ["x".repeat(1025)]: STDIO });
    expect(find(folder)).toMatchObject({
      started: [],
      servers: [{ error: expect.stringContaining("1024 bytes") }],
    });
  });

  test("names that objects inherit are names like any other", () => {
    folder.plugin(
      "kit",
      JSON.parse(`{"__proto__":${JSON.stringify(STDIO)},"constructor":${JSON.stringify(STDIO)}}`),
    );
    expect(find(folder).started).toEqual(["kit/__proto__", "kit/constructor"]);
  });

  test("past 100 servers the rest are reported and not started", () => {
    folder.plugin(
      "kit",
      Object.fromEntries(Array.from({ length: 101 }, (_, n) => [`s${n}`, STDIO])),
    );
    expect(find(folder).started).toHaveLength(100);
    expect(find(folder).server("kit/s100").error).toContain("limit of 100");
  });
});
