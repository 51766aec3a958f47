import * as z from "zod";
import { NextCursor, PageQuery, Slug, Time } from "./common.ts";

/** A document is read whole, in memory that all objects of an isolate share. */
export const MAX_DOCUMENT_BYTES = 8 * 1024 * 1024;
/** A collection is one object, which has 10 GB. */
export const MAX_DOCUMENTS = 50_000;
/** A PDF's size says little of the time and memory that its text takes. */
export const MAX_PDF_PAGES = 2000;
export const MAX_PDF_CHARACTERS = 4_000_000;
const MAX_PATH_LENGTH = 512;
export const MAX_DOCUMENT_PAGE = 1000;
const MAX_RESULTS = 50;

export type DocumentFormat = "markdown" | "text" | "html" | "pdf";

const ENDINGS: [DocumentFormat, RegExp][] = [
  ["markdown", /\.(md|mdx|markdown)$/i],
  ["text", /\.(txt|text|rst|adoc)$/i],
  ["html", /\.(html?|xhtml)$/i],
  ["pdf", /\.pdf$/i],
];

export function formatOfPath(path: string): DocumentFormat | undefined {
  return ENDINGS.find(([, ending]) => ending.test(path))?.[0];
}

/** For a URL. Brackets are escaped too, since they would end a link in Markdown. */
function encodePath(path: string): string {
  return encodeURIComponent(path.toWellFormed())
    .replaceAll("%2F", "/")
    .replace(/[()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
}

export function documentRoute(collection: string, path: string): string {
  return `/api/knowledge/${collection}/documents/${encodePath(path)}`;
}

/** The dashboard's page that shows a document as text. */
export function documentPage(collection: string, path: string, passage = 0): string {
  const query = passage > 0 ? `?passage=${passage}` : "";
  return `/settings/knowledge/${collection}/documents/${encodePath(path)}${query}`;
}

/** macOS and Linux spell an accented file name differently, and both must name one document. */
export const DocumentPath = z
  .string()
  .normalize()
  .max(MAX_PATH_LENGTH)
  .refine(
    (path) => !/(^|\/)\.{0,2}(\/|$)|\p{Cc}/u.test(path),
    "must be names with single slashes between them, without . or .. or control characters",
  );

const Description = z.string().trim().max(300).nullable();

/** What a team writes about a collection. */
export const CollectionSettings = z.strictObject({
  /** Tells the model what the collection is good for. */
  description: Description.default(null),
  /** Outsiders can write what is in it. */
  untrusted: z.boolean().default(false),
});

export const CreateCollection = z.strictObject({ name: Slug, ...CollectionSettings.shape });
export type CreateCollection = z.infer<typeof CreateCollection>;

export const UpdateCollection = z.strictObject({
  description: Description.optional(),
  untrusted: z.boolean().optional(),
});

export const Collection = z.object({
  name: z.string(),
  ...CollectionSettings.shape,
  /** Null while the collection's object does not answer. */
  document_count: z.number().nullable(),
  updated_at: Time,
});
export type Collection = z.infer<typeof Collection>;

export const CollectionPage = z.object({
  collections: z.array(Collection),
  next_cursor: NextCursor,
});
export type CollectionPage = z.infer<typeof CollectionPage>;

export const DocumentInfo = z.object({
  path: z.string(),
  title: z.string(),
  media_type: z.string(),
  size: z.number(),
  /** Of its bytes, in hex. */
  sha256: z.string(),
  passage_count: z.number(),
  /** Where the document says that it is published. */
  url: z.string().nullable(),
  updated_at: Time,
});
export type DocumentInfo = z.infer<typeof DocumentInfo>;

export const DocumentQuery = z.strictObject({
  limit: z.coerce.number().int().min(1).max(MAX_DOCUMENT_PAGE).default(50),
  cursor: z.string().max(MAX_PATH_LENGTH).default(""),
  prefix: z.string().normalize().max(MAX_PATH_LENGTH).default(""),
});
export type DocumentQuery = z.infer<typeof DocumentQuery>;

export const DocumentPage = z.object({ documents: z.array(DocumentInfo), next_cursor: NextCursor });
export type DocumentPage = z.infer<typeof DocumentPage>;

export const SearchQuery = z.strictObject({
  q: z.string(),
  limit: PageQuery.shape.limit.unwrap().max(MAX_RESULTS).default(10),
});

export const SearchResult = z.object({
  /** The document's path. */
  document: z.string(),
  title: z.string(),
  /** The headings above the passage, with ` > ` between them. */
  heading: z.string(),
  /** Its place in the document, from 0. */
  passage: z.number(),
  text: z.string(),
  url: z.string(),
  /** From 0 to 1: how much of the query it matches, and how well. */
  score: z.number(),
});
export type SearchResult = z.infer<typeof SearchResult>;

export const SearchResults = z.object({ results: z.array(SearchResult) });
export type SearchResults = z.infer<typeof SearchResults>;

export const TextQuery = z.strictObject({ passage: z.coerce.number().int().min(0).default(0) });

/** A stretch of a document's text. Its passages, joined, are the text without a gap. */
export const TextPage = z.object({
  document: DocumentInfo,
  passages: z.array(z.object({ passage: z.number(), text: z.string() })),
  next_passage: z.number().nullable(),
});
export type TextPage = z.infer<typeof TextPage>;
