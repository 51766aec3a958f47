// `dunlin skills sync`. It checks every skill before it sends any, and sends each folder in one
// request, which the deployment stores whole or not at all.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describeError } from "../../lib/text/text.ts";
import { type ListedSkill, type StoredSkill, skillRoute } from "../../schema/skills.ts";
import { Deployment, type DeploymentOptions } from "../deployment.ts";
import { leaveWithReader, print } from "../terminal.ts";
import { findSkillFolders, type LocalSkill, readSkillFolder } from "./folder.ts";

export interface SkillSyncOptions extends DeploymentOptions {
  prune?: boolean;
}

const REQUEST_MS = 120_000;

function readAll(folders: string[]): LocalSkill[] {
  const skills = folders.flatMap((folder) => {
    try {
      return readSkillFolder(folder);
    } catch (error) {
      print(`${folder}: ${describeError(error)}`);
      return [];
    }
  });
  const wrong = folders.length - skills.length;
  if (wrong > 0)
    throw new Error(`${wrong} of ${folders.length} skills cannot be stored, so none was sent.`);
  return skills;
}

async function storedSkills(deployment: Deployment): Promise<Map<string, ListedSkill>> {
  const stored = new Map<string, ListedSkill>();
  const signal = AbortSignal.timeout(REQUEST_MS);
  for await (const { skills } of deployment.pages("GET /api/skills", { signal }))
    for (const skill of skills) stored.set(skill.name, skill);
  return stored;
}

async function upload(deployment: Deployment, skill: LocalSkill): Promise<StoredSkill> {
  const body = new FormData();
  for (const { path } of skill.files)
    body.append(path, new Blob([readFileSync(join(skill.folder, path))]));
  const signal = AbortSignal.timeout(REQUEST_MS);
  const response = await deployment.fetch(skillRoute(skill.name), { method: "PUT", body, signal });
  return (await response.json()) as StoredSkill;
}

export async function sync(directory: string, options: SkillSyncOptions): Promise<void> {
  leaveWithReader();
  const { folders, others } = findSkillFolders(directory);
  if (options.prune && folders.includes(directory))
    throw new Error(
      `${directory} is one skill, so --prune would delete all others. Give the folder that holds your skills.`,
    );
  const skills = readAll(folders);
  const deployment = new Deployment(options);
  const stored = await storedSkills(deployment);
  const pruned = options.prune
    ? [...stored.values()].filter(({ name }) => !skills.some((skill) => skill.name === name))
    : [];
  const used = pruned.find(({ assistants }) => assistants.length > 0);
  if (used)
    throw new Error(
      `${used.name} cannot be pruned, because ${used.assistants.join(", ")} still has it. Nothing was changed.`,
    );

  for (const path of others) print(`Skipped ${path}: it has no SKILL.md.`);
  for (const skill of skills) {
    const { name, skipped } = skill;
    const before = stored.get(name)?.updated_at;
    const { updated_at, file_count } = await upload(deployment, skill).catch((error: unknown) => {
      throw new Error(`${name} was not sent. ${describeError(error)}`);
    });
    const outcome = before === updated_at ? "unchanged" : before ? "updated" : "added";
    print(`${name}: ${outcome}, ${file_count} ${file_count === 1 ? "file" : "files"}`);
    for (const path of skipped)
      print(`  Skipped ${path}: it is no file inside the skill's folder.`);
  }
  for (const { name } of pruned) {
    const signal = AbortSignal.timeout(REQUEST_MS);
    await deployment.fetch(skillRoute(name), { method: "DELETE", signal });
    print(`${name}: deleted`);
  }
}
