import { join, relative, resolve } from "node:path";
import { decodeSkill, fileResult, instructionsResult } from "../../lib/library/skill-results.ts";
import { isClutter, SKILL_FILE } from "../../schema/skills.ts";
import type { ToolResult } from "../../schema/tools.ts";
import { isInside } from "../paths.ts";
import { Disk } from "./discovery/disk.ts";
import type { FoundSkill } from "./discovery/found.ts";

/** Bounds the walk too, which a link to a parent folder would otherwise never end. */
const MAX_LISTED_PATHS = 200;

/** Nearest first, without hidden files and installed packages. */
function listFiles(disk: Disk, { folder, root }: FoundSkill): string[] {
  const files: string[] = [];
  const queue = [folder];
  for (const [index, path] of queue.entries()) {
    if (index > MAX_LISTED_PATHS) return [...files, "(and more)"];
    const sight = disk.look(path);
    if (!sight || !isInside(root, sight.real)) continue;
    if (sight.kind === "file") files.push(relative(folder, path));
    const names = (disk.list(path) ?? []).filter((name) => !isClutter(name));
    queue.push(...names.slice(0, MAX_LISTED_PATHS + 1).map((name) => join(path, name)));
  }
  return files;
}

function readInstructions(disk: Disk, skill: FoundSkill): ToolResult {
  const text = decodeSkill(disk.bytes(join(skill.folder, SKILL_FILE), skill.root));
  const files = listFiles(disk, skill).filter((file) => file !== SKILL_FILE);
  return instructionsResult(text, files, `in ${skill.folder}`);
}

/** A skill's instructions or one of its files, as they are now. Throws where it cannot be read. */
export function readSkill(skill: FoundSkill, path?: string): ToolResult {
  const disk = new Disk();
  const file = resolve(skill.folder, path ?? "");
  if (file === skill.folder) return readInstructions(disk, skill);
  // The plugin may be the whole directory, with all that a project keeps beside its skills.
  if (!isInside(skill.folder, file)) throw new Error("The path leads outside the skill's folder");
  return fileResult(file, disk.bytes(file, skill.root));
}
