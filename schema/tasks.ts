import * as z from "zod";
import { IdCursor, NextCursor, PageQuery, Slug, Time, UNSTATED_LENGTH } from "./common.ts";

/** A summary is one line in a list. */
const MAX_SUMMARY_LENGTH = 160;
const MAX_LINK_LENGTH = 2048;
/** A task keeps this many statuses, so that an agent that runs for months cannot fill D1. */
export const MAX_TASK_HISTORY = 1000;

export const TaskState = z.enum(["working", "idle", "complete", "failure"]);
export type TaskState = z.infer<typeof TaskState>;

/** Counts an emoji as one character, as JSON Schema's `maxLength` does. */
const Summary = z
  .string()
  .trim()
  .refine(
    (text) =>
      text.length <= MAX_SUMMARY_LENGTH * 2 && Array.from(text).length <= MAX_SUMMARY_LENGTH,
    `is past the limit of ${MAX_SUMMARY_LENGTH} characters`,
  )
  .meta({
    maxLength: MAX_SUMMARY_LENGTH,
    description: "Blank keeps the last summary",
  });

/** People click it, so it may hold no other scheme. */
const Link = z
  .string()
  .trim()
  .max(MAX_LINK_LENGTH)
  .refine(
    (text) => text === "" || (/^https?:\/\//i.test(text) && URL.canParse(text)),
    "must be an http or https URL",
  );

/** The arguments of `report_task`. */
export const TaskReport = z.object({
  state: TaskState.describe("idle: you need the user"),
  summary: Summary,
  link: Link.meta(UNSTATED_LENGTH).optional().describe("A result's URL"),
});
export type TaskReport = z.infer<typeof TaskReport>;

export const AddStatus = z.strictObject({
  state: TaskState,
  summary: Summary.default(""),
  link: Link.nullish(),
});
export type AddStatus = z.infer<typeof AddStatus>;

export const TaskStatus = z.object({
  state: TaskState,
  summary: z.string(),
  /** An http or https URL. */
  link: z.string().nullable(),
  at: Time,
});
export type TaskStatus = z.infer<typeof TaskStatus>;

export const TaskName = z.object({ workspace: Slug, slug: Slug });
export type TaskName = z.infer<typeof TaskName>;

/** A task with its latest status. `owner` is its workspace's. */
export const Task = z.object({ ...TaskName.shape, owner: z.string(), ...TaskStatus.shape });
export type Task = z.infer<typeof Task>;

export const TaskQuery = PageQuery.extend({
  cursor: IdCursor,
  workspace: Slug.optional(),
  state: TaskState.optional(),
});
export type TaskQuery = z.infer<typeof TaskQuery>;

export const TaskPage = z.object({ tasks: z.array(Task), next_cursor: NextCursor });
export type TaskPage = z.infer<typeof TaskPage>;

export const StatusQuery = z.strictObject({
  limit: z.coerce.number().int().min(1).max(MAX_TASK_HISTORY).default(MAX_TASK_HISTORY),
  cursor: IdCursor,
});
export type StatusQuery = z.infer<typeof StatusQuery>;

export const StatusPage = z.object({ statuses: z.array(TaskStatus), next_cursor: NextCursor });
export type StatusPage = z.infer<typeof StatusPage>;
