import type {
  DocumentInfo,
  DocumentPage,
  DocumentQuery,
  SearchResult,
  TextPage,
} from "../../schema/knowledge.ts";
import type { Ask } from "./commands.ts";
import type { MemoryApi } from "./memory-api.ts";
import type { Answer } from "./refusal.ts";
import type { SkillApi } from "./skill-api.ts";

export interface DocumentUpload {
  collection: string;
  path: string;
  bytes: Uint8Array<ArrayBuffer>;
  content_type: string | null;
  /** Where the deployment was reached, for links while `PUBLIC_URL` is unset. */
  origin: string;
  /** Who sent it, for the audit trail. */
  actor: string;
}

/** What a link to a document is made from. */
export interface Whereabouts {
  url: string | null;
  origin: string;
}

export type Cited = { collection: string; document: string; passage: number } & Whereabouts;

export type Hit = Omit<SearchResult, "url"> & Whereabouts;

/** A document as it is stored. A backup has this, so that a restore need not read the file again. */
export interface WholeDocument {
  document: DocumentInfo;
  origin: string;
  bytes: Uint8Array<ArrayBuffer>;
  passages: { headings: string[]; text: string }[];
}

/** What an object that holds a collection of knowledge answers. */
export interface CollectionApi {
  putDocument(upload: DocumentUpload): Promise<Answer<DocumentInfo>>;
  getDocument(path: string): Promise<{ document: DocumentInfo; bytes: Uint8Array } | null>;
  /** Whole passages from `passage` on, as many as fit in `maxBytes`, and at least one. */
  readDocument(
    path: string,
    range: { passage: number; maxBytes: number },
  ): Promise<(TextPage & Pick<Whereabouts, "origin">) | null>;
  exportDocument(path: string): Promise<WholeDocument | null>;
  importDocument(whole: WholeDocument): Promise<void>;
  /** False if there was none. */
  deleteDocument(path: string): Promise<boolean>;
  listDocuments(query: DocumentQuery): Promise<DocumentPage>;
  countDocuments(): Promise<number>;
  searchDocuments(query: string, limit: number): Promise<Hit[]>;
  deleteCollection(name: string): Promise<Answer<void>>;
}

/** The start of an object's name says what it holds, and so which of these methods it is asked. */
export type LibraryApi = CollectionApi & { askMemories: Ask<MemoryApi>; askSkill: Ask<SkillApi> };
