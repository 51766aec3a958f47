import { and, eq, lte, sql } from "drizzle-orm";
import type { IndexEntry } from "../../schema/chat-state.ts";
import type { Run } from "../../schema/runs.ts";
import type { StoredEvent } from "../../schema/tables/d1/audit.ts";
import { chats } from "../../schema/tables/d1/chats.ts";
import { IS_OPEN, runs } from "../../schema/tables/d1/runs.ts";
import type { Env } from "../runtime/env.ts";
import { termsOf } from "../text/search-terms.ts";
import { insertEvents } from "./audit.ts";
import { changeTerms } from "./chat-terms.ts";
import { database, statement } from "./database.ts";
import { countRun } from "./run-hours.ts";
import { toRun } from "./run-views.ts";
import { upsertRun } from "./runs.ts";
import { placeholders, takeNew } from "./sql.ts";
import { countUsage, markCounted } from "./usage.ts";

// What a chat's outbox writes to D1. Each is one transaction, and harmless when it is repeated.

export interface Publication {
  /** Null for a chat that no list shows. */
  summary: IndexEntry | null;
  runs: Run[];
  version: number;
  /** For the audit trail. */
  events?: StoredEvent[];
}

const upsertChat = statement((db) => {
  const changing = ["terms", "status", "archived", "updated_at", "version", "summary"] as const;
  const values = placeholders("id", "owner", "visitor", ...changing);
  return db
    .insert(chats)
    .values(values)
    .onConflictDoUpdate({
      target: chats.id,
      set: takeNew(...changing),
      setWhere: lte(chats.version, values.version),
    });
});

const deleteChat = statement((db) => db.delete(chats).where(eq(chats.id, sql.placeholder("id"))));
const deleteRuns = statement((db) =>
  db.delete(runs).where(eq(runs.chat_id, sql.placeholder("id"))),
);

function indexChat(env: Env, entry: IndexEntry, version: number): D1PreparedStatement[] {
  const { first_words: _, ...summary } = entry;
  const updated_at = Date.parse(summary.updated_at);
  const visitor = summary.visitor ?? null;
  const row = { ...summary, visitor, terms: termsOf(entry), updated_at, version, summary };
  return [...changeTerms(env, row), upsertChat(env, row)];
}

/** Writes a chat's index entry, runs and audit events, and counts the runs that have finished. */
export async function publishChat(
  env: Env,
  { summary, version, runs: changed, events = [] }: Publication,
): Promise<void> {
  if (!summary && changed.length === 0 && events.length === 0) return;
  const finished = changed.filter(({ status }) => status !== "in_progress");
  await env.DB.batch([
    ...(summary ? indexChat(env, summary, version) : []),
    ...finished.flatMap((run) => [countRun(env, run), ...countUsage(env, run)]),
    ...changed.map((run) => upsertRun(env, markCounted(run), version)),
    ...(events.length > 0 ? [insertEvents(env, events)] : []),
  ]);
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
  await env.DB.batch([
    ...changeTerms(env, { id, terms: [], version: Number.MAX_SAFE_INTEGER }),
    deleteChat(env, { id }),
    deleteRuns(env, { id }),
  ]);
}
