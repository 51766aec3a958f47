// The list of stored skills. Only a skill's own object writes its row.

import { count, eq, gt, sql } from "drizzle-orm";
import { MAX_STORED_SKILLS, type StoredSkill } from "../../schema/skills.ts";
import { skills } from "../../schema/tables/d1/skills.ts";
import { isoTime } from "../../schema/time.ts";
import type { Skill } from "../../schema/workspace-host.ts";
import type { Env } from "../runtime/env.ts";
import { ReadCache } from "./cache.ts";
import { askD1, database } from "./database.ts";
import type { Write } from "./writes.ts";

export type SkillRow = typeof skills.$inferSelect;

/** By the list of names, so that an assistant's new skill is never missing from an older copy. */
let cache = new ReadCache<Skill[]>();

export function toStoredSkill(row: SkillRow): StoredSkill {
  return { ...row, updated_at: isoTime(row.updated_at) };
}

/** Those of `names` that are stored, by name, as D1 has them now. */
function selectNamed(env: Env, names: readonly string[]): PromiseLike<Skill[]> {
  const wanted = JSON.stringify(names.map((name) => name.normalize()));
  return database(env)
    .select({ name: skills.name, description: skills.description })
    .from(skills)
    .where(sql`${skills.name} in (select value from json_each(${wanted}))`)
    .orderBy(skills.name);
}

/** Up to 30 seconds old, or older while D1 is down. */
export function findSkills(env: Env, names: readonly string[]): Promise<Skill[]> {
  return cache.get(JSON.stringify(names), async () => selectNamed(env, names));
}

/** Has a change apply at once in this isolate. */
export function forgetSkills(): void {
  cache = new ReadCache();
}

export async function missingSkills(env: Env, names: readonly string[]): Promise<string[]> {
  const stored = await askD1(selectNamed(env, names));
  return names.filter((name) => !stored.some((skill) => skill.name === name.normalize()));
}

export function readSkillRows(env: Env, after: string, limit: number): Promise<SkillRow[]> {
  const query = database(env).select().from(skills).where(gt(skills.name, after));
  return askD1(query.orderBy(skills.name).limit(limit));
}

export function readSkillRow(env: Env, name: string): Promise<SkillRow | undefined> {
  return askD1(database(env).select().from(skills).where(eq(skills.name, name)).get());
}

export async function hasRoomForSkill(env: Env): Promise<boolean> {
  const [row] = await askD1(database(env).select({ count: count() }).from(skills));
  return (row?.count ?? 0) < MAX_STORED_SKILLS;
}

export function saveSkillRow(env: Env, row: SkillRow): Write {
  return database(env)
    .insert(skills)
    .values(row)
    .onConflictDoUpdate({ target: skills.name, set: row });
}

export function deleteSkillRow(env: Env, name: string): Write<unknown[]> {
  return database(env).delete(skills).where(eq(skills.name, name)).returning();
}
