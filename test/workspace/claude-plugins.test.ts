import { beforeEach, expect, test } from "vitest";
import { startHost } from "./host.ts";
import { FIXTURE_SERVER, type Folder, find, scratchWorkspace } from "./support.ts";

const MANIFEST = "plugins/kit/.claude-plugin/plugin.json";
const SERVERS = { db: { command: "${CLAUDE_PLUGIN_ROOT}/serve" } };

let folder: Folder;
beforeEach(() => {
  folder = scratchWorkspace();
});

test("a Claude Code plugin gives its servers and skills, and says what is not used", async () => {
  folder.write(MANIFEST, { name: "kit", version: "1.0.0", hooks: "./hooks.json" });
  const args = [FIXTURE_SERVER, "${CLAUDE_PLUGIN_DATA}/log", "${CLAUDE_PLUGIN_ROOT}/x"];
  folder.write("plugins/kit/.mcp.json", { db: { command: "node", args } });
  folder.skill("plugins/kit", "deploy");
  const agent = await startHost(folder);
  await agent.runs("kit/db");
  expect(await agent.about("db")).toMatchObject({
    flags: [folder.path("plugins/kit/x")],
    env: { CLAUDE_PLUGIN_ROOT: folder.path("plugins/kit") },
  });
  expect(agent.resource("kit")).toMatchObject({ status: "ok", warning: "Not used: hooks." });
  expect(agent.report().skills).toMatchObject([{ name: "deploy" }]);
});

test.each([[SERVERS], ["./servers.json"], [["./servers.json", "servers.json"]]])(
  "its manifest may give mcpServers as %j",
  (mcpServers) => {
    folder.write(MANIFEST, { name: "kit", mcpServers });
    folder.write("plugins/kit/servers.json", { mcpServers: SERVERS });
    expect(find(folder).servers).toMatchObject([
      { source: "kit/db", launch: { command: folder.path("plugins/kit/serve") } },
    ]);
  },
);

test("the directory itself may be one, and its servers start once", () => {
  folder.write(".claude-plugin/plugin.json", { name: "kit" });
  folder.config(SERVERS);
  expect(find(folder).servers).toMatchObject([{ launch: { command: folder.path("serve") } }]);
});

test.each([
  [MANIFEST, { name: "../kit" }, "name must be"],
  [MANIFEST, { name: "kit", mcpServers: "../../outside.json" }, "leads outside the plugin"],
  ["plugins/kit/.cursor-plugin/plugin.json", { name: "kit" }, "This layout is not read"],
])("%s with %j is listed with the reason", (path, manifest, reason) => {
  folder.write(path, manifest);
  folder.write("outside.json", { mcpServers: SERVERS });
  const { resources, started } = find(folder);
  expect(resources.at(-1)).toMatchObject({
    status: "error",
    error: expect.stringContaining(reason),
  });
  expect(started).toEqual([]);
});
