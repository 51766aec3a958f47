// Reads a plugin that is laid out for Claude Code: its manifest is in `.claude-plugin/`, and its
// servers are in `.mcp.json` or wherever the manifest's `mcpServers` says.

import { join, relative, resolve } from "node:path";
import * as z from "zod";
import { parseInput } from "../../../lib/http/input.ts";
import { JsonObject } from "../../../schema/common.ts";
import { readConfig } from "./config-files.ts";
import type { Disk } from "./disk.ts";
import { type Found, merge, type Plugin } from "./found.ts";
import type { Sources } from "./sources.ts";

export const CLAUDE_MANIFEST = ".claude-plugin/plugin.json";

/** What such a plugin may hold that only Claude Code can use. */
const UNUSED_PARTS = ["commands", "agents", "hooks", "lspServers", "outputStyles"];

const Text = z.string().optional().catch(undefined);
const Servers = z.union([z.string(), JsonObject]);

const Manifest = z.object({
  // The name is also that of the plugin's data folder.
  name: z.string().regex(/^\w[\w.-]{0,63}$/, "must be 1 to 64 letters, digits, _, - or periods"),
  version: Text,
  description: Text,
  mcpServers: z
    .union([Servers, z.array(Servers)], "must be a path, an object or a list of those")
    .nullish(),
});
type Manifest = z.infer<typeof Manifest>;

/** Throws where the plugin must be rejected. */
export function readClaudeManifest(
  disk: Disk,
  root: string,
): { manifest: Manifest; warning?: string } {
  const file = disk.object(join(root, CLAUDE_MANIFEST), root);
  const unused = UNUSED_PARTS.filter((part) => part in file || disk.look(join(root, part)));
  const paths = [file.skills ?? []].flat();
  if (paths.some((path) => typeof path !== "string" || !/^(\.\/)?skills(\/|$)/.test(path)))
    unused.push("skills outside skills/");
  return {
    manifest: parseInput(Manifest, file),
    warning: unused.length > 0 ? `Not used: ${unused.join(", ")}.` : undefined,
  };
}

/** The files that name the plugin's servers, and the servers that the manifest itself holds. */
export function claudeServerConfigs(
  disk: Disk,
  root: string,
  { mcpServers }: Pick<Manifest, "mcpServers">,
): (string | JsonObject)[] {
  const usual = disk.look(join(root, ".mcp.json")) ? [".mcp.json"] : [];
  const given = [...usual, ...[mcpServers ?? []].flat()].map((config) =>
    typeof config === "string"
      ? relative(root, resolve(root, config.replace("${CLAUDE_PLUGIN_ROOT}", ".")))
      : config,
  );
  return [...new Set(given)];
}

export function readClaudeServers(
  disk: Disk,
  sources: Sources,
  { plugin, configs }: { plugin: Plugin; configs: (string | JsonObject)[] },
): Found {
  const { name, root, data } = plugin;
  const variables = {
    CLAUDE_PLUGIN_ROOT: root,
    CLAUDE_PLUGIN_DATA: data,
    CLAUDE_PROJECT_DIR: sources.dir,
  };
  const own = { ...sources, env: { ...sources.env, ...variables } };
  const read = (config: string | JsonObject): Partial<Found> =>
    typeof config === "string"
      ? readConfig(disk, own, `${name}/${config}`, () => disk.bytes(join(root, config), root))
      : readConfig(disk, own, `${name}/${CLAUDE_MANIFEST}`, () =>
          Buffer.from(JSON.stringify({ mcpServers: config })),
        );

  const { resources, servers } = merge(...configs.map(read));
  return merge({
    resources: resources.map((resource) => ({ ...resource, plugin: name })),
    servers: servers.map(({ file: _, launch, ...entry }) => ({
      ...entry,
      source: `${name}/${entry.name}`,
      plugin: name,
      claimsName: launch !== undefined,
      launch:
        launch?.kind === "stdio"
          ? { ...launch, env: { ...launch.env, ...variables }, folders: [data] }
          : launch,
    })),
  });
}
