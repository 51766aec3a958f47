import * as z from "zod";
import { readAssistants, toAssistant } from "../../../lib/db/assistants.ts";
import { type Acting, announce } from "../../../lib/db/audit.ts";
import { paginate } from "../../../lib/db/database.ts";
import {
  forgetSkills,
  readSkillRow,
  readSkillRows,
  type SkillRow,
  toStoredSkill,
} from "../../../lib/db/skills.ts";
import { download } from "../../../lib/http/download.ts";
import { IF_MATCH, mustBeNew, requireMatch } from "../../../lib/http/if-match.ts";
import { parseInput } from "../../../lib/http/input.ts";
import { type RequestContext, route } from "../../../lib/http/route.ts";
import { requireLibrary } from "../../../lib/library/client.ts";
import { askSkill } from "../../../lib/library/skills.ts";
import type { Env } from "../../../lib/runtime/env.ts";
import { invalid, notFound, Refusal } from "../../../lib/runtime/refusal.ts";
import type { SkillChange } from "../../../lib/runtime/skill-api.ts";
import {
  type ListedSkill,
  SKILL_FILE,
  SkillFolder,
  SkillName,
  SkillPage,
  SkillPath,
  SkillQuery,
  StoredSkill,
} from "../../../schema/skills.ts";
import { readFile, readSkill } from "./uploads.ts";

const Address = z.object({ name: SkillName, path: SkillPath });

function addressOf({
  name,
  path = SKILL_FILE,
}: {
  name: string;
  path?: string;
}): z.infer<typeof Address> {
  try {
    return parseInput(Address, { name: decodeURIComponent(name), path: decodeURIComponent(path) });
  } catch (error) {
    throw error instanceof URIError ? invalid("The URL", "must be percent-encoded UTF-8") : error;
  }
}

async function withAssistants(env: Env, rows: SkillRow[]): Promise<ListedSkill[]> {
  const all = (await readAssistants(env)).map(toAssistant);
  return rows.map((row) => {
    const users = all.filter(({ skills }) => skills.some((name) => name.normalize() === row.name));
    return { ...toStoredSkill(row), assistants: users.map(({ slug }) => slug) };
  });
}

/** The version that the request's conditions hold for, if it has any. The object checks it again. */
async function expectedVersion(
  { env, request }: RequestContext,
  name: string,
): Promise<number | undefined> {
  if (!mustBeNew(request) && !request.headers.has("if-match")) return undefined;
  const version = (await readSkillRow(env, name))?.updated_at ?? 0;
  if (mustBeNew(request) && version > 0)
    throw new Refusal(412, "name_taken", `name ${name} is taken by another skill.`);
  requireMatch(request, "skill", version);
  return version;
}

async function save(
  context: RequestContext & Acting,
  name: string,
  change: SkillChange,
): Promise<StoredSkill> {
  const expected = await expectedVersion(context, name);
  await announce(context, { action: "skill.update", target: name });
  return askSkill(context.env, name, "change", { ...change, expected }).finally(forgetSkills);
}

async function downloadFile(env: Env, { name, path }: z.infer<typeof Address>): Promise<Response> {
  const bytes = await askSkill(env, name, "file", { path });
  const isMain = path === SKILL_FILE;
  if (!bytes) throw notFound(isMain ? "skill" : "file");
  return download(
    bytes,
    isMain ? "text/markdown; charset=utf-8" : "application/octet-stream",
    path,
  );
}

export const skillRoutes = [
  route({
    method: "GET",
    path: "/api/skills",
    access: "admin",
    summary: "List the stored skills",
    query: SkillQuery,
    response: SkillPage,
    async handle({ env, query: { cursor = "", limit } }) {
      requireLibrary(env);
      const rows = await readSkillRows(env, cursor, limit + 1);
      const { page, next_cursor } = paginate(rows, limit, ({ name }) => name);
      return { skills: await withAssistants(env, page), next_cursor };
    },
  }),

  route({
    method: "PUT",
    path: "/api/skills/:name",
    access: "admin",
    summary: "Store a skill. The body is its SKILL.md, or its whole folder as multipart/form-data",
    headers: { ...IF_MATCH, "If-None-Match": "With *, the answer is 412 if the name is taken." },
    response: StoredSkill,
    handle: async (context) =>
      save(context, addressOf(context.params).name, await readSkill(context.request)),
  }),

  route({
    method: "GET",
    path: "/api/skills/:name",
    access: "admin",
    summary: "Download a skill's SKILL.md",
    handle: ({ env, params }) => downloadFile(env, addressOf(params)),
  }),

  route({
    method: "DELETE",
    path: "/api/skills/:name",
    access: "admin",
    summary: "Delete a skill and its files",
    status: 204,
    async handle({ env, caller, params }) {
      const { name } = addressOf(params);
      await announce({ env, caller }, { action: "skill.delete", target: name });
      if (!(await askSkill(env, name, "delete", null).finally(forgetSkills)))
        throw notFound("skill");
    },
  }),

  route({
    method: "GET",
    path: "/api/skills/:name/files",
    access: "admin",
    summary: "Describe a skill, with the text of its SKILL.md and the list of its other files",
    response: SkillFolder,
    async handle({ env, params }) {
      const { name } = addressOf(params);
      requireLibrary(env);
      // The row comes first. An edit between the two reads then fails `If-Match`, and is not lost.
      const row = await readSkillRow(env, name);
      const folder = row && (await askSkill(env, name, "open", null));
      const [skill] = folder ? await withAssistants(env, [row]) : [];
      if (!skill || !folder) throw notFound("skill");
      return { ...skill, ...folder };
    },
  }),

  route({
    method: "PUT",
    path: "/api/skills/:name/files/:path+",
    access: "admin",
    summary: "Store or replace one of a skill's files. The body is its bytes",
    headers: IF_MATCH,
    response: StoredSkill,
    async handle(context) {
      const { name, path } = addressOf(context.params);
      return save(context, name, await readFile(context.request, path));
    },
  }),

  route({
    method: "GET",
    path: "/api/skills/:name/files/:path+",
    access: "admin",
    summary: "Download one of a skill's files",
    handle: ({ env, params }) => downloadFile(env, addressOf(params)),
  }),

  route({
    method: "DELETE",
    path: "/api/skills/:name/files/:path+",
    access: "admin",
    summary: "Delete one of a skill's files",
    headers: IF_MATCH,
    status: 204,
    async handle(context) {
      const { name, path } = addressOf(context.params);
      await save(context, name, { files: new Map([[path, null]]) });
    },
  }),
];
