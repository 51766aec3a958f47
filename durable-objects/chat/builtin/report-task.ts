import { REPORT_TASK } from "../../../lib/tools/task-status.ts";
import { TaskReport } from "../../../schema/tasks.ts";
import { takeReport } from "../task.ts";
import type { Builtin } from "./builtin.ts";

export const reportTask: Builtin<TaskReport> = {
  ...REPORT_TASK,
  input: TaskReport,
  // It changes nothing outside the chat, and a repeat after a restart is dropped as equal.
  read_only: true,
  applies: () => true,

  run({ chat }, report) {
    takeReport(chat.state, report);
    return { text: "Reported.", is_error: false };
  },
};
