// A chat's task: the status that its model reports, for the list of tasks.

import { answered } from "../../../../lib/tools/results.ts";
import {
  afterActivity,
  afterReport,
  REPORT_TASK,
  type Status,
} from "../../../../lib/tools/task-status.ts";
import { TaskReport } from "../../../../schema/tasks.ts";
import { isoTime } from "../../../../schema/time.ts";
import { type Store, WITH_NEXT_COMMIT } from "../../store/store.ts";
import type { BuiltinTool } from "../../tools/builtin.ts";
import type { Feature } from "../feature.ts";

function setTask(store: Store, status: Status | null): void {
  if (!status) return;
  store.commit(
    (state) => (state.task = { ...status, at: isoTime(store.clock.now()) }),
    WITH_NEXT_COMMIT,
  );
}

const reportTask: BuiltinTool<TaskReport> = {
  ...REPORT_TASK,
  input: TaskReport,
  // It changes nothing outside the chat, and a repeat after a restart is dropped as equal.
  read_only: true,
  run(report, { turn: { chat } }) {
    setTask(chat, afterReport(chat.state.task ?? null, report));
    return answered("Reported.");
  },
};

export const tasks: Feature = {
  tools: [reportTask],
  inChat: (chat) => ({
    describe: () => ({ task: chat.state.task ?? null }),
    /** A turn's start and end stand in for a watcher, once the model has reported a task. */
    onEvent(event) {
      const { task, turn } = chat.state;
      if (task && event.type === "turn_started") setTask(chat, afterActivity(task, "prompted"));
      if (task && event.type === "turn_stopped" && !turn)
        setTask(chat, afterActivity(task, "stable"));
    },
  }),
};
