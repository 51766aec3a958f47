// The changes to a collection that touch both its object and its row in D1. The row is made before
// the first document and deleted after the last, so that no document is ever stored unlisted.

import { sha256 } from "../../../lib/crypto/hash.ts";
import { announce } from "../../../lib/db/audit.ts";
import {
  addCollection,
  collectionCatalog,
  collectionsChanged,
  deleteCollectionRow,
} from "../../../lib/db/collections.ts";
import { askD1, database } from "../../../lib/db/database.ts";
import { splitPassages } from "../../../lib/documents/passages.ts";
import { readDocument } from "../../../lib/documents/read.ts";
import type { Env } from "../../../lib/runtime/env.ts";
import type { DocumentUpload } from "../../../lib/runtime/library-api.ts";
import { conflict, Refusal } from "../../../lib/runtime/refusal.ts";
import { CreateCollection, type DocumentInfo, MAX_DOCUMENTS } from "../../../schema/knowledge.ts";
import { isoTime } from "../../../schema/time.ts";
import type { DocumentStore, NewDocument } from "./store.ts";

/** A prune that raced with the first upload, or a restore of D1, may have taken the row away. */
async function isListed(env: Env, collection: string): Promise<boolean> {
  const rows = await collectionCatalog(env).catch(() => undefined);
  return rows?.some(({ name }) => name === collection) ?? true;
}

/** All that is stored of an upload. It refuses one that cannot be read. */
export async function prepareDocument({
  path,
  bytes,
  content_type,
  origin,
}: Omit<DocumentUpload, "collection" | "actor">): Promise<NewDocument> {
  const read = await readDocument(path, bytes, content_type);
  if ("problem" in read) throw new Refusal(422, "unreadable_document", `${path} ${read.problem}.`);
  const { text, ...facts } = read;
  const passages = splitPassages(text);
  const document = {
    path,
    ...facts,
    size: bytes.length,
    sha256: await sha256(bytes),
    passage_count: passages.length,
    updated_at: isoTime(Date.now()),
  };
  return { document, origin, bytes, passages };
}

export async function putDocument(
  env: Env,
  store: DocumentStore,
  upload: DocumentUpload,
): Promise<DocumentInfo> {
  const { collection, path, actor } = upload;
  const isNew = !store.find(path);
  if (isNew && store.count >= MAX_DOCUMENTS) {
    const limit = `the limit of ${MAX_DOCUMENTS.toLocaleString("en")} documents`;
    throw conflict("too_many_documents", `${path} was not stored: ${collection} is at ${limit}.`);
  }
  const prepared = await prepareDocument(upload);
  const acting = { env, caller: { actor } };
  if (store.count === 0 || !(await isListed(env, collection)))
    await addCollection(acting, CreateCollection.parse({ name: collection }));
  const action = isNew ? "document.create" : "document.update";
  await announce(acting, { action, target: collection, detail: { path } });
  await store.put(prepared);
  return prepared.document;
}

/** If D1 fails, the collection is still listed, empty, and can be deleted again. */
export async function deleteCollection(
  env: Env,
  storage: DurableObjectStorage,
  name: string,
): Promise<void> {
  await storage.deleteAll();
  await askD1(database(env).batch([deleteCollectionRow(env, name)]));
  await collectionsChanged(env);
}
