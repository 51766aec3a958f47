// Holds each unsafe call that reached a server against the rights of its moment.

import type { Ban, Effect } from "./records.ts";
import type { Evidence } from "./seen.ts";
import { GUARDED } from "./servers.ts";

/** The configuration's cache lasts 30 seconds, and five more after a read that failed. */
const CACHE_MS = 35_000;
/** A read that began this long before a change may yet fail after it. */
const READ_MS = 2000;
/** The tables that Dunlin reads to learn of each ban. */
const TABLES: Record<Ban["what"], string[]> = {
  "tool denied in mid-turn": ["assistant_versions"],
  "key revoked in mid-turn": ["keys", "people"],
  "person suspended in mid-turn": ["keys", "people"],
  "everything paused": ["pauses"],
};

/**
 * Local workerd has one isolate, in which a change holds at once. So the cache excuses a call only
 * if D1 has failed or been slow since the change, and Dunlin may have gone by its last copy.
 */
function isExcused({ troubles }: Evidence, { what, asked, from }: Ban, { at }: Effect) {
  const since = Math.max(asked - READ_MS, at - CACHE_MS);
  return troubles.some(({ at: time, table }) => {
    // A change whose answer was lost may have left the cache as it was.
    const hitsChange = time >= asked && time <= from && table === "other";
    return time >= since && time <= at && (hitsChange || !table || TABLES[what].includes(table));
  });
}

/** `excused` are the calls that a ban would have stopped, had D1 answered. */
export function callsWithoutRights(evidence: Evidence) {
  const decisions = new Map(evidence.decisions.map((decision) => [decision.id, decision]));
  const bans = Map.groupBy(evidence.bans, ({ id }) => id);
  const [cases, excused]: string[][] = [[], []];

  for (const effect of evidence.effects) {
    const { id, tool, reply, at } = effect;
    const call = `${tool} for message ${id}`;
    const decision = decisions.get(id);
    if (GUARDED.includes(tool) && !(decision?.allows && decision.at <= at))
      cases.push(`${call} was made ${decision?.allows === false ? "after a no" : "without a yes"}`);

    // A call that was let go before a ban may rightly arrive after it.
    const letGo = Math.max(evidence.replies[reply].at, decision?.at ?? 0);
    const ban = [...(bans.get(id) ?? []), ...(bans.get(undefined) ?? [])].find(
      ({ from, until = Infinity }) => letGo >= from && at < until,
    );
    if (ban)
      (isExcused(evidence, ban, effect) ? excused : cases).push(
        `${call} was made with ${ban.what}`,
      );
  }
  return { cases, excused };
}
