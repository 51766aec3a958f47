import { mkdirSync, realpathSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import * as fc from "fast-check";
import { expect } from "vitest";
import { CLAUDE_MANIFEST } from "../../cli/agent/discovery/claude-plugin.ts";
import { Disk } from "../../cli/agent/discovery/disk.ts";
import { readPlugins } from "../../cli/agent/discovery/plugins.ts";
import { Resource } from "../../schema/workspaces.ts";
import { scratchFolder } from "../support/process.ts";
import { anyJson, anySaving, anyText, property, textOf } from "./check.ts";

const $schema = "https://agent-plugins.org/schemas/1.0.0/plugin.schema.json";
const layout = fc.constantFrom("plugin.json", CLAUDE_MANIFEST);
const SERVER = { command: "node" };

/** Reads a workspace with these files in the plugin `a`, and a sound plugin after it. */
function readWith(files: Record<string, string | Buffer>) {
  const dir = realpathSync(scratchFolder());
  const all = {
    ...files,
    "../z/plugin.json": JSON.stringify({ $schema, name: "sound" }),
    "../../outside.json": JSON.stringify({ mcpServers: { outside: SERVER } }),
  };
  for (const [name, bytes] of Object.entries(all)) {
    const path = join(dir, "plugins/a", name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, bytes);
  }
  const found = readPlugins(new Disk(), {
    workspace: "w",
    dir,
    dataDir: join(dir, "data"),
    env: {},
  });
  expect(found.resources.pop()).toMatchObject({ plugin: "sound", status: "ok" });
  return { ...found, plugin: found.resources[0], data: join(dir, "data/plugin-data/w") };
}

property(
  "a manifest gives its plugin's name and words, in either layout and however it was saved",
  fc.tuple(layout, textOf(["a", "7"], 64, 1), anyText, anySaving),
  ([file, name, description, save]) => {
    const manifest = { $schema, name, version: "1.0", description };
    const { plugin } = readWith({ [file]: save(JSON.stringify(manifest, null, 2)) });
    expect(plugin).toMatchObject({ status: "ok", plugin: name, version: "1.0", description });
  },
  50,
);

const FIELDS = "name version description author keywords extensions skills mcpServers hooks";

property(
  "a manifest with fields of the wrong kind costs at most its plugin, and names the field",
  fc.tuple(layout, fc.dictionary(fc.constantFrom(...FIELDS.split(" ")), anyJson, { maxKeys: 2 })),
  ([file, fields]) => {
    const { plugin, resources } = readWith({
      [file]: JSON.stringify({ $schema, name: "a", ...fields }),
    });
    for (const resource of resources) Resource.parse(resource);
    if (plugin.status === "error")
      expect(plugin.error).toMatch(new RegExp(`^${file}: (${Object.keys(fields).join("|")})`));
  },
  150,
);

property(
  "a manifest that is cut off or mistyped is read or refused, and no message repeats a value",
  fc.tuple(layout, fc.nat(), fc.constantFrom(0, 1, 1e6), textOf('{}[]",:\\'.split(""), 2)),
  ([file, place, removed, added]) => {
    const text = JSON.stringify({ name: "a", description: "hunter2", $schema });
    const at = place % 40;
    const { plugin } = readWith({ [file]: text.slice(0, at) + added + text.slice(at + removed) });
    if (plugin.status === "ok") return;
    expect(plugin.error).toContain(`${file}: `);
    expect(plugin.error).not.toContain("hunter");
  },
  100,
);

property(
  "a plugin's data folder is its own, whatever its name",
  textOf(["a", ".", "..", "/", "-", " "], 4),
  (name) => {
    const manifest = { name, mcpServers: { one: SERVER } };
    const { plugin, servers, data } = readWith({ [CLAUDE_MANIFEST]: JSON.stringify(manifest) });
    const parents = servers.flatMap(({ launch }: any) => launch.folders.map(dirname));
    expect(parents).toEqual(plugin.status === "ok" ? [data] : []);
  },
  100,
);

const serversPath = fc
  .tuple(
    fc.constantFrom("", "./", "${CLAUDE_PLUGIN_ROOT}/"),
    fc.constantFrom(".mcp.json", "more.json", "../a/more.json", "../../outside.json"),
  )
  .map((parts) => parts.join(""));

property(
  "each file that a manifest names gives its servers once, unless it lies outside the plugin",
  fc.array(serversPath, { maxLength: 4 }),
  (mcpServers) => {
    const { servers } = readWith({
      [CLAUDE_MANIFEST]: JSON.stringify({ name: "a", mcpServers }),
      ".mcp.json": JSON.stringify({ mcpServers: { usual: SERVER } }),
      "more.json": JSON.stringify({ mcpServers: { more: SERVER } }),
    });
    const hasMore = mcpServers.some((path) => path.endsWith("more.json"));
    expect(servers.map(({ name }) => name)).toEqual(hasMore ? ["usual", "more"] : ["usual"]);
  },
  50,
);
