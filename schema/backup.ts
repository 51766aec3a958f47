import * as z from "zod";
import { Chat } from "./chats.ts";
import { cursorLike, JsonObject, NextCursor, Time } from "./common.ts";

/** Rises when a reader of the version before could no longer read what is written. */
export const FORMAT_VERSION = 1;
/** Each wakes an object, and an invocation has 10,000 subrequests. */
export const CHATS_IN_A_PAGE = 100;
/** About this much is read, sent or stored at a time, in memory that all chats of an isolate share. */
export const BATCH_LENGTH = 2_000_000;

export const ChatId = z.string().regex(/^[0-9a-f]{24}$/, "must be a chat's id");
const BackupId = z.string().regex(/^[0-9a-f]{16}$/, "must be a backup's id");
const Digest = z.string().regex(/^[0-9a-f]{64}$/, "must be 64 hex digits");

/** What an archive is a list of. */
export const ArchiveRow = z.strictObject({ table: z.string(), row: JsonObject });
export type ArchiveRow = z.infer<typeof ArchiveRow>;

/** Near enough to its length as JSON, and far cheaper. Names and numbers count for 100. */
export function lengthOf({ row }: ArchiveRow): number {
  return Object.values(row).reduce<number>(
    (sum, value) => sum + (typeof value === "string" ? value.length : 0),
    100,
  );
}

/** An archive's fields before its `rows`. Their names sort before that, and the others after. */
export const ArchiveHead = z.strictObject({
  format: z.enum(["dunlin-chat", "dunlin-page"]),
  format_version: z.number(),
  /** A chat's id, or the name of the section that a page is of. */
  id: z.string(),
  /** Tells which `ENCRYPTION_KEY` sealed and signed it, and does not give that away. */
  key_check: z.string(),
  /** For a page: the cursor of the next. */
  next_cursor: NextCursor.optional(),
  /** For a later part of a chat: the `sha256` at which the part before it stopped. */
  follows: Digest.optional(),
});
export type ArchiveHead = z.infer<typeof ArchiveHead>;

export const ArchiveEnd = z.object({
  sha256: Digest,
  /** Null in a part that another is to follow. */
  signature: Digest.nullable(),
});
export type ArchiveEnd = z.infer<typeof ArchiveEnd>;

export const ExportQuery = z.strictObject({
  /** The backup that it is for, whose audit event then stands for it. */
  backup: BackupId.optional(),
});

export const ImportQuery = z.strictObject({
  /** The same for a restore. */
  restore: BackupId.optional(),
  /** Takes a file that another `ENCRYPTION_KEY` has signed, on the admin's word. */
  other_key: z.stringbool().default(false),
});

/** What was under way at the export, and was not taken up again. */
export const Unfinished = z.object({
  messages: z.number(),
  deliveries: z.number(),
  schedules: z.number(),
  events: z.number(),
});
export type Unfinished = z.infer<typeof Unfinished>;

export const ImportedChat = Chat.extend({ unfinished: Unfinished });
export type ImportedChat = z.infer<typeof ImportedChat>;

/** Each kind of unfinished work, and what to do about it. */
export const ABOUT_UNFINISHED: Record<keyof Unfinished, string> = {
  messages: "Messages without an answer, which a retry answers",
  deliveries: "Replies that were still to be delivered, now among the failed deliveries",
  schedules: "One-off schedules whose time has passed, now paused",
  events:
    "Commands and other events that had only just arrived, which their sender must send again",
};

export const Backup = z.object({
  format: z.literal("dunlin-backup"),
  format_version: z.number(),
  id: BackupId,
  created_at: Time,
  dunlin_version: z.string(),
  key_check: z.string(),
  /** In the order in which they are written and restored. */
  sections: z.array(z.string().regex(/^\w+$/)),
  /** How many there were at its start. */
  chat_count: z.number(),
});
export type Backup = z.infer<typeof Backup>;

export const StartBackup = z.strictObject({
  /** Goes on with this backup. */
  id: BackupId.optional(),
});

/** `sha256` is of the backup's list of files. */
export const FinishBackup = z.strictObject({ sha256: Digest });
export const Signature = z.object({ signature: Digest });

export const SectionQuery = z.strictObject({ cursor: z.string().max(2000).optional() });

export const StartRestore = Backup.pick({ id: true, format_version: true, key_check: true }).extend(
  {
    sha256: Digest,
    signature: Digest,
    /** Those that hold anything. */
    sections: Backup.shape.sections,
  },
);
export type StartRestore = z.infer<typeof StartRestore>;

export const Restore = z.object({
  /** That of its backup. */
  id: BackupId,
  pages_done: z.number(),
  started_at: Time,
  finished_at: Time.nullable(),
});
export type Restore = z.infer<typeof Restore>;

export const AdvanceRestore = z.strictObject({ pages_done: z.number().int().min(0) });

export const BackupStatus = z.object({
  /** Null keeps chats. */
  retention_days: z.object({ chats: z.number().nullable(), runs: z.number(), audit: z.number() }),
  /** The last that was finished, as long as the audit trail has it. */
  last_backup: z.object({ id: z.string(), at: Time, actor: z.string() }).nullable(),
  restore: Restore.nullable(),
});
export type BackupStatus = z.infer<typeof BackupStatus>;

export const Reindex = z.strictObject({
  cursor: cursorLike(/^[0-9a-f]{24}$/),
  /** In place of the listed chats: chats' ids, or objects' ids as Cloudflare lists them. */
  ids: z
    .array(z.string().regex(/^([0-9a-f]{24}|[0-9a-f]{64})$/, "must be 24 or 64 hex digits"))
    .max(CHATS_IN_A_PAGE)
    .optional(),
});
export type Reindex = z.infer<typeof Reindex>;

export const Reindexed = z.object({
  /** The chats that are now listed as they are. */
  listed: z.number(),
  /** The ids that have no chat, and now no entry. */
  absent: z.number(),
  failed: z.array(z.object({ id: z.string(), error: z.string() })),
  next_cursor: NextCursor,
});
export type Reindexed = z.infer<typeof Reindexed>;
