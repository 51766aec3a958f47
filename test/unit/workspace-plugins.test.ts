import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, describe, expect, test } from "vitest";
import {
  type Folder,
  find,
  HTTP,
  MCP_SCHEMA,
  PLUGIN_SCHEMA,
  STDIO,
  scratchWorkspace,
} from "../workspace/support.ts";

let folder: Folder;
beforeEach(() => {
  folder = scratchWorkspace();
});

describe("a manifest", () => {
  const valid = { $schema: PLUGIN_SCHEMA, name: "kit" };

  function withManifest(manifest: unknown) {
    folder.plugin("kit", { tool: STDIO });
    folder.plugin("other", { fine: STDIO });
    folder.skill("plugins/kit", "deploy");
    folder.write("plugins/kit/plugin.json", manifest);
    return find(folder);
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
    expect(find(folder).resource("plugins/kit")?.error).toContain("outside the plugin");
  });

  test("of two with one name, the first counts", () => {
    folder.plugin("kit", { a: STDIO }, "plugins/one");
    folder.plugin("kit", { b: STDIO }, "plugins/two");
    expect(find(folder).started).toEqual(["kit/a"]);
    expect(find(folder).resource("plugins/two")).toMatchObject({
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
    folder.skill("plugins/kit", "deploy");
    folder.write("plugins/kit/mcp.json", file);
    const found = find(folder);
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
    expect(find(folder).resource("linked/mcp.json")?.error).toContain("outside the plugin");
    expect(find(folder).resource("folder/mcp.json")?.error).toContain("not a regular file");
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
    const found = find(folder);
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
    expect(find(folder).server("kit/web").launch).toEqual({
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
    expect(find(folder, { env: { HOME: "/home" } }).server("kit/tool").launch).toMatchObject({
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
    expect(find(folder).server("kit/tool").launch.cwd).toBe(folder.path("plugins/kit/v2"));
  });
});
