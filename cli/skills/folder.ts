// Finds the skills in a directory, and reads each as the deployment would.

import { readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import * as yaml from "yaml";
import { parseSkill } from "../../lib/library/skill-format.ts";
import { checkFolderSize } from "../../lib/library/skill-limits.ts";
import { decodeSkill } from "../../lib/library/skill-results.ts";
import { isClutter, SKILL_FILE, type SkillFile, SkillPath } from "../../schema/skills.ts";
import { isFolder, isInside } from "../paths.ts";

export interface LocalSkill {
  name: string;
  folder: string;
  files: SkillFile[];
  /** The paths of what was left out, and a reader of the skill might miss. */
  skipped: string[];
}

/** The listing tells `SKILL.md` from `skill.md` where the file system does not. */
function isSkill(path: string): boolean {
  return isFolder(path) && readdirSync(path).includes(SKILL_FILE);
}

/** The directory itself if it is a skill, and else the skills right under it. */
export function findSkillFolders(directory: string): { folders: string[]; others: string[] } {
  if (!isFolder(directory)) throw new Error(`${directory} is not a folder.`);
  if (isSkill(directory)) return { folders: [directory], others: [] };
  const paths = readdirSync(directory)
    .filter((name) => !isClutter(name))
    .sort()
    .map((name) => join(directory, name))
    .filter(isFolder);
  const folders = paths.filter(isSkill);
  if (folders.length === 0)
    throw new Error(`There is no ${SKILL_FILE} in ${directory}, nor in a folder right under it.`);
  return { folders, others: paths.filter((path) => !folders.includes(path)) };
}

/** It throws what the deployment would refuse the skill for. */
export function readSkillFolder(folder: string): LocalSkill {
  const root = realpathSync(folder);
  const files: SkillFile[] = [];
  const skipped: string[] = [];

  function take(path: string, above: string[]): void {
    const stats = statSync(join(root, path), { throwIfNoEntry: false });
    const real = stats && realpathSync(join(root, path));
    // A link in a repository must not publish whatever it points at on this machine.
    if (!real || !isInside(root, real) || above.includes(real)) skipped.push(path);
    else if (stats.isDirectory()) walk(`${path}/`, [...above, real]);
    else if (stats.isFile()) files.push({ path, size: stats.size });
    else skipped.push(path);
  }

  function walk(prefix: string, above: string[]): void {
    checkFolderSize(files);
    for (const name of readdirSync(join(root, prefix)).sort())
      if (!isClutter(name)) take(prefix + name, above);
  }

  walk("", [root]);
  checkFolderSize(files);
  for (const { path } of files) {
    const problem = SkillPath.safeParse(path).error?.issues[0]?.message;
    if (problem) throw new Error(`The path ${path} ${problem}`);
  }
  if (!files.some(({ path }) => path === SKILL_FILE))
    throw new Error(`${SKILL_FILE} must be a file inside the skill's folder`);
  const text = decodeSkill(readFileSync(join(root, SKILL_FILE)));
  const { name } = parseSkill(text, basename(resolve(folder)), yaml);
  return { name, folder, files, skipped };
}
