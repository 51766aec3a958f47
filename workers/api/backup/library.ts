// The sections of a backup that are kept in the Library's objects.

import { gt, gte } from "drizzle-orm";
import { askD1, database } from "../../../lib/db/database.ts";
import { readScopes } from "../../../lib/db/memory-scopes.ts";
import { readSkillRows } from "../../../lib/db/skills.ts";
import { askCollection, changeCollection } from "../../../lib/library/ask.ts";
import { askScope } from "../../../lib/library/memories.ts";
import { askSkill } from "../../../lib/library/skills.ts";
import type { Env } from "../../../lib/runtime/env.ts";
import type { WholeDocument } from "../../../lib/runtime/library-api.ts";
import type { NewMemory } from "../../../lib/runtime/memory-api.ts";
import { fromBase64, toBase64 } from "../../../lib/text/base64.ts";
import { type ArchiveRow, BATCH_LENGTH, lengthOf } from "../../../schema/backup.ts";
import type { MemoryScope } from "../../../schema/memories.ts";
import { SKILL_FILE } from "../../../schema/skills.ts";
import { collections } from "../../../schema/tables/d1/collections.ts";
import type { Section } from "./section.ts";

/** Each is a subrequest, and a document is indexed as it is restored. */
const IN_A_PAGE = 100;
const PIECE_BYTES = 720_000;

type DocumentRow = Pick<WholeDocument, "document" | "origin"> & { collection: string };

/** Each thing is a row of `table`, and the rows up to the next are its own. */
function* groupsOf<Head>(rows: ArchiveRow[], table: string): Generator<[Head, ArchiveRow[]]> {
  for (let first = rows.shift(); first; first = rows.shift()) {
    const end = rows.findIndex((row) => row.table === table);
    yield [first.row as Head, rows.splice(0, end < 0 ? rows.length : end)];
  }
}

async function* documentRows(
  env: Env,
  collection: string,
  paths: string[],
): AsyncGenerator<ArchiveRow> {
  for (const path of paths) {
    const whole = await askCollection(env, collection, (library) => library.exportDocument(path));
    if (!whole) continue;
    const { document, origin, bytes, passages } = whole;
    yield { table: "document", row: { collection, document, origin } satisfies DocumentRow };
    for (let at = 0; at < bytes.length; at += PIECE_BYTES)
      yield { table: "bytes", row: { at, data: toBase64(bytes.subarray(at, at + PIECE_BYTES)) } };
    for (const row of passages) yield { table: "passage", row };
  }
}

/** Its cursor is a collection's name, and while that has more, a slash and the last path. */
export const knowledgeSection: Section = {
  name: "knowledge",
  isInLibrary: true,

  async read({ env }, cursor = "") {
    const [, name = "", after] = /^([^/]*)(?:\/(.*))?$/s.exec(cursor) ?? [];
    const isNext = (after === undefined ? gt : gte)(collections.name, name);
    const next = await askD1(
      database(env)
        .select()
        .from(collections)
        .where(isNext)
        .orderBy(collections.name)
        .limit(1)
        .get(),
    );
    if (!next) return { rows: [], next_cursor: null };

    const query = { cursor: next.name === name ? (after ?? "") : "", prefix: "", limit: IN_A_PAGE };
    const page = await askCollection(env, next.name, (library) => library.listDocuments(query));
    let size = 0;
    const fitting = page.documents.filter(
      (each, index) => (size += each.size) <= BATCH_LENGTH || index === 0,
    );
    const paths = fitting.map(({ path }) => path);
    const hasMore = page.next_cursor !== null || paths.length < page.documents.length;
    return {
      rows: documentRows(env, next.name, paths),
      next_cursor: hasMore ? `${next.name}/${paths.at(-1)}` : next.name,
    };
  },

  async write({ env }, rows) {
    for (const [{ collection, ...facts }, own] of groupsOf<DocumentRow>(rows, "document")) {
      const whole: WholeDocument = {
        ...facts,
        bytes: new Uint8Array(facts.document.size),
        passages: [],
      };
      for (const { table, row } of own.splice(0)) {
        if (table === "bytes") whole.bytes.set(fromBase64(row.data as string), row.at as number);
        else whole.passages.push(row as WholeDocument["passages"][number]);
      }
      await changeCollection(env, collection, (library) => library.importDocument(whole));
    }
  },
};

async function* skillRows(env: Env, name: string): AsyncGenerator<ArchiveRow> {
  const folder = await askSkill(env, name, "open", null);
  if (!folder) return;
  yield { table: "skill", row: { name } };
  yield {
    table: "file",
    row: { path: SKILL_FILE, data: toBase64(new TextEncoder().encode(folder.text)) },
  };
  for (const { path } of folder.files) {
    const bytes = await askSkill(env, name, "file", { path });
    if (bytes) yield { table: "file", row: { path, data: toBase64(bytes) } };
  }
}

/** A page is one skill. */
export const skillSection: Section = {
  name: "skills",
  isInLibrary: true,

  async read({ env }, cursor = "") {
    const [skill] = await readSkillRows(env, cursor, 1);
    return { rows: skill ? skillRows(env, skill.name) : [], next_cursor: skill?.name ?? null };
  },

  async write({ env }, rows) {
    for (const [{ name }, own] of groupsOf<{ name: string }>(rows, "skill")) {
      const files = new Map(
        own.map(({ row }) => [row.path as string, fromBase64(row.data as string)]),
      );
      await askSkill(env, name, "change", { files, isWhole: true });
    }
  },
};

/** Its cursor is the assistant and the id of the next scope. */
export const memorySection: Section = {
  name: "memories",
  isInLibrary: true,

  async read({ env }, cursor = ".") {
    const [assistant = "", id = ""] = cursor.split(".");
    const scopes = await readScopes(env, {
      isLive: true,
      from: { assistant, id },
      limit: IN_A_PAGE + 1,
    });
    const rows: ArchiveRow[] = [];
    let length = 0;
    for (const [index, { id, ...scope }] of scopes.entries()) {
      if (index === IN_A_PAGE || length >= BATCH_LENGTH)
        return { rows, next_cursor: `${scope.assistant}.${id}` };
      rows.push({ table: "scope", row: scope });
      for (const { text, actor, chat_id, created_at } of await askScope(env, id, "list", {})) {
        const row = { table: "memory", row: { text, actor, chat_id, created_at } };
        rows.push(row);
        length += lengthOf(row);
      }
    }
    return { rows, next_cursor: null };
  },

  async write({ env }, rows) {
    for (const [scope, own] of groupsOf<MemoryScope>(rows, "scope"))
      await askScope(env, scope, "add", {
        scope,
        memories: own.map(({ row }) => row as NewMemory),
      });
  },
};
