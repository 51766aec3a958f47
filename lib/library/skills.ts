// The way to a stored skill's object.

import { missingSkills } from "../db/skills.ts";
import type { RequestOf, ResultOf } from "../runtime/commands.ts";
import type { Env } from "../runtime/env.ts";
import { fromAnswer, invalid } from "../runtime/refusal.ts";
import type { SkillApi } from "../runtime/skill-api.ts";
import { askLibrary } from "./ask.ts";
import { requireLibrary } from "./client.ts";

export const SKILL_PREFIX = "skill:";

export function askSkill<Name extends keyof SkillApi>(
  env: Env,
  skill: string,
  name: Name,
  request: RequestOf<SkillApi, Name>,
): Promise<ResultOf<SkillApi, Name>> {
  const question = { name: SKILL_PREFIX + skill, isChange: name === "change" || name === "delete" };
  return fromAnswer(askLibrary(env, question, (library) => library.askSkill(name, request)));
}

/** Refuses an assistant's list if it names a skill that is not stored. */
export async function checkSkills(env: Env, names: string[]): Promise<void> {
  if (names.length === 0) return;
  requireLibrary(env);
  const [missing] = await missingSkills(env, names);
  if (missing !== undefined)
    throw invalid(
      "skills",
      `names ${missing}, which is not a stored skill. Upload it first, as with \`dunlin skills sync\``,
    );
}
