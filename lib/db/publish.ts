import { and, eq, lte, sql } from "drizzle-orm";
import type { IndexEntry } from "../../schema/chat-state.ts";
import type { Run } from "../../schema/runs.ts";
import type { StoredEvent } from "../../schema/tables/d1/audit.ts";
import { chats } from "../../schema/tables/d1/chats.ts";
import { IS_OPEN, runs } from "../../schema/tables/d1/runs.ts";
import type { Env } from "../runtime/env.ts";
import { log } from "../runtime/log.ts";
import { termsOf } from "../text/search-terms.ts";
import { insertEvents } from "./audit.ts";
import { changeTerms } from "./chat-terms.ts";
import { database, describeD1Error, runBatch, statement } from "./database.ts";
import { keepRoom, noteLateRuns } from "./room.ts";
import { countRun } from "./run-hours.ts";
import { toRun } from "./run-views.ts";
import { upsertRun } from "./runs.ts";
import { placeholders, takeNew } from "./sql.ts";
import { countUsage, markCounted } from "./usage.ts";

// What a chat's outbox writes to D1. All of it is harmless when it is repeated.

export interface Publication {
  /** Null for a chat that no list shows. */
  summary: IndexEntry | null;
  runs: Run[];
  version: number;
  /** For the audit trail. */
  events?: StoredEvent[];
}

const upsertChat = statement((db) => {
  const changing = ["status", "archived", "updated_at", "version", "summary"] as const;
  const values = placeholders("id", "owner", "visitor", ...changing);
  return db
    .insert(chats)
    .values(values)
    .onConflictDoUpdate({
      target: chats.id,
      set: takeNew(...changing),
      setWhere: lte(chats.version, values.version),
    })
    .returning({ terms: chats.terms });
});

const deleteChat = statement((db) => db.delete(chats).where(eq(chats.id, sql.placeholder("id"))));
const deleteRuns = statement((db) =>
  db.delete(runs).where(eq(runs.chat_id, sql.placeholder("id"))),
);

function indexChat(env: Env, entry: IndexEntry, version: number): D1PreparedStatement {
  const { first_words: _, ...summary } = entry;
  const updated_at = Date.parse(summary.updated_at);
  const visitor = summary.visitor ?? null;
  return upsertChat(env, { ...summary, visitor, updated_at, version, summary });
}

/** Few turns change what a chat is found by, so the others are spared these statements. */
async function updateTerms(
  env: Env,
  entry: IndexEntry,
  version: number,
  indexed: D1Result | undefined,
): Promise<void> {
  const terms = termsOf(entry);
  const stored = indexed?.results[0] as { terms: string } | undefined;
  if (stored && stored.terms !== JSON.stringify(terms))
    await runBatch(env, changeTerms(env, { id: entry.id, terms, version }));
}

/** Writes a chat's index entry, runs and audit events, and counts the runs that have finished. */
export async function publishChat(
  env: Env,
  { summary, version, runs: changed, events = [] }: Publication,
): Promise<void> {
  if (!summary && changed.length === 0 && events.length === 0) return;
  const finished = changed.filter(({ status }) => status !== "in_progress");
  const [first] = await runBatch(env, [
    ...(summary ? [indexChat(env, summary, version)] : []),
    ...finished.flatMap((run) => [countRun(env, run), ...countUsage(env, run)]),
    ...changed.map((run) => upsertRun(env, markCounted(run), version)),
    ...noteLateRuns(
      env,
      finished.map(({ id }) => id),
    ),
    ...(events.length > 0 ? [insertEvents(env, events)] : []),
  ]);
  if (summary) await updateTerms(env, summary, version, first);
  // D1 gives its size with every answer, so each turn can watch it for nothing.
  await keepRoom(env, first?.meta.size_after ?? 0, 1).catch((error: unknown) =>
    log("warn", "D1 could not drop old detail", { error: describeD1Error(error) }),
  );
}

/**
 * Lets the chat's next write win over what is stored, whatever its version. It gives the runs that
 * D1 takes to be in progress.
 */
export async function reopenChat(env: Env, id: string): Promise<Run[]> {
  const db = database(env);
  const isOpen = and(eq(runs.chat_id, id), IS_OPEN);
  const [, open] = await db.batch([
    db.update(chats).set({ version: 0 }).where(eq(chats.id, id)),
    db.update(runs).set({ version: 0 }).where(isOpen).returning(),
  ]);
  return open.map(toRun);
}

export async function unpublishChat(env: Env, id: string): Promise<void> {
  await runBatch(env, [
    ...changeTerms(env, { id, terms: [], version: Number.MAX_SAFE_INTEGER }),
    deleteChat(env, { id }),
    deleteRuns(env, { id }),
  ]);
}
