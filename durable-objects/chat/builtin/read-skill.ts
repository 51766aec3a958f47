import * as z from "zod";
import { askWorkspace } from "../tools/workspace.ts";
import { failed } from "../turn/results.ts";
import type { Turn } from "../turn/turn.ts";
import type { Builtin } from "./builtin.ts";

/** The part of the system prompt that names the workspace's skills, if it has any. */
export function skillsNotice({ remote }: Turn): string | null {
  if (remote.skills.length === 0) return null;
  return [
    "These skills hold instructions for particular tasks. When one fits the task, read it with read_skill before you begin.",
    ...remote.skills.map(({ name, description }) => `- ${name}: ${description}`),
  ].join("\n");
}

const Input = z.object({
  name: z.string().max(1024).describe("The skill's name, as the system prompt gives it"),
  path: z
    .string()
    .max(1024)
    .optional()
    .describe("One of the skill's files, such as references/api.md. Leave it out at first."),
});

export const readSkill: Builtin<z.infer<typeof Input>> = {
  name: "read_skill",
  description: "Reads a skill's instructions and lists its files, or reads one of those files.",
  input: Input,
  read_only: true,
  applies: ({ remote }) => remote.skills.length > 0,

  async run(turn, input) {
    const place = await turn.remote.workspace();
    if (!place) return failed("The workspace is no longer available to this user.");
    return (await askWorkspace(turn, place, { kind: "skill", ...input })).result;
  },
};
