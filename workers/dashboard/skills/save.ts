// The requests that change a skill. Their bodies are files, and no JSON.

import type { JsonObject } from "../../../schema/common.ts";
import { formatBytes } from "../../../schema/limits.ts";
import {
  isClutter,
  MAX_SKILL_BYTES,
  SKILL_FILE,
  type SkillFolder,
  SkillName,
  type StoredSkill,
  skillRoute,
} from "../../../schema/skills.ts";
import { api, ifMatch, ONLY_IF_NEW } from "../api/client.ts";

export function createSkill(fields: JsonObject): Promise<StoredSkill> {
  const { name, description, instructions } = fields as Record<string, string | null>;
  // It goes into the URL, where `..` would lead to another route.
  const { data, error } = SkillName.safeParse(name ?? "");
  if (data === undefined) throw new Error(`name ${error.issues.at(-1)?.message}`);
  // A JSON string is YAML too, whatever colons or quotes it holds.
  const frontmatter = `name: ${data}\ndescription: ${JSON.stringify(description ?? "")}`;
  const text = `---\n${frontmatter}\n---\n\n${instructions ?? ""}\n`;
  return api("PUT", skillRoute(data), new Blob([text]), ONLY_IF_NEW);
}

export async function changeSkill(now: SkillFolder, text: string): Promise<SkillFolder> {
  const url = skillRoute(now.name);
  const saved = await api<StoredSkill>("PUT", url, new Blob([text]), ifMatch(now.updated_at));
  return { ...now, ...saved, text };
}

/** `chosen` is all that a folder's picker gave. */
export async function uploadFolder(chosen: File[], mayReplace: boolean): Promise<StoredSkill> {
  const form = new FormData();
  let [name, size] = ["", 0];
  for (const file of chosen) {
    const [folder = "", ...names] = file.webkitRelativePath.split("/");
    if (names.some(isClutter)) continue;
    form.append(names.join("/"), file);
    [name, size] = [folder, size + file.size];
  }
  if (!form.has(SKILL_FILE))
    throw new Error(`Choose a folder that has a ${SKILL_FILE} at its top.`);
  if (size > MAX_SKILL_BYTES)
    throw new Error(`${name} is larger than the limit of ${formatBytes(MAX_SKILL_BYTES)}.`);
  const encoded = new Response(form);
  const headers = { ...Object.fromEntries(encoded.headers), ...(!mayReplace && ONLY_IF_NEW) };
  return api("PUT", skillRoute(name), await encoded.blob(), headers);
}
