// One chat out of a deployment, and into one. Both pass through the Worker a batch at a time.

import { sql } from "drizzle-orm";
import { acrossReset } from "../../../lib/async/resets.ts";
import { type ChatAddress, chatObject } from "../../../lib/chat/client.ts";
import { IDEMPOTENCY_HEADER, idempotencyKey } from "../../../lib/chat/submissions.ts";
import {
  ArchiveReader,
  damaged,
  keyWithCheck,
  requireSigned,
  writeArchive,
  wrongKey,
} from "../../../lib/crypto/archive.ts";
import { isChatId } from "../../../lib/crypto/ids.ts";
import { seal, unseal } from "../../../lib/crypto/seal.ts";
import { announce } from "../../../lib/db/audit.ts";
import { requireOpenBackup, requireOpenRestore } from "../../../lib/db/backups.ts";
import { download } from "../../../lib/http/download.ts";
import type { CallerContext } from "../../../lib/http/route.ts";
import { type RequestContext, route } from "../../../lib/http/route.ts";
import { streamOf, withChunks } from "../../../lib/http/streams.ts";
import { mayInspectAssistants } from "../../../lib/identity/assistants.ts";
import type { ExportPage, ExportPlace, ImportBatch } from "../../../lib/runtime/backup-api.ts";
import { fromAnswer } from "../../../lib/runtime/refusal.ts";
import {
  type ArchiveRow,
  BATCH_LENGTH,
  ExportQuery,
  ImportedChat,
  ImportQuery,
  lengthOf,
} from "../../../schema/backup.ts";
import type { StoredMessage } from "../../../schema/messages.ts";
import { IS_OPEN, runs } from "../../../schema/tables/d1/runs.ts";
import { tableSection } from "../backup/table.ts";
import { addressOf } from "./address.ts";

const SEALED = "sealed";
const RUNS = "runs";
const MAX_RUNS = 200;

/** A key of its own, so that no sealed row can pass for another kind of sealed value. */
function rowKey(key: string): { ENCRYPTION_KEY: string } {
  return { ENCRYPTION_KEY: `rows of ${key}` };
}

/** The documents that the API serves whole: a message's files, and a result that was cut. */
const SERVED = /^message\/\d+\/(file\/|full$)/;

/**
 * A row as the API would show it, if at all. The rest holds what a member may not read, such as an
 * assistant's prompt, a provider's hidden reasoning and others' key hashes.
 */
function readable(given: ArchiveRow): ArchiveRow | undefined {
  const { table, row } = given;
  if (table === "documents") return SERVED.test(row.name as string) ? given : undefined;
  if (table !== "messages") return undefined;
  if (typeof row.body !== "string") return given;
  const message = JSON.parse(row.body) as StoredMessage;
  if (!message.parts.some(({ replay }) => replay)) return given;
  const parts = message.parts.map(({ replay: _, ...part }) => part);
  return { table, row: { ...row, body: JSON.stringify({ ...message, parts }), is_copy: true } };
}

function readPage(address: ChatAddress, from: ExportPlace | null): Promise<ExportPage> {
  return fromAnswer(acrossReset(() => chatObject(address).exportRows(address.caller, from)));
}

async function* rowsFrom(address: ChatAddress, page: ExportPage): AsyncGenerator<ArchiveRow> {
  for (;;) {
    yield* page.rows.splice(0);
    if (!page.next) return;
    page = await readPage(address, page.next);
  }
}

/** They are one row, and the last, so that they arrive with the signature. A backup has all runs. */
async function newestRuns(context: RequestContext, chatId: string): Promise<ArchiveRow> {
  const where = sql`id in (select id from ${runs} where chat_id = ${chatId} and not (${IS_OPEN})
    order by id desc limit ${MAX_RUNS})`;
  const { rows } = await tableSection(runs, { where }).read(context, undefined);
  return { table: RUNS, row: { rows } };
}

async function* shownTo(
  { caller, settings }: CallerContext,
  ...lists: (AsyncIterable<ArchiveRow> | ArchiveRow[])[]
): AsyncGenerator<ArchiveRow> {
  for (const list of lists)
    for await (const row of list) {
      const shown = mayInspectAssistants(caller) ? row : readable(row);
      if (shown) yield shown;
      if (shown !== row)
        yield { table: SEALED, row: { data: await seal(rowKey(settings.ENCRYPTION_KEY), row) } };
    }
}

async function opened(row: ArchiveRow, key: string | undefined): Promise<ArchiveRow> {
  if (row.table !== SEALED) return row;
  if (key === undefined) throw wrongKey("This export of a member's");
  const inner = await unseal<ArchiveRow>(rowKey(key), String(row.row.data));
  if (!inner) throw damaged("has a sealed row that is damaged");
  return inner;
}

/** Null after a part that another is to follow. Without `key`, the signature is not checked. */
async function storeChat(
  address: RequestContext & ChatAddress,
  file: ArchiveReader,
  { key, receipt, isAudited }: { key?: string; receipt?: string; isAudited: boolean },
): Promise<ImportedChat | null> {
  let follows = file.head.follows ?? null;
  let rows: ArchiveRow[] = [];
  let length = 0;
  let ownRuns: ArchiveRow[] = [];
  async function send(finish?: ImportBatch["finish"]): Promise<ImportedChat | null> {
    const batch = { rows, follows, sha256: file.sha256, receipt, finish };
    const answer = await fromAnswer(chatObject(address).importRows(address.caller, batch));
    [follows, rows, length] = [batch.sha256, [], 0];
    return answer;
  }

  try {
    for await (const row of file.rows()) {
      if (row.row.is_copy) continue;
      const plain = await opened(row, key);
      if (plain.table === RUNS) {
        ownRuns = plain.row.rows as ArchiveRow[];
        continue;
      }
      rows.push(plain);
      length += lengthOf(row);
      const earlier = length >= BATCH_LENGTH && (await send());
      if (earlier) return earlier;
    }
    if (file.signature === null) return await send();
    if (key !== undefined) await requireSigned(key, file.sha256, file.signature);
    await tableSection(runs).write(address, ownRuns);
    return await send({ isAudited });
  } catch (error) {
    if (follows !== null)
      await chatObject(address)
        .abandonImport(follows)
        .catch(() => {});
    throw error;
  }
}

export const transferRoutes = [
  route({
    method: "GET",
    path: "/api/chats/:id/export",
    access: "member",
    summary: "Download a whole chat as one JSON file, which an admin can import",
    query: ExportQuery,
    async handle(context) {
      const { settings, query } = context;
      const address = addressOf(context);
      const id = address.chatId;
      const first = await readPage(address, null);
      if (query.backup) await requireOpenBackup(context, query.backup);
      else await announce(context, { action: "chat.export", target: id });
      const last = query.backup ? [] : [await newestRuns(context, id)];
      const rows = shownTo(context, rowsFrom(address, first), last);
      const text = writeArchive(settings, { format: "dunlin-chat", id }, rows);
      const response = download(streamOf(text), "application/json", `chat-${id}.json`);
      response.headers.set("cache-control", "no-store");
      return response;
    },
  }),

  route({
    method: "POST",
    path: "/api/chats/import",
    // The file says who owns the chat, and with whose rights its schedules and grants work.
    access: "admin",
    summary: "Make a chat of an export, which is the body. It keeps its id, and repeats nothing",
    headers: IDEMPOTENCY_HEADER,
    query: ImportQuery,
    response: ImportedChat,
    status: 201,
    handle: (context) =>
      withChunks(context.request, async (chunks) => {
        const { env, settings, request, query } = context;
        const receipt = idempotencyKey(request);
        if (query.restore) await requireOpenRestore(env, query.restore);
        const file = await ArchiveReader.open(chunks, "dunlin-chat");
        const { id: chatId, key_check } = file.head;
        if (!isChatId(chatId)) throw damaged("names no chat");
        const key = await keyWithCheck(settings, key_check);
        if (key === undefined && !query.other_key)
          throw wrongKey(
            "This export",
            ", or if you trust the file, import it with other_key=true",
          );
        const terms = { key, receipt, isAudited: !query.restore };
        const chat = await storeChat({ ...context, chatId }, file, terms);
        return chat ?? Response.json({ follows: file.sha256 }, { status: 202 });
      }),
  }),
];
