// What `dunlin restore` asks of a deployment. Each step is harmless when it is repeated.

import { eq, getTableName, isNull, sql } from "drizzle-orm";
import { fanOut } from "../../../lib/async/fan-out.ts";
import { pauseCache } from "../../../lib/chat/pauses.ts";
import { askBackfill, wakeEraser } from "../../../lib/chat/services.ts";
import {
  ArchiveReader,
  keyWithCheck,
  requireKnownVersion,
  requireSigned,
  wrongKey,
} from "../../../lib/crypto/archive.ts";
import { audited } from "../../../lib/db/audit.ts";
import { findRestore, requireOpenRestore } from "../../../lib/db/backups.ts";
import { refreshBudgets } from "../../../lib/db/budgets.ts";
import { collectionsChanged } from "../../../lib/db/collections.ts";
import { askD1, database } from "../../../lib/db/database.ts";
import { expirePeople } from "../../../lib/db/people.ts";
import { expirePrices } from "../../../lib/db/prices.ts";
import { expireServers, readServerConfigs } from "../../../lib/db/servers.ts";
import { forgetSkills } from "../../../lib/db/skills.ts";
import { bodyTooLarge, NoBody } from "../../../lib/http/input.ts";
import type { CallerContext } from "../../../lib/http/route.ts";
import { type RequestContext, route } from "../../../lib/http/route.ts";
import { withChunks } from "../../../lib/http/streams.ts";
import { requireLibrary } from "../../../lib/library/client.ts";
import type { Env } from "../../../lib/runtime/env.ts";
import { conflict, Refusal } from "../../../lib/runtime/refusal.ts";
import {
  AdvanceRestore,
  type ArchiveRow,
  lengthOf,
  Restore,
  StartRestore,
} from "../../../schema/backup.ts";
import type { Caller } from "../../../schema/keys.ts";
import type { Settings } from "../../../schema/settings.ts";
import { keys } from "../../../schema/tables/d1/keys.ts";
import { people } from "../../../schema/tables/d1/people.ts";
import { restores } from "../../../schema/tables/d1/restores.ts";
import { reviveMonitor } from "../alerts/store.ts";
import { reconcileSchedules } from "../schedules/reconcile.ts";
import { serversChanged } from "../servers/changed.ts";
import { summaryOf } from "./routes.ts";
import type { Section } from "./section.ts";
import { COPIED, REBUILT, SECTIONS } from "./sections.ts";

/** A page is held until its signature is checked. The largest has one document, with its text. */
const MAX_PAGE_LENGTH = 48 * 1024 * 1024;

function sectionNamed(env: Env, name: string): Section {
  const section = SECTIONS.find((each) => each.name === name);
  if (!section) {
    const message = `The backup has the section ${name.slice(0, 64)}, which this version of Dunlin does not know. Upgrade Dunlin.`;
    throw new Refusal(400, "unknown_format", message);
  }
  if (section.isInLibrary) requireLibrary(env);
  return section;
}

async function keyOf(settings: Settings, check: string): Promise<string> {
  const key = await keyWithCheck(settings, check);
  if (key === undefined) throw wrongKey("This backup");
  return key;
}

/** The key that the restore is made with does not count, and nor does history. */
async function requireEmpty(env: Env, { key_hash = "" }: Caller): Promise<void> {
  const copied = Array.from(COPIED).flatMap(([table, { isHistory }]) => (isHistory ? [] : table));
  const checks = [...copied, ...REBUILT].map((table) => {
    const counts = table === keys ? sql`token_hash <> ${key_hash}` : sql`true`;
    return sql`exists (select 1 from ${table} where ${counts}) as ${sql.identifier(getTableName(table))}`;
  });
  const [found = {}] = await askD1(
    database(env).all<object>(sql`select ${sql.join(checks, sql`, `)}`),
  );
  const used = Object.entries(found).flatMap(([name, isUsed]) => (isUsed ? name : []));
  if (used.length > 0)
    throw conflict(
      "not_empty",
      `The deployment is not empty: it has ${used.join(", ").replaceAll("_", " ")}. Restore into a new one.`,
    );
}

async function start(context: CallerContext, given: StartRestore): Promise<Restore> {
  const { env, settings, caller } = context;
  const { id } = given;
  requireKnownVersion(given.format_version);
  await requireSigned(
    await keyOf(settings, given.key_check),
    summaryOf(id, given.sha256),
    given.signature,
  );
  for (const name of given.sections) sectionNamed(env, name);

  const earlier = await findRestore(env);
  if (earlier?.id === id && earlier.finished_at === null) return earlier;
  if (earlier) {
    const how = earlier.finished_at ? "it was restored from" : "it is being restored from";
    const which = earlier.id === id ? "this backup already" : `the backup ${earlier.id}`;
    throw conflict(
      "not_empty",
      `The deployment is not empty: ${how} ${which}. Restore into a new one.`,
    );
  }
  await requireEmpty(env, caller);
  // With no chats it is done at once. Later it would wake them all.
  await askBackfill(env);
  const first = sql`select ${id}, 0, ${Date.now()}, null where not exists (select 1 from ${restores})`;
  await audited(
    context,
    { action: "restore.start", target: id },
    database(env).insert(restores).select(first),
  );
  return requireOpenRestore(env, id);
}

async function readPage(
  settings: Settings,
  chunks: AsyncIterable<Uint8Array>,
): Promise<{ name: string; rows: ArchiveRow[] }> {
  const file = await ArchiveReader.open(chunks, "dunlin-page");
  const key = await keyOf(settings, file.head.key_check);
  const rows: ArchiveRow[] = [];
  let length = 0;
  for await (const row of file.rows()) {
    length += lengthOf(row);
    if (length > MAX_PAGE_LENGTH) throw bodyTooLarge(MAX_PAGE_LENGTH);
    rows.push(row);
  }
  // A part's checksum goes on from one that it only claims, and so does not cover its head.
  await requireSigned(key, file.sha256, file.head.follows ? null : file.signature);
  return { name: file.head.id, rows };
}

/** Starts what a write through the API would have started, and has this isolate read D1 again. */
async function takeUp(context: RequestContext): Promise<void> {
  const { env } = context;
  expirePeople();
  expirePrices();
  expireServers();
  forgetSkills();
  await Promise.all([collectionsChanged(env), refreshBudgets(env), pauseCache.renew(env)]);
  serversChanged(
    context,
    (await readServerConfigs(env)).map((after) => ({ after })),
  );
  await Promise.all([reconcileSchedules(env), reviveMonitor(env)]);
  const isBeingErased = sql`${people.erasure} ->> 'status' = 'running'`;
  await fanOut(
    await askD1(database(env).select({ id: people.id }).from(people).where(isBeingErased)),
    ({ id }) => wakeEraser(env, id),
  );
}

export const restoreRoutes = [
  route({
    method: "POST",
    path: "/api/restores",
    access: "admin",
    summary: "Start to fill an empty deployment from a backup, or learn how far that has got",
    body: StartRestore,
    response: Restore,
    status: 201,
    handle: (context) => start(context, context.body),
  }),

  route({
    method: "POST",
    path: "/api/restores/:id/pages",
    access: "admin",
    summary: "Store one of the backup's pages, which is the body",
    status: 204,
    handle: (context) =>
      withChunks(context.request, async (chunks) => {
        await requireOpenRestore(context.env, context.params.id);
        const { name, rows } = await readPage(context.settings, chunks);
        await sectionNamed(context.env, name).write?.(context, rows);
      }),
  }),

  route({
    method: "PATCH",
    path: "/api/restores/:id",
    access: "admin",
    summary: "Note how many of the backup's pages are stored",
    body: AdvanceRestore,
    status: 204,
    async handle({ env, params: { id }, body }) {
      await requireOpenRestore(env, id);
      await askD1(database(env).update(restores).set(body).where(eq(restores.id, id)));
    },
  }),

  route({
    method: "POST",
    path: "/api/restores/:id/finish",
    access: "admin",
    summary: "End a restore, and start the deployment's schedules and alerts",
    body: NoBody,
    status: 204,
    async handle(context) {
      const { env, params } = context;
      const restore = await findRestore(env);
      if (restore?.id === params.id && restore.finished_at !== null) return;
      await requireOpenRestore(env, params.id);
      await takeUp(context);
      const end = database(env)
        .update(restores)
        .set({ finished_at: Date.now() })
        .where(isNull(restores.finished_at));
      await audited(context, { action: "restore.finish", target: params.id }, end);
    },
  }),
];
