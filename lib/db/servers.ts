import { and, type Column, eq, getTableColumns, gt, type SQL, sql } from "drizzle-orm";
import { byteLength } from "../../schema/common.ts";
import { formatBytes, MAX_CATALOG_BYTES } from "../../schema/limits.ts";
import type { Listing, ServerOptions, Target } from "../../schema/servers.ts";
import { servers } from "../../schema/tables/d1/servers.ts";
import type { ToolDefinition } from "../../schema/tools.ts";
import { failedListing } from "../mcp/health.ts";
import type { Env } from "../runtime/env.ts";
import { type Acting, audited, changeOf } from "./audit.ts";
import { ReadCache } from "./cache.ts";
import { askD1, database } from "./database.ts";
import { isAmong } from "./sql.ts";
import type { RowChange, Write } from "./writes.ts";

/** An admin server as it is configured. */
export type ServerConfig = Omit<
  typeof servers.$inferSelect,
  "health" | "protocol" | "tools_hash" | "tools"
>;

export interface AdminServer extends ServerConfig {
  /** Null until its Upstream object has published one. */
  listing: Listing | null;
}

const CATALOG = "servers";
const cache = new ReadCache<AdminServer[]>();

type ListingRow = Omit<typeof servers.$inferSelect, keyof ServerConfig>;

/** Gathers a row's listing columns into one field. */
export function withListing<Row extends ListingRow>(
  row: Row,
  known?: ToolDefinition[],
): Omit<Row, keyof ListingRow> & { listing: Listing | null } {
  const { health, protocol, tools_hash: hash, tools, ...rest } = row;
  return {
    ...rest,
    listing: health && {
      health,
      protocol,
      hash,
      tools: known ?? (JSON.parse(tools) as ToolDefinition[]),
    },
  };
}

export function listingRow({ health, protocol, hash, tools }: Listing): ListingRow {
  return { health, protocol, tools_hash: hash, tools: JSON.stringify(tools) };
}

export function toolsByHash(rows: { listing: Listing | null }[]): Map<string, ToolDefinition[]> {
  return new Map(rows.flatMap(({ listing }) => (listing ? [[listing.hash, listing.tools]] : [])));
}

/** Selects a row's tools, unless the isolate already holds them. D1 then need not send them again. */
export function toolsUnlessKnown(
  table: Record<"tools" | "tools_hash", Column>,
  known: Map<string, ToolDefinition[]>,
): SQL<string> {
  return sql`iif(${isAmong(table.tools_hash, [...known.keys()])}, '', ${table.tools})`;
}

/** Reads every server and listing in one query. */
async function readCatalog(env: Env, last: AdminServer[] = []): Promise<AdminServer[]> {
  const known = toolsByHash(last);
  const rows = await database(env)
    .select({ ...getTableColumns(servers), tools: toolsUnlessKnown(servers, known) })
    .from(servers)
    .orderBy(servers.slug);
  return rows.map((row) => withListing(row, known.get(row.tools_hash)));
}

/** All admin servers by slug, up to 30 seconds old, or older while D1 is down. */
export function serverCatalog(env: Env): Promise<AdminServer[]> {
  return cache.get(CATALOG, (last) => readCatalog(env, last));
}

/** The isolate's copy, unless it is due to be read again. Each read makes a new array. */
export function freshCatalog(): AdminServer[] | undefined {
  return cache.isFresh(CATALOG) ? cache.peek(CATALOG) : undefined;
}

/** The named servers or a page of them, as D1 has them now. */
export async function findServers(
  env: Env,
  which: { slugs: string[] } | { after: string; limit: number },
): Promise<AdminServer[]> {
  const [where, limit] =
    "slugs" in which
      ? [isAmong(servers.slug, which.slugs), which.slugs.length]
      : [gt(servers.slug, which.after), which.limit];
  const rows = await askD1(
    database(env).select().from(servers).where(where).orderBy(servers.slug).limit(limit),
  );
  return rows.map((row) => withListing(row));
}

/** Every server as D1 has it now, without its listing. */
export function readServerConfigs(env: Env): Promise<ServerConfig[]> {
  const { health, protocol, tools_hash, tools, ...columns } = getTableColumns(servers);
  return askD1(database(env).select(columns).from(servers).orderBy(servers.slug));
}

/** Every server's health as D1 has it now, without the weight of its tools. */
export function serverHealths(
  env: Env,
): Promise<Pick<typeof servers.$inferSelect, "slug" | "options" | "health">[]> {
  const { slug, options, health } = servers;
  return askD1(database(env).select({ slug, options, health }).from(servers).orderBy(slug));
}

export function isPersonal({ auth }: Pick<ServerOptions, "auth">): boolean {
  return auth?.scope === "user";
}

/** A personal server has an Upstream object for each actor. Any other has one for all. */
export function targetOf(
  {
    slug,
    upstream,
    sealed,
    options,
  }: Pick<ServerConfig, "slug" | "upstream" | "sealed" | "options">,
  actor = "",
): Target {
  const { transport, binding, cache, call_timeout_ms, identity_headers } = options;
  return {
    source: "admin",
    slug,
    upstream,
    sealed,
    transport,
    binding,
    cache,
    call_timeout_ms,
    identity_headers,
    auth: options.auth ?? undefined,
    ...(isPersonal(options) && { upstream: `${upstream}/${actor}`, holder: actor }),
  };
}

/** The `upstream` of the server that a target was made from. */
export function serverUpstreamOf({ upstream }: Target): string {
  return upstream.replace(/\/.*/s, "");
}

/** Null if the server was deleted or has moved to another Upstream. */
export async function currentOptions(env: Env, target: Target): Promise<ServerOptions | null> {
  const [row] = await askD1(
    database(env)
      .select({ options: servers.options })
      .from(servers)
      .where(and(eq(servers.slug, target.slug), eq(servers.upstream, serverUpstreamOf(target)))),
  );
  return row?.options ?? null;
}

/** Has a change apply at once in this isolate. */
export function expireServers(): void {
  cache.expire(CATALOG);
}

async function change<T>(query: PromiseLike<T[]>): Promise<T | null> {
  return (await askD1(query).finally(expireServers))[0] ?? null;
}

function serverRemoval(env: Env, slug: string): Write<unknown[]> {
  return database(env)
    .delete(servers)
    .where(eq(servers.slug, slug))
    .returning({ slug: servers.slug });
}

/** It gives no row if the slug is taken, or the server has changed. A new Upstream starts unlisted. */
export function serverWrite(
  env: Env,
  { before, after }: RowChange<ServerConfig>,
): Write<unknown[]> {
  const db = database(env);
  const written = { slug: servers.slug };
  if (!after) return serverRemoval(env, before.slug);
  if (!before) return db.insert(servers).values(after).onConflictDoNothing().returning(written);
  const unlisted = after.upstream !== before.upstream && {
    health: null,
    protocol: null,
    tools_hash: "",
    tools: "[]",
  };
  // Credentials that stay are not written back, since a key rotation may have sealed them again.
  const sealed = after.sealed === before.sealed ? undefined : after.sealed;
  return db
    .update(servers)
    .set({ ...after, ...unlisted, sealed })
    .where(and(eq(servers.slug, before.slug), eq(servers.updated_at, before.updated_at)))
    .returning(written);
}

/** What an admin can change. The sealed text differs only where a secret part of it does. */
function editable({ url, header_names, sealed, options }: ServerConfig): object {
  return { ...options, url, header_names, credentials: sealed };
}

/** Adds, replaces or deletes a server. False if the slug is taken, or `before` is no longer true. */
export async function changeServer(by: Acting, rows: RowChange<ServerConfig>): Promise<boolean> {
  const { before, after } = rows;
  const deed = changeOf("server", after ? after.slug : before.slug, {
    before: before && editable(before),
    after: after && editable(after),
  });
  return (await audited(by, deed, serverWrite(by.env, rows)).finally(expireServers)).length > 0;
}

export interface Published {
  /** Null if the server was deleted or has moved to another Upstream. */
  options: ServerOptions | null;
  /** The failure that stands in for a listing which the others leave no room for. */
  crowdedOut?: Listing;
}

/** Tools that are stored already need no room, which spares most refreshes the sum. */
function hasRoomFor({ tools, tools_hash }: ListingRow, slug: string): SQL {
  const used = sql`(select total(length(cast(other.tools as blob))) from ${servers} as other where other.slug <> ${slug})`;
  const room = MAX_CATALOG_BYTES - byteLength(tools);
  return sql`iif(${servers.tools_hash} = ${tools_hash}, 1, ${used} <= ${room})`;
}

export async function publishListing(
  env: Env,
  { slug, upstream }: Target,
  listing: Listing,
): Promise<Published> {
  const write = (row: ListingRow, when?: SQL): Promise<{ options: ServerOptions } | null> =>
    change(
      database(env)
        .update(servers)
        .set(row)
        .where(and(eq(servers.slug, slug), eq(servers.upstream, upstream), when))
        .returning({ options: servers.options }),
    );
  const row = listingRow(listing);
  const written = await write(row, listing.tools.length > 0 ? hasRoomFor(row, slug) : undefined);
  if (written) return written;

  const error = `Its tools would pass the limit of ${formatBytes(MAX_CATALOG_BYTES)} for all servers together. Disable another server`;
  const crowdedOut = failedListing({ ...listing.health, outcome: "error", tool_count: 0, error });
  const marked = await write(listingRow(crowdedOut));
  return marked ? { ...marked, crowdedOut } : { options: null };
}
