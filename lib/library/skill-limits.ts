import {
  MAX_SKILL_BYTES,
  MAX_SKILL_FILE_BYTES,
  MAX_SKILL_FILES,
  type SkillFile,
} from "../../schema/skills.ts";
import { Refusal, tooLarge } from "../runtime/refusal.ts";

/** Refuses a folder that is past a limit of stored skills. Else it gives the folder's size. */
export function checkFolderSize(files: SkillFile[]): number {
  if (files.length > MAX_SKILL_FILES)
    throw new Refusal(413, "too_large", `A skill may have at most ${MAX_SKILL_FILES} files.`);
  const large = files.find(({ size }) => size > MAX_SKILL_FILE_BYTES);
  if (large) throw tooLarge(large.path, MAX_SKILL_FILE_BYTES);
  const total = files.reduce((sum, { size }) => sum + size, 0);
  if (total > MAX_SKILL_BYTES) throw tooLarge("The skill", MAX_SKILL_BYTES);
  return total;
}
