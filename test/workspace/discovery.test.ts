import { execFileSync } from "node:child_process";
import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, describe, expect, test } from "vitest";
import { discover } from "../../cli/agent/discovery/discover.ts";
import { Disk } from "../../cli/agent/discovery/disk.ts";
import type { Sources } from "../../cli/agent/discovery/sources.ts";
import { readSkill } from "../../cli/agent/read-skill.ts";
import { type Folder, MCP_SCHEMA, PLUGIN_SCHEMA, scratchWorkspace, skillText } from "./support.ts";

const STDIO = { type: "stdio", command: "node" };
const HTTP = { type: "streamable-http", url: "https://mcp.invalid/mcp" };

let folder: Folder;
beforeEach(() => {
  folder = scratchWorkspace();
});

function find(sources: Partial<Sources> = {}) {
  const { dir, dataDir } = folder;
  const found = discover(new Disk(), { workspace: "laptop", dir, dataDir, env: {}, ...sources });
  return {
    ...found,
    started: found.servers.filter(({ launch }) => launch).map(({ source }) => source),
    server: (source: string): any => found.servers.findLast((entry) => entry.source === source),
    resource: (source: string) => found.resources.find((entry) => entry.source === source),
    skillNames: found.skills.map(({ name }) => name),
  };
}

function addSkill(plugin: string, name: string, text: string | Buffer = skillText(name)) {
  folder.write(`${plugin}/skills/${name}/SKILL.md`, text);
}

describe("sources", () => {
  test("are .mcp.json, the directory, plugins/* and .agents/plugins/*, in a fixed order", () => {
    folder.plugin("hidden", { e: STDIO }, ".agents/plugins/a");
    folder.plugin("second", { d: STDIO }, "plugins/b");
    folder.plugin("zeta", { c: STDIO }, "plugins/a");
    folder.plugin("itself", { b: STDIO }, ".");
    folder.plugin("nested", { f: STDIO }, "plugins/group/nested");
    folder.config({ a: STDIO });
    expect(find().started).toEqual(["a", "itself/b", "zeta/c", "second/d", "hidden/e"]);
  });

  test("may all be missing, and a folder without a manifest is no plugin", () => {
    folder.write("plugins/other/mcp.json", { $schema: MCP_SCHEMA, mcpServers: { a: STDIO } });
    folder.write("plugins/README.md", "Hello");
    expect(find()).toMatchObject({ resources: [], servers: [], skills: [] });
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
      addSkill("plugins/kit", "deploy");
      const found = find({ configFiles: [folder.path(file), folder.path(file)] });
      expect(found.servers.map(({ source }) => source)).toEqual([name]);
      expect(found.skillNames).toEqual(["deploy"]);
      expect(found.resource("kit")?.warning).toContain("--mcp-config");
    },
  );

  test("a file that --mcp-config names must exist", () => {
    const found = find({ configFiles: [folder.path("gone.json")] });
    expect(found.resource("gone.json")?.error).toContain("does not exist");
  });

  test("plugins in the data directory give skills only", () => {
    folder.plugin("shared", { tool: STDIO }, "../data/plugins/shared");
    addSkill("../data/plugins/shared", "review");
    expect(find()).toMatchObject({ servers: [], skillNames: ["review"] });
  });

  test("a plugin may be a link, and one that is reached twice counts once", () => {
    folder.plugin("kit", { tool: STDIO }, "../kit");
    mkdirSync(folder.path("plugins"));
    for (const name of ["a", "b"])
      symlinkSync(folder.path("../kit"), folder.path(`plugins/${name}`));
    const { servers } = find();
    expect(servers).toMatchObject([{ launch: { cwd: folder.path("../kit") } }]);
  });
});

describe(".mcp.json", () => {
  test("is read as forgivingly as an import", () => {
    const text = `\ufeff{ // mine\r\n "servers": { "a": { "command": "npx -y thing", }, "b": { "url": "http://127.0.0.1:1/mcp" }, "c": 7 } }`;
    folder.write(".mcp.json", Buffer.from(text, "utf16le"));
    const found = find();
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
    const found = find({ env: { HOME_TOWN: "Oulu" } });
    expect(found.server("a").launch).toMatchObject({
      args: ["Oulu", "else", folder.dir],
      env: { FROM_FILE: "1", BOTH: "entry" },
    });
    expect(found.server("b").error).toContain("NONE is not set");
    expect(found.started).toEqual(["a"]);
  });

  test("a server that is switched off is not started", () => {
    folder.config({ a: { ...STDIO, disabled: true } });
    expect(find()).toMatchObject({ started: [], servers: [{ warning: "It is switched off." }] });
  });

  test("a broken one is reported with its line, and costs no plugin", () => {
    folder.write(".mcp.json", '{\n"mcpServers": {\n"a": oops');
    folder.plugin("kit", { tool: STDIO });
    expect(find().resource(".mcp.json")).toMatchObject({
      kind: "mcp_config",
      error: expect.stringContaining("line 3"),
    });
    expect(find().started).toEqual(["kit/tool"]);
  });

  test("a named pipe in its place is an error, and blocks nothing", () => {
    execFileSync("mkfifo", [folder.path(".mcp.json")]);
    expect(find().resource(".mcp.json")?.error).toContain("not a regular file");
  });
});

describe("a manifest", () => {
  const valid = { $schema: PLUGIN_SCHEMA, name: "kit" };

  function withManifest(manifest: unknown) {
    folder.plugin("kit", { tool: STDIO });
    folder.plugin("other", { fine: STDIO });
    addSkill("plugins/kit", "deploy");
    folder.write("plugins/kit/plugin.json", manifest);
    return find();
  }

  test.each([
    ["not valid JSON", '{ "name": "kit", }'],
    ["JSON object", []],
    ["$schema", { name: "kit" }],
    ["$schema", { ...valid, $schema: PLUGIN_SCHEMA.replace("1.0.0", "1.1.0") }],
    ["name is required", { $schema: PLUGIN_SCHEMA }],
    ...["", "Kit", "-kit", "kit.", "a--b", "a..b", "a_b", "a".repeat(65)].map((name) => [
      "name",
      { ...valid, name },
    ]),
    ["version", { ...valid, version: 1 }],
    ["author.phone", { ...valid, author: { phone: "1" } }],
    ["keywords", { ...valid, keywords: "one" }],
  ])("that is bad costs its plugin alone: %s in %j", (problem, manifest) => {
    const found = withManifest(manifest);
    expect(found.resource("plugins/kit")).toMatchObject({
      kind: "plugin",
      error: expect.stringContaining(problem as string),
    });
    expect(found).toMatchObject({ started: ["other/fine"], skills: [] });
  });

  test.each([
    [{ commands: [], hooks: 1 }, "Unknown fields are ignored: commands, hooks."],
    [{ extensions: "text" }, "extensions is ignored: it is not an object."],
    [{ extensions: { "com.example": { any: [1] } } }, undefined],
    [{ version: "soon", homepage: "none", license: "mine", author: { email: "x" } }, undefined],
  ])("loads with %j", (fields, warning) => {
    const found = withManifest({ ...valid, ...fields });
    expect(found.resource("kit")).toMatchObject({ status: "ok", warning });
    expect(found.started).toContain("kit/tool");
  });

  test("reads the same behind a byte order mark", () => {
    expect(withManifest(`\ufeff${JSON.stringify(valid)}`).started).toContain("kit/tool");
  });

  test("must not lead outside the plugin", () => {
    folder.write("elsewhere.json", valid);
    mkdirSync(folder.path("plugins/kit"), { recursive: true });
    symlinkSync(folder.path("elsewhere.json"), folder.path("plugins/kit/plugin.json"));
    expect(find().resource("plugins/kit")?.error).toContain("outside the plugin");
  });

  test("of two with one name, the first counts", () => {
    folder.plugin("kit", { a: STDIO }, "plugins/one");
    folder.plugin("kit", { b: STDIO }, "plugins/two");
    expect(find().started).toEqual(["kit/a"]);
    expect(find().resource("plugins/two")).toMatchObject({
      status: "error",
      conflict: "plugins/one",
    });
  });
});

describe("a plugin's mcp.json", () => {
  const mcpServers = { tool: STDIO };

  test.each([
    ["not valid JSON", `// comment\n${JSON.stringify({ $schema: MCP_SCHEMA, mcpServers })}`],
    ["$schema", { mcpServers }],
    ["$schema", { $schema: MCP_SCHEMA.replace("1.0.0", "2.0.0"), mcpServers }],
    ["mcpServers", { $schema: MCP_SCHEMA }],
    ["mcpServers", { $schema: MCP_SCHEMA, mcpServers: [] }],
    ["inputs", { $schema: MCP_SCHEMA, mcpServers, inputs: [] }],
  ])("that is bad costs that plugin's servers alone: %s", (problem, file) => {
    folder.plugin("kit");
    folder.plugin("other", { fine: STDIO });
    addSkill("plugins/kit", "deploy");
    folder.write("plugins/kit/mcp.json", file);
    const found = find();
    expect(found.resource("kit/mcp.json")).toMatchObject({
      kind: "mcp_config",
      plugin: "kit",
      error: expect.stringContaining(problem),
    });
    expect(found.resource("kit")?.status).toBe("ok");
    expect(found).toMatchObject({ started: ["other/fine"], skillNames: ["deploy"] });
  });

  test("must be a regular file inside the plugin", () => {
    folder.plugin("linked");
    folder.plugin("folder");
    folder.write("outside.json", { $schema: MCP_SCHEMA, mcpServers });
    symlinkSync(folder.path("outside.json"), folder.path("plugins/linked/mcp.json"));
    mkdirSync(folder.path("plugins/folder/mcp.json"));
    expect(find().resource("linked/mcp.json")?.error).toContain("outside the plugin");
    expect(find().resource("folder/mcp.json")?.error).toContain("not a regular file");
  });

  test.each([
    ["must be an object", "node"],
    ["type is required", { command: "node" }],
    ["type is required", { ...HTTP, type: "http" }],
    ["disabled is not a known field", { ...STDIO, disabled: false }],
    ["url is not a known field", { ...STDIO, url: HTTP.url }],
    ["env is not a known field", { ...HTTP, env: {} }],
    ["args.0", { ...STDIO, args: [1] }],
    ["env.A", { ...STDIO, env: { A: 1 } }],
    ...["PLUGIN_ROOT", "PLUGIN_DATA"].map((name) => [
      "env must not set",
      { ...STDIO, env: { [name]: "x" } },
    ]),
    ...["", "node x.js", "/bin/sh", "../x", "bin/x", "${PLUGIN_ROOT}/x"].map((command) => [
      "command must be",
      { ...STDIO, command },
    ]),
    ...["./../x", "./out/x", "./out/missing/x"].map((command) => [
      "command leads outside",
      { ...STDIO, command },
    ]),
    ...["data", ".", "/tmp", "${PLUGIN_ROOT}x", "${HOME}"].map((cwd) => [
      "cwd must begin",
      { ...STDIO, cwd },
    ]),
    ...[
      "./..",
      "./out",
      "./../kit-two",
      "${PLUGIN_ROOT}/../x",
      "${PLUGIN_DATA}/../x",
      "${PLUGIN_DATA}/out/new",
    ].map((cwd) => ["cwd leads outside", { ...STDIO, cwd }]),
    ["command ./absent does not exist", { ...STDIO, command: "./absent" }],
    ["not an executable", { ...STDIO, command: "./plugin.json" }],
    ["not a directory", { ...STDIO, cwd: "./absent" }],
    ...["/mcp", "ws://localhost/", "https:mcp.invalid"].map((url) => [
      "absolute",
      { ...HTTP, url },
    ]),
    ...["http://mcp.invalid/", "http://localhost.invalid/", "http://127.0.0.1.invalid/"].map(
      (url) => ["HTTPS", { ...HTTP, url }],
    ),
    ...["https://a:b@mcp.invalid/", "https://mcp.invalid/#"].map((url) => [
      "no user information",
      { ...HTTP, url },
    ]),
    ["same name twice", { ...HTTP, headers: { "X-A": "1", "x-a": "2" } }],
    ["illegal name", { ...HTTP, headers: { "X A": "1" } }],
    ["illegal value", { ...HTTP, headers: { "X-A": "1\r\nX-B: 2" } }],
  ])("a bad entry costs that server alone: %s in %j", (problem, bad) => {
    folder.plugin("kit", { bad, good: STDIO });
    folder.write("../outside/x", "", 0o755);
    const data = join(folder.dataDir, "plugin-data/laptop/kit");
    mkdirSync(data, { recursive: true });
    for (const parent of [folder.path("plugins/kit"), data])
      symlinkSync(folder.path("../outside"), join(parent, "out"));
    const found = find();
    expect(found.server("kit/bad").error).toContain(problem);
    expect(found.started).toEqual(["kit/good"]);
  });

  test.each([
    "https://mcp.invalid/a@b?c=${PLUGIN_ROOT}",
    "http://localhost:1/",
    "http://127.8.0.1/",
    "http://[::1]:1/",
  ])("takes the URL %s, and expands nothing in it or in headers", (url) => {
    const headers = { "X-Root": "${PLUGIN_ROOT}" };
    folder.plugin("kit", { web: { type: "sse", url, headers } });
    expect(find().server("kit/web").launch).toEqual({
      kind: "http",
      transport: "sse",
      url,
      headers,
    });
  });

  test("expands the two variables once, and only in args, env values and cwd", () => {
    const at = "plugins/$& ${PLUGIN_DATA}";
    const root = folder.path(at);
    const data = join(folder.dataDir, "plugin-data/laptop/kit");
    folder.write(`${at}/\${PLUGIN_ROOT} run`, "", 0o755);
    const tool = {
      type: "stdio",
      command: "./${PLUGIN_ROOT} run",
      args: ["${PLUGIN_ROOT}:${PLUGIN_DATA}", "${HOME} $PLUGIN_ROOT", "../../opaque"],
      env: { "${PLUGIN_ROOT}": "${PLUGIN_DATA}/db" },
      cwd: "${PLUGIN_DATA}/work",
    };
    folder.plugin("kit", { tool }, at);
    expect(find({ env: { HOME: "/home" } }).server("kit/tool").launch).toMatchObject({
      command: `${root}/\${PLUGIN_ROOT} run`,
      args: [`${root}:${data}`, "${HOME} $PLUGIN_ROOT", "../../opaque"],
      env: { "${PLUGIN_ROOT}": `${data}/db`, PLUGIN_ROOT: root, PLUGIN_DATA: data },
      cwd: `${data}/work`,
    });
  });

  test("a link that stays inside the plugin is followed", () => {
    folder.plugin("kit", { tool: { type: "stdio", command: "./bin/run", cwd: "./bin" } });
    folder.write("plugins/kit/v2/run", "", 0o755);
    symlinkSync("v2", folder.path("plugins/kit/bin"));
    expect(find().server("kit/tool").launch.cwd).toBe(folder.path("plugins/kit/v2"));
  });
});

describe("server names", () => {
  test(".mcp.json wins, then the first plugin, and each loser names the winner", () => {
    folder.config({ db: STDIO });
    folder.plugin("a", { db: STDIO, web: STDIO });
    folder.plugin("b", { web: STDIO });
    const found = find();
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
    expect(find().server("a/db").error).toMatch(/type is required.*Name conflict/);
  });

  test("a broken entry keeps its name in .mcp.json, and not in a plugin", () => {
    folder.config({ db: {} });
    folder.plugin("a", { db: STDIO, web: {} });
    folder.plugin("b", { web: STDIO });
    expect(find().started).toEqual(["b/web"]);
  });

  test("a server whose source is a name in .mcp.json is reported and not started", () => {
    folder.config({ "kit/db": STDIO });
    folder.plugin("kit", { db: STDIO });
    expect(find().servers).toMatchObject([
      { file: ".mcp.json", launch: { command: "node" } },
      { plugin: "kit", launch: undefined, error: expect.stringContaining("Source conflict") },
    ]);
  });

  test("a source may have 1,024 bytes and no more", () => {
    const longest = "é".repeat(510);
    folder.plugin("kit", { [longest]: STDIO, [`${longest}x`]: STDIO });
    expect(find().started).toEqual([`kit/${longest}`]);
    expect(find().server(`kit/${longest}x`).error).toContain("1024 bytes");
  });

  test("the same limit holds for a name in .mcp.json", () => {
    folder.config({ ["x".repeat(1025)]: STDIO });
    expect(find()).toMatchObject({
      started: [],
      servers: [{ error: expect.stringContaining("1024 bytes") }],
    });
  });

  test("names that objects inherit are names like any other", () => {
    folder.plugin(
      "kit",
      JSON.parse(`{"__proto__":${JSON.stringify(STDIO)},"constructor":${JSON.stringify(STDIO)}}`),
    );
    expect(find().started).toEqual(["kit/__proto__", "kit/constructor"]);
  });

  test("past 100 servers the rest are reported and not started", () => {
    folder.plugin(
      "kit",
      Object.fromEntries(Array.from({ length: 101 }, (_, n) => [`s${n}`, STDIO])),
    );
    expect(find().started).toHaveLength(100);
    expect(find().server("kit/s100").error).toContain("limit of 100");
  });
});

describe("skills", () => {
  beforeEach(() => {
    folder.plugin("kit", { tool: STDIO });
    addSkill("plugins/kit", "good");
  });

  test("are the folders right under skills/ that hold a SKILL.md", () => {
    folder.write("plugins/kit/skills/group/deep/SKILL.md", skillText("deep"));
    folder.write("plugins/kit/skills/lower/skill.md", skillText("lower"));
    folder.write("plugins/kit/skills/SKILL.md", skillText("skills"));
    expect(find().resources.filter(({ kind }) => kind === "skill")).toMatchObject([
      { source: "kit/good", plugin: "kit", status: "ok" },
    ]);
  });

  test("read the same however they were saved", () => {
    const text =
      "\ufeff---\r\nname: saved\r\ndescription: >\r\n  Two\r\n  lines\r\nmetadata:\r\n  version: 1.0\r\nmodel: any\r\n---\r\nBody\r\n---\r\nMore";
    addSkill("plugins/kit", "saved", Buffer.from(text, "utf16le"));
    const skill = find().skills[1];
    expect(skill).toMatchObject({ name: "saved", description: "Two lines" });
    expect(readSkill(skill).text).toBe("Body\n---\nMore");
  });

  test.each([
    ["must begin with YAML", "Just text"],
    ["not valid YAML", "---\nname: [bad\n---\n"],
    ["name is required", "---\n---\n"],
    ["description is required", "---\nname: bad\n---\n"],
    ["lowercase", skillText("Bad")],
    ["single hyphens", skillText("b--ad")],
    ["the skill's folder", skillText("other")],
    ["1024 characters", skillText("bad", "x".repeat(1025))],
    ["1 MiB", skillText("bad", "Big", "x".repeat(2 ** 20))],
  ])("a bad one costs only itself: %s", (problem, text) => {
    addSkill("plugins/kit", "bad", text);
    expect(find().resource("kit/bad")?.error).toContain(problem);
    expect(find()).toMatchObject({ skillNames: ["good"], started: ["kit/tool"] });
  });

  test("neither a skill nor skills/ may lead outside the plugin, or be of the wrong kind", () => {
    addSkill("outside", "far");
    symlinkSync(folder.path("outside/skills/far"), folder.path("plugins/kit/skills/far"));
    folder.plugin("linked", { other: STDIO });
    symlinkSync(folder.path("outside/skills"), folder.path("plugins/linked/skills"));
    folder.plugin("flat");
    folder.write("plugins/flat/skills", "A file");
    const found = find();
    expect(found.resource("kit/far")?.error).toContain("outside the plugin");
    expect(found.resource("linked/skills")?.error).toContain("outside the plugin");
    expect(found.resource("flat/skills")?.error).toContain("not a directory");
    expect(found).toMatchObject({ skillNames: ["good"], started: ["kit/tool", "linked/other"] });
  });

  test("one whose name is taken is offered under its source", () => {
    folder.plugin("later");
    addSkill("plugins/later", "good");
    expect(find().skillNames).toEqual(["good", "later/good"]);
  });

  test("past 100 the rest are reported and not offered", () => {
    for (let n = 100; n < 200; n++) addSkill("plugins/kit", `s${n}`);
    expect(find().skills).toHaveLength(100);
    expect(find().resource("kit/s199")?.error).toContain("limit of 100");
  });

  test("their files can be read, and nothing else", () => {
    const at = "plugins/kit/skills/good";
    folder.write(`${at}/references/api.md`, "The API");
    folder.write(`${at}/logo.png`, Buffer.from([137, 80]));
    folder.write(`${at}/tool.bin`, Buffer.from([200, 0]));
    folder.write("private.txt", "Private");
    symlinkSync(folder.path("private.txt"), folder.path(`${at}/leak.txt`));
    const [skill] = find().skills;

    expect(readSkill(skill).text).toMatch(
      /^How to good\n\n.*\n- logo.png\n- tool.bin\n- references\/api.md$/,
    );
    expect(readSkill(skill, "references/api.md").text).toBe("The API");
    expect(readSkill(skill, "logo.png").attachments).toEqual([
      { media_type: "image/png", data: "iVA=" },
    ]);
    expect(() => readSkill(skill, "tool.bin")).toThrow("neither text");
    expect(() => readSkill(skill, "none.md")).toThrow("does not exist");
    for (const path of ["leak.txt", "../../mcp.json", folder.path("private.txt")])
      expect(() => readSkill(skill, path)).toThrow("leads outside");
  });
});
