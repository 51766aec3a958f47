// Reads a SKILL.md, for workspaces and stored skills alike.

import type * as Yaml from "yaml";
import { byteLength, isJsonObject } from "../../schema/common.ts";
import { formatBytes } from "../../schema/limits.ts";
import { Frontmatter } from "../../schema/skills.ts";
import type { Skill } from "../../schema/workspace-host.ts";
import { parseInput } from "../http/input.ts";
import { invalid } from "../runtime/refusal.ts";
import { describeError } from "../text/text.ts";
import { splitSkill } from "./skill-results.ts";

/** The command imports the parser, and the Worker loads the one that it has for documents. */
type YamlParser = Pick<typeof Yaml, "parseDocument">;

/** The parser's time grows with the square of the number of keys. */
const MAX_FRONTMATTER_BYTES = 32 * 1024;

function readYaml(frontmatter: string, { parseDocument }: YamlParser): unknown {
  if (byteLength(frontmatter) > MAX_FRONTMATTER_BYTES)
    throw invalid("The frontmatter", `is past the limit of ${formatBytes(MAX_FRONTMATTER_BYTES)}`);
  try {
    // Under the failsafe schema `version: 1.0` is the string that its author meant. The blank line
    // stands for the first `---`, so that an error has the file's line number.
    const document = parseDocument(`\n${frontmatter}`, { schema: "failsafe", logLevel: "error" });
    const [problem] = document.errors;
    if (problem) throw problem;
    return document.toJS();
  } catch (error) {
    const [reason] = describeError(error).split(/:?\n/);
    throw invalid("The frontmatter", `is not valid YAML: ${reason}`);
  }
}

/** What a prompt says of the skill. It throws a refusal that names the field that is wrong. */
export function parseSkill(text: string, folderName: string, yaml: YamlParser): Skill {
  const fields = readYaml(splitSkill(text).frontmatter, yaml);
  const { name, description } = parseInput(Frontmatter, isJsonObject(fields) ? fields : {});
  if (name !== folderName.normalize())
    throw invalid("name", `must be that of the skill's folder, ${folderName}, and is ${name}`);
  return { name, description: description.replace(/\s+/g, " ") };
}
