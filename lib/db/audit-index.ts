// Finds audit events by their actor, target or action. An index of SQLite's for each would be three
// more billed writes for every tool call. So the hourly job lists the new events under those names,
// many to a row, and a search reads the events since that job one by one.

import { and, between, eq, inArray, type SQL, sql } from "drizzle-orm";
import { auditIndex, auditEvents as events } from "../../schema/tables/d1/audit.ts";
import { bookmarks } from "../../schema/tables/d1/bookmarks.ts";
import type { Env } from "../runtime/env.ts";
import { database } from "./database.ts";
import { rawWrite, type Write } from "./writes.ts";

/** Ids that share so many characters are from one period, of 28 minutes. */
const PERIOD_LENGTH = 5;
/** One hourly job indexes at most their product, and no statement holds D1 for long. */
const SWEEP = { events: 5000, batches: 100 };
const JOB = "index_events";

/** The action `server.update` is of the kind `server`. */
export type Name = `${"actor" | "target" | "action" | "kind"}:${string}`;

const NAMES = sql`json_each(json_array('actor:' || actor, 'target:' || target, 'action:' || action,
  'kind:' || substr(action, 1, instr(action, '.') - 1))) as name`;
const PERIOD = sql`substr(${events.id}, 1, ${sql.raw(String(PERIOD_LENGTH))})`;

/**
 * An event may reach D1 long after its time, so this goes by the order of arrival. The bookmark is
 * an id because an export of D1 keeps the order of rowids, but not their values.
 */
const LAST_INDEXED = sql`coalesce((select rowid from ${events}
  where id = (select id from ${bookmarks} where ${eq(bookmarks.job, JOB)})), 0)`;
const IS_NEW = sql`${events}.rowid > ${LAST_INDEXED}`;

export function periodOf(id: string): string {
  return id.slice(0, PERIOD_LENGTH);
}

export async function indexEvents(env: Env): Promise<void> {
  const db = database(env);
  const next = sql`(select rowid as place, * from ${events} where ${IS_NEW}
    order by rowid limit ${SWEEP.events}) as ${events}`;
  for (let batch = 0; batch < SWEEP.batches; batch++) {
    const [, moved] = await db.batch([
      rawWrite(
        db,
        sql`
        replace into ${auditIndex}
        select name.value, ${PERIOD}, min(${events.id}), json_group_array(substr(${events.id}, ${PERIOD_LENGTH + 1}))
        from ${next}, ${NAMES} group by 1, 2`,
      ),
      rawWrite(
        db,
        sql`replace into ${bookmarks} select ${JOB}, id from ${next} order by place desc limit 1`,
      ),
    ]);
    if (moved.meta.changes === 0) return;
  }
}

/** These go before the deletion of some events, which must be of periods that go as a whole. */
export function unindexing(env: Env, which: SQL): [Write, Write] {
  const db = database(env);
  const entries = sql`(select name.value, ${PERIOD} from ${events}, ${NAMES} where ${which})`;
  const lastToStay = sql`select id from ${events}
    where rowid <= ${LAST_INDEXED} and not ${which} order by rowid desc limit 1`;
  return [
    db.delete(auditIndex).where(inArray(sql`(${auditIndex.name}, ${auditIndex.period})`, entries)),
    db
      .update(bookmarks)
      .set({ id: sql`coalesce((${lastToStay}), '')` })
      .where(eq(bookmarks.job, JOB)),
  ];
}

interface Search {
  name: Name;
  /** The ids between which to look. */
  range: [string, string];
  /** All that an event must meet, that name and range included. */
  where: SQL | undefined;
  limit: number;
}

/** Narrows a query to a few events, among which are the newest `limit` that the search is for. */
export function amongNewest({ name, range: [first, end], where, limit }: Search): SQL {
  const { period } = auditIndex;
  const indexed = sql`
    select ${events.id}
    from ${auditIndex} cross join json_each(${auditIndex.ids}) as listed
    cross join ${events} on ${events.id} = ${period} || listed.value
    where ${and(eq(auditIndex.name, name), between(period, periodOf(first), periodOf(end)), where)}
    order by ${period} desc, listed.value desc limit ${limit}`;
  const unindexed = sql`
    select id from ${events} not indexed where ${and(IS_NEW, where)} order by id desc limit ${limit}`;
  return sql`${events.id} in (select id from (${indexed}) union select id from (${unindexed}))`;
}
