// Writes the audit trail. A change in D1 and its event are one batch, so a crash keeps both or
// neither. An event from elsewhere gets its id first, so that writing it twice is harmless.

import { type Placeholder, type Query, sql } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import type { JsonObject } from "../../schema/common.ts";
import type { Caller } from "../../schema/keys.ts";
import { auditEvents, type StoredEvent } from "../../schema/tables/d1/audit.ts";
import { randomHex } from "../crypto/hash.ts";
import { runIdFloor } from "../crypto/ids.ts";
import type { Env } from "../runtime/env.ts";
import { canonicalJson } from "../text/text.ts";
import { askD1, database, statement } from "./database.ts";
import { withRoom } from "./room.ts";
import type { Write } from "./writes.ts";

/** Keeps a statement's one parameter far below D1's limit on a string. */
const EVENTS_PER_STATEMENT = 1000;
const MAX_SERIAL = 36 ** 4;

/** Whoever makes a change. A route's context is one. */
export interface Acting {
  env: Env;
  caller: Pick<Caller, "actor">;
}

/** An event without its author and its time. Its detail must hold no secret and no message text. */
export interface Deed {
  action: `${string}.${string}`;
  target: string;
  detail?: JsonObject;
}

/** Orders the events that one isolate makes in one millisecond. */
let serial = 0;

function freshKey(): string {
  serial = (serial + 1) % MAX_SERIAL;
  return serial.toString(36).padStart(4, "0") + randomHex(6);
}

/** Events with the same `at` and `key` are one event. */
export function auditEvent(
  actor: string,
  { action, target, detail = {} }: Deed,
  { at = Date.now(), key = freshKey() } = {},
): StoredEvent {
  return { id: runIdFloor(at) + key, at, actor, action, target, detail };
}

/** The names of the fields that differ. Their values may be secrets, or a prompt. */
export function changedFields(before: object, after: object): string[] {
  const [old, now] = [before, after] as [JsonObject, JsonObject];
  const names = Object.keys({ ...old, ...now });
  return names.filter((name) => canonicalJson(old[name]) !== canonicalJson(now[name])).sort();
}

/** The deed of making, changing or deleting one thing, by what it was and what it becomes. */
export function changeOf(
  kind: string,
  target: string,
  { before, after }: { before?: object | null; after?: object | null },
): Deed {
  if (!before || !after) return { action: `${kind}.${before ? "delete" : "create"}`, target };
  return { action: `${kind}.update`, target, detail: { fields: changedFields(before, after) } };
}

function insertion(
  db: DrizzleD1Database,
  events: string | Placeholder,
  when = sql`true`,
): Write & { toSQL(): Query } {
  const rows = sql`
    select value ->> 'id', value ->> 'at', value ->> 'actor', value ->> 'action',
      value ->> 'target', value -> 'detail'
    from json_each(${events}) where ${when}`;
  return db.insert(auditEvents).select(rows).onConflictDoNothing();
}

const insert = statement((db) => insertion(db, sql.placeholder("events")));

/** An event that is stored already stays as it is. */
export function insertEvents(env: Env, events: StoredEvent[]): D1PreparedStatement {
  return insert(env, { events: JSON.stringify(events) });
}

/** For a batch that makes many changes, and fails unless it makes them all. */
export function eventWrites({ env, caller }: Acting, deeds: Deed[]): Write[] {
  const events = deeds.map((deed) => auditEvent(caller.actor, deed));
  const writes: Write[] = [];
  for (let start = 0; start < events.length; start += EVENTS_PER_STATEMENT)
    writes.push(
      insertion(database(env), JSON.stringify(events.slice(start, start + EVENTS_PER_STATEMENT))),
    );
  return writes;
}

/**
 * Runs a write, and records the deed if that changed a row. `more` go in the same batch.
 *
 * @example
 * await audited(context, { action: "key.delete", target: id }, db.delete(keys).where(isKey));
 */
export async function audited<Result>(
  { env, caller }: Acting,
  deed: Deed,
  write: Write<Result>,
  ...more: Write[]
): Promise<Result> {
  const db = database(env);
  const events = JSON.stringify([auditEvent(caller.actor, deed)]);
  const event = insertion(db, events, sql`changes() > 0`);
  const [result] = await askD1(db.batch([write, event, ...more]));
  return result as Result;
}

/** For a chat's outbox, which tries again until this succeeds. */
export async function storeEvent(env: Env, event: StoredEvent): Promise<void> {
  await withRoom(env, () => insertEvents(env, [event]).run());
}

/**
 * For a deed that D1 has no part in. Call it first: if it fails, the deed is not done, and so a
 * crash can leave the record of an attempt but never a deed without a record.
 */
export function announce({ env, caller }: Acting, deed: Deed): Promise<void> {
  return askD1(storeEvent(env, auditEvent(caller.actor, deed)));
}
