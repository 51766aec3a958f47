import { withDeadline } from "../../../lib/async/deadline.ts";
import { announce } from "../../../lib/db/audit.ts";
import {
  addCollection,
  collectionsChanged,
  readCollection,
  readCollections,
  replaceCollection,
  type StoredCollection,
} from "../../../lib/db/collections.ts";
import { paginate } from "../../../lib/db/database.ts";
import { IF_MATCH, nextVersion, requireMatch } from "../../../lib/http/if-match.ts";
import { route } from "../../../lib/http/route.ts";
import { changeCollection } from "../../../lib/library/ask.ts";
import { callCollection, requireLibrary } from "../../../lib/library/client.ts";
import type { Env } from "../../../lib/runtime/env.ts";
import { conflict, fromAnswer, notFound } from "../../../lib/runtime/refusal.ts";
import { PageQuery } from "../../../schema/common.ts";
import {
  Collection,
  CollectionPage,
  CreateCollection,
  UpdateCollection,
} from "../../../schema/knowledge.ts";
import { isoTime } from "../../../schema/time.ts";

/** One collection that is busy or down must not hold up the list. */
const COUNT_MS = 2000;

export async function existingCollection(env: Env, name: string): Promise<StoredCollection> {
  requireLibrary(env);
  const row = await readCollection(env, name);
  if (!row) throw notFound("collection");
  return row;
}

/** Null where the collection's object does not answer. */
export function countDocuments(env: Env, name: string): Promise<number | null> {
  return withDeadline({ ms: COUNT_MS, what: "Counting" }, () =>
    callCollection(env, name, (library) => library.countDocuments()),
  ).catch(() => null);
}

async function describe(env: Env, row: StoredCollection): Promise<Collection> {
  const document_count = await countDocuments(env, row.name);
  return { ...row, document_count, updated_at: isoTime(row.updated_at) };
}

export const collectionRoutes = [
  route({
    method: "GET",
    path: "/api/knowledge",
    access: "admin",
    summary: "List the collections",
    query: PageQuery,
    response: CollectionPage,
    async handle({ env, query: { cursor, limit } }) {
      requireLibrary(env);
      const rows = await readCollections(env, { after: cursor, limit: limit + 1 });
      const { page, next_cursor } = paginate(rows, limit, ({ name }) => name);
      return { collections: await Promise.all(page.map((row) => describe(env, row))), next_cursor };
    },
  }),

  route({
    method: "POST",
    path: "/api/knowledge",
    access: "admin",
    summary: "Make an empty collection, so that it can be marked before its first document",
    body: CreateCollection,
    response: Collection,
    status: 201,
    async handle({ env, caller, body }) {
      requireLibrary(env);
      const row = await addCollection({ env, caller }, body);
      if (!row) throw conflict("name_taken", `name ${body.name} is taken by another collection`);
      return describe(env, row);
    },
  }),

  route({
    method: "GET",
    path: "/api/knowledge/:collection",
    access: "admin",
    summary: "Describe a collection",
    response: Collection,
    handle: async ({ env, params }) =>
      describe(env, await existingCollection(env, params.collection)),
  }),

  route({
    method: "PATCH",
    path: "/api/knowledge/:collection",
    access: "admin",
    summary: "Change a collection's settings",
    headers: IF_MATCH,
    body: UpdateCollection,
    response: Collection,
    async handle({ env, caller, request, params, body }) {
      for (;;) {
        const before = await existingCollection(env, params.collection);
        requireMatch(request, "collection", before.updated_at);
        const after = { ...before, ...body, updated_at: nextVersion(before.updated_at) };
        if (
          await replaceCollection({ env, caller }, before, after).finally(() =>
            collectionsChanged(env),
          )
        )
          return describe(env, after);
      }
    },
  }),

  route({
    method: "DELETE",
    path: "/api/knowledge/:collection",
    access: "admin",
    summary: "Delete a collection and all of its documents",
    status: 204,
    async handle({ env, caller, params }) {
      const { name } = await existingCollection(env, params.collection);
      await announce({ env, caller }, { action: "collection.delete", target: name });
      await fromAnswer(changeCollection(env, name, (library) => library.deleteCollection(name)));
    },
  }),
];
