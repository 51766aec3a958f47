// What D1 knows of backups and restores. A backup is only its events in the audit trail.

import type { BackupStatus, Restore } from "../../schema/backup.ts";
import { restores } from "../../schema/tables/d1/restores.ts";
import { DAY_MS, isoTime } from "../../schema/time.ts";
import type { Env } from "../runtime/env.ts";
import { conflict } from "../runtime/refusal.ts";
import type { Acting } from "./audit.ts";
import { listEvents } from "./audit-lists.ts";
import { askD1, database } from "./database.ts";

/** One event stands for all that a backup reads, so it must be the caller's, and recent. */
export async function requireOpenBackup({ env, caller }: Acting, id: string): Promise<void> {
  const since = isoTime(Date.now() - DAY_MS);
  const [last] = (await listEvents(env, { target: id, since, limit: 1 })).events;
  if (last?.action !== "backup.start" || last.actor !== caller.actor)
    throw conflict(
      "backup_not_open",
      "You have not started this backup in the last day, or it is finished.",
    );
}

export async function lastBackup(env: Env): Promise<BackupStatus["last_backup"]> {
  const [event] = (await listEvents(env, { action: "backup.finish", limit: 1 })).events;
  return event ? { id: event.target, at: event.at, actor: event.actor } : null;
}

export async function findRestore(env: Env): Promise<Restore | null> {
  const row = await askD1(database(env).select().from(restores).get());
  if (!row) return null;
  const finished_at = row.finished_at === null ? null : isoTime(row.finished_at);
  return { ...row, started_at: isoTime(row.started_at), finished_at };
}

export async function requireOpenRestore(env: Env, id: string): Promise<Restore> {
  const restore = await findRestore(env);
  if (restore?.id === id && restore.finished_at === null) return restore;
  throw conflict("restore_not_open", "No restore of this backup is in progress.");
}
