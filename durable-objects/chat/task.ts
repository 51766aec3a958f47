import {
  type Activity,
  afterActivity,
  afterReport,
  type Status,
} from "../../lib/tools/task-status.ts";
import type { ChatState } from "../../schema/chat-state.ts";
import type { TaskReport } from "../../schema/tasks.ts";

// A chat's task is part of its state, so it is stored by the save that follows each change anyway.

function setTask(state: ChatState, status: Status | null): void {
  if (status) state.task = { ...status, at: new Date().toISOString() };
}

export function takeReport(state: ChatState, report: TaskReport): void {
  setTask(state, afterReport(state.task ?? null, report));
}

/** A turn's start and end stand in for a watcher, once the model has reported a task. */
export function watchTask(state: ChatState, activity: Activity): void {
  if (state.task) setTask(state, afterActivity(state.task, activity));
}
