// The one way in which skills reach the model, wherever they are kept: their names and descriptions
// in the system prompt, and the rest through `read_skill`.

import * as z from "zod";
import { preview } from "../../../lib/text/text.ts";
import { failed } from "../../../lib/tools/results.ts";
import type { ToolResult } from "../../../schema/tools.ts";
import type { Skill } from "../../../schema/workspace-host.ts";
import type { BuiltinTool } from "./builtin.ts";

const SkillRequest = z.object({
  name: z.string().max(1024).describe("The skill's name, as the system prompt gives it"),
  path: z
    .string()
    .max(1024)
    .optional()
    .describe("One of the skill's files, such as references/api.md. Leave it out at first."),
});
export type SkillRequest = z.infer<typeof SkillRequest>;

/** Somewhere that skills come from, for the length of one stretch of a turn. */
export interface SkillSource {
  /** Goes before a name that an earlier source has taken. */
  label: string;
  /** Asked once the step's tools are listed. */
  list(): readonly Skill[];
  read(request: SkillRequest): Promise<ToolResult>;
}

/** By the names that the model sees. */
function offered(sources: SkillSource[]): Map<string, Skill & { source: SkillSource }> {
  const skills = new Map<string, Skill & { source: SkillSource }>();
  for (const source of sources)
    for (const skill of source.list()) {
      const name = skills.has(skill.name) ? `${source.label}:${skill.name}` : skill.name;
      skills.set(name, { ...skill, source });
    }
  return skills;
}

/** Of two skills with one name, that of the earlier source keeps it. */
export function readSkill(sources: SkillSource[]): BuiltinTool<SkillRequest> {
  return {
    name: "read_skill",
    description: "Reads a skill's instructions and lists its files, or reads one of those files.",
    input: SkillRequest,
    read_only: true,
    applies: () => sources.some((source) => source.list().length > 0),

    notice: () =>
      [
        "These skills hold instructions for particular tasks. When one fits the task, read it with read_skill before you begin.",
        ...Array.from(offered(sources), ([name, { description }]) =>
          description ? `- ${name}: ${description}` : `- ${name}`,
        ),
      ].join("\n"),

    run({ name, path }) {
      const skill = offered(sources).get(name);
      if (!skill) return failed(`There is no skill named ${preview(name)}.`);
      return skill.source.read({ name: skill.name, path });
    },
  };
}
