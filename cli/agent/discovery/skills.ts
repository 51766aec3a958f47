import { join } from "node:path";
import * as yaml from "yaml";
import { parseSkill } from "../../../lib/library/skill-format.ts";
import { decodeSkill } from "../../../lib/library/skill-results.ts";
import { describeError } from "../../../lib/text/text.ts";
import { SKILL_FILE } from "../../../schema/skills.ts";
import { isInside } from "../../paths.ts";
import { type Disk } from "./disk.ts";
import { type Found, merge, type Plugin } from "./found.ts";

function readSkill(disk: Disk, { name: plugin, root }: Plugin, folderName: string): Partial<Found> {
  const folder = join(root, "skills", folderName);
  const path = join(folder, SKILL_FILE);
  // The listing tells `SKILL.md` from `skill.md` where the file system does not.
  if (disk.look(path)?.kind !== "file" || !disk.list(folder)?.includes(SKILL_FILE)) return {};
  try {
    const skill = parseSkill(decodeSkill(disk.bytes(path, root)), folderName, yaml);
    return { skills: [{ ...skill, plugin, folder, root }] };
  } catch (error) {
    const source = `${plugin}/${folderName}`;
    return {
      resources: [{ kind: "skill", source, plugin, status: "error", error: describeError(error) }],
    };
  }
}

/** A bad skill costs only itself. */
export function readSkills(disk: Disk, plugin: Plugin): Partial<Found> {
  const folder = join(plugin.root, "skills");
  const sight = disk.look(folder);
  if (!sight) return {};
  const inside = isInside(plugin.root, sight.real);
  const names = inside ? disk.list(folder) : null;
  if (names) return merge(...names.map((name) => readSkill(disk, plugin, name)));

  const error = inside
    ? "skills is not a directory that can be read"
    : "skills leads outside the plugin";
  const source = `${plugin.name}/skills`;
  return { resources: [{ kind: "skill", source, plugin: plugin.name, status: "error", error }] };
}
