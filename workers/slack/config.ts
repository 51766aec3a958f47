// What admins have set for the bot and for each channel, in D1.

import { type Column, eq, gt, type SQL, sql } from "drizzle-orm";
import { type Acting, audited, changeOf } from "../../lib/db/audit.ts";
import { ReadCache } from "../../lib/db/cache.ts";
import { askD1, database, paginate } from "../../lib/db/database.ts";
import { requireFitsRow } from "../../lib/db/row-size.ts";
import type { Write } from "../../lib/db/writes.ts";
import type { Env } from "../../lib/runtime/env.ts";
import type { PageQuery } from "../../schema/common.ts";
import { SlackAccess, type SlackChannelPage, SlackChannelSettings } from "../../schema/slack.ts";
import { slackAccess, slackChannels } from "../../schema/tables/d1/slack.ts";

const ACCESS = "access";
const accessCache = new ReadCache<SlackAccess>();
const channelCache = new ReadCache<SlackChannelSettings>();

export async function storedAccess(env: Env): Promise<SlackAccess> {
  const row = await database(env).select().from(slackAccess).get();
  return SlackAccess.parse(row?.access ?? {});
}

export function readAccess(env: Env): Promise<SlackAccess> {
  return accessCache.get(ACCESS, () => storedAccess(env));
}

export function expireAccess(): void {
  accessCache.expire(ACCESS);
}

/** For an admin, who is about to edit what they see: not the copy of up to 30 seconds ago. */
export function readAccessAnew(env: Env): Promise<SlackAccess> {
  expireAccess();
  return readAccess(env);
}

/** Sets only these fields, in one statement, so that a change to another at that moment holds. */
function withChanges(column: Column, changes: object): SQL {
  return Object.entries(changes).reduce(
    (json, [name, value]) => sql`json_set(${json}, ${`$.${name}`}, json(${JSON.stringify(value)}))`,
    sql`${column}`,
  );
}

export function accessUpsert(
  env: Env,
  changes: Partial<SlackAccess>,
): Write<{ access: SlackAccess }[]> {
  const set = { access: withChanges(slackAccess.access, changes) };
  return database(env)
    .insert(slackAccess)
    .values({ id: 1, access: SlackAccess.parse(changes) })
    .onConflictDoUpdate({ target: slackAccess.id, set })
    .returning();
}

export async function changeAccess(
  by: Acting,
  changes: Partial<SlackAccess>,
): Promise<SlackAccess> {
  const before = await readAccessAnew(by.env);
  const deed = changeOf("slack_access", "access", { before, after: { ...before, ...changes } });
  const [row] = await audited(by, deed, accessUpsert(by.env, changes)).finally(expireAccess);
  return SlackAccess.parse(row?.access);
}

async function storedChannel(env: Env, id: string): Promise<SlackChannelSettings | undefined> {
  const row = await database(env)
    .select()
    .from(slackChannels)
    .where(eq(slackChannels.id, id))
    .get();
  return row && SlackChannelSettings.parse(row.settings);
}

/** The defaults, where the channel has no settings of its own. */
export function readChannel(env: Env, id: string): Promise<SlackChannelSettings> {
  return channelCache.get(
    id,
    async () => (await storedChannel(env, id)) ?? SlackChannelSettings.parse({}),
  );
}

export function readChannelAnew(env: Env, id: string): Promise<SlackChannelSettings> {
  channelCache.expire(id);
  return readChannel(env, id);
}

export function checkChannelSize(settings: SlackChannelSettings): void {
  requireFitsRow("The channel's settings", settings);
}

export function forgetChannel(id: string): void {
  channelCache.forget(id);
}

export function channelUpsert(
  env: Env,
  id: string,
  changes: Partial<SlackChannelSettings>,
): Write<{ settings: SlackChannelSettings }[]> {
  const set = { settings: withChanges(slackChannels.settings, changes) };
  return database(env)
    .insert(slackChannels)
    .values({ id, settings: SlackChannelSettings.parse(changes) })
    .onConflictDoUpdate({ target: slackChannels.id, set })
    .returning();
}

export function channelRemoval(env: Env, id: string): Write<unknown[]> {
  return database(env)
    .delete(slackChannels)
    .where(eq(slackChannels.id, id))
    .returning({ id: slackChannels.id });
}

/** False if the channel has settings already. */
export async function addChannel(
  by: Acting,
  id: string,
  settings: SlackChannelSettings,
): Promise<boolean> {
  checkChannelSize(settings);
  const insert = database(by.env).insert(slackChannels).values({ id, settings });
  const deed = changeOf("slack_channel", id, { after: settings });
  const rows = await audited(by, deed, insert.onConflictDoNothing().returning());
  channelCache.expire(id);
  return rows.length > 0;
}

export async function changeChannel(
  by: Acting,
  id: string,
  changes: Partial<SlackChannelSettings>,
): Promise<SlackChannelSettings> {
  const before = await askD1(storedChannel(by.env, id));
  const after = { ...(before ?? SlackChannelSettings.parse({})), ...changes };
  checkChannelSize(after);
  const deed = changeOf("slack_channel", id, { before, after });
  const [row] = await audited(by, deed, channelUpsert(by.env, id, changes));
  channelCache.expire(id);
  return SlackChannelSettings.parse(row?.settings);
}

/** False if the channel had no settings. */
export async function deleteChannel(by: Acting, id: string): Promise<boolean> {
  const deed = changeOf("slack_channel", id, { before: {} });
  const rows = await audited(by, deed, channelRemoval(by.env, id));
  forgetChannel(id);
  return rows.length > 0;
}

export async function listChannels(
  env: Env,
  { limit, cursor }: PageQuery,
): Promise<SlackChannelPage> {
  const query = database(env)
    .select()
    .from(slackChannels)
    .where(gt(slackChannels.id, cursor ?? ""))
    .orderBy(slackChannels.id)
    .limit(limit + 1);
  const { page, next_cursor } = paginate(await askD1(query), limit, ({ id }) => id);
  return { channels: page.map(({ id, settings }) => ({ id, ...settings })), next_cursor };
}
