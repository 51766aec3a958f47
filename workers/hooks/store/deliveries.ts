// A hook's log of deliveries in D1. Its waiting rows are also the count of the hook's backlog.

import {
  and,
  desc,
  eq,
  exists,
  gte,
  inArray,
  lt,
  min,
  ne,
  not,
  or,
  type SQL,
  sql,
} from "drizzle-orm";
import { askD1, database, paginate } from "../../../lib/db/database.ts";
import { isAmong } from "../../../lib/db/sql.ts";
import type { Env } from "../../../lib/runtime/env.ts";
import {
  type DeliveryOutcome,
  type DeliveryPage,
  type DeliveryQuery,
  MAX_LOGGED_DELIVERIES,
} from "../../../schema/hooks.ts";
import { hooks, hookDeliveries as log } from "../../../schema/tables/d1/hooks.ts";
import { isoTime } from "../../../schema/time.ts";

/** A delivery, before anything has become of it. */
export type LogEntry = Omit<typeof log.$inferSelect, "outcome" | "detail" | "updated_at">;

export interface Verdict {
  outcome: DeliveryOutcome;
  detail: string | null;
}

export const DUPLICATE: Verdict = {
  outcome: "duplicate",
  detail: "The same event was delivered before.",
};

/**
 * A chat confirms what it holds every few minutes. Silence for this long means that it was deleted
 * or never got the event, which must not take up the backlog for good.
 */
const ABANDONED_MS = 30 * 60_000;
const CONFIRM_MS = 60_000;
/** A statement takes 100 parameters, and a row has ten. */
const ROWS_PER_STATEMENT = 9;
/** Senders give up after a few seconds, and some never try again. */
const ADMIT_DEADLINE_MS = 2000;
const LOOK_BACK_DEADLINE_MS = 500;

function waitingFor(hookId: string | typeof hooks.id): SQL | undefined {
  return and(eq(log.hook_id, hookId), eq(log.outcome, "waiting"));
}

export function backlogOf(env: Env, hookId: string | typeof hooks.id): SQL<number> {
  const held = and(waitingFor(hookId), gte(log.updated_at, Date.now() - ABANDONED_MS));
  return sql`(${database(env).select({ count: sql`count(*)` }).from(log).where(held)})`.mapWith(
    Number,
  );
}

/** Runs the statements that keep a hook's log true and bounded. */
async function tidy(env: Env, hookId: string): Promise<void> {
  const db = database(env);
  const settled = and(eq(log.hook_id, hookId), ne(log.outcome, "waiting"));
  const oldestKept = db
    .select({ id: log.id })
    .from(log)
    .where(settled)
    .orderBy(desc(log.id))
    .limit(1)
    .offset(MAX_LOGGED_DELIVERIES - 1);
  await db.batch([
    db
      .update(log)
      .set({ outcome: "dropped", detail: "Its chat was deleted, or never got it." })
      .where(and(waitingFor(hookId), lt(log.updated_at, Date.now() - ABANDONED_MS))),
    db.delete(log).where(and(settled, lt(log.id, oldestKept))),
  ]);
}

export type Arrival = Pick<LogEntry, "id" | "key" | "received_at">;

/** A hook's newest delivery, whatever became of it. */
export function latestArrival(env: Env, hookId: string): Promise<Arrival | undefined> {
  const newest = database(env)
    .select({ id: log.id, key: log.key, received_at: log.received_at })
    .from(log)
    .where(eq(log.hook_id, hookId))
    .orderBy(desc(log.id))
    .limit(1);
  return askD1(newest.get(), LOOK_BACK_DEADLINE_MS);
}

export interface Admission {
  admitted: boolean;
  /** An earlier delivery of the same event, if the log still has it: one that started, if any did. */
  earlier?: Pick<LogEntry, "key" | "chat_id"> & Pick<Verdict, "outcome">;
}

/** Counts an event into the backlog if there is room, in one statement. A redelivery needs none. */
export async function admit(env: Env, entry: LogEntry, maxBacklog: number): Promise<Admission> {
  const db = database(env);
  const { hook_id, key, sender_id } = entry;
  const earlier = db
    .select({ key: log.key, chat_id: log.chat_id, outcome: log.outcome })
    .from(log)
    .where(
      and(
        eq(log.hook_id, hook_id),
        inArray(log.outcome, ["waiting", "started"]),
        or(eq(log.key, key), sender_id === null ? undefined : eq(log.sender_id, sender_id)),
      ),
    )
    .orderBy(log.outcome)
    .limit(1);
  const hasRoom = sql`${backlogOf(env, hook_id)} < ${maxBacklog} or ${exists(earlier)}`;
  const outcome = sql`iif(${hasRoom}, 'waiting', 'backlog_full')`;
  const insert = db
    .insert(log)
    .values({ ...entry, outcome, updated_at: Date.now() })
    // Should this land late, whatever was recorded meanwhile is the truth.
    .onConflictDoNothing()
    .returning({ outcome: log.outcome });
  const [[found], [row]] = await askD1(db.batch([earlier, insert]), ADMIT_DEADLINE_MS);
  return { admitted: row?.outcome !== "backlog_full", earlier: found };
}

/** Records what became of one hook's deliveries, whether or not the log has them yet. */
export async function settle(env: Env, entries: LogEntry[], verdict: Verdict): Promise<void> {
  const db = database(env);
  const hookId = entries[0]?.hook_id ?? "";
  const changes = { ...verdict, updated_at: Date.now() };
  const [first, ...rest] = Array.from(
    Map.groupBy(entries, (_entry, index) => Math.floor(index / ROWS_PER_STATEMENT)).values(),
    (group) =>
      db
        .insert(log)
        .values(group.map((entry) => ({ ...entry, ...changes })))
        .onConflictDoUpdate({
          target: [log.hook_id, log.id],
          set: { ...changes, chat_id: sql`excluded.chat_id` },
        }),
  );
  if (!first) return;
  // A request that died after it was admitted has left a waiting row, which no chat will settle.
  // Once its event has started through another delivery, it must leave the backlog.
  const started = db
    .select({ key: log.key })
    .from(log)
    .where(
      and(
        eq(log.hook_id, hookId),
        eq(log.outcome, "started"),
        eq(log.chat_id, entries[0]?.chat_id ?? ""),
      ),
    );
  const twins = db
    .update(log)
    .set(DUPLICATE)
    .where(and(waitingFor(hookId), inArray(log.key, started)));
  try {
    await db.batch([first, ...rest, twins]);
  } catch (error) {
    // A deleted hook has no log to write to.
    if ((await db.$count(hooks, eq(hooks.id, hookId))) > 0) throw error;
  }
  await tidy(env, hookId);
}

/** Takes a repeat out of the backlog, and with it each of its event's rows that its chat does not hold. */
export async function settleRepeat(env: Env, entry: LogEntry, heldIds: string[]): Promise<void> {
  await settle(env, [entry], DUPLICATE);
  const isTwin = and(eq(log.key, entry.key), eq(log.chat_id, entry.chat_id ?? ""));
  await database(env)
    .update(log)
    .set(DUPLICATE)
    .where(and(waitingFor(entry.hook_id), isTwin, not(isAmong(log.id, heldIds))));
}

/** Points a delivery to another chat than the one that it was admitted for. */
export async function moveDelivery(env: Env, { hook_id, id, chat_id }: LogEntry): Promise<void> {
  const isEntry = and(eq(log.hook_id, hook_id), eq(log.id, id));
  await askD1(database(env).update(log).set({ chat_id }).where(isEntry), ADMIT_DEADLINE_MS);
}

/** Says why a chat's events wait, and thereby that it still holds them. */
export async function confirmWaiting(
  env: Env,
  { hookId, chatId, detail }: { hookId: string; chatId: string; detail: string },
): Promise<void> {
  const now = Date.now();
  const outdated = or(sql`${log.detail} is not ${detail}`, lt(log.updated_at, now - CONFIRM_MS));
  await askD1(
    database(env)
      .update(log)
      .set({ detail, updated_at: now })
      .where(and(waitingFor(hookId), eq(log.chat_id, chatId), outdated)),
  );
}

/** The chats that hold a hook's events, the one that has waited longest first. */
export async function waitingChats(env: Env, hookId: string): Promise<string[]> {
  const rows = await askD1(
    database(env)
      .select({ chat_id: log.chat_id })
      .from(log)
      .where(waitingFor(hookId))
      .groupBy(log.chat_id)
      .orderBy(min(log.id)),
  );
  return rows.flatMap(({ chat_id }) => chat_id ?? []);
}

export async function listDeliveries(
  env: Env,
  hookId: string,
  { limit, cursor, outcome }: DeliveryQuery,
): Promise<DeliveryPage> {
  await askD1(tidy(env, hookId));
  const wanted = and(
    eq(log.hook_id, hookId),
    cursor === undefined ? undefined : lt(log.id, cursor),
    outcome && eq(log.outcome, outcome),
  );
  const rows = await askD1(
    database(env)
      .select()
      .from(log)
      .where(wanted)
      .orderBy(desc(log.id))
      .limit(limit + 1),
  );
  const { page, next_cursor } = paginate(rows, limit, ({ id }) => id);
  const deliveries = page.map(({ hook_id, key, updated_at, received_at, ...shown }) => ({
    ...shown,
    received_at: isoTime(received_at),
  }));
  return { deliveries, next_cursor };
}
