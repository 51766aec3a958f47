// Reads what a request sends to a skill: one file as its body, or a whole folder as a form.

import { isForm, readAtMost, readBody } from "../../../lib/http/input.ts";
import { checkFolderSize } from "../../../lib/library/skill-limits.ts";
import { invalid, tooLarge } from "../../../lib/runtime/refusal.ts";
import type { SkillChange } from "../../../lib/runtime/skill-api.ts";
import { preview } from "../../../lib/text/text.ts";
import {
  MAX_SKILL_BYTES,
  MAX_SKILL_FILE_BYTES,
  MAX_SKILL_FILES,
  SKILL_FILE,
  SkillPath,
} from "../../../schema/skills.ts";

/** A part's headers, which hold its path twice. */
const PART_OVERHEAD_BYTES = 4096;

export async function readFile(request: Request, path: string): Promise<SkillChange> {
  if (isForm(request)) throw invalid("The request body", "must be the file's bytes, and no form");
  return { files: new Map([[path, await readBody(request, MAX_SKILL_FILE_BYTES, path)]]) };
}

/** Each field's name is a file's path. */
async function readFolder(request: Request): Promise<SkillChange> {
  const slack = MAX_SKILL_FILES * PART_OVERHEAD_BYTES;
  const { bytes, isWhole } = await readAtMost(request, MAX_SKILL_BYTES + slack);
  if (!isWhole) throw tooLarge("The skill", MAX_SKILL_BYTES);
  const form = await new Response(bytes, { headers: request.headers }).formData().catch(() => {
    throw invalid("The request body", "is not valid multipart/form-data");
  });
  const parts = Array.from(form, ([field, value]) => ({ field, blob: new Blob([value]) }));
  checkFolderSize(parts.map(({ field, blob }) => ({ path: preview(field), size: blob.size })));

  const files: SkillChange["files"] = new Map();
  for (const { field, blob } of parts) {
    const { data: path, error } = SkillPath.safeParse(field);
    const subject = `The path ${preview(field)}`;
    if (path === undefined) throw invalid(subject, error.issues[0]?.message ?? "");
    if (files.has(path)) throw invalid(subject, "is given twice");
    files.set(path, await blob.bytes());
  }
  return { files, isWhole: true };
}

export function readSkill(request: Request): Promise<SkillChange> {
  return isForm(request) ? readFolder(request) : readFile(request, SKILL_FILE);
}
