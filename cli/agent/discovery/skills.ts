import { join } from "node:path";
import { parseDocument } from "yaml";
import * as z from "zod";
import { parseInput } from "../../../lib/http/input.ts";
import { describeError } from "../../../lib/text/text.ts";
import { isJsonObject } from "../../../schema/common.ts";
import { type Disk, isInside } from "./disk.ts";
import { type Found, merge, type Plugin } from "./found.ts";

export const SKILL_FILE = "SKILL.md";

function characters(max: number): z.ZodString {
  return z
    .string()
    .trim()
    .min(1)
    .refine((text) => Array.from(text).length <= max, `is longer than ${max} characters`);
}

/** As the Agent Skills specification has it. Fields that other clients add are left alone. */
const Frontmatter = z.object({
  name: characters(64).regex(
    /^[\p{Ll}\p{Lo}\p{Nd}]+(-[\p{Ll}\p{Lo}\p{Nd}]+)*$/u,
    "must be lowercase letters and digits, with single hyphens between them",
  ),
  description: characters(1024),
  license: z.string().optional(),
  compatibility: characters(500).optional(),
  metadata: z.record(z.string(), z.string()).optional(),
});

export function splitSkill(saved: string): { frontmatter: string; body: string } {
  const text = saved.replaceAll("\r\n", "\n");
  const [whole, frontmatter] = /^---[ \t]*\n(.*?\n)??---[ \t]*(?:\n|$)/s.exec(text) ?? [];
  if (!whole) throw new Error(`${SKILL_FILE} must begin with YAML between two lines of ---`);
  return { frontmatter: frontmatter ?? "", body: text.slice(whole.length).trim() };
}

function parseFrontmatter(text: string): z.infer<typeof Frontmatter> {
  // Under the failsafe schema `version: 1.0` is the string that its author meant.
  const document = parseDocument(splitSkill(text).frontmatter, { schema: "failsafe" });
  const [problem] = document.errors;
  if (problem)
    throw new Error(`The frontmatter is not valid YAML: ${problem.message.split("\n")[0]}`);
  const fields: unknown = document.toJS();
  return parseInput(Frontmatter, isJsonObject(fields) ? fields : {});
}

function readSkill(disk: Disk, { name: plugin, root }: Plugin, folderName: string): Partial<Found> {
  const folder = join(root, "skills", folderName);
  const path = join(folder, SKILL_FILE);
  // The listing tells `SKILL.md` from `skill.md` where the file system does not.
  if (disk.look(path)?.kind !== "file" || !disk.list(folder)?.includes(SKILL_FILE)) return {};
  try {
    const { name, description } = parseFrontmatter(disk.text(path, root));
    if (name.normalize() !== folderName.normalize())
      throw new Error(`name must be that of the skill's folder, ${folderName}`);
    return {
      skills: [{ name, description: description.replace(/\s+/g, " "), plugin, folder, root }],
    };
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
