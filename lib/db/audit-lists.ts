// Reads the audit trail, and drops what has grown old.

import { and, desc, eq, gt, gte, inArray, lt, type SQL } from "drizzle-orm";
import type { AuditPage, AuditQuery } from "../../schema/audit.ts";
import { auditEvents as events } from "../../schema/tables/d1/audit.ts";
import { isoTime } from "../../schema/time.ts";
import { runIdFloor } from "../crypto/ids.ts";
import type { Env } from "../runtime/env.ts";
import { amongNewest, type Name, periodOf, unindexing } from "./audit-index.ts";
import { askD1, database, paginate } from "./database.ts";

/** One hourly sweep deletes at most their product, and no statement holds D1 for long. */
const SWEEP = { rows: 2000, statements: 100 };

/** `server` and `server.*` stand for all the actions of that kind. */
function readAction(action: string): { name: Name; where: SQL | undefined } {
  const kind = action.replace(/\.\*$/, "");
  if (kind.includes(".")) return { name: `action:${action}`, where: eq(events.action, action) };
  // The slash is the character after the dot.
  const where = and(gt(events.action, `${kind}.`), lt(events.action, `${kind}/`));
  return { name: `kind:${kind}`, where };
}

export async function listEvents(
  env: Env,
  { actor, action, target, since, until, cursor, limit }: Omit<AuditQuery, "format">,
): Promise<AuditPage> {
  const first = since ? runIdFloor(Date.parse(since)) : "";
  const last = until ? runIdFloor(Date.parse(until)) : "~";
  const end = cursor && cursor < last ? cursor : last;
  const ofAction = action ? readAction(action) : undefined;
  const where = and(
    actor ? eq(events.actor, actor) : undefined,
    target ? eq(events.target, target) : undefined,
    ofAction?.where,
    gte(events.id, first),
    lt(events.id, end),
  );
  // The name that is likely to have the fewest events.
  const name: Name | undefined = target
    ? `target:${target}`
    : actor
      ? `actor:${actor}`
      : ofAction?.name;
  const query = database(env)
    .select()
    .from(events)
    .where(name ? amongNewest({ name, range: [first, end], where, limit: limit + 1 }) : where)
    .orderBy(desc(events.id));
  const { page, next_cursor } = paginate(
    await askD1(query.limit(limit + 1)),
    limit,
    ({ id }) => id,
  );
  return { events: page.map((event) => ({ ...event, at: isoTime(event.at) })), next_cursor };
}

/** Returns how many were deleted. */
export async function expireEvents(env: Env, cutoff: number): Promise<number> {
  const db = database(env);
  const oldest = db
    .select({ id: events.id })
    .from(events)
    .where(lt(events.id, periodOf(runIdFloor(cutoff))))
    .orderBy(events.id)
    .limit(SWEEP.rows);
  const isOldest = inArray(events.id, oldest);
  let deleted = 0;
  for (let round = 0; round < SWEEP.statements; round++) {
    const [, , { meta }] = await db.batch([
      ...unindexing(env, isOldest),
      db.delete(events).where(isOldest),
    ]);
    deleted += meta.changes;
    if (meta.changes < SWEEP.rows) break;
  }
  return deleted;
}
