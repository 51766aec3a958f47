// Finds a workspace's plugins, and reads each by the layout of its manifest.

import { basename, join } from "node:path";
import { describeError } from "../../../lib/text/text.ts";
import type { Resource } from "../../../schema/workspaces.ts";
import {
  CLAUDE_MANIFEST,
  claudeServerConfigs,
  readClaudeManifest,
  readClaudeServers,
} from "./claude-plugin.ts";
import { type Disk } from "./disk.ts";
import { type Found, merge, type Plugin } from "./found.ts";
import { parseManifest } from "./manifest.ts";
import { readPluginServers } from "./plugin-servers.ts";
import { readSkills } from "./skills.ts";
import type { Sources } from "./sources.ts";
import { shownPath } from "./sources.ts";

const MANIFEST = "plugin.json";
/** Where other hosts keep a manifest. Such a plugin is listed with the reason, and not loaded. */
const OTHER_MANIFESTS = [".codex-plugin", ".cursor-plugin", ".plugin"].map(
  (folder) => `${folder}/${MANIFEST}`,
);

/** A directory that holds a manifest, or that lies where plugins are kept. */
interface Candidate {
  /** As it is shown. */
  path: string;
  root: string;
  /** From the root. */
  manifest?: string;
  /** Why its servers are not used, if they are not. */
  skillsOnly?: string;
}

function findManifest(disk: Disk, folder: string): string | undefined {
  return [MANIFEST, CLAUDE_MANIFEST, ...OTHER_MANIFESTS].find((file) =>
    disk.look(join(folder, file)),
  );
}

function isVisibleFolder(disk: Disk, path: string): boolean {
  return !basename(path).startsWith(".") && disk.look(path)?.kind === "directory";
}

/** What a manifest says, in either layout. */
interface Description {
  name: string;
  version?: string;
  description?: string;
  warning?: string;
  /** What names its servers, if anything does. */
  serversIn?: string;
  readServers(plugin: Plugin): Partial<Found>;
}

/** Throws where the plugin must be rejected. */
function describe(disk: Disk, sources: Sources, { root, manifest: file }: Candidate): Description {
  if (file === MANIFEST) {
    const { manifest, warning } = parseManifest(disk.object(join(root, file), root));
    const serversIn = disk.look(join(root, "mcp.json")) ? "mcp.json" : undefined;
    return {
      ...manifest,
      warning,
      serversIn,
      readServers: (plugin) => readPluginServers(disk, plugin),
    };
  }
  if (!file) throw new Error(`The folder has no ${MANIFEST} and no ${CLAUDE_MANIFEST}`);
  if (file !== CLAUDE_MANIFEST)
    throw new Error(`This layout is not read. Add a ${MANIFEST} or a ${CLAUDE_MANIFEST}`);
  const { manifest, warning } = readClaudeManifest(disk, root);
  // The directory's own `.mcp.json` has been read already, as the workspace's.
  const configs = claudeServerConfigs(disk, root, manifest).filter(
    (config) => config !== ".mcp.json" || root !== disk.resolve(sources.dir),
  );
  const [first] = configs;
  return {
    ...manifest,
    warning,
    serversIn: typeof first === "object" ? "mcpServers" : first,
    readServers: (plugin) => readClaudeServers(disk, sources, { plugin, configs }),
  };
}

/** In the order that settles conflicts. A plugin that is reached twice counts once. */
function findCandidates(disk: Disk, sources: Sources): Candidate[] {
  const { dir, dataDir, configFiles } = sources;
  const shared = join(dataDir, "plugins");
  const within = (parent: string): { folder: string; isShared: boolean }[] => {
    const isShared = disk.resolve(parent) === disk.resolve(shared);
    return (disk.list(parent) ?? []).map((name) => ({ folder: join(parent, name), isShared }));
  };
  const parents = [join(dir, "plugins"), join(dir, ".agents", "plugins"), shared];

  const candidates = new Map<string, Candidate>();
  for (const { folder, isShared } of [
    { folder: dir, isShared: false },
    ...parents.flatMap(within),
  ]) {
    const manifest = findManifest(disk, folder);
    const isPlugin = manifest ?? (folder !== dir && isVisibleFolder(disk, folder));
    const root = isPlugin && disk.resolve(folder);
    if (!root || candidates.has(root)) continue;
    const skillsOnly = isShared
      ? "plugins in the data directory give skills only"
      : configFiles && "--mcp-config names the files that give servers";
    candidates.set(root, { path: shownPath(sources, folder), root, manifest, skillsOnly });
  }
  return [...candidates.values()];
}

/** A bad manifest costs its plugin, and of two plugins with one name the first counts. */
export function readPlugins(disk: Disk, sources: Sources): Found {
  const pathByName = new Map<string, string>();

  const readPlugin = (candidate: Candidate): Partial<Found> => {
    const { path, root, manifest, skillsOnly } = candidate;
    const rejected = (fields: Partial<Resource>): Partial<Found> => ({
      resources: [{ kind: "plugin", source: path, path, status: "error", ...fields }],
    });
    let parsed: Description;
    try {
      parsed = describe(disk, sources, candidate);
    } catch (error) {
      return rejected({ error: [manifest, describeError(error)].filter(Boolean).join(": ") });
    }
    const { name, version, description, serversIn } = parsed;
    const conflict = pathByName.get(name);
    if (conflict)
      return rejected({
        conflict,
        error: `Name conflict: the plugin in ${conflict} is also named ${name}`,
      });
    pathByName.set(name, path);

    const data = disk.resolve(join(sources.dataDir, "plugin-data", sources.workspace, name));
    const plugin = { name, root, data };
    const unused = skillsOnly && serversIn && `${serversIn} is not used: ${skillsOnly}.`;
    const warning = [parsed.warning, unused].filter(Boolean).join(" ") || undefined;
    return merge(
      {
        resources: [
          {
            kind: "plugin",
            source: name,
            plugin: name,
            status: "ok",
            path,
            version,
            description,
            warning,
          },
        ],
      },
      skillsOnly ? {} : parsed.readServers(plugin),
      readSkills(disk, plugin),
    );
  };
  return merge(...findCandidates(disk, sources).map(readPlugin));
}
