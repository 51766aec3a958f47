import { and, between, desc, eq, gt, gte, lt, sql } from "drizzle-orm";
import { placeholders } from "../../../lib/db/sql.ts";
import { byteLength, type JsonObject } from "../../../schema/common.ts";
import type { Upload } from "../../../schema/files.ts";
import {
  type Attachment,
  type FilePart,
  filesOf,
  type Message,
  type StoredMessage,
} from "../../../schema/messages.ts";
import { messages } from "../../../schema/tables/chat.ts";
import { type Database, statement } from "./database.ts";
import { type Documents, sortable } from "./documents.ts";
import { excerpt } from "./excerpt.ts";
import { StoredFile } from "./stored-file.ts";

/** Keeps one page well inside what RPC carries and an isolate holds. */
const MAX_PAGE_BYTES = 8_000_000;
/** A turn in progress is in memory from its start. Its results before the last 8 MB are kept short. */
const WHOLE_TAIL_BYTES = 8_000_000;
const SHORT_RESULT_BYTES = 1024;
const SCAN_ROWS = 500;
const PREFIX = "message/";
/** A message's id, and the file's place among that message's. */
const FILE_ID = /^(\d{1,12})-(\d{1,4})$/;

/** A file that is stored already, and waits for its message. */
export interface HeldFile {
  place: string;
  part: Omit<FilePart, "id">;
}

export type NewFile = Attachment | Upload | HeldFile;

interface Sized {
  message: StoredMessage;
  size: number;
}

export interface Page {
  messages: StoredMessage[];
  more: boolean;
}

/** Names something that is kept beside a message, and dropped with it. */
function beside(messageId: number, what: string): string {
  return `${PREFIX}${sortable(messageId)}/${what}`;
}

function idIn(name: string): number {
  return Number.parseInt(name.slice(PREFIX.length), 10);
}

function shortened(message: StoredMessage): StoredMessage {
  const [part, ...files] = message.parts;
  if (part?.type !== "tool_result" || part.text.length <= SHORT_RESULT_BYTES) return message;
  const start = { callId: part.call_id, text: part.text, offset: 0, maxBytes: SHORT_RESULT_BYTES };
  return { ...message, parts: [{ ...part, text: excerpt(start) }, ...files] };
}

/** A message as clients see it. */
export function publicMessage(message: StoredMessage): Message {
  return { ...message, parts: message.parts.map(({ replay: _, ...part }) => part) };
}

const given = placeholders("id", "role", "size", "body", "last", "limit");
const SIZE = { id: messages.id, size: messages.size };

const insertMessage = statement((db) => db.insert(messages).values(given));
const readBetween = statement((db) =>
  db
    .select()
    .from(messages)
    .where(between(messages.id, given.id, given.last))
    .orderBy(messages.id),
);
const sizesBefore = statement((db) =>
  db
    .select(SIZE)
    .from(messages)
    .where(lt(messages.id, given.id))
    .orderBy(desc(messages.id))
    .limit(given.limit),
);
const sizesAfter = statement((db) =>
  db
    .select(SIZE)
    .from(messages)
    .where(gt(messages.id, given.id))
    .orderBy(messages.id)
    .limit(given.limit),
);

/** A chat's messages. The newest are kept in memory, so a warm turn reads nothing. */
export class Transcript {
  #tail: Sized[] = [];
  #tailIsWhole = false;
  #authors: Set<string> | null = null;

  constructor(
    private readonly db: Database,
    private readonly documents: Documents,
  ) {}

  append(message: StoredMessage): void {
    const json = JSON.stringify(message);
    const size = byteLength(json);
    const body = this.documents.spill(beside(message.id, "body"), json);
    insertMessage(this.db, { id: message.id, role: message.role, size, body });
    // A reply's text is a rope of its tokens, which takes more memory and slows every later request.
    this.#tail.push({ message: JSON.parse(json) as StoredMessage, size });
    if (message.role === "user") this.#authors?.add(message.actor ?? "");
  }

  /** Everyone who has written one of the user messages. */
  authors(): ReadonlySet<string> {
    this.#authors ??= new Set(
      this.db
        .select({ id: messages.id, actor: sql<string | null>`${messages.body} ->> 'actor'` })
        .from(messages)
        .where(eq(messages.role, "user"))
        .all()
        .map(({ id, actor }) => actor ?? this.get(id)?.actor ?? ""),
    );
    return this.#authors;
  }

  get(id: number): StoredMessage | undefined {
    return (this.#tail.findLast(({ message }) => message.id === id) ?? this.#load(id, id)[0])
      ?.message;
  }

  /** A run's messages, one at a time. */
  *ofRun(runId: string, role?: Message["role"]): Generator<StoredMessage, undefined> {
    // A message that is too large for its row has no body there.
    const mayBeOf = sql`coalesce(${messages.body} ->> 'run_id', ${runId}) = ${runId}`;
    for (const { id } of this.db
      .select({ id: messages.id })
      .from(messages)
      .where(and(mayBeOf, role && eq(messages.role, role)))
      .orderBy(messages.id)
      .all()) {
      const message = this.get(id);
      if (message?.run_id === runId) yield message;
    }
  }

  /** The id of the newest message before `id`, or 0. */
  idBefore(id: number, role?: Message["role"]): number {
    const earlier = and(lt(messages.id, id), role && eq(messages.role, role));
    return (
      this.db
        .select({ id: messages.id })
        .from(messages)
        .where(earlier)
        .orderBy(desc(messages.id))
        .limit(1)
        .get()?.id ?? 0
    );
  }

  /** Up to `limit` messages next to an id, oldest first. */
  page(limit: number, from: { before: number } | { after: number }): Page {
    const rows = this.#sizes(from, limit + 1);
    let bytes = 0;
    const fitting = rows.slice(0, limit).filter(({ size }, index) => {
      bytes += size;
      return index === 0 || bytes <= MAX_PAGE_BYTES;
    });
    const ids = fitting.map(({ id }) => id);
    const loaded = ids.length > 0 ? this.#load(Math.min(...ids), Math.max(...ids)) : [];
    return { messages: loaded.map(({ message }) => message), more: fitting.length < rows.length };
  }

  /**
   * The newest messages after the id `after`: back to the last user message, and further while
   * `maxBytes` lasts.
   */
  recent(maxBytes: number, after = 0): Page {
    let start = this.#startOfRecent(maxBytes, after);
    while (start === null && !this.#tailIsWhole) {
      this.#extendTail(maxBytes, after);
      this.#shortenOldResults();
      start = this.#startOfRecent(maxBytes, after);
    }
    if (start) {
      this.#tail = this.#tail.slice(start);
      this.#tailIsWhole = false;
    }
    this.#shortenOldResults();
    const kept = this.#tail.map(({ message }) => message);
    if (start === null) return { messages: kept, more: false };
    // The first of the tail is the one that was left out; it stays to mark where to stop.
    return { messages: kept.slice(1), more: (kept[0]?.id ?? 0) > after };
  }

  /** The messages after an id that `recent` has brought into memory. */
  since(after: number): StoredMessage[] {
    const start = this.#tail.findLastIndex(({ message }) => message.id <= after) + 1;
    return this.#tail.slice(start).map(({ message }) => message);
  }

  /** Drops the message `id` and all after it. */
  dropFrom(id: number): void {
    this.db.delete(messages).where(gte(messages.id, id)).run();
    this.documents.deleteRange(PREFIX, sortable(id));
    this.#tail = this.#tail.filter(({ message }) => message.id < id);
    this.#authors = null;
  }

  /** Stores files for a message that is about to be appended, and returns their parts. */
  attach(messageId: number, files: readonly NewFile[]): FilePart[] {
    return files.map((given, index) => {
      const id = `${messageId}-${index}`;
      const file = new StoredFile(this.documents, beside(messageId, `file/${index}`));
      if (!("place" in given)) return { ...file.write(given), id };
      new StoredFile(this.documents, given.place).moveTo(file);
      return { ...given.part, id };
    });
  }

  /** Stores a file whose message has no id yet, under a name that no message has. */
  hold(place: string, file: Attachment | Upload): HeldFile {
    return { place, part: new StoredFile(this.documents, place).write(file) };
  }

  /** Takes a file from its message, so that it outlasts the message and can join another. */
  detach({ id, ...part }: FilePart): HeldFile {
    const held = new StoredFile(this.documents, `detached/${id}`);
    this.file(id)?.moveTo(held);
    return { place: held.place, part };
  }

  /** Undefined for what is not even a file's id. */
  file(fileId: string): StoredFile | undefined {
    const [, messageId, index] = FILE_ID.exec(fileId) ?? [];
    if (index === undefined) return undefined;
    return new StoredFile(this.documents, beside(Number(messageId), `file/${index}`));
  }

  attachment(fileId: string): Attachment | undefined {
    return this.file(fileId)?.attachment();
  }

  filePart(fileId: string): FilePart | undefined {
    if (!FILE_ID.test(fileId)) return undefined;
    return filesOf(this.get(Number.parseInt(fileId, 10))?.parts).find(({ id }) => id === fileId);
  }

  /** Every file of the chat, newest message first. Only the messages that have one are read. */
  *fileParts(): Generator<FilePart> {
    for (const name of this.documents.names(PREFIX).toReversed())
      if (name.endsWith("/file/0")) yield* filesOf(this.get(idIn(name))?.parts);
  }

  /** Keeps the whole of a result that its message holds only the start of. */
  keepFullText(messageId: number, text: string): void {
    this.documents.put(beside(messageId, "full"), text);
  }

  fullText(messageId: number): string | undefined {
    return this.documents.get(beside(messageId, "full"));
  }

  /** It reads storage, because the copy in memory may have been shortened. */
  wholeResult(messageId: number): string | undefined {
    const part = this.#load(messageId, messageId)[0]?.message.parts[0];
    return part?.type === "tool_result" ? (this.fullText(messageId) ?? part.text) : undefined;
  }

  /** Keeps a summary of the transcript up to and including that message. `lastId` is the chat's, and dates it. */
  keepSummary(messageId: number, text: string, lastId: number): void {
    this.documents.put(beside(messageId, "summarised_at"), lastId);
    this.documents.put(beside(messageId, "summary"), text);
  }

  summary(messageId: number): string | undefined {
    return this.documents.get(beside(messageId, "summary"));
  }

  /** The id of the newest summary that ends before a message, and was there when the id `at` was given. */
  summaryInForce({ before, at }: { before: number; at: number }): number | undefined {
    const ids = this.documents
      .names(PREFIX)
      .filter((name) => name.endsWith("/summary"))
      .map(idIn);
    // 0.1.0 did not date its summaries.
    return ids.findLast(
      (id) => id < before && (this.documents.get<number>(beside(id, "summarised_at")) ?? 0) < at,
    );
  }

  /** The names of all that is kept beside these messages, but for the messages themselves. */
  documentsBeside(first: number, last: number): string[] {
    return this.documents
      .names(PREFIX)
      .filter((name) => idIn(name) >= first && idIn(name) <= last && !name.endsWith("/body"));
  }

  /** Keeps the schema that the reply to that message must fit. */
  keepOutputSchema(messageId: number, schema: JsonObject): void {
    this.documents.put(beside(messageId, "output_schema"), schema);
  }

  outputSchema(messageId: number): JsonObject | undefined {
    return this.documents.get(beside(messageId, "output_schema"));
  }

  /** The index of the newest message of the tail that does not fit, or null if all do. */
  #startOfRecent(maxBytes: number, after: number): number | null {
    let bytes = 0;
    let sawUser = false;
    const index = this.#tail.findLastIndex(({ message, size }) => {
      bytes += size;
      if (message.id <= after || (sawUser && bytes > maxBytes)) return true;
      sawUser ||= message.role === "user";
      return false;
    });
    return index < 0 ? null : index;
  }

  #shortenOldResults(): void {
    let bytes = 0;
    const last = this.#tail.findLastIndex(({ size }) => (bytes += size) > WHOLE_TAIL_BYTES);
    for (const entry of this.#tail.slice(0, last + 1)) entry.message = shortened(entry.message);
  }

  #extendTail(maxBytes: number, after: number): void {
    const rows = this.#sizes(
      { before: this.#tail[0]?.message.id ?? Number.MAX_SAFE_INTEGER },
      SCAN_ROWS,
    );
    let bytes = this.#tail.reduce((sum, { size }) => sum + size, 0);
    const oldest =
      rows.find(({ id, size }) => id <= after || (bytes += size) > maxBytes) ?? rows.at(-1);
    if (oldest && rows[0]) this.#tail = [...this.#load(oldest.id, rows[0].id), ...this.#tail];
    this.#tailIsWhole = oldest === rows.at(-1) && rows.length < SCAN_ROWS;
  }

  /** Nearest first. */
  #sizes(
    from: { before: number } | { after: number },
    limit: number,
  ): { id: number; size: number }[] {
    return "before" in from
      ? sizesBefore(this.db, { id: from.before, limit })
      : sizesAfter(this.db, { id: from.after, limit });
  }

  #load(first: number, last: number): Sized[] {
    return readBetween(this.db, { id: first, last }).map(({ id, size, body }) => ({
      size,
      message: this.documents.recall(beside(id, "body"), body),
    }));
  }
}
