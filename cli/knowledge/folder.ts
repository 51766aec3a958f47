// The documents in a folder, and what is left out.

import { readdirSync, realpathSync, statSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { formatOfPath } from "../../schema/knowledge.ts";
import { isFolder, isInside } from "../paths.ts";

export interface Folder {
  /** Each file on disk, by its document's path. */
  files: Map<string, { file: string; size: number }>;
  skipped: { path: string; reason: string }[];
  /** Files and folders that are there but could not be looked at. Their documents must stay. */
  unreadable: { path: string; error: unknown }[];
}

export function readFolder(directory: string): Folder {
  if (!isFolder(directory)) throw new Error(`${directory} is not a folder.`);
  const root = realpathSync(directory);
  const folder: Folder = { files: new Map(), skipped: [], unreadable: [] };

  /** Takes a file or a folder, or says why not. `above` is the real path of each folder around it. */
  function take(place: string, path: string, above: string[]): string | undefined {
    const file = realpathSync(place);
    const fromRoot = relative(root, file);
    // A link in a repository must not publish whatever it points at on this machine.
    if (!isInside(root, file)) return "linked from outside";
    if (fromRoot.split(sep).some((name) => name.startsWith("."))) return "hidden";
    if (above.includes(file)) return "linked in a circle";
    const stats = statSync(file);
    if (stats.isDirectory()) walk(file, `${path}/`, above);
    else if (!stats.isFile() || !formatOfPath(path)) return "unsupported";
    else if (stats.size === 0) return "empty";
    else folder.files.set(path, { file, size: stats.size });
    return undefined;
  }

  function walk(place: string, prefix: string, above: string[]): void {
    for (const name of readdirSync(place).sort()) {
      const path = prefix + name.normalize();
      try {
        const reason =
          name.startsWith(".") || name === "node_modules"
            ? "hidden"
            : take(join(place, name), path, [...above, place]);
        if (reason) folder.skipped.push({ path, reason });
      } catch (error) {
        folder.unreadable.push({ path, error });
      }
    }
  }

  walk(root, "", []);
  return folder;
}
