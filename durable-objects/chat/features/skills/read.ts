// Answers `read_skill` for a skill that is stored in the Library.

import { withDeadline } from "../../../../lib/async/deadline.ts";
import { TOOL_DEADLINE } from "../../../../lib/library/client.ts";
import { fileResult, instructionsResult } from "../../../../lib/library/skill-results.ts";
import { askSkill } from "../../../../lib/library/skills.ts";
import type { Env } from "../../../../lib/runtime/env.ts";
import { preview } from "../../../../lib/text/text.ts";
import { failed } from "../../../../lib/tools/results.ts";
import type { ToolResult } from "../../../../schema/tools.ts";
import type { SkillRequest } from "../../tools/read-skill.ts";
import type { Turn } from "../../turn/turn.ts";

/** As a disk would read it. A skill's own links are often written as `./references/api.md`. */
function resolve(path: string): string {
  const names: string[] = [];
  for (const name of path.normalize().split("/")) {
    if (name !== ".." && name !== "." && name !== "") names.push(name);
    else if (name === ".." && !names.pop())
      throw new Error("The path leads outside the skill's folder");
  }
  return names.join("/");
}

async function read(env: Env, name: string, path: string): Promise<ToolResult> {
  if (path) {
    const bytes = await askSkill(env, name, "file", { path });
    if (!bytes) throw new Error("The file does not exist");
    return fileResult(path, bytes);
  }
  const folder = await askSkill(env, name, "open", null);
  if (!folder) throw new Error("The skill has been deleted");
  const paths = folder.files.map((file) => file.path);
  return instructionsResult(folder.text, paths, "stored with it, where nothing can run them");
}

export async function readStoredSkill(
  { chat, signal, currentAssistant }: Turn,
  { name, path = "" }: SkillRequest,
): Promise<ToolResult> {
  if (!currentAssistant?.skills.some((each) => each.normalize() === name))
    return failed(`The assistant no longer has the skill ${name}.`);
  const deadline = { ...TOOL_DEADLINE, signal, clock: chat.clock };
  try {
    return await withDeadline(deadline, async () => read(chat.env, name, resolve(path)));
  } catch (error) {
    signal.throwIfAborted();
    return failed(`${preview(path) || name} was not read. ${chat.redactor.error(error)}`);
  }
}
