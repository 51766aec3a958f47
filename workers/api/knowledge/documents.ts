import * as z from "zod";
import { announce } from "../../../lib/db/audit.ts";
import { download } from "../../../lib/http/download.ts";
import { parseInput, readBody } from "../../../lib/http/input.ts";
import { route } from "../../../lib/http/route.ts";
import { mayReadCollection } from "../../../lib/identity/knowledge.ts";
import { askCollection, changeCollection } from "../../../lib/library/ask.ts";
import { citationUrl } from "../../../lib/library/client.ts";
import type { Env } from "../../../lib/runtime/env.ts";
import { forbidden, fromAnswer, invalid, notFound } from "../../../lib/runtime/refusal.ts";
import { Slug } from "../../../schema/common.ts";
import type { Caller } from "../../../schema/keys.ts";
import {
  DocumentInfo,
  DocumentPage,
  DocumentPath,
  DocumentQuery,
  MAX_DOCUMENT_BYTES,
  SearchQuery,
  SearchResults,
  TextPage,
  TextQuery,
} from "../../../schema/knowledge.ts";
import { existingCollection } from "./collections.ts";

const TEXT_PAGE_BYTES = 128 * 1024;

const Address = z.object({ collection: Slug, path: DocumentPath });
type Address = z.infer<typeof Address>;

function addressOf({ collection, path }: Address): Address {
  try {
    return parseInput(Address, { collection, path: decodeURIComponent(path) });
  } catch (error) {
    throw error instanceof URIError ? invalid("path", "must be percent-encoded UTF-8") : error;
  }
}

async function readableAddress(context: {
  env: Env;
  caller: Caller;
  params: Address;
}): Promise<Address> {
  const address = addressOf(context.params);
  if (await mayReadCollection(context.env, context.caller, address.collection)) return address;
  const message = `No assistant that you may use has the collection ${address.collection}.`;
  throw forbidden(message);
}

export const documentRoutes = [
  route({
    method: "GET",
    path: "/api/knowledge/:collection/documents",
    access: "admin",
    summary: "List a collection's documents by path, with their hashes",
    query: DocumentQuery,
    response: DocumentPage,
    async handle({ env, params: { collection }, query }) {
      await existingCollection(env, collection);
      return askCollection(env, collection, (library) => library.listDocuments(query));
    },
  }),

  route({
    method: "PUT",
    path: "/api/knowledge/:collection/documents/:path+",
    access: "admin",
    summary: "Store or replace a document. The body is its bytes. The first makes the collection",
    response: DocumentInfo,
    async handle({ env, caller, request, params }) {
      const { collection, path } = addressOf(params);
      const upload = {
        collection,
        path,
        bytes: await readBody(request, MAX_DOCUMENT_BYTES, path),
        content_type: request.headers.get("content-type"),
        origin: new URL(request.url).origin,
        actor: caller.actor,
      };
      return fromAnswer(
        changeCollection(env, collection, (library) => library.putDocument(upload)),
      );
    },
  }),

  route({
    method: "GET",
    path: "/api/knowledge/:collection/documents/:path+",
    access: "member",
    summary: "Download a document's bytes",
    async handle(context) {
      const { collection, path } = await readableAddress(context);
      const found = await askCollection(context.env, collection, (library) =>
        library.getDocument(path),
      );
      if (!found) throw notFound("document");
      return download(found.bytes, found.document.media_type, path);
    },
  }),

  route({
    method: "DELETE",
    path: "/api/knowledge/:collection/documents/:path+",
    access: "admin",
    summary: "Delete a document",
    status: 204,
    async handle({ env, caller, params }) {
      const { collection, path } = addressOf(params);
      const { documents } = await askCollection(env, collection, (library) =>
        library.listDocuments({ prefix: path, cursor: "", limit: 1 }),
      );
      if (documents[0]?.path !== path) throw notFound("document");
      await announce(
        { env, caller },
        { action: "document.delete", target: collection, detail: { path } },
      );
      await changeCollection(env, collection, (library) => library.deleteDocument(path));
    },
  }),

  route({
    method: "GET",
    path: "/api/knowledge/:collection/text/:path+",
    access: "member",
    summary: "Read a document's text as the model gets it, from a passage on",
    query: TextQuery,
    response: TextPage,
    async handle(context) {
      const { collection, path } = await readableAddress(context);
      const range = { ...context.query, maxBytes: TEXT_PAGE_BYTES };
      const found = await askCollection(context.env, collection, (library) =>
        library.readDocument(path, range),
      );
      if (!found) throw notFound("document");
      const { origin: _, ...page } = found;
      return page;
    },
  }),

  route({
    method: "GET",
    path: "/api/knowledge/:collection/search",
    access: "admin",
    summary: "Find a collection's passages, the best first",
    query: SearchQuery,
    response: SearchResults,
    async handle({ env, settings, request, params: { collection }, query: { q, limit } }) {
      const hits = await askCollection(env, collection, (library) =>
        library.searchDocuments(q, limit),
      );
      // Results show that the collection is there, so most searches need no D1.
      if (hits.length === 0) await existingCollection(env, collection);
      const { origin } = new URL(request.url);
      const results = hits.map(({ origin: _, ...hit }) => ({
        ...hit,
        url: citationUrl(settings, { ...hit, collection, origin }),
      }));
      return { results };
    },
  }),
];
