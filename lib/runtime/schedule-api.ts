// What objects of the Chat class answer about schedules.

import type { Caller } from "../../schema/keys.ts";
import type { StartedRun } from "../../schema/schedules.ts";
import type { IndexedSchedule } from "../../schema/tables/d1/schedules.ts";
import type { Answer } from "./refusal.ts";

export type ScheduleChange = "pause" | "resume" | "delete";

/** A chat's part. */
export interface ScheduleApi {
  /** Answers with the schedule as it now is, or as it was when it was deleted. */
  changeSchedule(
    caller: Caller,
    number: number,
    change: ScheduleChange,
  ): Promise<Answer<IndexedSchedule>>;
  /** Has the chat's schedules written to the index. A chat with none does nothing. */
  indexSchedules(): Promise<void>;
}

/** An assistant's scheduler. `origin` is where a request arrived, for links in Slack. */
export interface SchedulerCommands {
  /** Has an assistant's scheduler follow the current version. It keeps trying if D1 is down. */
  syncSchedules(request: { origin?: string }): Promise<void>;
  pauseSchedule(request: { name: string; paused: boolean }): Promise<IndexedSchedule>;
  /** A `key` that was used before starts nothing. */
  runSchedule(request: { name: string; key: string; origin: string }): Promise<StartedRun>;
  /** D1 was restored, so the times that have passed until now are not made up for. */
  noteRestore(request: null): Promise<void>;
}

export interface BackfillCommands {
  /** Starts the search for schedules that 0.1.0 stored, and says whether it has ended. */
  backfillSchedules(request: null): Promise<boolean>;
}
