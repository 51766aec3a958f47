// One stored skill. Its row in D1 is written first, because only that write can fail. So a change
// that is refused, or that meets a D1 that is down, leaves the skill as it was.

import type { InOrder } from "../../../lib/async/in-order.ts";
import { askD1 } from "../../../lib/db/database.ts";
import {
  deleteSkillRow,
  hasRoomForSkill,
  readSkillRow,
  type SkillRow,
  saveSkillRow,
  toStoredSkill,
} from "../../../lib/db/skills.ts";
import { loadYamlParser } from "../../../lib/documents/parsers/load.ts";
import { nextVersion } from "../../../lib/http/if-match.ts";
import { parseSkill } from "../../../lib/library/skill-format.ts";
import { checkFolderSize } from "../../../lib/library/skill-limits.ts";
import { decodeSkill } from "../../../lib/library/skill-results.ts";
import { SKILL_PREFIX } from "../../../lib/library/skills.ts";
import type { Env } from "../../../lib/runtime/env.ts";
import { conflict, invalid, notFound, Refusal } from "../../../lib/runtime/refusal.ts";
import type { SkillApi, SkillChange } from "../../../lib/runtime/skill-api.ts";
import { MAX_STORED_SKILLS, SKILL_FILE, type SkillFile } from "../../../schema/skills.ts";
import { SkillStore } from "./store.ts";

function filesAfter(before: SkillFile[], changes: SkillChange["files"]): SkillFile[] {
  return [
    ...before.filter(({ path }) => !changes.has(path)),
    ...Array.from(changes).flatMap(([path, bytes]) => (bytes ? { path, size: bytes.length } : [])),
  ];
}

export function skillFolder(ctx: DurableObjectState, env: Env, inOrder: InOrder): SkillApi {
  const name = ctx.id.name?.slice(SKILL_PREFIX.length) ?? "";
  const store = new SkillStore(ctx.storage);

  async function checkMayChange(
    before: SkillRow | undefined,
    { files, isWhole, expected }: SkillChange,
  ): Promise<void> {
    if (expected !== undefined && expected !== (before?.updated_at ?? 0))
      throw new Refusal(412, "changed_meanwhile", "The skill was changed meanwhile. Try again.");
    if (!before && !isWhole && !files.get(SKILL_FILE)) throw notFound("skill");
    if (Array.from(files).some(([path, bytes]) => !bytes && !store.read(path)))
      throw notFound("file");
    if (!before && !(await hasRoomForSkill(env)))
      throw conflict("too_many_skills", `The limit is ${MAX_STORED_SKILLS} stored skills.`);
  }

  async function change(given: SkillChange): Promise<SkillRow> {
    const before = await readSkillRow(env, name);
    await checkMayChange(before, given);
    const [stored, files] = [store.list(), new Map(given.files)];
    // Without a row, what is here was left by a deletion that was cut short.
    if (given.isWhole || !before)
      for (const { path } of stored) if (!files.has(path)) files.set(path, null);

    const main = files.has(SKILL_FILE) ? files.get(SKILL_FILE) : store.read(SKILL_FILE);
    if (!main) throw invalid(SKILL_FILE, "is required: a skill cannot be without it");
    const text = decodeSkill(main);
    const { description } = parseSkill(text, name, await loadYamlParser());
    files.set(SKILL_FILE, new TextEncoder().encode(text));
    const after = filesAfter(stored, files);
    const facts = { name, description, file_count: after.length, size: checkFolderSize(after) };

    const isListed = Object.entries(facts).every(
      ([field, value]) => before?.[field as keyof typeof facts] === value,
    );
    if (before && isListed && Array.from(files).every((file) => store.has(...file))) return before;
    const row = { ...facts, updated_at: nextVersion(before?.updated_at ?? 0) };
    await askD1(saveSkillRow(env, row));
    store.write(files);
    return row;
  }

  return {
    change: async (given) => toStoredSkill(await inOrder(() => change(given))),

    open() {
      const main = store.read(SKILL_FILE);
      const files = store.list().filter(({ path }) => path !== SKILL_FILE);
      return main && { text: decodeSkill(main), files };
    },

    file: ({ path }) => store.read(path),

    delete: () =>
      inOrder(async () => {
        const rows = await askD1(deleteSkillRow(env, name));
        await ctx.storage.deleteAll();
        return rows.length > 0;
      }),
  };
}
