import { join } from "node:path";
import { describeError } from "../../../lib/text.ts";
import type { Resource } from "../../../schema/workspaces.ts";
import { type Disk } from "./disk.ts";
import { type Found, merge } from "./found.ts";
import { parseManifest } from "./manifest.ts";
import { readPluginServers } from "./plugin-servers.ts";
import { readSkills } from "./skills.ts";
import { type Sources, shownPath } from "./sources.ts";

/** A directory that holds a `plugin.json`. */
interface Candidate {
  /** As it is shown. */
  path: string;
  root: string;
  /** Why its servers are not used, if they are not. */
  skillsOnly?: string;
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
    const root = disk.look(join(folder, "plugin.json")) && disk.resolve(folder);
    if (!root || candidates.has(root)) continue;
    const skillsOnly = isShared
      ? "plugins in the data directory give skills only"
      : configFiles && "--mcp-config names the files that give servers";
    candidates.set(root, { path: shownPath(sources, folder), root, skillsOnly });
  }
  return [...candidates.values()];
}

/** A bad manifest costs its plugin, and of two plugins with one name the first counts. */
export function readPlugins(disk: Disk, sources: Sources): Found {
  const pathByName = new Map<string, string>();

  const readPlugin = ({ path, root, skillsOnly }: Candidate): Partial<Found> => {
    const rejected = (fields: Partial<Resource>): Partial<Found> => ({
      resources: [{ kind: "plugin", source: path, path, status: "error", ...fields }],
    });
    let parsed: ReturnType<typeof parseManifest>;
    try {
      parsed = parseManifest(disk.object(join(root, "plugin.json"), root));
    } catch (error) {
      return rejected({ error: `plugin.json: ${describeError(error)}` });
    }
    const { name, version, description } = parsed.manifest;
    const conflict = pathByName.get(name);
    if (conflict)
      return rejected({
        conflict,
        error: `Name conflict: the plugin in ${conflict} is also named ${name}`,
      });
    pathByName.set(name, path);

    const data = disk.resolve(join(sources.dataDir, "plugin-data", sources.workspace, name));
    const plugin = { name, root, data };
    const unused =
      skillsOnly && disk.look(join(root, "mcp.json")) && `mcp.json is not used: ${skillsOnly}.`;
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
      skillsOnly ? {} : readPluginServers(disk, plugin),
      readSkills(disk, plugin),
    );
  };
  return merge(...findCandidates(disk, sources).map(readPlugin));
}
