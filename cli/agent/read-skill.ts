import { extname, join, relative, resolve } from "node:path";
import { sniffMediaType } from "../../lib/mcp/media.ts";
import { decodeText } from "../../lib/text/text.ts";
import type { ToolResult } from "../../schema/tools.ts";
import { Disk, isInside } from "./discovery/disk.ts";
import type { FoundSkill } from "./discovery/found.ts";
import { SKILL_FILE, splitSkill } from "./discovery/skills.ts";

/** Bounds the walk too, which a link to a parent folder would otherwise never end. */
const MAX_LISTED_PATHS = 200;

/** The files that are not text and that a model may be able to look at. */
const MEDIA_TYPES: Record<string, string> = {
  ".gif": "image/gif",
  ".jpeg": "image/jpeg",
  ".jpg": "image/jpeg",
  ".pdf": "application/pdf",
  ".png": "image/png",
  ".webp": "image/webp",
};

/** Nearest first, without hidden files and installed packages. */
function listFiles(disk: Disk, { folder, root }: FoundSkill): string[] {
  const files: string[] = [];
  const queue = [folder];
  for (const [index, path] of queue.entries()) {
    if (index > MAX_LISTED_PATHS) return [...files, "(and more)"];
    const sight = disk.look(path);
    if (!sight || !isInside(root, sight.real)) continue;
    if (sight.kind === "file") files.push(relative(folder, path));
    const names = (disk.list(path) ?? []).filter((name) => !/^(\.|node_modules$)/.test(name));
    queue.push(...names.slice(0, MAX_LISTED_PATHS + 1).map((name) => join(path, name)));
  }
  return files;
}

function readInstructions(disk: Disk, skill: FoundSkill): string {
  const { body } = splitSkill(disk.text(join(skill.folder, SKILL_FILE), skill.root));
  const files = listFiles(disk, skill).filter((file) => file !== SKILL_FILE);
  if (files.length === 0) return body;
  const heading = `The skill's files are in ${skill.folder}. Give read_skill one of these paths to read it:`;
  return [body, "", heading, ...files.map((file) => `- ${file}`)].join("\n");
}

/** A skill's instructions or one of its files, as they are now. Throws where it cannot be read. */
export function readSkill(skill: FoundSkill, path?: string): ToolResult {
  const disk = new Disk();
  const file = resolve(skill.folder, path ?? "");
  if (file === skill.folder) return { text: readInstructions(disk, skill), is_error: false };
  // The plugin may be the whole directory, with all that a project keeps beside its skills.
  if (!isInside(skill.folder, file)) throw new Error("The path leads outside the skill's folder");

  const bytes = disk.bytes(file, skill.root);
  const label = MEDIA_TYPES[extname(file).toLowerCase()];
  if (label) {
    const data = bytes.toString("base64");
    const media_type = sniffMediaType(data) ?? label;
    return { text: "", attachments: [{ media_type, data }], is_error: false };
  }
  const text = decodeText(bytes);
  if (text === null) throw new Error("The file is neither text, an image nor a PDF");
  return { text, is_error: false };
}
